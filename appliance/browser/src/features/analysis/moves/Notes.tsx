import type { CommentShapeColor } from "chessops/pgn";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { whoReads } from "../saving/readers";
import type { Workbench } from "../workbench";
import { MOVE_NAGS, type Nag, POSITION_NAGS, withNagToggled } from "./nags";

const PENS: { color: CommentShapeColor; label: string }[] = [
  { color: "green", label: t("Draw in green") },
  { color: "red", label: t("Draw in red") },
  { color: "blue", label: t("Draw in blue") },
  { color: "yellow", label: t("Draw in yellow") },
];
const LONGEST_COMMENT = 4000;

interface Props {
  bench: Workbench;
  /** While there is a pen, pressing squares draws instead of moving. */
  pen?: CommentShapeColor;
  onPen: (pen?: CommentShapeColor) => void;
}

/** The comment, signs and drawings of the move on the board. */
export function Notes({ bench, pen, onPen }: Props) {
  const { node, source } = bench;
  const signs = (label: string, group: Nag[]) => (
    <fieldset class="signs" aria-label={label} disabled={!node.parent}>
      {group.map(({ nag, sign, meaning }) => (
        <button
          key={nag}
          type="button"
          title={meaning}
          aria-label={meaning}
          aria-pressed={node.nags.includes(nag)}
          onClick={() => bench.annotate({ nags: withNagToggled(node.nags, nag, group) })}
        >
          {sign}
        </button>
      ))}
    </fieldset>
  );

  return (
    <section class="pane notes" aria-label={t("Notes")}>
      <textarea
        rows={2}
        aria-label={t("Comment", { context: "noun" })}
        placeholder={
          node.parent
            ? t("Write about {move, move}", { move: node.san })
            : t("Write about the starting position")
        }
        maxLength={Math.max(LONGEST_COMMENT, node.comment.length)}
        value={node.comment}
        onInput={(event) => bench.annotate({ comment: event.currentTarget.value }, "typing")}
      />
      {source.sharedIn && <p class="hint">{whoReads(source)}</p>}
      {signs(t("The move"), MOVE_NAGS)}
      {signs(t("The position"), POSITION_NAGS)}
      <fieldset class="signs" aria-label={t("Drawing", { context: "arrows and rings on the board" })}>
        {PENS.map(({ color, label }) => (
          <button
            key={color}
            type="button"
            class={`pen ${color}`}
            title={label}
            aria-label={label}
            aria-pressed={pen === color}
            onClick={() => onPen(pen === color ? undefined : color)}
          >
            <Icon name="pencil" />
          </button>
        ))}
        <button
          type="button"
          title={t("Rub out the drawings")}
          aria-label={t("Rub out the drawings")}
          disabled={node.shapes.length === 0}
          onClick={() => bench.annotate({ shapes: [] })}
        >
          <Icon name="bin" />
        </button>
      </fieldset>
      {pen && <p class="hint">{t("Press two squares for an arrow, or one square twice for a ring.")}</p>}
    </section>
  );
}
