import { useState } from "preact/hooks";
import type { ClassTerm, TermPupil } from "../../api/operations.gen";
import { address } from "../../state/router";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { Empty, Failure, Loaded, Loading } from "../../ui/feedback/states";
import { Check } from "../../ui/forms/Check";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { LANGUAGE_OPTIONS } from "../../ui/language/PageLanguage";
import { Page, type ScreenProps } from "../../ui/Page";
import { knownLanguage } from "../../words/languages";
import { loadTranslatorWith, pageLanguage, t } from "../../words/words";
import { FamilyPage } from "./FamilyPage";
import { NoTerm } from "./NoTerm";
import { readTerm } from "./readTerm";
import { type TermDates, useTermDates } from "./termDates";

export default function FamiliesScreen({ id: classId }: ScreenProps) {
  const [dates] = useTermDates(classId);
  const { value, problem, reload } = useLoad(() => readTerm(classId, dates), [classId]);
  if (value === undefined) return problem ? <Failure problem={problem} retry={reload} /> : <Loading />;
  return value === null ? <NoTerm /> : <Families classId={classId} term={value} dates={dates} />;
}

function Families({ classId, term, dates }: { classId: string; term: ClassTerm; dates: TermDates }) {
  const only = useStore(address).searchParams.get("pupil");
  const pupils = term.pupils.filter(({ userId }) => !only || userId === only);
  const [sheetLanguage, setSheetLanguage] = useState(pageLanguage());
  const [hasLines, setHasLines] = useState(false);
  const ownLanguage = (pupil: TermPupil) => knownLanguage([pupil.language]);
  const languageOf = (pupil: TermPupil) => ownLanguage(pupil) ?? sheetLanguage;
  const languages = [...new Set(pupils.map(languageOf))];
  const translators = useLoad(
    // The stages' names are the server's.
    () => Promise.all(languages.map((language) => loadTranslatorWith(language, "server-course"))),
    [languages.join()],
  );

  const actions = (
    <div class="class-actions">
      {pupils.length > 0 && (
        <Button look="primary" icon="print" disabled={!translators.value} onClick={() => print()}>
          {t("Print", { context: "button" })}
        </Button>
      )}
      <a class="button" href={`/classes/${classId}/term`}>
        {t("Done")}
      </a>
    </div>
  );
  return (
    <Page title={t("Pages for families")} width="roomy" look="for-families" actions={actions}>
      <p class="hint">{t("One sheet for each child, in their language. Your notes are not on it.")}</p>
      {pupils.some((pupil) => !ownLanguage(pupil)) && (
        <Select
          label={t("Print in", { context: "label of a list of languages" })}
          options={LANGUAGE_OPTIONS}
          value={sheetLanguage}
          onChange={setSheetLanguage}
          hint={t("For the pupils who have no language of their own.")}
        />
      )}
      <Check isChecked={hasLines} onChange={setHasLines}>
        {t("Leave room for a word in my own hand")}
      </Check>
      {pupils.length === 0 && (
        <Empty icon="people">
          {only ? t("That person is not in this class.") : t("This class has no pupils yet.")}
        </Empty>
      )}
      <Loaded load={translators}>
        {(loaded) =>
          pupils.map((pupil) => {
            const translator = loaded.find(({ language }) => language === languageOf(pupil));
            return (
              translator && (
                <FamilyPage key={pupil.userId} {...{ term, dates, pupil, translator, hasLines }} />
              )
            );
          })
        }
      </Loaded>
    </Page>
  );
}
