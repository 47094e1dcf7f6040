import { useState } from "preact/hooks";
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
import { t } from "../../words/words";
import { PupilSignIn } from "../accounts/sign-in/SignInFirst";
import { PupilLanguageSelect } from "./coach/PupilLanguage";
import { Invitation } from "./Invitations";

export default function ClassesScreen() {
  const role = useServer().me?.role;
  return role === "guest" ? <PupilSignIn /> : <MyClasses isCoach={role !== "player"} />;
}

function NewClass() {
  const [language, setLanguage] = useState<string>();

  async function create(field: (name: string) => string): Promise<void> {
    const { classId } = await call("classes.create", { name: field("name"), language });
    navigate(`/classes/${classId}`);
  }

  return (
    <ConfirmButton
      label={t("New class")}
      look="primary"
      icon="plus"
      title={t("New class")}
      submitLabel={t("Make the class")}
      onSubmit={create}
    >
      <Field name="name" label={t("Name")} hint={t("Such as Year 5 or Tuesday Club.")} />
      <PupilLanguageSelect value={language} onChange={setLanguage} />
    </ConfirmButton>
  );
}

function MyClasses({ isCoach }: { isCoach: boolean }) {
  const load = useLoad(() => call("classes.list", {}), []);
  return (
    <Page title={t("Classes")} width="roomy" actions={isCoach && <NewClass />}>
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
                  ? t(
                      "Make a class and paste in its names. Each pupil gets a card to sign in with, and you can pair them all in one click.",
                    )
                  : t("You are not in a class. If a coach invites you, you will see it here.")}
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
        {t("{count, plural, one {# pupil} other {# pupils}}", { count: memberCount })}
        {coaches.length > 0 && ` · ${t("coached by {coaches, list}", { coaches })}`}
      </span>
    </LinkCard>
  );
}
