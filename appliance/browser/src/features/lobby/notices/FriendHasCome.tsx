import { useEffect } from "preact/hooks";
import type { PairedGame } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { address } from "../../../state/router";
import { useStore } from "../../../state/store";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { markedName } from "../../accounts/names/BotTag";
import { playSound } from "../../play/sounds";
import { Notice } from "./Notice";

const seenGames = preference("seenInvitations", "", () => sessionStorage);

/** Tells an inviter who has gone to another page. It does not take them there: they may be in a game. */
export function FriendHasCome({ game: { gameId, opponent, bot } }: { game: PairedGame }) {
  const path = `/game/${gameId}`;
  const isThere = useStore(address).pathname === path;
  const isSeen = useStore(seenGames).includes(gameId);
  const noteSeen = () => seenGames.set(`${seenGames.value} ${gameId}`);

  useEffect(() => {
    if (isSeen) return;
    if (isThere) noteSeen();
    else playSound("notice");
  }, [isThere]);

  if (isSeen || isThere) return null;
  return (
    <Notice isIncoming onPutAway={noteSeen}>
      <div class="row-words">
        {rich("{name} <below>is in a game with you</below>", {
          name: <strong class="clipped">{markedName({ name: opponent, bot })}</strong>,
          below: <span class="hint" />,
        })}
      </div>
      <a class="button small primary" href={path}>
        {t("Go to it", { context: "to the game" })}
      </a>
    </Notice>
  );
}
