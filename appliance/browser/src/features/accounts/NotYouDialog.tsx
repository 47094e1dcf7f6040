import type { Profile } from "../../api/operations.gen";
import { makeWay, useServer } from "../../api/session";
import { withReturn } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { inReadersWords } from "./names/standIns";
import { signOut } from "./sign-on/signOn";

export function NotYouDialog({ me, onClose }: { me: Profile; onClose: () => void }) {
  const { viaProxy } = useServer();
  const action = useAction();
  const title = t("Not {name}?", {
    name: inReadersWords(me.username),
    context: "asks whether someone else is at the device",
  });
  const signInAndReturn = withReturn("/sign-in");
  const leave = (to: string) => action.run(() => signOut(to, me.role === "guest"));
  const signInAfresh = () => {
    makeWay("/sign-in");
    onClose();
  };

  if (viaProxy) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>
          {t(
            "This browser was signed in before it reached Rookhall. Sign out where you signed in, then reload.",
          )}
        </p>
      </Dialog>
    );
  }
  if (me.role !== "guest") {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>
          {t("Sign {name} out, so that your games do not end up in their account.", { name: me.username })}
        </p>
        <Problem text={action.problem} />
        <Button look="primary" disabled={action.isBusy} onClick={() => leave("/sign-in")}>
          {t("Sign out")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {t(
          "This browser is playing as a guest. If you sign in, you can bring that guest's games, stars and puzzles along. A new guest starts without them.",
        )}
      </p>
      <Problem text={action.problem} />
      <Button look="primary" onClick={signInAfresh}>
        {t("Sign in to my account")}
      </Button>
      {signInAndReturn !== "/sign-in" && (
        <a class="button" href={signInAndReturn} onClick={onClose}>
          {t("Sign in and come back here")}
        </a>
      )}
      <Button disabled={action.isBusy} onClick={() => leave("/")}>
        {t("Start as a new guest")}
      </Button>
    </Dialog>
  );
}
