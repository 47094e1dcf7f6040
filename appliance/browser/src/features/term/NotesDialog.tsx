import { useMemo, useState } from "preact/hooks";
import { call, callOnce } from "../../api/call";
import type { PupilNote } from "../../api/operations.gen";
import { preference } from "../../state/preference";
import { useStore } from "../../state/store";
import { IconButton } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { Form } from "../../ui/forms/Form";
import { useLoad } from "../../ui/hooks/useLoad";
import { day } from "../../words/formats";
import { t } from "../../words/words";

const LONGEST_NOTE = 2000;

export interface Subject {
  userId: string;
  name: string;
  hasLeft?: boolean;
}

interface Props {
  classId: string;
  subject: Subject;
  onClose: () => void;
}

export function NotesDialog({ classId, subject: { userId, name, hasLeft }, onClose }: Props) {
  const load = useLoad(() => call("term.notes", { classId, userId }), [classId, userId]);
  // A tap beside the dialog must not cost what was typed.
  const draft = useMemo(() => preference(`note.${classId}.${userId}`, "", () => sessionStorage), [userId]);
  const text = useStore(draft);

  async function add(): Promise<void> {
    await callOnce("term.addNote", { classId, userId, text });
    draft.set("");
    load.reload();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <p class="hint">{t("Only this class's coaches can read these notes. They are never printed.")}</p>
      {!hasLeft && (
        <Form submitLabel={t("Add the note")} onSubmit={add}>
          <NoteBox label={t("New note")} text={text} onChange={(typed) => draft.set(typed)} />
        </Form>
      )}
      <Loaded load={load}>
        {({ notes }) =>
          notes.length > 0 && (
            <ul class="rows">
              {notes.map((note) => (
                <Note key={note.noteId} classId={classId} note={note} onChanged={load.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {!hasLeft && (
        <div class="class-actions">
          <a class="button small" href={`/learn/insights?userId=${userId}`}>
            {t("Insights")}
          </a>
          <a class="button small" href={`/classes/${classId}/families?pupil=${userId}`}>
            {t("Page for the family")}
          </a>
        </div>
      )}
    </Dialog>
  );
}

function NoteBox({
  label,
  text,
  onChange,
}: {
  label: string;
  text: string;
  onChange: (text: string) => void;
}) {
  return (
    <label>
      <span class="label">{label}</span>
      <textarea
        rows={3}
        required
        maxLength={LONGEST_NOTE}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function Note({ classId, note, onChanged }: { classId: string; note: PupilNote; onChanged: () => void }) {
  const { noteId } = note;
  const [asking, setAsking] = useState<"edit" | "delete">();
  const [text, setText] = useState(note.text);
  function close(): void {
    setAsking(undefined);
    onChanged();
  }
  function edit(): void {
    setText(note.text);
    setAsking("edit");
  }

  return (
    <li class="row">
      <div class="row-words">
        <span class="hint">{day(note.writtenAt)}</span>
        <p class="term-note">{note.text}</p>
      </div>
      <IconButton icon="pencil" label={t("Change the note")} onClick={edit} />
      <IconButton icon="bin" label={t("Delete the note")} onClick={() => setAsking("delete")} />
      {asking === "edit" && (
        <Confirm
          title={t("Change the note")}
          submitLabel={t("Save")}
          onSubmit={() => call("term.editNote", { classId, noteId, text })}
          onClose={close}
        >
          <NoteBox label={day(note.writtenAt)} text={text} onChange={setText} />
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm
          title={t("Delete this note?")}
          submitLabel={t("Delete")}
          isDangerous
          onSubmit={() => call("term.deleteNote", { classId, noteId })}
          onClose={close}
        >
          <p class="term-note">{note.text}</p>
        </Confirm>
      )}
    </li>
  );
}
