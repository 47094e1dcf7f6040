import { call } from "../../../api/call";
import type { ClassQuestion } from "../../../api/operations.gen";
import { Button, IconButton } from "../../../ui/buttons";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import type { IconName } from "../../../ui/Icon";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import { stepFrom } from "../../analysis/moves/tree";
import { after, endsChapter } from "./script";
import type { Lectern } from "./useLectern";

interface Props {
  lectern: Lectern;
  question?: ClassQuestion;
  right: string[];
  isDrawing: boolean;
  onDraw: () => void;
  onOpen: (dialog: "pupils" | "more") => void;
}

/** All that a lesson needs, under one thumb. The large button is always the next thing to do. */
export function LecternBar({ lectern, question, right, isDrawing, onDraw, onOpen }: Props) {
  const { classId, node, view, isAsking, nextChapter, act, goTo } = lectern;
  const action = useAction();
  const callBack = () => act(() => call("teaching.callBack", { classId }));
  const explore = () => act(() => call("teaching.explore", { classId }));

  const main = (icon: IconName, label: string, work: () => unknown, isOff = false) => (
    <Button
      look="primary large"
      icon={icon}
      aria-busy={action.isBusy}
      aria-disabled={isOff}
      onClick={() => isOff || action.run(async () => work())}
    >
      {label}
    </Button>
  );

  function nextThing() {
    const [answer] = right;
    if (question && isAsking) {
      const reveal = () => call("teaching.reveal", { classId, questionId: question.questionId, right });
      return main("eye", t("Reveal", { context: "button: show the class the answer" }), () => act(reveal));
    }
    if (question && answer) {
      const next = after(node, answer);
      return main("play", t("Play {move, move}", { move: next.san }), () => goTo(next));
    }
    if (question) return main("play", t("Carry on"), callBack);
    if (view.mode === "handed") return main("undo", t("Take the board back"), callBack);
    if (view.mode === "explore") return main("people", t("Call everyone back"), callBack);
    if (nextChapter && endsChapter(lectern.script, node))
      return main("last", t("Next chapter"), () => lectern.open(nextChapter));
    const cannotAsk = lectern.isLessonLoading || !node.step.position.hasDests();
    return main("chat", t("Ask the class"), () => attempt(lectern.ask()), cannotAsk);
  }

  const stepper = (icon: IconName, label: string, isOff: boolean, onPress: () => void) => (
    <IconButton icon={icon} label={label} aria-disabled={isOff} onClick={() => isOff || onPress()} />
  );
  const isAtEnd = node.children.length === 0;

  return (
    <div class="layout-bar">
      <div class="toolbar">
        <Tool
          icon="person"
          label={t("Hand over", { context: "short button: let one pupil move on the class's board" })}
          isOn={view.mode === "handed"}
          isDisabled={isAsking}
          onPress={() => onOpen("pupils")}
        />
        <Tool
          icon="branch"
          label={t("Explore", { context: "short button: let all pupils try moves" })}
          isOn={view.mode === "explore"}
          isDisabled={isAsking}
          onPress={view.mode === "explore" ? callBack : explore}
        />
        <Tool
          icon="pencil"
          label={t("Arrows", { context: "short button: draw on the board" })}
          isOn={isDrawing}
          onPress={onDraw}
        />
        <Tool icon="more" label={t("More")} onPress={() => onOpen("more")} />
      </div>
      <div class="button-row task-next">
        {stepper("previous", t("Previous move"), isAsking || !node.parent, () => goTo(stepFrom(node, -1)))}
        {nextThing()}
        {isAtEnd && nextChapter && !endsChapter(lectern.script, node)
          ? stepper("last", t("Next chapter"), isAsking, () => lectern.open(nextChapter))
          : stepper("next", t("Next move"), isAsking || isAtEnd, () => goTo(stepFrom(node, 1)))}
      </div>
    </div>
  );
}
