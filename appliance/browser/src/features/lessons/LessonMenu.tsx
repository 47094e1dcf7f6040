import { call } from "../../api/call";
import type { Lesson } from "../../api/operations.gen";
import { navigate } from "../../state/router";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Menu } from "../../ui/dialogs/Menu";
import { Field } from "../../ui/forms/Form";
import { say, t } from "../../words/words";
import { useCopying } from "./useCopying";

const LONGEST_ABOUT = 4000;

interface Props {
  lesson: Lesson;
  onChanged: (lesson: Lesson) => void;
  onClose: () => void;
}

export function LessonMenu({ lesson, onChanged, onClose }: Props) {
  const { lessonId, isShared } = lesson;
  const name = say(lesson.name);
  const about = lesson.about ? say(lesson.about) : "";
  const copy = useCopying(lessonId);
  const change = (fields: { name?: string; about?: string; isShared?: boolean }) =>
    call("lessons.change", { lessonId, ...fields }).then(onChanged);
  const remove = () =>
    call("lessons.delete", { lessonId }).then(() => navigate("/lessons", { replace: true }));
  // Words that are left as they were stay a message, which each reader gets in their own language.
  const ifNew = (text: string, old: string) => (text.replaceAll("\r\n", "\n") === old ? undefined : text);

  const rename = (
    <Confirm
      title={t("Rename")}
      submitLabel={t("Save")}
      onSubmit={(field) => change({ name: ifNew(field("name"), name) })}
      onClose={onClose}
    >
      <Field name="name" label={t("Name")} initial={name} />
    </Confirm>
  );
  const writeAbout = (
    <Confirm
      title={t("For the teacher")}
      submitLabel={t("Save")}
      onSubmit={(field) => change({ about: ifNew(field("about"), about) })}
      onClose={onClose}
    >
      <textarea
        name="about"
        rows={8}
        aria-label={t("For the teacher")}
        placeholder={t("What the lesson is for, and how to teach it")}
        maxLength={LONGEST_ABOUT}
        defaultValue={about}
      />
    </Confirm>
  );
  const sharing = isShared ? t("Stop sharing it") : t("Share it with other coaches");
  const share = (
    <Confirm
      title={name}
      submitLabel={sharing}
      onSubmit={() => change({ isShared: !isShared })}
      onClose={onClose}
    >
      <p>
        {isShared
          ? t("Other coaches can no longer open it. Copies that they made stay theirs.")
          : t("Every coach of the club can then teach it and copy it. Only you can change it.")}
      </p>
    </Confirm>
  );
  const askToDelete = (
    <Confirm
      title={t("Delete {lesson}?", { lesson: name })}
      submitLabel={t("Delete")}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{t("Its chapters and their notes go for good. Copies of it stay.")}</p>
    </Confirm>
  );
  return (
    <Menu
      title={name}
      onClose={onClose}
      entries={[
        { icon: "pencil", label: t("Rename"), opens: rename },
        { icon: "bulb", label: t("Write a few lines for the teacher"), opens: writeAbout },
        { icon: "share", label: sharing, opens: share },
        { icon: "copy", label: t("Make a copy"), onPress: copy },
        { icon: "bin", label: t("Delete the lesson"), opens: askToDelete },
      ]}
    />
  );
}
