import { SignInToSee } from "../account/SignInToSee";
import { call, unlessMissing } from "../api/call";
import { useServer } from "../api/session";
import type { ScreenProps } from "../app/screens";
import { SignInFirst } from "../classes/SignInFirst";
import { HomeworkResults } from "../training/HomeworkResults";
import { HomeworkSession } from "../training/HomeworkSession";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { useLoad } from "../ui/useLoad";

export default function Homework({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? (
    <SignInFirst title="Homework" what="this homework" />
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
          <Page title="No such homework" width="narrow">
            <Empty icon="clipboard">
              <p>This homework is gone or not ready yet, or it is not for your class.</p>
              <SignInToSee />
              <a class="button primary" href="/learn/homework">
                See my homework
              </a>
            </Empty>
          </Page>
        );
      }}
    </Loaded>
  );
}
