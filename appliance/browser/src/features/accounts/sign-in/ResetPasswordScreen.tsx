import { call } from "../../../api/call";
import { changeIdentity } from "../../../api/session";
import { goBack } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { Form } from "../../../ui/forms/Form";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { NewPasswordField } from "../fields";
import { useLinkSecret } from "./linkSecret";

export default function ResetPasswordScreen() {
  const token = useLinkSecret();

  async function reset(field: (name: string) => string): Promise<void> {
    await changeIdentity(() => call("auth.resetPassword", { token, password: field("password") }));
    goBack();
    notify(t("Your password is changed, and you are signed in."));
  }

  return (
    <Page title={t("Choose a new password")} width="narrow">
      <div class="card">
        {token ? (
          <Form submitLabel={t("Save and sign in")} onSubmit={reset}>
            <NewPasswordField label={t("New password")} />
          </Form>
        ) : (
          <p>
            {t("This link is incomplete. Open the whole link that you were given, or ask for a new one.")}
          </p>
        )}
      </div>
    </Page>
  );
}
