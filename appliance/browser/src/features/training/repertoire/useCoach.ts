import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { CoachPrompt, Game } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { arrow, type Mark } from "../../../board/marks";
import { preference } from "../../../state/preference";
import { say, t } from "../../../words/words";
import type { LiveGame } from "../../play/live/liveGame";
import { humanSides, isOver } from "../../play/seats";
import { playSound } from "../../play/sounds";
import type { Situation } from "../../play/table/situation";

const LAST_COACHED_PLY = 30;
/** A coach that is slow to answer must not cost the player their clock. */
const LONGEST_NOTE = 100;
const PATIENCE_MS = 1500;

export const coachSetting = preference("coach", "on");

/** The server has stopped the clock for the coach's question, so the question must outlast a reload. */
const lastQuestion = preference("coachQuestion", "", () => sessionStorage);

interface Held {
  gameId: string;
  move: string;
  /** The game's plies when the move was made. */
  after: number;
  prompt?: CoachPrompt;
}

export interface Coach {
  /** A move that is on the board but not yet played, or none. */
  held: string[];
  situation?: Situation;
  marks: Mark[];
  play: (move: string) => void;
}

function unansweredQuestion(): Held | undefined {
  return lastQuestion.value ? JSON.parse(lastQuestion.value) : undefined;
}

/** A long note would push the buttons off a phone. */
function withNote({ words, note }: CoachPrompt): string {
  if (!note?.words) return words;
  const isLong = note.words.length > LONGEST_NOTE;
  return `${words} ${isLong ? `${note.words.slice(0, LONGEST_NOTE)}…` : note.words}`;
}

/** Shows each opening move against the computer to the coach before it is played. */
export function useCoach(live: LiveGame, game: Game): Coach {
  const hasAccount = useServer().me?.role !== "guest";
  const [pending, setPending] = useState(unansweredQuestion);
  const isOffline = !live.state.value.isCurrent;
  const plies = game.moves.length;
  const isThisTurn = pending?.gameId === game.gameId && pending.after === plies && !isOver(game);
  const held = isThisTurn ? pending : undefined;
  const isCoached = hasAccount && !game.rated && game.variant === "standard" && humanSides(game).length === 1;

  function release(move?: string): void {
    setPending(undefined);
    if (move) live.play(move);
  }

  useLayoutEffect(() => {
    lastQuestion.set(held?.prompt ? JSON.stringify(held) : "");
    if (pending && !held) setPending(undefined);
    if (!held || held.prompt) return undefined;
    let isAwaited = true;
    const settle = (prompt?: CoachPrompt) => {
      if (!isAwaited) return;
      isAwaited = false;
      if (!prompt) return release(held.move);
      playSound("notice");
      // Translated now, as nothing fetches the server's words after a reload.
      setPending({ ...held, prompt: { ...prompt, words: say(prompt.message) } });
    };
    const timer = setTimeout(settle, PATIENCE_MS);
    call("repertoire.coach", { gameId: game.gameId, ply: plies + 1, move: held.move }).then(
      ({ prompt }) => settle(prompt),
      () => settle(),
    );
    return () => {
      isAwaited = false;
      clearTimeout(timer);
    };
  }, [held]);

  function play(move: string): void {
    if (isCoached && coachSetting.value === "on" && plies < LAST_COACHED_PLY && !isOffline)
      setPending({ gameId: game.gameId, move, after: plies });
    else live.play(move);
  }

  const prompt = held?.prompt;
  return {
    held: held ? [held.move] : [],
    marks: prompt?.move ? [arrow(prompt.move)] : [],
    situation: prompt && {
      headline: t("Coach", { context: "the computer, when it stops a move" }),
      detail: withNote(prompt),
      choices: [
        {
          label: t("Switch", { context: "button: play the suggested move instead" }),
          act: () => release(prompt.move),
        },
        { label: t("Keep", { context: "button: keep my move" }), act: () => release(held.move) },
      ],
      tone: "warning",
    },
    play,
  };
}
