import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Profile } from "../../api/operations.gen";
import { changeIdentity, makeWay, useServer } from "../../api/session";
import { Dialog } from "../../ui/dialogs/Dialog";
import { notify } from "../../ui/feedback/Toast";
import { Check } from "../../ui/forms/Check";
import { Field, Form } from "../../ui/forms/Form";
import { t } from "../../words/words";
import { inReadersWords } from "./names/standIns";
import { leaveForProvider } from "./sign-on/signOn";

export function DeleteAccountDialog({ me, onClose }: { me: Profile; onClose: () => void }) {
  const [purge, setPurge] = useState(false);
  const { signOnName } = useServer();
  const name = inReadersWords(me.username);
  const asksProvider = me.role !== "guest" && !me.hasPassword;

  async function erase(field: (name: string) => string): Promise<void> {
    if (asksProvider) return leaveForProvider(await call("sso.beginDelete", {}), { to: "delete", purge });
    await changeIdentity(() =>
      call("auth.deleteAccount", { password: field("password") || undefined, purge }),
    );
    makeWay("/");
    notify(t("{name} has been deleted.", { name }));
  }

  return (
    <Dialog title={t("Delete {name}?", { name, context: "a person's account" })} onClose={onClose}>
      <p>
        {t(
          "This cannot be undone. Your library, cards and openings go too. The people you played keep their games with you. With thousands of games, it can take a minute.",
        )}
      </p>
      <Form submitLabel={t("Delete for good")} isDangerous onSubmit={erase}>
        {me.role !== "guest" && (
          <>
            <Check isChecked={purge} onChange={setPurge}>
              {t("Also take my name off those games and off tournaments")}
            </Check>
            {asksProvider ? (
              <p class="hint">
                {t("{provider} will ask you to sign in once more, to be sure that it is you.", {
                  provider: signOnName ?? "",
                })}
              </p>
            ) : (
              <Field name="password" label={t("Your password")} autocomplete="current-password" />
            )}
          </>
        )}
      </Form>
    </Dialog>
  );
}
