import { useLayoutEffect, useState } from "preact/hooks";
import type { Cards, ClassDetails, Member } from "../api/operations.gen";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { count } from "../ui/words";
import { CardSheet } from "./CardSheet";
import { ClassDialog } from "./ClassDialog";
import { Lesson } from "./Lesson";
import { MemberDialog } from "./MemberDialog";
import { Members } from "./Members";
import { PupilImport } from "./PupilImport";

export function CoachView({ group, onChanged }: { group: ClassDetails; onChanged: () => void }) {
  const { classId, name, members } = group;
  const [cards, setCards] = useState<Cards>();
  const [isAdding, setAdding] = useState(false);
  const [dialog, setDialog] = useState<"class" | Member>();
  useLayoutEffect(() => void scrollTo(0, 0), [cards, isAdding]);

  function showCards(made: Cards): void {
    setCards(made);
    setAdding(false);
    onChanged();
  }
  function closeDialog(): void {
    setDialog(undefined);
    onChanged();
  }

  if (cards) return <CardSheet className={name} made={cards} onDone={() => setCards(undefined)} />;
  const manage = (label: string, what: "class" | Member) => (
    <button type="button" class="icon-button" aria-label={label} onClick={() => setDialog(what)}>
      <Icon name="more" />
    </button>
  );
  const isEmpty = members.length === 0;
  return (
    <Page title={name} actions={manage("Manage this class", "class")}>
      {isAdding || isEmpty ? (
        <PupilImport
          classId={classId}
          onAdded={showCards}
          onCancel={isEmpty ? undefined : () => setAdding(false)}
        />
      ) : (
        <>
          <Lesson group={group} />
          <section class="stack spaced">
            <div class="heading">
              <h2>{count(members.length, "pupil")}</h2>
              <button type="button" class="button small" onClick={() => setAdding(true)}>
                <Icon name="plus" />
                Add pupils
              </button>
            </div>
            <Members members={members} button={(member) => manage(`Manage ${member.realName}`, member)} />
          </section>
        </>
      )}
      {dialog === "class" && <ClassDialog group={group} onCards={showCards} onClose={closeDialog} />}
      {typeof dialog === "object" && (
        <MemberDialog classId={classId} member={dialog} onCards={showCards} onClose={closeDialog} />
      )}
    </Page>
  );
}
