import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ClassDay, ClassTerm } from "../../api/operations.gen";
import { Button, IconButton } from "../../ui/buttons";
import { Confirm, ConfirmButton } from "../../ui/dialogs/Confirm";
import { Empty } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Check } from "../../ui/forms/Check";
import { TextBox } from "../../ui/forms/TextBox";
import { dated } from "../../words/formats";
import { t } from "../../words/words";
import { type TermDates, WHOLE_DAY } from "./termDates";

interface Props {
  classId: string;
  term: ClassTerm;
  dates: TermDates;
  onChanged: () => void;
}

const dayName = (day: string) => dated(day, { ...WHOLE_DAY, weekday: "long" });

export function Attendance({ classId, term, dates, onChanged }: Props) {
  const [openDay, setOpenDay] = useState<string>();
  const [newDay, setNewDay] = useState(term.today);
  const open = term.days.find(({ day }) => day === openDay);

  async function add(): Promise<void> {
    await call("term.addDay", { classId, day: newDay });
    const isShown = newDay >= (dates.first ?? newDay) && newDay <= (dates.last ?? newDay);
    if (isShown) setOpenDay(newDay);
    else notify(t("That lesson is outside the dates that you chose, so it is not listed."));
    onChanged();
  }
  function close(): void {
    setOpenDay(undefined);
    onChanged();
  }

  return (
    <>
      <div class="heading">
        <p class="hint">{t("Attendance is taken by itself whenever you teach or pair the class.")}</p>
        <ConfirmButton
          label={t("Add a day")}
          look="small"
          icon="plus"
          title={t("Add a day")}
          submitLabel={t("Take attendance")}
          onSubmit={() => (newDay ? add() : Promise.resolve())}
        >
          <p>{t("For a lesson away from the screens. Everyone starts as present.")}</p>
          <TextBox label={t("Day of the lesson")} kind="date" value={newDay} onChange={setNewDay} />
        </ConfirmButton>
      </div>
      {term.days.length === 0 ? (
        <Empty icon="calendar">{t("The class had no lessons in this time.")}</Empty>
      ) : (
        <ul class="rows">
          {[...term.days].reverse().map((lesson) => (
            <DayRow key={lesson.day} term={term} lesson={lesson} onOpen={() => setOpenDay(lesson.day)} />
          ))}
        </ul>
      )}
      {open && <DayDialog classId={classId} term={term} lesson={open} onClose={close} />}
    </>
  );
}

function DayRow({ term, lesson, onOpen }: { term: ClassTerm; lesson: ClassDay; onOpen: () => void }) {
  const { day, present, absent } = lesson;
  const names = term.pupils.filter(({ userId }) => absent.includes(userId)).map(({ realName }) => realName);
  return (
    <li class="row">
      <div class="row-words">
        <span class="row-title">{dayName(day)}</span>
        <span class="hint">
          {t("{present, number} of {count, number} present.", {
            present: present.length,
            count: present.length + absent.length,
          })}{" "}
          {names.length > 0 && t("Absent: {names, list}.", { names })}
        </span>
      </div>
      <IconButton
        icon="pencil"
        label={t("Correct {day}", { day: dayName(day), context: "button: change its attendance" })}
        onClick={onOpen}
      />
    </li>
  );
}

interface DayProps {
  classId: string;
  term: ClassTerm;
  lesson: ClassDay;
  onClose: () => void;
}

/** Only the ticks that the coach changes are sent, so a latecomer who arrives meanwhile still counts. */
function DayDialog({ classId, term, lesson: { day, present }, onClose }: DayProps) {
  const [changes, setChanges] = useState<Record<string, boolean>>({});
  const [isRemoving, setRemoving] = useState(false);

  async function save(): Promise<void> {
    for (const [userId, isPresent] of Object.entries(changes)) {
      await call("term.correct", { classId, day, userId, isPresent });
    }
  }

  if (isRemoving) {
    return (
      <Confirm
        key="remove"
        title={t("Remove this day?")}
        submitLabel={t("Remove the day")}
        isDangerous
        onSubmit={() => call("term.removeDay", { classId, day })}
        onClose={onClose}
      >
        <p>
          {t("{day} will not count as a lesson, and who was present is forgotten.", { day: dayName(day) })}
        </p>
      </Confirm>
    );
  }
  return (
    <Confirm title={dayName(day)} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <fieldset>
        <legend class="label">{t("Who was present?")}</legend>
        <div class="pair checks">
          {term.pupils.map(({ userId, realName }) => (
            <Check
              key={userId}
              isChecked={changes[userId] ?? present.includes(userId)}
              onChange={(isPresent) => setChanges({ ...changes, [userId]: isPresent })}
            >
              <bdi class="term-note">{realName}</bdi>
            </Check>
          ))}
        </div>
      </fieldset>
      <Button look="quiet" icon="bin" onClick={() => setRemoving(true)}>
        {t("There was no lesson")}
      </Button>
    </Confirm>
  );
}
