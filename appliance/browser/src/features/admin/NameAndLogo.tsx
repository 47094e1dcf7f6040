import { call } from "../../api/call";
import { refreshSession, useServer } from "../../api/session";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { FileDrop } from "../../ui/forms/FileDrop";
import { Field, Form } from "../../ui/forms/Form";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { logoPictures } from "./logoPictures";

/** Shows a change to the club once the server has made it. */
export async function saved(change: Promise<unknown>): Promise<void> {
  await change;
  await refreshSession();
  notify(t("Saved."));
}

export function NameAndLogo() {
  const { clubName, logo } = useServer();
  const upload = useAction();
  const setLogo = ([file]: File[]) =>
    file && upload.run(async () => saved(call("logo.set", await logoPictures(file))));
  return (
    <div class="card name-and-logo">
      <Form
        key={clubName}
        submitLabel={t("Save the name")}
        onSubmit={(field) => saved(call("policy.set", { clubName: field("clubName") }))}
      >
        <Field
          name="clubName"
          label={t("The club's name")}
          hint={t(
            "The name and logo are in the header, on the wall, on cards and on print-outs. Anyone can see them, even before signing in.",
          )}
          initial={clubName}
          isOptional
        />
      </Form>
      <div class="stack" aria-busy={upload.isBusy}>
        <FileDrop
          label={logo ? t("Choose another logo") : t("Choose a logo")}
          accept="image/*"
          onFiles={setLogo}
        >
          {upload.isBusy ? t("Saving…") : t("A photo or a drawing. It is made small for you.")}
        </FileDrop>
        <Problem text={upload.problem} />
        {logo && (
          <div class="heading">
            <img class="club-logo" src={logo} alt={t("The club's logo")} />
            <ConfirmButton
              label={t("Remove the logo")}
              title={t("Remove the logo?")}
              submitLabel={t("Remove")}
              onSubmit={() => saved(call("logo.remove", {}))}
            >
              <p>{t("Rookhall's own takes its place in the header.", { context: "logo" })}</p>
            </ConfirmButton>
          </div>
        )}
      </div>
    </div>
  );
}
