import { call } from "../../../api/call";
import type { CoachsLesson } from "../../../api/operations.gen";
import { Page, type ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { useLiveLesson } from "../useLiveLesson";
import { LecternView } from "./LecternView";
import { LessonChoice } from "./LessonChoice";
import { ProjectorLink } from "./ProjectorLink";

export default function TeachScreen({ id: classId }: ScreenProps) {
  const live = useLiveLesson<CoachsLesson>("coachsLesson", classId, () => call("teaching.get", { classId }));
  return (
    <Following live={live}>
      {(view) =>
        view.mode === "off" ? (
          <Page title={t("Teach a lesson")} actions={<ProjectorLink classId={classId} look="button small" />}>
            <p class="muted">{t("When you start, every pupil's screen follows your board.")}</p>
            <LessonChoice
              startLabel={t("Start the lesson")}
              onChoose={(board) => call("teaching.start", { classId, board }).then(live.take)}
            />
            <a href={`/classes/${classId}`}>{t("Back to the class")}</a>
          </Page>
        ) : (
          <LecternView view={view} take={live.take} />
        )
      }
    </Following>
  );
}
