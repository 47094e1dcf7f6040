import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { useServer } from "../../../api/session";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { inReadersWords } from "../names/standIns";
import { leaveForProvider, signedOut } from "./signOn";

/** Nothing, unless the server has a provider. */
export function SignOnButton() {
  const { me, signOnName } = useServer();
  const [keepGames, setKeepGames] = useState(true);
  const action = useAction();
  if (!signOnName) return null;

  const begin = () =>
    action.run(async () => {
      const trip = await call("sso.begin", { afresh: Boolean(signedOut.value) });
      leaveForProvider(trip, { to: "signIn", keepGames });
    });

  return (
    <div class="card stack">
      <Problem text={action.problem} />
      <Button look="primary" aria-busy={action.isBusy} onClick={begin}>
        {t("Continue with {provider}", { provider: signOnName })}
      </Button>
      {me?.role === "guest" && (
        <Check isChecked={keepGames} onChange={setKeepGames}>
          {t("If this is my first time, keep {guest}'s games", { guest: inReadersWords(me.username) })}
        </Check>
      )}
      <p class="hint">
        {t(
          "Do you already have a password here? Sign in with it first, then link the two on your account page.",
        )}
      </p>
    </div>
  );
}
