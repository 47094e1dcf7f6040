import { call } from "../api/call";
import { useServer } from "../api/session";
import { Problem } from "../ui/states";
import { useAction } from "../ui/useAction";
import { leaveForProvider } from "./signOn";

/** Nothing, unless the server has a provider. */
export function SignOnButton() {
  const { signOnName } = useServer();
  const action = useAction();
  if (!signOnName) return null;
  const begin = () => action.run(async () => leaveForProvider(await call("sso.begin", {}), false));
  return (
    <div class="card stack">
      <Problem text={action.problem} />
      <button type="button" class="button primary" aria-busy={action.isBusy} onClick={begin}>
        Continue with {signOnName}
      </button>
      <p class="hint">
        Do you already have a password here? Sign in with it first, then link the two on your account page.
      </p>
    </div>
  );
}
