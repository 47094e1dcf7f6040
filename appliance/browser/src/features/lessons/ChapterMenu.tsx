import { call, callOnce } from "../../api/call";
import type { Chapter, Lesson, LessonSummary } from "../../api/operations.gen";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Menu } from "../../ui/dialogs/Menu";
import { MenuItem } from "../../ui/dialogs/MenuItem";
import { Empty, Loaded, Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Field } from "../../ui/forms/Form";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { say, t } from "../../words/words";

interface Props {
  lesson: Lesson;
  chapter: Chapter;
  onChanged: (lesson: Lesson) => void;
  onClose: () => void;
}

export function ChapterMenu(props: Props) {
  const { lesson, chapter, onChanged, onClose } = props;
  const name = say(chapter.name);
  const isHidden = lesson.kind !== "mine";
  const remove = () =>
    call("lessons.removeChapter", { lessonId: lesson.lessonId, chapterId: chapter.chapterId }).then(
      onChanged,
    );

  const askToDelete = (
    <Confirm
      title={t("Delete {chapter}?", { chapter: name })}
      submitLabel={t("Delete")}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{t("Its moves and notes go for good.")}</p>
    </Confirm>
  );
  return (
    <Menu
      title={name}
      onClose={onClose}
      entries={[
        { icon: "pencil", label: t("Rename"), opens: <RenameChapter {...props} />, isHidden },
        { icon: "copy", label: t("Copy it to a lesson"), opens: <CopyChapter {...props} /> },
        { icon: "bin", label: t("Delete the chapter"), opens: askToDelete, isHidden },
      ]}
    />
  );
}

export function RenameChapter({ lesson: { lessonId }, chapter, onChanged, onClose }: Props) {
  const old = say(chapter.name);

  async function rename(name: string): Promise<void> {
    if (name !== old)
      onChanged(await call("lessons.changeChapter", { lessonId, chapterId: chapter.chapterId, name }));
  }

  return (
    <Confirm
      title={t("Rename")}
      submitLabel={t("Save")}
      onSubmit={(field) => rename(field("name"))}
      onClose={onClose}
    >
      <Field name="name" label={t("Name")} initial={old} />
    </Confirm>
  );
}

function CopyChapter({ lesson: { lessonId }, chapter: { chapterId }, onChanged, onClose }: Props) {
  const load = useLoad(
    async () => (await call("lessons.list", {})).lessons.filter(({ kind }) => kind === "mine"),
    [],
  );
  const action = useAction();

  async function copyTo({ lessonId: into, name }: LessonSummary): Promise<void> {
    const longer = await callOnce("lessons.copyChapter", { lessonId, chapterId, into });
    if (into === lessonId) onChanged(longer);
    notify(t("Copied to the end of {lesson}.", { lesson: say(name) }));
    onClose();
  }

  return (
    <Dialog title={t("Copy it to a lesson")} onClose={onClose}>
      <Loaded load={load}>
        {(lessons) =>
          lessons.length === 0 ? (
            <Empty icon="clipboard">{t("You have no lesson of your own yet. Make one first.")}</Empty>
          ) : (
            <div class="menu">
              {lessons.map((own) => (
                <MenuItem key={own.lessonId} icon="clipboard" onPress={() => action.run(() => copyTo(own))}>
                  {say(own.name)}
                </MenuItem>
              ))}
            </div>
          )
        }
      </Loaded>
      <Problem text={action.problem} />
    </Dialog>
  );
}
