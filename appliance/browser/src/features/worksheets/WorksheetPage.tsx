import type { ComponentChildren } from "preact";
import type { Worksheet } from "../../api/operations.gen";
import { address, changeSearch } from "../../state/router";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { Select } from "../../ui/forms/Select";
import { type Load, useLoad } from "../../ui/hooks/useLoad";
import { useRootClass } from "../../ui/hooks/useRootClass";
import { PageLanguage } from "../../ui/language/PageLanguage";
import { Page } from "../../ui/Page";
import { say, t } from "../../words/words";
import { Answers, Questions } from "./Sheets";

const PARTS = {
  both: t("Everything", { context: "what to print: questions and answers" }),
  questions: t("Questions only"),
  answers: t("Answers only"),
};
const SIZES = {
  small: t("Three in a row", { context: "size of a worksheet's diagrams" }),
  large: t("Two in a row", { context: "size of a worksheet's diagrams" }),
};

/** A choice is in the address, since choosing a language loads the page again. */
export function useChoice(name: string, labels: Record<string, string>, usual: string) {
  const asked = useStore(address).searchParams.get(name);
  const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return {
    options,
    value: options.find(({ value }) => value === asked)?.value ?? usual,
    onChange: (value: string) => changeSearch({ [name]: value }, { replace: true }),
  };
}

/** A worksheet that depends on a box to tick. The last one stays until the next has come, and so does the box. */
export function useTickedSheet(id: string, name: string, fetch: (isChecked: boolean) => Promise<Worksheet>) {
  const isChecked = useStore(address).searchParams.has(name);
  const load = useLoad(() => fetch(isChecked), [id]);
  function onChange(isNowChecked: boolean): void {
    changeSearch({ [name]: isNowChecked ? "yes" : "" }, { replace: true });
    load.reload();
  }
  return { load, tick: { isChecked, onChange } };
}

interface Props {
  load: Load<Worksheet>;
  /** In place of the worksheet's own. */
  title?: string;
  back: string;
  /** More choices. */
  children?: ComponentChildren;
}

/** The choices, and under them the pages as they will print. */
export function WorksheetPage({ load, title, back, children }: Props) {
  useRootClass("for-print-out");
  const part = useChoice("part", PARTS, "both");
  const size = useChoice("size", SIZES, "small");
  const actions = (
    <div class="button-row">
      <a class="button" href={back}>
        {t("Back")}
      </a>
      <Button look="primary" icon="print" disabled={!load.value?.sheets.length} onClick={() => print()}>
        {t("Print", { context: "button" })}
      </Button>
    </div>
  );
  return (
    <Page title={t("Worksheet")} width="roomy" look={`worksheet ${size.value}-diagrams`} actions={actions}>
      {children}
      <div class="sheet-choices">
        <Select label={t("What to print")} {...part} />
        <Select label={t("Diagrams")} {...size} />
        <PageLanguage />
      </div>
      <Loaded load={load}>
        {({ title: own, sheets }) => {
          if (sheets.length === 0) return <Empty icon="print">{t("There are no positions to print.")}</Empty>;
          const heading = title ?? say(own);
          return (
            <>
              {part.value !== "answers" &&
                sheets.map((sheet, index) => <Questions key={index} title={heading} sheet={sheet} />)}
              {part.value !== "questions" && <Answers title={heading} sheets={sheets} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
