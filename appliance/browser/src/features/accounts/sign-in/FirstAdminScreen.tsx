import { call } from "../../../api/call";
import { changeIdentity } from "../../../api/session";
import { goBack } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { Form } from "../../../ui/forms/Form";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { NewPasswordField, NewUsernameField } from "../fields";
import { useLinkSecret } from "./linkSecret";

export default function FirstAdminScreen() {
  const token = useLinkSecret();

  async function create(field: (name: string) => string): Promise<void> {
    const request = { token, username: field("username").trim(), password: field("password") };
    await changeIdentity(() => call("auth.createAdmin", request));
    goBack();
    notify(t("You are now this Rookhall's admin."));
  }

  return (
    <Page title={t("Set up Rookhall")} width="narrow">
      <div class="card stack">
        {token ? (
          <>
            <p>
              {t(
                "Create the admin's account, for the person who looks after this Rookhall. This link works once.",
              )}
            </p>
            <Form submitLabel={t("Create the admin")} onSubmit={create}>
              <NewUsernameField />
              <NewPasswordField />
            </Form>
          </>
        ) : (
          <p>{t("This link is incomplete. Open the whole link that Rookhall printed when it started.")}</p>
        )}
      </div>
    </Page>
  );
}
