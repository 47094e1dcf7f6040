import { call } from "../../../api/call";
import type { RepertoireChange } from "../../../api/operations.gen";
import type { ColorLetter } from "../../../rules/colors";
import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { Button, ShowMore } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { attempt } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { usePages } from "../../../ui/hooks/usePages";
import { count, moment } from "../../../words/formats";
import { written } from "./RepertoireMoves";
import { type GameSource, SourceChoice } from "./SourceChoice";

const sourceSetting = preference("gapsAmong", "all");

const GAP_WORDS = {
  all: {
    some: "These replies are common in the club's games that you can see. Pick one, then play your answer.",
    none: "No gaps found in the club's games that you can see. A common reply shows here if you have no answer to it.",
  },
  reference: {
    some: "These replies are common in the reference games. Pick one, then play your answer.",
    none: "No gaps found in the reference games. A common reply shows here if you have no answer to it.",
  },
};

interface GapsProps {
  color: ColorLetter;
  onGo: (line: string[]) => void;
}

export function Gaps(props: GapsProps) {
  const among = useStore(sourceSetting) === "reference" ? "reference" : "all";
  return (
    <>
      <SourceChoice value={among} onChange={(chosen) => sourceSetting.set(chosen)} />
      <GapsAmong {...props} among={among} />
    </>
  );
}

function GapsAmong({ color, among, onGo }: GapsProps & { among: GameSource }) {
  const load = useLoad(() => call("repertoire.gaps", { color, among }), [color, among]);
  return (
    <Loaded load={load}>
      {({ gaps, positions, isPartial }) => (
        <>
          <p class="hint book-note">
            {GAP_WORDS[among][gaps.length > 0 ? "some" : "none"]}
            {isPartial &&
              ` Your repertoire is large, so only ${positions} of its positions were checked, along the commonest lines.`}
          </p>
          <ul class="book">
            {gaps.map(({ line, san, games, share }) => (
              <li key={line.join()}>
                <button type="button" class="book-row" onClick={() => onGo(line)}>
                  <strong>{written(san)}</strong>
                  <span class="hint">
                    {count(games, among === "reference" ? "reference game" : "game")} ·{" "}
                    {Math.round(100 * share)}% of replies
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

export function Changes({ color, onChanged }: { color: ColorLetter; onChanged: () => void }) {
  const load = usePages((cursor) => call("repertoire.log", { color, cursor }), [color]);

  async function toggle({ changeId, undone }: RepertoireChange): Promise<void> {
    await attempt(call("repertoire.undo", { changeId, undone: !undone }));
    load.reload();
    onChanged();
  }

  return (
    <Loaded load={{ ...load, value: load.value?.flatMap((page) => page.changes) }}>
      {(changes) => (
        <>
          {changes.length === 0 && <p class="hint book-note">Nothing has changed yet.</p>}
          <ul class="book">
            {changes.map((change) => (
              <li key={change.changeId} class="book-head">
                <div class="book-row">
                  {change.undone ? <s>{change.summary}</s> : <span>{change.summary}</span>}
                  <span class="hint">
                    {moment(change.at)}{" "}
                    {change.gameId && <a href={`/review/${change.gameId}`}>from a game</a>}
                  </span>
                </div>
                <Button look="small" onClick={() => toggle(change)}>
                  {change.undone ? "Redo" : "Undo"}
                </Button>
              </li>
            ))}
          </ul>
          <ShowMore onClick={load.showMore} />
        </>
      )}
    </Loaded>
  );
}
