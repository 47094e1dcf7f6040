import { call } from "../../../api/call";
import type { ShownEndgame } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { useKeptState } from "../../../state/useKeptState";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { MessagePage, type ScreenProps } from "../../../ui/Page";
import { say, t } from "../../../words/words";
import { TaskView } from "../../training/tasks/TaskView";
import { NEEDS_ENGINE } from "./words";

const LIST = "/learn/endgames";

export default function EndgameScreen({ id }: ScreenProps) {
  const load = useLoad(() => call("endgames.list", {}), [id]);
  return (
    <Loaded load={load}>
      {({ groups }) => {
        const all = groups.flatMap(({ endgames }) => endgames);
        const endgame = all.find(({ endgameId }) => endgameId === id);
        if (endgame && !endgame.lacksEngine) {
          const later = all.slice(all.indexOf(endgame) + 1);
          const next = later.find(({ isDone, lacksEngine }) => !isDone && !lacksEngine);
          return <EndgameView key={id} endgame={endgame} next={next} />;
        }
        return (
          <MessagePage title={endgame ? say(endgame.title) : t("Endgames")} icon="flag">
            <p>{endgame ? NEEDS_ENGINE : t("There is no such endgame.")}</p>
            <a class="button primary" href={LIST}>
              {t("See all endgames")}
            </a>
          </MessagePage>
        );
      }}
    </Loaded>
  );
}

function EndgameView({ endgame, next }: { endgame: ShownEndgame; next?: ShownEndgame }) {
  const { endgameId, within, task } = endgame;
  const title = say(endgame.title);
  const [isReading, setReading] = useKeptState("method", !endgame.isDone);
  return (
    <>
      <TaskView
        title={title}
        task={task}
        examiner={{
          answer: (move, moves) => call("endgames.answer", { endgameId, move, moves }),
          hint: (moves) => call("endgames.hint", { endgameId, moves }),
        }}
        heading={({ moves, isDone, hasFailed }) => (
          <div class="row-words">
            <strong class="clipped">{title}</strong>
            <span class="hint">
              {t("Move {number} of {total}", {
                number: Math.ceil(moves.length / 2) + (isDone || hasFailed ? 0 : 1),
                total: within,
              })}
            </span>
          </div>
        )}
        menu={
          <Button look="small quiet" icon="book" onClick={() => setReading(true)}>
            {t("How?", { context: "short button: read the method for an endgame" })}
          </Button>
        }
        leaveTo={LIST}
        canRestart
        canTakeBack
        nextLabel={next ? undefined : t("See all endgames")}
        onNext={() => navigate(next ? `${LIST}/${next.endgameId}` : LIST)}
      />
      {isReading && (
        <Dialog title={title} onClose={() => setReading(false)}>
          <div class="stack">
            <p>{say(endgame.method)}</p>
            <strong>{say(task.promptMessage)}</strong>
            <Button look="primary" onClick={() => setReading(false)}>
              {t("Let me try")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
