import { call } from "../../api/call";
import { Check } from "../../ui/forms/Check";
import type { ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { useTickedSheet, WorksheetPage } from "./WorksheetPage";

export default function LessonSheetScreen({ id }: ScreenProps) {
  const { load, tick } = useTickedSheet(id, "notes", (withNotes) =>
    call("worksheets.ofLesson", { lessonId: id, withNotes }),
  );
  return (
    <WorksheetPage load={load} back={`/lessons/${id}`}>
      {load.value?.hasNotes && (
        <Check {...tick}>
          {t("Print the notes and arrows with the diagrams. They may give answers away.")}
        </Check>
      )}
    </WorksheetPage>
  );
}
