import { SignInToSee } from "../account/SignInToSee";
import { call, unlessMissing } from "../api/call";
import { useServer } from "../api/session";
import type { ScreenProps } from "../app/screens";
import { CoachView } from "../classes/CoachView";
import { MemberView } from "../classes/MemberView";
import { SignInFirst } from "../classes/SignInFirst";
import { Page } from "../ui/Page";
import { Empty, Failure, Loading } from "../ui/states";
import { usePoll } from "../ui/useLoad";

// Often enough for a coach to watch pupils arrive.
const REFRESH_MS = 2000;

export default function Class({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? <SignInFirst /> : <KnownClass classId={id} />;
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
      <Page title="No such class" width="narrow">
        <Empty icon="people">
          <p>This class is gone, or you are not in it.</p>
          <SignInToSee />
          <a class="button primary" href="/classes">
            See my classes
          </a>
        </Empty>
      </Page>
    );
  }
  return value.part === "coach" ? (
    <CoachView group={value} onChanged={reload} />
  ) : (
    <MemberView group={value} />
  );
}
