import { call } from "../../../api/call";
import type { DrillLogEntry } from "../../../api/operations.gen";
import { ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { moment } from "../../../words/formats";
import { LearnPage } from "../LearnPage";
import { Thumbnail } from "../Thumbnail";

const OUTCOMES = {
  right: "was right",
  wrong: "was wrong",
  other: "was not your main move",
  hinted: "Took a hint",
  shown: "Looked at the answer",
};

function AnswerRow({ answer: { fen, san, outcome, at, thinkMs, recall } }: { answer: DrillLogEntry }) {
  return (
    <li class="row">
      <Thumbnail fen={fen} />
      <div class="row-words">
        <strong>
          {san} {OUTCOMES[outcome]}
        </strong>
        <span class="hint">
          {moment(at)}
          {thinkMs !== undefined && ` · ${Math.round(thinkMs / 1000)} s`}
        </span>
      </div>
      <span class={`tag capitalised ${recall === "again" ? "warning" : ""}`}>{recall ?? "practice"}</span>
    </li>
  );
}

export default function DrillLogScreen() {
  const load = usePages((cursor) => call("training.log", { limit: 30, cursor }), []);
  return (
    <LearnPage>
      <h2>Your answers</h2>
      <Loaded load={{ ...load, value: load.value?.flatMap((page) => page.tries) }}>
        {(tries) =>
          tries.length === 0 ? (
            <Empty icon="list">You have not tried a card yet.</Empty>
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
