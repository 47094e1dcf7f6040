import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { GuestOffer, Profile } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { inReadersWords } from "./names/standIns";

function whatTheyHad(guest: string, { games, tournaments }: GuestOffer): string {
  if (games + tournaments === 0)
    return t("Before you signed in, {guest} was learning chess on this device.", { guest });
  if (tournaments === 0)
    return t(
      "Before you signed in, {guest} had {games, plural, one {# game} other {# games}} on this device.",
      { guest, games },
    );
  if (games === 0)
    return t(
      "Before you signed in, {guest} had a place in {tournaments, plural, one {# tournament} other {# tournaments}} on this device.",
      { guest, tournaments },
    );
  return t(
    "Before you signed in, {guest} had {games, plural, one {# game} other {# games}} and a place in {tournaments, plural, one {# tournament} other {# tournaments}} on this device.",
    { guest, games, tournaments },
  );
}

/** Asks someone who has signed in after a guest whether that guest was them. Closed, it asks at the next load. */
export function GuestGamesOffer({ me, onKept }: { me: Profile; onKept: () => void }) {
  const offer = useLoad(() => call("auth.guestGames", {}), []).value?.offer;
  const [isClosed, setClosed] = useState(false);
  const action = useAction();
  if (!offer || isClosed) return null;

  const guest = inReadersWords(offer.guestName);
  const answer = (keep: boolean) => () =>
    action.run(async () => {
      await call("auth.answerGuestGames", { keep });
      setClosed(true);
      if (!keep) return;
      notify(t("You have taken over from {guest}.", { guest }));
      onKept();
    });

  return (
    <Dialog title={t("Were you {guest}?", { guest })} onClose={() => setClosed(true)}>
      <p>
        {whatTheyHad(guest, offer)}{" "}
        {t("If that was you, it can all go to {name}. Games that you leave cannot be continued.", {
          name: me.username,
        })}
      </p>
      <Problem text={action.problem} />
      <Button look="primary" disabled={action.isBusy} onClick={answer(true)}>
        {t("Yes, bring it along")}
      </Button>
      <Button disabled={action.isBusy} onClick={answer(false)}>
        {t("No, that was someone else")}
      </Button>
    </Dialog>
  );
}
