import type { RepertoireMove } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { IconButton } from "../../../ui/buttons";
import { shownMove, t } from "../../../words/words";

export function isInBook({ standing }: RepertoireMove): boolean {
  return standing === "main" || standing === "known";
}

/** A move as it is shown, with its number, which Black's has only where a line starts. `ply` counts from 0. */
export function numbered(san: string, ply: number, startsLine: boolean): string {
  const number = Math.floor(ply / 2) + 1;
  const move = shownMove(san);
  if (ply % 2 === 0) return `${number}. ${move}`;
  return startsLine ? `${number}… ${move}` : move;
}

export function written(sans: string[]): string {
  return sans.map((san, ply) => numbered(san, ply, false)).join(" ");
}

interface Props {
  moves: RepertoireMove[];
  /** The moves that lead to the position on the board. */
  line: string[];
  onGo: (line: string[]) => void;
  onEdit: (edit: "choose" | "remove", line: string[]) => void;
}

function childrenOf(moves: RepertoireMove[], parent: number | null): number[] {
  return moves.flatMap((move, index) => ((move.parent ?? null) === parent ? [index] : []));
}

function tagOf({ own, standing, flagged }: RepertoireMove) {
  if (standing === "refused") return <span class="tag warning">{t("A mistake")}</span>;
  if (flagged)
    return (
      <span class="tag warning">
        {standing === "main"
          ? t("My move, doubtful", { context: "the one that I play here" })
          : t("Doubtful", { context: "a move" })}
      </span>
    );
  if (standing === "tried") return <span class="hint">{t("not learned yet", { context: "a move" })} ·</span>;
  return (
    own &&
    standing === "main" && <span class="tag">{t("My move", { context: "the one that I play here" })}</span>
  );
}

/** The moves in the position on the board, each with the tree that grows from it. */
export function RepertoireMoves(props: Props) {
  const { moves, line, onGo, onEdit } = props;
  return (
    <ul class="book">
      {childrenOf(moves, null).map((index) => {
        const move = moves[index] as RepertoireMove;
        const next = [...line, move.uci];
        const name = numbered(move.san, line.length, true);
        return (
          <li key={move.uci}>
            <div class="book-head">
              <button type="button" class="book-move" onClick={() => onGo(next)}>
                {name}
              </button>
              {tagOf(move)}
              <span class="hint clipped">
                {move.plays > 0 && t("{count, plural, one {# game} other {# games}}", { count: move.plays })}
              </span>
              {move.own && move.standing !== "main" && (
                <IconButton
                  icon="star"
                  label={t("Make {move, move} my move", { move: move.san })}
                  title={t("Make this my move")}
                  onClick={() => onEdit("choose", next)}
                />
              )}
              <IconButton
                icon="bin"
                label={t("Remove {move, move}", { move: move.san })}
                title={t("Remove")}
                onClick={() => onEdit("remove", next)}
              />
            </div>
            <Branches {...props} parent={index} line={next} />
          </li>
        );
      })}
    </ul>
  );
}

function Branches(props: Props & { parent: number }) {
  const starts = childrenOf(props.moves, props.parent);
  if (starts.length === 0) return null;
  return (
    <ul class="branches">
      {starts.map((start) => (
        <Branch key={start} {...props} start={start} />
      ))}
    </ul>
  );
}

/** Moves run on in one line for as long as there is no choice. */
function Branch(props: Props & { start: number }) {
  const { moves, line, onGo } = props;
  const run = [props.start];
  for (let next = childrenOf(moves, props.start); next.length === 1; ) {
    run.push(...next);
    next = childrenOf(moves, lastOf(run) ?? null);
  }
  const played = run.map((index) => moves[index] as RepertoireMove);
  const lineTo = (length: number) => [...line, ...played.slice(0, length).map(({ uci }) => uci)];
  return (
    <li>
      {played.map(({ san, own, flagged }, at) => (
        <button key={at} type="button" class={own ? "own" : undefined} onClick={() => onGo(lineTo(at + 1))}>
          {numbered(san, line.length + at, at === 0)}
          {flagged && "?!"}
        </button>
      ))}
      {lastOf(played)?.goesOn && <span class="muted">…</span>}
      <Branches {...props} parent={lastOf(run) ?? props.start} line={lineTo(run.length)} />
    </li>
  );
}
