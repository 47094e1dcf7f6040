import { useEffect } from "preact/hooks";
import { call } from "../../../api/call";
import { address, navigate, withReturn } from "../../../state/router";
import { Loading, Problem } from "../../../ui/feedback/states";
import { Field, Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/useAction";
import { Page } from "../../../ui/Page";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { useLinkSecret } from "./linkSecret";
import { signIn } from "./signIn";

function withCard(code: string): Promise<void> {
  const mismatch = t("That code does not work. Check it, or ask your coach for a new card.");
  return signIn(() => call("auth.card", { code }), mismatch);
}

/** Signs in with a card: at once if its QR code led here, or else with the code typed in. */
export default function CardScreen() {
  const scanned = useLinkSecret();
  const action = useAction();

  useEffect(() => {
    if (!scanned) return;
    // The device is shared, so the code must not stay behind the Back button.
    navigate(`/card${address.value.search}`, { replace: true });
    action.run(() => withCard(scanned));
  }, [scanned]);

  return (
    <Page title={t("Sign in with your card")} width="narrow">
      {scanned || action.isBusy ? (
        <Loading />
      ) : (
        <div class="card stack">
          <Problem text={action.problem} />
          <Form submitLabel={t("Sign in")} onSubmit={(field) => withCard(field("code"))}>
            <Field name="code" label={t("Card code")} hint={t("It is on the card from your coach.")} />
          </Form>
        </div>
      )}
      <p class="centred">
        {rich("No card? <link>Sign in with a password</link>", { link: <a href={withReturn("/sign-in")} /> })}
      </p>
    </Page>
  );
}
