import { opposite } from "chessops/util";
import type { ComponentChild, VNode } from "preact";
import type { OpponentState } from "../../../api/operations.gen";
import { letterOf } from "../../../rules/colors";
import { latest } from "../../../rules/timeline";
import { navigate } from "../../../state/router";
import { attempt } from "../../../ui/hooks/useAction";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { challengeAgain } from "../../lobby/challengeAgain";
import { invitationTerms } from "../../lobby/terms";
import { type Countdown, timeLeft } from "../clock/useTimeLeft";
import type { Commands } from "../live/commands";
import { type GameView, isAbortable, waitToClaim } from "../live/view";
import { CALLED_OFF, reason, verdict, winnerOf } from "../outcome";
import { nameOf } from "../seats";

/** The one thing that a person most needs to know now, and what they can do about it. */
export interface Situation {
  headline: string;
  detail?: string;
  /** Follows the detail. `sentence` puts the running time into words. */
  countdown?: { time: Countdown; sentence: (time: VNode) => ComponentChild[] };
  /** The first is the likeliest. */
  choices?: { label: string; act: () => void }[];
  tone?: "attention" | "result" | "warning";
}

export function situationOf(
  view: GameView,
  opponent: OpponentState | undefined,
  commands: Commands,
  dialogs: { invite: () => void; callOff: () => void },
): Situation {
  if (view.isOver) return result(view, commands);
  return (
    seatToFill(view, commands, dialogs.invite) ??
    paused(view) ??
    claimable(view, opponent, commands) ??
    drawOffered(view, commands) ??
    takebackAsked(view, commands) ??
    deserted(view, opponent, dialogs.callOff) ??
    idleComputer(view, commands) ?? { ...turn(view), ...deadline(view) }
  );
}

function result({ game, mySide, isSoleOwner }: GameView, commands: Commands): Situation {
  const outcome: Situation = {
    headline: game.state === "aborted" ? CALLED_OFF : verdict(winnerOf(game), mySide),
    detail: reason(game, mySide),
    tone: "result",
  };
  const hasMoves = game.state !== "aborted" && game.moves.length > 0;
  const review = hasMoves
    ? [
        {
          label: t("Review", { context: "button: open a game's review" }),
          act: () => navigate(`/review/${game.gameId}`),
        },
      ]
    : [];
  const isAgainstBot = mySide && game.players[opposite(mySide)].bot;
  const offer = () => (isAgainstBot ? attempt(challengeAgain(game, mySide)) : commands.rematch("offer"));
  const decline = () => commands.rematch("decline");

  if (game.inTournament) {
    const back = { label: t("Tournament"), act: () => navigate(`/tournaments/of-game/${game.gameId}`) };
    return { ...outcome, choices: [back, ...review] };
  }
  if (game.rematchId) {
    return {
      ...outcome,
      choices: [{ label: t("Go to rematch"), act: () => navigate(`/game/${game.rematchId}`) }, ...review],
    };
  }
  if (mySide && game.rematchOffer === letterOf(mySide)) {
    return {
      ...outcome,
      detail: t("Rematch offered…"),
      choices: [{ label: t("Withdraw", { context: "button: take back an offer" }), act: decline }, ...review],
    };
  }
  if (mySide && game.rematchOffer) {
    const choices = [
      { label: t("Accept"), act: offer },
      { label: t("Decline"), act: decline },
    ];
    return {
      ...outcome,
      detail: t("{opponent} wants a rematch.", { opponent: nameOf(game, opposite(mySide)) }),
      choices,
    };
  }
  const hasOpponent = mySide && game.players[opposite(mySide)].claimedBy;
  const rematch = isSoleOwner || hasOpponent ? [{ label: t("Rematch"), act: offer }] : [];
  return { ...outcome, choices: [...rematch, ...review] };
}

function seatToFill({ game, mySide, openSides }: GameView, commands: Commands, invite: () => void) {
  const [side] = openSides;
  if (!side) return undefined;
  if (mySide)
    return {
      headline: t("Waiting for a friend"),
      choices: [{ label: t("Invite", { context: "button" }), act: invite }],
    };
  return {
    headline: t("You are invited"),
    detail: [
      openSides.length === 1 && t("{opponent} is waiting.", { opponent: nameOf(game, opposite(side)) }),
      `${invitationTerms(game)}.`,
    ]
      .filter(Boolean)
      .join(" "),
    choices: openSides.map((color) => ({
      label: t("Play as {side, side}", { side: color }),
      act: () => commands.join(color),
    })),
    tone: "attention" as const,
  };
}

function paused({ game }: GameView): Situation | undefined {
  if (!game.paused) return undefined;
  return {
    headline: t("Paused by the coach"),
    detail: t("The game is saved, and nobody loses time."),
    tone: "warning",
  };
}

const GONE: Partial<Record<OpponentState["whereabouts"], string>> = {
  suspended: t("Your opponent is suspended"),
  deleted: t("Your opponent's account is gone"),
};

function deserted(
  view: GameView,
  opponent: OpponentState | undefined,
  callOff: () => void,
): Situation | undefined {
  if (!opponent) return undefined;
  const gone = GONE[opponent.whereabouts];
  if (opponent.callOffInMs === 0) {
    return {
      headline: gone ?? t("Your opponent is away"),
      detail: opponent.whereabouts === "deleted" ? undefined : t("The game can wait."),
      choices: [{ label: t("Call it off", { context: "button: abort the game" }), act: callOff }],
    };
  }
  if (gone) {
    const detail = view.game.clock ? t("The clocks go on as usual.") : t("Ask the tournament's director.");
    return { headline: gone, detail, ...deadline(view) };
  }
  if (opponent.callOffInMs === undefined || isAbortable(view)) return undefined;
  const minutes = Math.ceil(opponent.callOffInMs / 60_000);
  const waiting = turn(view);
  return {
    ...waiting,
    detail:
      waiting.detail ||
      t("They are away. You can call it off in {minutes} min.", {
        minutes,
        context: "the opponent; the game",
      }),
  };
}

function claimable(
  view: GameView,
  opponent: OpponentState | undefined,
  commands: Commands,
): Situation | undefined {
  const wait = waitToClaim(view);
  if (!wait || timeLeft(wait) > 0) return undefined;
  return {
    headline: (opponent && GONE[opponent.whereabouts]) ?? t("Your opponent left"),
    detail: t("Wait, or end the game as a:", { context: "before the buttons Win and Draw" }),
    choices: [
      { label: t("Win", { context: "button: end the game as a win" }), act: () => commands.claim("win") },
      { label: t("Draw", { context: "a game's result" }), act: () => commands.claim("draw") },
    ],
    tone: "attention",
  };
}

function takebackAsked({ game, mySide }: GameView, commands: Commands): Situation | undefined {
  if (!mySide || game.takebackOffer !== letterOf(opposite(mySide))) return undefined;
  return {
    headline: t("Take back?", { context: "the opponent asks to undo a move" }),
    detail: t("{opponent} asks to undo a move.", { opponent: nameOf(game, opposite(mySide)) }),
    choices: [
      { label: t("Allow"), act: () => commands.takeback("accept") },
      { label: t("Decline"), act: () => commands.takeback("decline") },
    ],
    tone: "attention",
  };
}

function deadline(view: GameView): Pick<Situation, "detail" | "countdown"> {
  const { game, receivedAt } = view;
  if (game.abortInMs !== undefined && !game.clock?.days) {
    const time = { ms: game.abortInMs, since: receivedAt };
    return { detail: undefined, countdown: { time, sentence: (left) => firstMoveWarning(view, left) } };
  }
  const time = waitToClaim(view);
  const sentence = (time: VNode) => rich("Your opponent is away. You can end the game in {time}", { time });
  return time ? { detail: undefined, countdown: { time, sentence } } : {};
}

function firstMoveWarning({ game, mySide, turn }: GameView, time: VNode): ComponentChild[] {
  if (turn === mySide) {
    return game.inTournament
      ? rich("Move, or the game is forfeited in {time}", { time })
      : rich("Move, or the game is called off in {time}", { time });
  }
  return game.inTournament
    ? rich("With no move, the game is forfeited in {time}", { time })
    : rich("With no move, the game is called off in {time}", { time });
}

function drawOffered({ game, mySide }: GameView, commands: Commands): Situation | undefined {
  if (!mySide || game.drawOffer !== letterOf(opposite(mySide))) return undefined;
  return {
    headline: t("Draw?", { context: "the opponent offers a draw" }),
    detail: t("{opponent} offers one.", {
      opponent: nameOf(game, opposite(mySide)),
      context: "under the heading Draw?",
    }),
    choices: [
      { label: t("Accept"), act: () => commands.answerDraw("accept", mySide) },
      { label: t("Decline"), act: () => commands.answerDraw("decline", mySide) },
    ],
    tone: "attention",
  };
}

function idleComputer(view: GameView, commands: Commands): Situation | undefined {
  const { game, isComputersTurn, isSoleOwner } = view;
  const choice = (label: string) => (isSoleOwner ? [{ label, act: commands.askComputer }] : []);
  if (game.state === "stuck") {
    return {
      headline: t("The computer got stuck"),
      detail: t("The game is safe."),
      choices: choice(t("Try again")),
      tone: "warning",
    };
  }
  // A game that a program made may have a computer that moves only when asked.
  if (isComputersTurn && !game.autoplay && game.state === "ongoing") {
    return {
      headline: t("The computer's turn"),
      choices: choice(t("Ask it to move", { context: "the computer" })),
    };
  }
  return undefined;
}

function turn({ game, timeline, turn, mySide, mySides, isSoleOwner, isComputersTurn }: GameView): Situation {
  const notes = [
    latest(timeline).position.isCheck() && t("Check!", { context: "the king is attacked" }),
    mySide && game.drawOffer === letterOf(mySide) && t("You offered a draw."),
    mySide && game.takebackOffer === letterOf(mySide) && t("You asked to take back a move."),
    game.clock && game.moves.length < 2 && t("The clocks start once both have moved."),
    game.clock &&
      game.moves.length >= 2 &&
      !game.clock.running &&
      t("The clocks are waiting. Nobody loses time."),
    mySides.length === 0 && !isSoleOwner && t("You are watching."),
    mySides.length > 0 &&
      game.variant === "chess960" &&
      timeline.length <= 2 &&
      t("To castle, move your king onto the rook."),
  ];
  const detail = notes.filter(Boolean).join(" ");
  if (turn === mySide) return { headline: t("Your move"), detail, tone: "attention" };
  if (isComputersTurn) return { headline: t("{name} is thinking…", { name: nameOf(game, turn) }), detail };
  if (mySide) return { headline: t("Waiting for {opponent}", { opponent: nameOf(game, turn) }), detail };
  return { headline: t("{side, side} to move", { side: turn }), detail };
}
