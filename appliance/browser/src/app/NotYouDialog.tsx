import { signOut } from "../account/signOn";
import type { Profile } from "../api/operations.gen";
import { useServer } from "../api/session";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { useAction } from "../ui/useAction";
import { navigate, withReturn } from "./router";

export function NotYouDialog({ me, onClose }: { me: Profile; onClose: () => void }) {
  const { viaProxy } = useServer();
  const action = useAction();
  const signInAddress = withReturn("/sign-in");
  const leave = (to: string) =>
    action.run(async () => {
      await signOut(me.role === "guest");
      navigate(to);
    });

  if (viaProxy) {
    return (
      <Dialog title={`Not ${me.username}?`} onClose={onClose}>
        <p>
          This browser was signed in before it reached Rookhall. Sign out where you signed in, then reload.
        </p>
      </Dialog>
    );
  }
  if (me.role !== "guest") {
    return (
      <Dialog title={`Not ${me.username}?`} onClose={onClose}>
        <p>Sign {me.username} out, so that your games do not end up in their account.</p>
        <Problem text={action.problem} />
        <button
          type="button"
          class="button primary"
          disabled={action.isBusy}
          onClick={() => leave(signInAddress)}
        >
          Sign out
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Not ${me.username}?`} onClose={onClose}>
      <p>This browser is playing as a guest. Once you switch, that guest's games cannot be continued.</p>
      <Problem text={action.problem} />
      <a class="button primary" href={signInAddress} onClick={onClose}>
        Sign in to my account
      </a>
      <button type="button" class="button" disabled={action.isBusy} onClick={() => leave("/")}>
        Start as a new guest
      </button>
    </Dialog>
  );
}
