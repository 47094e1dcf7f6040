import { call } from "../../../api/call";
import type { DrillLogEntry } from "../../../api/operations.gen";
import { ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { moment } from "../../../words/formats";
import { t } from "../../../words/words";
import { LearnPage } from "../LearnPage";
import { Thumbnail } from "../Thumbnail";

const OUTCOMES = {
  right: (move: string) => t("{move, move} was right", { move }),
  wrong: (move: string) => t("{move, move} was wrong", { move }),
  other: (move: string) => t("{move, move} was not your main move", { move }),
  hinted: () => t("Took a hint", { context: "what you did" }),
  shown: () => t("Looked at the answer", { context: "what you did" }),
};

const RECALLS = {
  again: t("Again", { context: "how well a card was known" }),
  hard: t("Hard", { context: "how well a card was known" }),
  good: t("Good", { context: "how well a card was known" }),
  easy: t("Easy", { context: "how well a card was known" }),
  practice: t("Practice", { context: "noun: drills that do not count" }),
};

function AnswerRow({ answer: { fen, san, outcome, at, thinkMs, recall } }: { answer: DrillLogEntry }) {
  return (
    <li class="row">
      <Thumbnail fen={fen} />
      <div class="row-words">
        <strong>{OUTCOMES[outcome](san ?? "")}</strong>
        <span class="hint">
          {moment(at)}
          {thinkMs !== undefined && ` · ${t("{seconds, number} s", { seconds: Math.round(thinkMs / 1000) })}`}
        </span>
      </div>
      <span class={`tag ${recall === "again" ? "warning" : ""}`}>{RECALLS[recall ?? "practice"]}</span>
    </li>
  );
}

export default function DrillLogScreen() {
  const load = usePages((cursor) => call("training.log", { limit: 30, cursor }), []);
  return (
    <LearnPage>
      <h2>{t("Your answers")}</h2>
      <Loaded load={{ ...load, value: load.value?.flatMap((page) => page.tries) }}>
        {(tries) =>
          tries.length === 0 ? (
            <Empty icon="list">{t("You have not tried a card yet.")}</Empty>
          ) : (
            <ul class="rows drill-log">
              {tries.map((answer) => (
                <AnswerRow key={answer.at} answer={answer} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore onClick={load.showMore} />
    </LearnPage>
  );
}
