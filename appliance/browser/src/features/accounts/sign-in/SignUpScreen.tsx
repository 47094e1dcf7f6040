import { call } from "../../../api/call";
import { changeIdentity, useServer } from "../../../api/session";
import { goBack, withReturn } from "../../../state/router";
import { Field, Form } from "../../../ui/forms/Form";
import { Page } from "../../../ui/Page";
import { deviceLanguage } from "../../../words/languages";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { NewPasswordField, NewUsernameField } from "../fields";
import { inReadersWords } from "../names/standIns";
import { SignOnButton } from "../sign-on/SignOnButton";
import { useLinkSecret } from "./linkSecret";

export default function SignUpScreen() {
  const { me, registration } = useServer();
  const invitation = useLinkSecret();
  const isAllowed = registration === "open" || (registration === "invite" && invitation);

  async function signUp(field: (name: string) => string): Promise<void> {
    await changeIdentity(() =>
      call("auth.register", {
        username: field("username").trim(),
        password: field("password"),
        email: field("email").trim() || undefined,
        keepGames: Boolean(field("keepGames")),
        invitation: invitation || undefined,
        language: deviceLanguage.value || undefined,
      }),
    );
    goBack();
  }

  return (
    <Page title={t("Create an account")} width="narrow">
      <SignOnButton />
      <div class="card">
        {isAllowed ? (
          <Form submitLabel={t("Create my account")} onSubmit={signUp}>
            <NewUsernameField />
            <NewPasswordField />
            <Field
              name="email"
              label={t("E-mail")}
              autocomplete="email"
              hint={t("Only as another way to sign in.")}
              isOptional
            />
            {me?.role === "guest" && (
              <label class="check">
                <input type="checkbox" name="keepGames" defaultChecked />
                {t("Keep the games and stars that I have here as {guest}", {
                  guest: inReadersWords(me.username),
                })}
              </label>
            )}
          </Form>
        ) : (
          <p>
            {registration === "invite"
              ? t("You need an invitation to join. Ask whoever runs this Rookhall for a link.")
              : t(
                  "You cannot make your own account here. Ask whoever runs this Rookhall to make one for you.",
                )}
          </p>
        )}
      </div>
      {invitation && registration === "open" && (
        <p class="centred">
          {rich("Invitation used up? <link>Sign up without it</link>", {
            link: <a href={withReturn("/sign-up")} />,
          })}
        </p>
      )}
      <p class="centred">
        {rich("Have an account already? <link>Sign in</link>", { link: <a href={withReturn("/sign-in")} /> })}
      </p>
    </Page>
  );
}
