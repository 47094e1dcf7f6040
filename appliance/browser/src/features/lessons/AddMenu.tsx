import { INITIAL_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { callOnce } from "../../api/call";
import type { Lesson, ReadLesson } from "../../api/operations.gen";
import { lastOf } from "../../rules/lists";
import { diagramProblem } from "../../rules/setup";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Menu } from "../../ui/dialogs/Menu";
import { notify } from "../../ui/feedback/Toast";
import { Field } from "../../ui/forms/Form";
import { TextBox } from "../../ui/forms/TextBox";
import { say, t } from "../../words/words";
import { ArrangeDialog } from "../analysis/SetupDialog";
import { lessonPath } from "./paths";
import { FromCollection, FromFile } from "./sources";

interface Props {
  /** The lesson to add chapters to. With none, a new one is made. */
  into?: string;
  onAdded: (lesson: Lesson) => void;
  /** Once it is added, and any report on it has been read. */
  onDone: (lesson: Lesson) => void;
  onClose: () => void;
}

/** The three ways to come by chapters. */
export function AddMenu({ into, onAdded, onDone, onClose }: Props) {
  const [report, setReport] = useState<ReadLesson>();

  function arrive(read: ReadLesson): void {
    onAdded(read.lesson);
    if (read.problems.length > 0) {
      setReport(read);
      return;
    }
    notify(addedWords(read));
    onDone(read.lesson);
  }

  async function create(field: (name: string) => string): Promise<void> {
    onDone(await callOnce("lessons.create", { name: field("name") }));
  }

  if (report) return <Report report={report} onClose={() => onDone(report.lesson)} />;

  const onTheBoard = into ? (
    <NewChapter lessonId={into} onAdded={onAdded} onClose={onClose} />
  ) : (
    <Confirm title={t("New lesson")} submitLabel={t("Make the lesson")} onSubmit={create} onClose={onClose}>
      <Field name="name" label={t("Name")} />
    </Confirm>
  );
  const source = { into, onRead: arrive, onClose };
  return (
    <Menu
      title={into ? t("Add chapters") : t("New lesson")}
      onClose={onClose}
      entries={[
        { icon: "pencil", label: t("Make it on the board"), opens: onTheBoard },
        { icon: "upload", label: t("From a PGN file or a Lichess study"), opens: <FromFile {...source} /> },
        { icon: "folder", label: t("From a collection"), opens: <FromCollection {...source} /> },
      ]}
    />
  );
}

function addedWords({ added }: ReadLesson): string {
  return t("{count, plural, one {Added # chapter.} other {Added # chapters.}}", { count: added });
}

function Report({ report, onClose }: { report: ReadLesson; onClose: () => void }) {
  return (
    <Dialog title={t("Not all of it could be read")} onClose={onClose}>
      <p>{addedWords(report)}</p>
      {report.problems.map((problem) => (
        <p class="hint">{say(problem)}</p>
      ))}
      <Button look="primary" onClick={onClose}>
        {t("Done")}
      </Button>
    </Dialog>
  );
}

function NewChapter({ lessonId, onAdded, onClose }: { lessonId: string } & Omit<Props, "onDone">) {
  const [name, setName] = useState("");

  async function add(fen: string): Promise<void> {
    const lesson = await callOnce("lessons.addChapter", { lessonId, name, fen });
    onAdded(lesson);
    onClose();
    navigate(lessonPath(lessonId, lastOf(lesson.chapters)?.chapterId));
  }

  return (
    <ArrangeDialog
      fen={INITIAL_FEN}
      submitLabel={t("Add the chapter")}
      problemOf={diagramProblem}
      onSubmit={add}
      onClose={onClose}
    >
      <TextBox label={t("The chapter's name")} value={name} onChange={setName} />
      <p class="hint">{t("You may leave out the kings, to show how one piece moves.")}</p>
    </ArrangeDialog>
  );
}
