import { call, unlessMissing } from "../../api/call";
import { useServer } from "../../api/session";
import { Failure, Loading } from "../../ui/feedback/states";
import { usePoll } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { PupilSignIn } from "../accounts/sign-in/SignInFirst";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";
import { CoachView } from "./coach/CoachView";
import { MemberView } from "./MemberView";

// Often enough for a coach to watch pupils arrive.
const REFRESH_MS = 2000;

export default function ClassScreen({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? <PupilSignIn /> : <KnownClass classId={id} />;
}

function KnownClass({ classId }: { classId: string }) {
  const { value, problem, reload } = usePoll(
    () => unlessMissing(call("classes.get", { classId })),
    [classId],
    REFRESH_MS,
  );
  if (value === undefined) return problem ? <Failure problem={problem} retry={reload} /> : <Loading />;
  if (value === null) {
    return (
      <MessagePage title={t("No such class")} icon="people">
        <p>{t("This class is gone, or you are not in it.")}</p>
        <SignInToSee />
        <a class="button primary" href="/classes">
          {t("See my classes")}
        </a>
      </MessagePage>
    );
  }
  return value.part === "coach" ? (
    <CoachView group={value} onChanged={reload} />
  ) : (
    <MemberView group={value} />
  );
}
