import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { BoardToShow } from "../../../api/operations.gen";
import { diagramProblem } from "../../../rules/setup";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Menu } from "../../../ui/dialogs/Menu";
import { MenuItem } from "../../../ui/dialogs/MenuItem";
import { Field } from "../../../ui/forms/Form";
import { say, t } from "../../../words/words";
import { ArrangeDialog } from "../../analysis/SetupDialog";
import { projectorPath, questionsPath } from "../paths";
import { LessonChoice } from "./LessonChoice";
import type { Lectern } from "./useLectern";

interface Props {
  lectern: Lectern;
  onClose: () => void;
}

const SHOW_IT = t("Show it to the class");
const ANOTHER_LESSON = t("Another lesson");

export function ChaptersDialog({ lectern, onClose }: Props) {
  const { lesson, chapter, isAsking } = lectern;
  const [isChoosing, setChoosing] = useState(!lesson && !lectern.isLessonLoading);
  const warning = isAsking && (
    <p class="callout warning">{t("Going to another chapter ends the question.")}</p>
  );

  async function show(board: BoardToShow): Promise<void> {
    lectern.show(board);
    onClose();
  }

  if (isChoosing || !lesson) {
    return (
      <Dialog title={ANOTHER_LESSON} onClose={onClose}>
        {warning}
        <LessonChoice startLabel={SHOW_IT} onChoose={show} />
      </Dialog>
    );
  }
  return (
    <Dialog title={say(lesson.name)} onClose={onClose}>
      {warning}
      <div class="menu">
        {lesson.chapters.map((each, place) => (
          <button
            key={each.chapterId}
            type="button"
            aria-current={each === chapter ? "step" : undefined}
            onClick={() => {
              lectern.open(each);
              onClose();
            }}
          >
            <span class="muted" aria-hidden="true">
              {place + 1}
            </span>
            {say(each.name)}
          </button>
        ))}
      </div>
      {lesson.about && <p class="teachers-note footnote">{say(lesson.about)}</p>}
      <Button icon="book" onClick={() => setChoosing(true)}>
        {ANOTHER_LESSON}
      </Button>
    </Dialog>
  );
}

export function PupilsDialog({ lectern: { view, classId, act }, onClose }: Props) {
  const here = view.pupils?.filter(({ isHere }) => isHere) ?? [];
  function hand(userId: string): void {
    act(() => call("teaching.hand", { classId, userId }));
    onClose();
  }
  return (
    <Dialog title={t("Who gets the board?")} onClose={onClose}>
      <p class="muted">
        {here.length > 0 ? t("They move for both sides, and everyone watches.") : t("No pupil is here yet.")}
      </p>
      <div class="menu">
        {here.map(({ userId, name }) => (
          <MenuItem
            key={userId}
            icon={userId === view.holderId ? "check" : "person"}
            onPress={() => hand(userId)}
          >
            {name}
          </MenuItem>
        ))}
      </div>
    </Dialog>
  );
}

export function LecternMenu({ lectern, onType, onClose }: Props & { onType: () => void }) {
  const { classId, shown, node, isAsking, send, act, change } = lectern;
  const andClose = (work: () => unknown) => () => {
    work();
    onClose();
  };
  const callBack = andClose(() => act(() => call("teaching.callBack", { classId })));
  const end = () => send(() => call("teaching.end", { classId })).then(() => navigate(`/classes/${classId}`));
  const pair = () => navigate(`/classes/${classId}?pair=${encodeURIComponent(node.step.fen)}`);
  const [askLabel, endLabel] = [t("Ask in your own words"), t("End the lesson")];

  const asking = (
    <Confirm
      title={askLabel}
      submitLabel={t("Ask the class")}
      onSubmit={(field) => lectern.ask(field("prompt"))}
      onClose={onClose}
    >
      <Field name="prompt" label={t("Question")} isOptional hint={t("Everyone answers with one move.")} />
    </Confirm>
  );
  // The lesson stays at hand, in the list of chapters.
  const showOwn = (startFen: string) => {
    const board = { startFen, lessonId: shown.lessonId, orientation: shown.orientation };
    return send(() => call("teaching.show", { classId, board })).then(onClose);
  };
  const arranging = (
    <ArrangeDialog
      fen={node.step.fen}
      submitLabel={SHOW_IT}
      problemOf={diagramProblem}
      onSubmit={showOwn}
      onClose={onClose}
    />
  );
  const ending = (
    <Confirm title={t("End the lesson?")} submitLabel={endLabel} onSubmit={end} onClose={onClose}>
      <p>{t("The pupils' screens stop following your board.")}</p>
    </Confirm>
  );
  return (
    <Menu
      title={t("More")}
      onClose={onClose}
      entries={[
        { icon: "chat", label: askLabel, isHidden: isAsking || lectern.isLessonLoading, opens: asking },
        { icon: "close", label: t("Drop the question"), isHidden: !isAsking, onPress: callBack },
        { icon: "people", label: t("Call everyone back"), isHidden: isAsking, onPress: callBack },
        {
          icon: "bin",
          label: t("Rub out the drawings"),
          isHidden: node.shapes.length === 0,
          onPress: andClose(() => change({ drawn: [] })),
        },
        {
          icon: "flip",
          label: t("Turn everyone's board round"),
          onPress: andClose(() => change({ orientation: shown.orientation === "b" ? "w" : "b" })),
        },
        { icon: "grid", label: t("Set up a position"), isHidden: isAsking, opens: arranging },
        { icon: "keyboard", label: t("Type a move"), onPress: andClose(onType) },
        {
          icon: "screen",
          label: t("Open the projector"),
          onPress: andClose(() => open(projectorPath(classId), "_blank", "noopener")),
        },
        { icon: "people", label: t("Pair the class"), onPress: pair },
        { icon: "list", label: t("Past questions"), onPress: () => navigate(questionsPath(classId)) },
        { icon: "previous", label: t("Back to the class"), onPress: () => navigate(`/classes/${classId}`) },
        { icon: "flag", label: endLabel, opens: ending },
      ]}
    />
  );
}
