import { call } from "../../api/call";
import { Check } from "../../ui/forms/Check";
import type { ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { useTickedSheet, WorksheetPage } from "./WorksheetPage";

export default function HomeworkSheetScreen({ id }: ScreenProps) {
  const { load, tick } = useTickedSheet(id, "same", (sameForAll) =>
    call("worksheets.ofHomework", { homeworkId: id, sameForAll }),
  );
  return (
    <WorksheetPage load={load} back={`/learn/homework/${id}`}>
      {load.value?.hasOwnPuzzles && <Check {...tick}>{t("The same puzzles for everyone")}</Check>}
    </WorksheetPage>
  );
}
