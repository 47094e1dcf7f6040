import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { useServer } from "../../../api/session";
import { letterOf } from "../../../rules/colors";
import type { Step } from "../../../rules/timeline";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Choice } from "../../../ui/forms/Choice";
import { t } from "../../../words/words";
import { rememberOpponent, usualOpponent } from "./lastOpponent";
import { NO_ENGINE } from "./modes";
import { OpponentPicker } from "./OpponentPicker";
import { againstComputer, type Plan } from "./plan";
import { SIDES } from "./sides";

export const PLAY_FROM_HERE = t("Play from here", { context: "start a game at this position" });

interface Props {
  step: Step;
  isChess960: boolean;
  /** The side at the bottom of the board, which is offered first. */
  side: Color;
  onClose: () => void;
}

/** Starts a game against the computer, with no clock, from the position on a board. */
export function PlayFromHereDialog({ step, isChess960, side: bottomSide, onClose }: Props) {
  const { engine, opponents } = useServer();
  const [opponent, setOpponent] = useState(() => usualOpponent(opponents));
  const [side, setSide] = useState<Plan["side"]>(letterOf(bottomSide));

  async function start(): Promise<void> {
    const { gameId } = await call("games.create", {
      ...againstComputer(opponent, side),
      fen: step.fen,
      variant: isChess960 ? "chess960" : "standard",
      autoplay: true,
    });
    rememberOpponent(opponent);
    navigate(`/game/${gameId}`);
  }

  if (!engine || step.position.isEnd())
    return (
      <Dialog title={PLAY_FROM_HERE} onClose={onClose}>
        <p>{engine ? t("The game is over in this position. Step back to an earlier move.") : NO_ENGINE}</p>
      </Dialog>
    );
  return (
    <Confirm title={PLAY_FROM_HERE} submitLabel={t("Start the game")} onSubmit={start} onClose={onClose}>
      <OpponentPicker value={opponent} onChange={setOpponent} />
      <Choice
        legend={t("Your colour")}
        options={SIDES}
        value={side}
        onChange={setSide}
        hint={t("{side, side} to move", { side: step.position.turn })}
      />
    </Confirm>
  );
}
