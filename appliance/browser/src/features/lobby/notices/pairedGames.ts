import { call } from "../../../api/call";
import type { PairedGame } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { address, navigate } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { markedName } from "../../accounts/names/BotTag";
import { shownName } from "../../accounts/names/pupils";
import { inReadersWords } from "../../accounts/names/standIns";
import { playSound } from "../../play/sounds";

// It outlasts a reload, so that someone who has walked away from a new game is not sent back to it.
const lastArrival = preference("pairedInto", "", () => sessionStorage);

function goTo(gameId: string, message: string): void {
  const path = `/game/${gameId}`;
  if (address.value.pathname === path) return;
  navigate(path);
  notify(message);
  playSound("notice");
}

/** Takes the person to a game that they have just been paired into, or that their coach has just resumed. */
export async function followPairings(games: PairedGame[], before?: PairedGame[]): Promise<void> {
  const arrivals = games.filter(({ gameId }) => !before?.some((known) => known.gameId === gameId));
  const fresh = arrivals.find(({ isNew }) => isNew);
  if (fresh && (before || fresh.gameId !== lastArrival.value)) {
    lastArrival.set(fresh.gameId);
    const opponent = markedName({ name: shownName(fresh.opponent), bot: fresh.bot });
    goTo(fresh.gameId, t("You are playing {opponent}. Have fun!", { opponent }));
    return;
  }
  // An old game also turns up when the opponent opens it, which is no reason to leave another board.
  const [resumed] = arrivals;
  if (!resumed || !before || address.value.pathname.startsWith("/game/")) return;
  const game = await call("games.get", { gameId: resumed.gameId }).catch(() => undefined);
  if (!game?.clock?.days)
    goTo(
      resumed.gameId,
      t("Your game with {opponent} is on again.", { opponent: inReadersWords(resumed.opponent) }),
    );
}
