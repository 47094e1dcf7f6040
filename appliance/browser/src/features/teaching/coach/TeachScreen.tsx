import { call } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { CoachsLesson } from "../../../api/operations.gen";
import { usePoll } from "../../../ui/hooks/useLoad";
import { Page, type ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { QuestionsLink } from "../QuestionsLink";
import { isRefusal, useLiveLesson } from "../useLiveLesson";
import { LecternView } from "./LecternView";
import { LessonChoice } from "./LessonChoice";
import { ProjectorLink } from "./ProjectorLink";

const RECHECK_MS = 2000;

export default function TeachScreen({ id: classId }: ScreenProps) {
  const live = useLiveLesson<CoachsLesson>("coachsLesson", classId, () => call("teaching.get", { classId }));
  const refusal = useRefusalWhile(live.view?.mode === "off", classId);
  return (
    <Following live={{ ...live, refusal: live.refusal ?? refusal }}>
      {(view) =>
        view.mode === "off" ? (
          <Page
            title={t("Teach a lesson")}
            actions={
              <div class="class-actions">
                <QuestionsLink classId={classId} />
                <ProjectorLink classId={classId} look="button small" />
              </div>
            }
          >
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

/** Between lessons, nothing is pushed to say that the class has gone, or is no longer this coach's. */
function useRefusalWhile(isOff: boolean, classId: string): string | undefined {
  async function check(): Promise<string> {
    try {
      if (isOff) await call("teaching.get", { classId });
      return "";
    } catch (error) {
      if (isRefusal(error)) return explain(error);
      throw error;
    }
  }
  return usePoll(check, [isOff, classId], RECHECK_MS).value;
}
