import { call, unlessMissing } from "../../api/call";
import { useServer } from "../../api/session";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { PupilSignIn } from "../accounts/sign-in/SignInFirst";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";
import { HomeworkResults } from "./HomeworkResults";
import { HomeworkSession } from "./HomeworkSession";

export default function HomeworkScreen({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? (
    <PupilSignIn title={t("Homework")} what="homework" />
  ) : (
    <KnownHomework homeworkId={id} />
  );
}

function KnownHomework({ homeworkId }: { homeworkId: string }) {
  const load = useLoad(() => unlessMissing(call("homework.get", { homeworkId })), [homeworkId]);
  return (
    <Loaded load={load}>
      {(homework) => {
        if (homework?.summary.isCoach) return <HomeworkResults homework={homework} onChanged={load.reload} />;
        if (homework?.tasks.length) return <HomeworkSession homework={homework} />;
        return (
          <MessagePage title={t("No such homework")} icon="clipboard">
            <p>{t("This homework is gone or not ready yet, or it is not for your class.")}</p>
            <SignInToSee />
            <a class="button primary" href="/learn/homework">
              {t("See my homework")}
            </a>
          </MessagePage>
        );
      }}
    </Loaded>
  );
}
