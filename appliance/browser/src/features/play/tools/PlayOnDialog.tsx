import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { call } from "../../../api/call";
import { letterOf } from "../../../rules/colors";
import { moveNumber } from "../../../rules/numbering";
import { forcedEnding, type Timeline } from "../../../rules/timeline";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { t } from "../../../words/words";
import type { GameView } from "../live/view";
import { configOf } from "../new-game/players";
import { nameOf } from "../seats";

interface Props {
  view: GameView;
  mySide: Color;
  shownPly: number;
  onClose: () => void;
}

/** The ply that is shown or, if the rules allow no more play there, the one before the person's last move. */
function startingPly(timeline: Timeline, shownPly: number, mySide: Color): number {
  if (shownPly < timeline.length - 1 || !forcedEnding(timeline)) return shownPly;
  return Math.max(0, shownPly - (timeline[shownPly]?.position.turn === mySide ? 2 : 1));
}

function whatIsPlayed(opponent: string, timeline: Timeline, ply: number): string {
  const before = timeline[ply - 1];
  if (!before) return t("You play {opponent} again, from the starting position.", { opponent });
  const move = `${moveNumber(before.position)}${timeline[ply]?.played?.san}`;
  return t("You play {opponent} again, from the position after {move, move}.", { opponent, move });
}

/** Takes up a finished game against the computer as a new one, so that its result and its review stay. */
export function PlayOnDialog({ view: { game, timeline }, mySide, shownPly, onClose }: Props) {
  const ply = startingPly(timeline, shownPly, mySide);

  async function start(): Promise<void> {
    const { initial, increment, blackInitial, blackIncrement, days } = game.clock ?? {};
    const { gameId } = await call("games.create", {
      white: configOf(game.players.white),
      black: configOf(game.players.black),
      side: letterOf(mySide),
      fen: timeline[ply]?.fen,
      variant: game.variant,
      clock: game.clock && (days ? { days } : { initial, increment, blackInitial, blackIncrement }),
      autoplay: true,
    });
    navigate(`/game/${gameId}`);
  }

  return (
    <Confirm
      title={t("Play on from here")}
      submitLabel={t("Start a new game")}
      onSubmit={start}
      onClose={onClose}
    >
      <p>
        {whatIsPlayed(nameOf(game, opposite(mySide)), timeline, ply)} {t("This game keeps its result.")}
      </p>
      {ply > 0 && <p class="hint">{t("To start earlier, step back through the moves first.")}</p>}
    </Confirm>
  );
}
