import { call } from "../../api/call";
import type { ClassSummary } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { navigate } from "../../state/router";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Empty, Loaded } from "../../ui/feedback/states";
import { Field } from "../../ui/forms/Form";
import { useLoad } from "../../ui/hooks/useLoad";
import { LinkCard } from "../../ui/LinkCard";
import { Page } from "../../ui/Page";
import { count } from "../../words/formats";
import { listOf } from "../../words/words";
import { PupilSignIn } from "../accounts/sign-in/SignInFirst";
import { Invitation } from "./Invitations";

export default function ClassesScreen() {
  const role = useServer().me?.role;
  return role === "guest" ? <PupilSignIn /> : <MyClasses isCoach={role !== "player"} />;
}

async function create(field: (name: string) => string): Promise<void> {
  const { classId } = await call("classes.create", { name: field("name") });
  navigate(`/classes/${classId}`);
}

function MyClasses({ isCoach }: { isCoach: boolean }) {
  const load = useLoad(() => call("classes.list", {}), []);
  const newClass = isCoach && (
    <ConfirmButton
      label="New class"
      look="primary"
      icon="plus"
      title="New class"
      submitLabel="Make the class"
      onSubmit={create}
    >
      <Field name="name" label="Name" hint="Such as Year 5 or Tuesday Club." />
    </ConfirmButton>
  );
  return (
    <Page title="Classes" width="roomy" actions={newClass}>
      <Loaded load={load}>
        {({ classes }) => (
          <>
            {classes.map((group) =>
              group.part === "invited" ? (
                <Invitation key={group.classId} group={group} onAnswered={load.reload} />
              ) : (
                <ClassLink key={group.classId} group={group} />
              ),
            )}
            {classes.length === 0 && (
              <Empty icon="people">
                {isCoach
                  ? "Make a class and paste in its names. Each pupil gets a card to sign in with, and you can pair them all in one click."
                  : "You are not in a class. If a coach invites you, you will see it here."}
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ClassLink({ group: { classId, name, memberCount, coaches } }: { group: ClassSummary }) {
  return (
    <LinkCard href={`/classes/${classId}`} icon="people" title={name}>
      <span class="hint">
        {count(memberCount, "pupil")}
        {coaches.length > 0 && ` · coached by ${listOf(coaches)}`}
      </span>
    </LinkCard>
  );
}
