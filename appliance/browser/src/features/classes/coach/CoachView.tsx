import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Cards, ClassDetails, Member } from "../../../api/operations.gen";
import { address, navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button, IconButton } from "../../../ui/buttons";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { refreshPupils } from "../../accounts/names/pupils";
import { TermLink } from "../../term/TermLink";
import { Members } from "../Members";
import { CardSheet } from "./CardSheet";
import { ClassDialog } from "./ClassDialog";
import { ClassGames } from "./ClassGames";
import { MemberDialog } from "./MemberDialog";
import { forgetSheet, keepCards, sheets } from "./newCards";
import { PupilImport } from "./PupilImport";

export function CoachView({ group, onChanged }: { group: ClassDetails; onChanged: () => void }) {
  const { classId, name, members } = group;
  const path = `/classes/${classId}`;
  const sheet = useStore(sheets)[classId];
  const cards = useStore(address).searchParams.has("cards") ? sheet : undefined;
  const isEmpty = members.length === 0;
  // The form outlasts the arrival of the first pupils, whose cards may have been lost on the way.
  const [isAdding, setAdding] = useState(isEmpty);
  const [dialog, setDialog] = useState<"class" | Member>();
  useLayoutEffect(() => void scrollTo(0, 0), [cards, isAdding]);
  // Other screens learn on the way out who has come, gone or been renamed here.
  useEffect(() => () => void refreshPupils(), []);

  function showCards(made: Cards): void {
    keepCards(classId, made);
    navigate(`${path}?cards`);
    setAdding(false);
    onChanged();
  }
  function closeDialog(): void {
    setDialog(undefined);
    if (isEmpty) setAdding(false);
    onChanged();
  }
  function closeSheet(): void {
    forgetSheet(classId);
    navigate(path, { replace: true });
  }

  if (cards) return <CardSheet group={group} made={cards} onDone={closeSheet} />;
  const manage = (label: string, what: "class" | Member) => (
    <IconButton icon="more" label={label} onClick={() => setDialog(what)} />
  );
  const actions = (
    <div class="term-entry">
      <TermLink group={group} />
      {manage(t("Manage this class"), "class")}
    </div>
  );
  return (
    <Page title={name} actions={actions}>
      {sheet && sheet.cards.length > 0 && (
        <div class="callout" role="status">
          <p>
            {t("{count, plural, one {# new card} other {# new cards}} to print.", {
              count: sheet.cards.length,
            })}
          </p>
          <a class="button small" href={`${path}?cards`}>
            {t("Show the cards")}
          </a>
        </div>
      )}
      {isAdding || isEmpty ? (
        <PupilImport
          classId={classId}
          onAdded={showCards}
          onCancel={isEmpty ? undefined : () => setAdding(false)}
        />
      ) : (
        <>
          <ClassGames group={group} />
          <section class="stack spaced">
            <div class="heading">
              <h2>{t("{count, plural, one {# pupil} other {# pupils}}", { count: members.length })}</h2>
              <Button look="small" icon="plus" onClick={() => setAdding(true)}>
                {t("Add pupils")}
              </Button>
            </div>
            <Members
              members={members}
              button={(member) => manage(t("Manage {name}", { name: member.realName }), member)}
            />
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
