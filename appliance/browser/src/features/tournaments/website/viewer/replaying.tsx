import { INITIAL_FEN } from "chessops/fen";
import type { Color } from "chessops/types";
import { opposite, parseUci } from "chessops/util";
import { render } from "preact";
import { MiniBoard } from "../../../../board/MiniBoard";
import { latest, stepAfter, stepAt, type Timeline } from "../../../../rules/timeline";
import type { Replay } from "./replays";

const STEPS_BY_BUTTON = { first: -Infinity, previous: -1, next: 1, last: Infinity };
const STEPS_BY_KEY: Record<string, number> = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

/** An imported game may have a null move, and is shown as far as that. */
function timelineOf({ fen = INITIAL_FEN, moves }: Replay): Timeline {
  const timeline: Timeline = [stepAt(fen)];
  for (const uci of moves.split(" ")) {
    const move = parseUci(uci);
    if (!move || !latest(timeline).position.isLegal(move)) break;
    timeline.push(stepAfter(latest(timeline), uci));
  }
  return timeline;
}

/** Brings the replay page to life. What it returns puts a game on it. */
export function replayer(page: HTMLElement, letters: string[]): (game: Replay) => void {
  const part = (name: string) => page.querySelector(`.${name}`) as HTMLElement;
  let timeline: Timeline = [stepAt(INITIAL_FEN)];
  let ply = 0;
  let orientation: Color = "white";

  function written(index: number): string {
    const { turn, fullmoves } = (timeline[index] ?? timeline[0]).position;
    const blacksNumber = index === 0 ? `${fullmoves}…` : "";
    const san = timeline[index + 1]?.played?.san ?? "";
    const move = san.replace(/[KQRBN]/g, (letter) => letters["KQRBN".indexOf(letter)] ?? letter);
    return (turn === "white" ? `${fullmoves}.` : blacksNumber) + move;
  }

  function goTo(wanted: number): void {
    const last = timeline.length - 1;
    ply = Math.max(0, Math.min(last, wanted));
    const { fen, played } = timeline[ply] ?? timeline[0];
    render(<MiniBoard fen={fen} orientation={orientation} lastMove={played?.uci} />, part("replay-board"));
    const moves = timeline.slice(1).map((_, index) => (
      <button
        key={index}
        type="button"
        class="move"
        aria-current={index + 1 === ply ? "step" : undefined}
        onClick={() => goTo(index + 1)}
      >
        {written(index)}
      </button>
    ));
    const list = part("replay-moves");
    render(moves, list);
    list.scrollTop =
      (list.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0) - list.clientHeight / 2;
    for (const [name, plies] of Object.entries(STEPS_BY_BUTTON)) {
      part(`step-${name}`).setAttribute("aria-disabled", String(ply === (plies < 0 ? 0 : last)));
    }
  }

  for (const [name, plies] of Object.entries(STEPS_BY_BUTTON)) {
    part(`step-${name}`).onclick = () => goTo(ply + plies);
  }
  part("replay-flip").onclick = () => {
    orientation = opposite(orientation);
    goTo(ply);
  };
  addEventListener("keydown", (event) => {
    const plies = STEPS_BY_KEY[event.key];
    if (!plies || !page.classList.contains("shown") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(ply + plies);
  });

  return (game) => {
    const heading = (
      <h1>
        <bdi>{game.white}</bdi> <span class="accent">{game.result}</span> <bdi>{game.black}</bdi>
      </h1>
    );
    render(heading, part("replay-heading"));
    timeline = timelineOf(game);
    orientation = "white";
    goTo(0);
  };
}
