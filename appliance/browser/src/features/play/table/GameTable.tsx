import type { Color } from "chessops/types";
import { COLORS } from "chessops/types";
import { opposite } from "chessops/util";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { MoveInput } from "../../../board/layout/MoveInput";
import { PlayBoard } from "../../../board/PlayBoard";
import type { LegalMove } from "../../../rules/moves";
import { latest } from "../../../rules/timeline";
import { Reconnecting } from "../../../ui/feedback/Reconnecting";
import { useRootClass } from "../../../ui/hooks/useRootClass";
import { useTitle } from "../../../ui/Page";
import { t } from "../../../words/words";
import { SimulStatus } from "../../classes/SimulStatus";
import { TournamentStatus } from "../../tournaments/TournamentStatus";
import { useCoach } from "../../training/repertoire/useCoach";
import { termsName } from "../clock/timeControl";
import { useTimeLeft } from "../clock/useTimeLeft";
import { commandsFor } from "../live/commands";
import type { LiveGame, LiveState } from "../live/liveGame";
import { useClocks } from "../live/useClocks";
import { useHint } from "../live/useHint";
import { useOpponent } from "../live/useOpponent";
import { useOwnClock } from "../live/useOwnClock";
import { useReactions } from "../live/useReactions";
import { useReplay } from "../live/useReplay";
import { useTimeline } from "../live/useTimeline";
import { viewOf, waitToClaim } from "../live/view";
import { pairingOf } from "../seats";
import { AbortDialog } from "../tools/endingDialogs";
import { Toolbar } from "../tools/Toolbar";
import { InvitationDialog } from "./InvitationDialog";
import { MoveList } from "./MoveList";
import { PlayerBar } from "./PlayerBar";
import { Status } from "./Status";
import { type Situation, situationOf } from "./situation";

interface Props {
  live: LiveGame;
  state: LiveState;
  game: Game;
}

/** A game on screen, whether it is being played, watched or replayed. */
export function GameTable({ live, state, game }: Props) {
  const { me } = useServer();
  const coach = useCoach(live, game);
  const moves = [...game.moves, ...state.unconfirmed, ...coach.held];
  const timeline = useTimeline(game.initialFen, moves);
  const view = useMemo(
    () => viewOf(game, state.receivedAt, timeline, me?.userId),
    [game, timeline, me?.userId],
  );
  const commands = useMemo(() => commandsFor(live), [live]);
  const replay = useReplay(moves.length);
  const [isFlipped, setFlipped] = useState(false);
  const [isTyping, setTyping] = useState(false);
  const [isInviting, setInviting] = useState(true);
  const [isCallingOff, setCallingOff] = useState(false);
  const opponent = useOpponent(view);
  const clockOf = useClocks(view, replay);
  const hints = useHint(view);
  useReactions(view);
  useOwnClock(game, me?.userId);
  useRootClass("for-game");
  useRootClass(
    "for-running-clock",
    COLORS.some((color) => clockOf(color)?.since !== undefined),
  );
  // Draws the page again at the moment that an absent opponent's time is up.
  useTimeLeft(waitToClaim(view) ?? { ms: 0 }, Infinity);

  const shown = timeline[replay.ply] ?? latest(timeline);
  const isLookingBack = replay.ply < replay.lastPly;
  // Remembered, so that the board does not spin when the person stops having just one side.
  const nearSide = useRef<Color>(view.openSides[0] ?? "white");
  nearSide.current = view.mySide ?? nearSide.current;
  const orientation = isFlipped ? opposite(nearSide.current) : nearSide.current;
  const dialogs = { invite: () => setInviting(true), callOff: () => setCallingOff(true) };
  const situation = coach.situation ?? situationOf(view, opponent, commands, dialogs);
  situation.detail = hints.words ?? situation.detail;
  const lookingBack: Situation = {
    headline: t("Looking back", { context: "at earlier moves" }),
    detail: situation.headline,
    choices: [{ label: t("Back to the game"), act: () => replay.step(Infinity) }],
  };
  const pairing = pairingOf(game);
  const status = (now: Situation) => (
    <TitledStatus
      title={`${now.headline} · ${pairing}`}
      situation={isLookingBack && !view.isOver ? lookingBack : now}
    />
  );

  function statusInItsEvent() {
    if (game.inSimul && view.mySide === "white")
      return <SimulStatus key={game.gameId} game={game} situation={situation} show={status} />;
    if (game.inTournament && view.isOver && view.mySide)
      return <TournamentStatus gameId={game.gameId} ending={situation} show={status} />;
    return status(situation);
  }

  function play(move: LegalMove): void {
    replay.step(Infinity);
    coach.play(move.uci);
  }

  const playerBar = (color: Color) => (
    <PlayerBar view={view} color={color} board={shown.position.board} time={clockOf(color)} />
  );

  return (
    <div class="layout table">
      <h1 class="visually-hidden">{pairing}</h1>
      <div class="table-board">
        <Reconnecting warning={connectionWarning(state)} />
        {playerBar(opposite(orientation))}
        <PlayBoard
          step={shown}
          orientation={orientation}
          isChess960={game.variant === "chess960"}
          side={view.movable}
          marks={isLookingBack ? [] : [...hints.marks, ...coach.marks]}
          onMove={view.movable && !isLookingBack ? play : undefined}
        />
        {playerBar(orientation)}
      </div>
      <div class="panel">
        {statusInItsEvent()}
        {(game.clock || game.variant === "chess960") && <p class="terms">{termsName(game)}</p>}
        <MoveList timeline={timeline} replay={replay} />
        {!view.isOver && view.mySides.length > 0 && (
          <MoveInput
            step={latest(timeline)}
            isChess960={game.variant === "chess960"}
            refusal={view.movable === view.turn ? undefined : t("It is not your turn yet.")}
            isAskedFor={isTyping}
            onMove={play}
          />
        )}
        <Toolbar
          view={view}
          commands={commands}
          hints={hints}
          shownPly={replay.ply}
          isSettled={moves.length === game.moves.length}
          onFlip={() => setFlipped(!isFlipped)}
          onType={() => setTyping(true)}
        />
      </div>
      {isCallingOff && !view.isOver && (
        <AbortDialog view={view} commands={commands} onClose={() => setCallingOff(false)} />
      )}
      {isInviting && view.mySide && view.openSides.length > 0 && (
        <InvitationDialog game={game} isConnected={state.isCurrent} onClose={() => setInviting(false)} />
      )}
    </div>
  );
}

function TitledStatus({ title, situation }: { title: string; situation: Situation }) {
  useTitle(title);
  return <Status situation={situation} />;
}

function connectionWarning({ isCurrent, isDelayed, unconfirmed }: LiveState): string | undefined {
  if (isCurrent) return isDelayed ? t("Your move is not saved yet. Still trying…") : undefined;
  return unconfirmed.length > 0
    ? t("Reconnecting… Keep this page open, and your move will be sent.")
    : t("Reconnecting… The board may be out of date.");
}
