import { locate } from "../../api/call";
import type { ClassTerm } from "../../api/operations.gen";
import { address, changeSearch } from "../../state/router";
import { useStore } from "../../state/store";
import { Empty, Loaded, Problem } from "../../ui/feedback/states";
import { TextBox } from "../../ui/forms/TextBox";
import { usePoll } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { Page, type ScreenProps } from "../../ui/Page";
import { Tabs } from "../../ui/Tabs";
import { t } from "../../words/words";
import { QuestionsLink } from "../teaching/QuestionsLink";
import { Attendance } from "./Attendance";
import { NoTerm } from "./NoTerm";
import { ProgressTable } from "./ProgressTable";
import { readTerm } from "./readTerm";
import { isBackwards, type TermDates, useTermDates } from "./termDates";

// So that a latecomer shows while the page is open.
const REFRESH_MS = 15_000;

const TABS = {
  progress: t("Progress", { context: "of a class's pupils" }),
  attendance: t("Attendance", { context: "who was at each lesson" }),
};

export default function TermScreen({ id: classId }: ScreenProps) {
  const [dates, setDates] = useTermDates(classId);
  // A date that is half typed may be before the other.
  const asked = isBackwards(dates) ? { first: dates.first } : dates;
  const load = usePoll(() => readTerm(classId, asked), [classId, asked.first, asked.last], REFRESH_MS);
  const tab = useStore(address).searchParams.has("attendance") ? "attendance" : "progress";
  if (load.value === null) return <NoTerm />;

  const view = (term: ClassTerm) =>
    tab === "progress" ? (
      <ProgressTable classId={classId} term={term} onChanged={load.reload} />
    ) : (
      <Attendance classId={classId} term={term} dates={asked} onChanged={load.reload} />
    );
  return (
    <Page title={t("The term", { context: "a school term" })} actions={<QuestionsLink classId={classId} />}>
      <p class="subtitle">
        <a href={`/classes/${classId}`}>{load.value?.className ?? t("Back to the class")}</a>
      </p>
      <div class="term-bar">
        <div class="pair">
          <TextBox
            label={t("First day", { context: "of a school term" })}
            kind="date"
            value={dates.first ?? ""}
            onChange={(first) => setDates({ ...dates, first })}
          />
          <TextBox
            label={t("Last day", { context: "of a school term" })}
            kind="date"
            value={dates.last ?? ""}
            onChange={(last) => setDates({ ...dates, last })}
          />
        </div>
        {!isBackwards(dates) && <Exports classId={classId} dates={dates} />}
      </div>
      {isBackwards(dates) ? (
        <Problem text={t("The last day is before the first.")} />
      ) : (
        <Tabs
          label={t("The term", { context: "a school term" })}
          tabs={TABS}
          value={tab}
          onChange={(name) =>
            changeSearch({ attendance: name === "attendance" ? "1" : "" }, { replace: true })
          }
        >
          <Loaded load={load}>
            {(term) =>
              term && (term.pupils.length + term.formerPupils.length > 0 ? view(term) : <NoPupils />)
            }
          </Loaded>
        </Tabs>
      )}
    </Page>
  );
}

function NoPupils() {
  return <Empty icon="people">{t("This class has no pupils yet.")}</Empty>;
}

function Exports({ classId, dates }: { classId: string; dates: TermDates }) {
  return (
    <div class="class-actions">
      <a class="button" href={locate("term.export", { classId, ...dates }).url} download>
        <Icon name="download" />
        {t("Spreadsheet", { context: "button: download one" })}
      </a>
      <a class="button primary" href={`/classes/${classId}/families`}>
        <Icon name="print" />
        {t("Pages for families")}
      </a>
    </div>
  );
}
