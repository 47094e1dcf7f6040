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
import { moment, percent } from "../../../words/formats";
import { say, t } from "../../../words/words";
import { written } from "./RepertoireMoves";
import { type GameSource, SourceChoice } from "./SourceChoice";

const sourceSetting = preference("gapsAmong", "all");

const GAP_WORDS = {
  all: {
    games: (count: number) => t("{count, plural, one {# game} other {# games}}", { count }),
    some: t(
      "These replies are common in the club's games that you can see. Pick one, then play your answer.",
    ),
    none: t(
      "No gaps found in the club's games that you can see. A common reply shows here if you have no answer to it.",
    ),
  },
  reference: {
    games: (count: number) =>
      t("{count, plural, one {# reference game} other {# reference games}}", { count }),
    some: t("These replies are common in the reference games. Pick one, then play your answer."),
    none: t("No gaps found in the reference games. A common reply shows here if you have no answer to it."),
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
              ` ${t("Your repertoire is large, so only {positions, number} of its positions were checked, along the commonest lines.", { positions })}`}
          </p>
          <ul class="book">
            {gaps.map(({ line, san, games, share }) => (
              <li key={line.join()}>
                <button type="button" class="book-row" onClick={() => onGo(line)}>
                  <strong>{written(san)}</strong>
                  <span class="hint">
                    {GAP_WORDS[among].games(games)} ·{" "}
                    {t("{percent} of replies", { percent: percent(100 * share) })}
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
          {changes.length === 0 && <p class="hint book-note">{t("Nothing has changed yet.")}</p>}
          <ul class="book">
            {changes.map((change) => (
              <li key={change.changeId} class="book-head">
                <div class="book-row">
                  {change.undone ? (
                    <s>{say(change.summaryMessage)}</s>
                  ) : (
                    <span>{say(change.summaryMessage)}</span>
                  )}
                  <span class="hint">
                    {moment(change.at)}{" "}
                    {change.gameId && (
                      <a href={`/review/${change.gameId}`}>
                        {t("from a game", { context: "a change to a repertoire" })}
                      </a>
                    )}
                  </span>
                </div>
                <Button look="small" onClick={() => toggle(change)}>
                  {change.undone
                    ? t("Redo", { context: "button: redo a change" })
                    : t("Undo", { context: "button: undo a change" })}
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
