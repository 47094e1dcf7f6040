import { call } from "../../../api/call";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Loaded } from "../../../ui/feedback/states";
import { Field } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { leaveForProvider } from "./signOn";

/** Links an account that has a password to the provider, or unlinks it. */
export function SignOnSection({ provider }: { provider: string }) {
  const status = useLoad(() => call("sso.status", {}), []);
  const isLinked = status.value?.isLinked;
  const title = isLinked
    ? t("Unlink {provider}", { provider })
    : t("Link {provider}", { provider, context: "button: connect the account to a sign-in provider" });

  async function change(field: (name: string) => string): Promise<void> {
    const request = { password: field("password") };
    if (!isLinked) return leaveForProvider(await call("sso.beginLink", request), { to: "link" });
    await call("sso.unlink", request);
    status.reload();
  }

  return (
    <section class="card stack">
      <h2>{t("Single sign-on")}</h2>
      <Loaded load={status}>
        {() => (
          <>
            <p>
              {isLinked
                ? t("You can sign in with {provider}, or with your password.", { provider })
                : t("Link this account, and you can sign in with {provider} too.", { provider })}
            </p>
            <ConfirmButton label={title} title={title} submitLabel={t("Continue")} onSubmit={change}>
              <Field name="password" label={t("Your Rookhall password")} autocomplete="current-password" />
            </ConfirmButton>
          </>
        )}
      </Loaded>
    </section>
  );
}
