import { call, unlessMissing } from "../../api/call";
import { useServer } from "../../api/session";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { PupilSignIn } from "../accounts/sign-in/SignInFirst";
import { CoachPage } from "./CoachPage";
import { HomeworkSession } from "./HomeworkSession";
import { NoSuchHomework } from "./NoSuchHomework";

export default function HomeworkScreen({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? (
    <PupilSignIn title={t("Homework")} what="homework" />
  ) : (
    <KnownHomework key={id} homeworkId={id} />
  );
}

function KnownHomework({ homeworkId }: { homeworkId: string }) {
  const load = useLoad(() => unlessMissing(call("homework.get", { homeworkId })), []);
  return (
    <Loaded load={load}>
      {(homework) => {
        if (homework?.summary.isCoach) return <CoachPage first={homework} />;
        return homework?.tasks.length ? <HomeworkSession homework={homework} /> : <NoSuchHomework />;
      }}
    </Loaded>
  );
}
