import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Profile } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { count } from "../../words/formats";

/** Asks someone who has signed in after a guest whether that guest was them. Closed, it asks at the next load. */
export function GuestGamesOffer({ me, onKept }: { me: Profile; onKept: () => void }) {
  const offer = useLoad(() => call("auth.guestGames", {}), []).value?.offer;
  const [isClosed, setClosed] = useState(false);
  const action = useAction();
  if (!offer || isClosed) return null;

  const { guestName, games, tournaments } = offer;
  const things = [
    games > 0 && count(games, "game"),
    tournaments > 0 && `a place in ${count(tournaments, "tournament")}`,
  ];
  const answer = (keep: boolean) => () =>
    action.run(async () => {
      await call("auth.answerGuestGames", { keep });
      setClosed(true);
      if (!keep) return;
      notify(`You have taken over from ${guestName}.`);
      onKept();
    });

  return (
    <Dialog title={`Were you ${guestName}?`} onClose={() => setClosed(true)}>
      <p>
        Before you signed in, {guestName} had {things.filter(Boolean).join(" and ")} on this device. If that
        was you, it can all go to {me.username}. Games that you leave cannot be continued.
      </p>
      <Problem text={action.problem} />
      <Button look="primary" disabled={action.isBusy} onClick={answer(true)}>
        Yes, bring it along
      </Button>
      <Button disabled={action.isBusy} onClick={answer(false)}>
        No, that was someone else
      </Button>
    </Dialog>
  );
}
