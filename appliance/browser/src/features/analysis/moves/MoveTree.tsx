import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../../api/operations.gen";
import { moveNumber } from "../../../rules/numbering";
import { spokenMove } from "../../../rules/spoken";
import { say, shownMove, t } from "../../../words/words";
import { shownName } from "../../accounts/names/pupils";
import { centre } from "../../play/table/MoveList";
import { knownNags, MOVE_NAGS } from "./nags";
import { continuation, type MoveNode, PASS, type Remark } from "./tree";

interface Props {
  root: MoveNode;
  current: MoveNode;
  ending?: Message;
  onChoose: (node: MoveNode) => void;
  /** A right click or a long press. */
  onMenu: (node: MoveNode) => void;
}

function Signed({ author, words = "" }: { author: string; words?: string }) {
  return (
    <span class="comment">
      <strong>{shownName(author)}:</strong> {words}
    </span>
  );
}

function wordsOf({ comment, nags }: Remark): string {
  return [...knownNags(nags).map(({ sign }) => sign), comment].join(" ").trim();
}

/** Someone else's variation begins here, and no remark on its first move says whose. */
function beginsUnsigned({ lentBy, parent, remarks }: MoveNode): boolean {
  return lentBy !== parent?.lentBy && !remarks.some(wordsOf);
}

function signedRemarks(node: MoveNode) {
  return node.remarks
    .filter(wordsOf)
    .map((remark) => <Signed key={remark.author} author={remark.author} words={wordsOf(remark)} />);
}

/** The moves as a book prints them, with comments between and variations set in. */
export function MoveTree({ root, current, ending, onChoose, onMenu }: Props) {
  const box = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const shown = box.current?.querySelector<HTMLElement>("[aria-current]") ?? null;
    if (box.current?.contains(document.activeElement)) shown?.focus({ preventScroll: true });
    if (box.current) centre(box.current, shown);
  }, [current]);

  function move(node: MoveNode, startsLine: boolean) {
    const nags = knownNags(node.nags);
    const signs = nags.map((nag) => (MOVE_NAGS.includes(nag) ? nag.sign : ` ${nag.sign}`)).join("");
    const number = node.parent && moveNumber(node.parent.step.position, startsLine);
    const words = [
      node.san === PASS
        ? t("passes", { context: "read aloud: a side skips its turn" })
        : spokenMove(node.san),
      ...nags.map(({ meaning }) => meaning),
    ];
    // Tab reaches the move, its rivals and its replies, which is how a keyboard enters a variation.
    const isAtHand = node.parent === current || node.parent === current.parent;
    return (
      <button
        type="button"
        class={`move ${nags[0]?.tone ?? ""}`}
        aria-label={`${number}${shownMove(node.san)}: ${words.join(", ")}`}
        aria-current={node === current ? "step" : undefined}
        tabIndex={isAtHand ? 0 : -1}
        onClick={() => onChoose(node)}
        onContextMenu={(event) => {
          event.preventDefault();
          onMenu(node);
        }}
      >
        {number && <small>{number}</small>}
        {shownMove(node.san)}
        {signs}
      </button>
    );
  }

  // Only what is shown is translated, as the comment is saved and exported with the PGN.
  const inOwnWords = (text: string) => (ending ? text.replace(ending.english, say(ending)) : text);
  const comment = (text: string) => text.trim() && <span class="comment">{inOwnWords(text)}</span>;
  const variation = (first: MoveNode) => (
    <div class="variation">
      {first.lentBy && beginsUnsigned(first) && <Signed author={first.lentBy} />}
      {line(first)}
    </div>
  );

  function line(first: MoveNode): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    let isBroken = true;
    for (let node: MoveNode | undefined = first; node; node = continuation(node)) {
      const isMain = node.parent && continuation(node.parent) === node;
      const rivals: MoveNode[] = (isMain && node.parent?.children.slice(1)) || [];
      const afterEnd = continuation(node) ? [] : node.children;
      parts.push(comment(node.commentBefore), move(node, isBroken), comment(node.comment));
      const theirs = signedRemarks(node);
      parts.push(...theirs);
      parts.push(...[...rivals, ...afterEnd].map(variation));
      isBroken = rivals.length + theirs.length > 0 || node.comment.trim() !== "";
    }
    return parts;
  }

  const [first] = root.children;
  return (
    <section ref={box} class="move-tree panel-fill" aria-label={t("Moves")}>
      {comment(root.comment)}
      {signedRemarks(root)}
      {first ? line(first) : <p class="hint centred">{t("Move a piece, for either side, to try a line.")}</p>}
    </section>
  );
}
