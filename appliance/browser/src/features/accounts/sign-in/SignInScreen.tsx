import { call } from "../../../api/call";
import { session, useServer } from "../../../api/session";
import { withReturn } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Problem } from "../../../ui/feedback/states";
import { Field, Form } from "../../../ui/forms/Form";
import { Page } from "../../../ui/Page";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { SignOnButton } from "../sign-on/SignOnButton";
import { signIn } from "./signIn";

function withPassword(field: (name: string) => string): Promise<void> {
  const request = { identifier: field("identifier").trim(), password: field("password") };
  const mismatch = t("That name and password do not match. Check both and try again.");
  return signIn(() => call("auth.login", request), mismatch);
}

export default function SignInScreen() {
  const { guests, registration } = useServer();
  const { problem } = useStore(session);
  return (
    <Page title={t("Sign in")} width="narrow">
      <SignOnButton />
      <div class="card stack">
        <Problem text={problem} />
        {!guests && <p>{t("This Rookhall is for members. Sign in to play.")}</p>}
        <Form submitLabel={t("Sign in")} onSubmit={withPassword}>
          <Field name="identifier" label={t("Username or e-mail")} autocomplete="username" />
          <Field name="password" label={t("Password")} autocomplete="current-password" />
        </Form>
        <p class="hint">{t("Forgot your password? Ask whoever runs this Rookhall for a reset link.")}</p>
      </div>
      <a class="button" href={withReturn("/card")}>
        {t("I have a card from my coach")}
      </a>
      {registration === "open" && (
        <p class="centred">
          {rich("New here? <link>Create an account</link>", { link: <a href={withReturn("/sign-up")} /> })}
        </p>
      )}
    </Page>
  );
}
