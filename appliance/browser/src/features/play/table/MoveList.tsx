import { useLayoutEffect, useRef } from "preact/hooks";
import { Steppers } from "../../../board/layout/Steppers";
import { lastOf } from "../../../rules/lists";
import { spokenMove } from "../../../rules/spoken";
import type { Timeline } from "../../../rules/timeline";
import { shownMove, t } from "../../../words/words";
import type { Replay } from "../live/useReplay";

interface Row {
  number: number;
  moves: { ply: number; san: string; color: string }[];
}

function rowsOf(timeline: Timeline): Row[] {
  const rows: Row[] = [];
  timeline.forEach(({ position }, ply) => {
    const san = timeline[ply + 1]?.played?.san;
    if (!san) return;
    if (position.turn === "white" || ply === 0) rows.push({ number: position.fullmoves, moves: [] });
    lastOf(rows)?.moves.push({ ply: ply + 1, san, color: position.turn });
  });
  return rows;
}

function readOut(san: string, side: string): string {
  return t("{move, move}: {side, select, white {white} other {black}} {moveInWords}", {
    move: san,
    side,
    moveInWords: spokenMove(san),
    context: "read out, as in Nf3: white knight to f3",
  });
}

/** Unlike scrollIntoView, this leaves the page where it is. */
export function centre(box: HTMLElement, item: HTMLElement | null): void {
  const left = item ? item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2 : 0;
  const top = item ? item.offsetTop - (box.clientHeight - item.offsetHeight) / 2 : 0;
  box.scrollTo(left, top);
}

interface Props {
  timeline: Timeline;
  replay: Replay;
  /** A class for a move, a sign to follow it, and what that means in words. */
  remarkOn?: (ply: number) => { tone: string; sign: string; words: string } | undefined;
}

/** The score: a table on a wide screen and a strip on a phone, with buttons to step through it. */
export function MoveList({ timeline, replay, remarkOn }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const rows = rowsOf(timeline);

  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    // It reports at once, and again whenever the status above takes some of the room.
    const observer = new ResizeObserver(() => centre(box, current));
    observer.observe(box);
    return () => observer.disconnect();
  }, [replay.ply, replay.lastPly]);

  return (
    <section class="score" aria-label={t("Moves")}>
      {rows.length === 0 && <p class="moves no-moves">{t("No moves yet")}</p>}
      <ol ref={list} class="moves" hidden={rows.length === 0}>
        {rows.map(({ number, moves }) => (
          <li key={number}>
            <span class="move-number">{number}</span>
            {moves.map(({ ply, san, color }) => {
              const { tone = "", sign, words = "" } = remarkOn?.(ply) ?? {};
              return (
                <button
                  key={ply}
                  type="button"
                  class={`move ${color} ${tone}`}
                  aria-label={[readOut(san, color), words].filter(Boolean).join(", ")}
                  aria-current={ply === replay.ply ? "step" : undefined}
                  tabIndex={ply === Math.max(1, replay.ply) ? 0 : -1}
                  onClick={() => replay.goTo(ply)}
                >
                  {shownMove(san)}
                  {sign}
                </button>
              );
            })}
          </li>
        ))}
      </ol>
      <Steppers canGoBack={replay.ply > 0} canGoOn={replay.ply < replay.lastPly} onStep={replay.step} />
    </section>
  );
}
