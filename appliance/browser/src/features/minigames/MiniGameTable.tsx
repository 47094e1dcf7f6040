import { COLORS, type Color } from "chessops/types";
import { opposite } from "chessops/util";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { myFeed, useFeed } from "../../api/feeds";
import type { MiniGameState, ShownMiniGame } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { MoveInput } from "../../board/layout/MoveInput";
import { star } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import { type LegalMove, legalMoves } from "../../rules/moves";
import { latest, type Step, type Timeline } from "../../rules/timeline";
import { useStore } from "../../state/store";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Reconnecting } from "../../ui/feedback/Reconnecting";
import { useRootClass } from "../../ui/hooks/useRootClass";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { Tool } from "../../ui/Tool";
import { sideName, t } from "../../words/words";
import { Confetti } from "../course/steps/Confetti";
import { useTimeline } from "../play/live/useTimeline";
import { playMoveSound, playSound } from "../play/sounds";
import { Status } from "../play/table/Status";
import type { Situation } from "../play/table/situation";
import { useSoundTool } from "../play/tools/useSoundTool";
import type { Live, LiveMiniGame } from "./liveMiniGame";
import { goalOf, MINI_GAME_NAMES, reasonFor, resultOf, winnerOf } from "./words";

export function MiniGameTable({ live, shown }: { live: LiveMiniGame; shown: ShownMiniGame }) {
  const game = shown.state;
  const userId = useServer().me?.userId;
  const progress = useStore(live.state);
  const { unconfirmed } = progress;
  const { isCurrent } = useFeed(myFeed);
  const sound = useSoundTool();
  const [isResigning, setResigning] = useState(false);
  const timeline = useTimeline(shown.startFen, unconfirmed ? [...game.moves, unconfirmed.move] : game.moves);
  const step = latest(timeline);
  const legal = useMemo(
    () => legalMoves(step.position, false).filter(({ uci }) => game.legal.includes(uci)),
    [step, game.legal.join()],
  );

  const mySide = COLORS.find((color) => game[`${color}Id`] === userId);
  const nearSide = mySide ?? "white";
  const isRunning = !game.ending && !game.paused;
  const canMove = isRunning && !unconfirmed && step.position.turn === mySide;
  const hasWon = mySide !== undefined && winnerOf(game) === mySide;
  const situation = situationOf(shown, step, mySide);
  const play = ({ uci }: LegalMove) => live.play(uci);
  useTitle(`${situation.headline} · ${MINI_GAME_NAMES[game.kind]}`);
  useRootClass("for-game");
  useSounds(game, timeline, hasWon);

  const playerBar = (color: Color) => (
    <section
      class={`player ${isRunning && step.position.turn === color ? "to-move" : ""}`}
      aria-label={sideName(color)}
    >
      <span class={`player-mark ${color}`}>
        <Icon name="person" />
      </span>
      <span class="player-name clipped">{shown[color]}</span>
      {color === mySide && <span class="muted">{t("you", { context: "marks the reader's own name" })}</span>}
    </section>
  );

  return (
    <div class="layout table mini-game">
      <div class="table-board">
        <Reconnecting warning={connectionWarning(progress, isCurrent)} />
        {playerBar(opposite(nearSide))}
        <PlayBoard
          step={step}
          orientation={nearSide}
          legal={legal}
          marks={step.played?.move.promotion ? [star(step.played.uci.slice(2, 4), true)] : []}
          onMove={canMove ? play : undefined}
        />
        {playerBar(nearSide)}
      </div>
      <div class="panel">
        <Status situation={situation} />
        <div class="mini-game-goal">
          <Icon name="target" />
          <h1>{MINI_GAME_NAMES[game.kind]}</h1>
          <p>{goalOf(game.kind, mySide)}</p>
          <p class="hint">{t("Whoever has no pieces or no move left loses.")}</p>
        </div>
        {mySide && !game.ending && (
          <MoveInput
            step={step}
            legal={legal}
            refusal={canMove ? undefined : t("It is not your turn yet.")}
            onMove={play}
          />
        )}
        <div class="toolbar">
          {mySide && !game.ending ? (
            <Tool
              icon="flag"
              label={t("Resign", { context: "button: give up the game" })}
              isDisabled={game.paused}
              onPress={() => setResigning(true)}
            />
          ) : (
            <a class="tool" href={mySide ? "/" : `/classes/${shown.classId}`}>
              <Icon name="previous" />
              {t("Back")}
            </a>
          )}
          <Tool {...sound} />
        </div>
      </div>
      {hasWon && <Confetti />}
      {isResigning && isRunning && (
        <Confirm
          title={t("Resign this game?")}
          submitLabel={t("Resign", { context: "button: give up the game" })}
          isDangerous
          onSubmit={() => live.resign()}
          onClose={() => setResigning(false)}
        >
          <p>{t("{opponent} will win.", { opponent: shown[opposite(nearSide)] })}</p>
        </Confirm>
      )}
    </div>
  );
}

function situationOf(shown: ShownMiniGame, { position: { turn } }: Step, mySide?: Color): Situation {
  const game = shown.state;
  if (game.ending)
    return { headline: resultOf(game, mySide), detail: reasonFor(game, shown, mySide), tone: "result" };
  if (game.paused) return { headline: t("Paused by the coach"), tone: "warning" };
  if (turn === mySide) return { headline: t("Your move"), tone: "attention" };
  if (mySide) return { headline: t("Waiting for {opponent}", { opponent: shown[turn] }) };
  return { headline: t("{side, side} to move", { side: turn }), detail: t("You are watching.") };
}

function connectionWarning({ unconfirmed, isDelayed, problem }: Live, isConnected: boolean) {
  if (isConnected && !problem) return isDelayed ? t("Your move is not saved yet. Still trying…") : undefined;
  return unconfirmed
    ? t("Reconnecting… Keep this page open, and your move will be sent.")
    : t("Reconnecting… The board may be out of date.");
}

function useSounds({ ending }: MiniGameState, timeline: Timeline, hasWon: boolean): void {
  const heard = useRef({ length: timeline.length, ending });
  useEffect(() => {
    const { played } = latest(timeline);
    if (played && timeline.length > heard.current.length) playMoveSound(played.san);
    if (ending && !heard.current.ending) playSound(hasWon ? "win" : "end");
    heard.current = { length: timeline.length, ending };
  }, [timeline, ending]);
}
