import { call } from "../../api/call";
import type { ClassDetails } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { navigate } from "../../state/router";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Page } from "../../ui/Page";
import { t } from "../../words/words";
import { ChallengeButton } from "../lobby/ChallengeButton";
import { Invitation } from "./Invitations";
import { Members } from "./Members";

export function MemberView({ group }: { group: ClassDetails }) {
  const { classId, name, members, coach } = group;
  const myId = useServer().me?.userId;
  const me = members.find(({ userId }) => userId === myId);
  if (!me) {
    return (
      <Page title={name} width="roomy">
        <Invitation group={group} onAnswered={() => navigate("/classes")} />
      </Page>
    );
  }
  return (
    <Page title={name} width="roomy">
      <p class="subtitle">
        {coach
          ? t("When {coach} pairs the class, your game opens by itself.", { coach })
          : t("When your coach pairs the class, your game opens by itself.")}{" "}
        {t("While you solve puzzles or do homework, your coach can watch your board.")}
      </p>
      <Members
        members={members}
        button={({ userId, realName, isHere }) =>
          isHere && <ChallengeButton person={{ userId, name: realName, isGuest: false }} />
        }
      />
      {!me.isManaged && (
        <ConfirmButton
          label={t("Leave this class")}
          look="quiet-danger"
          title={t("Leave {className}?", { className: name })}
          submitLabel={t("Leave", { context: "button: leave a class" })}
          isDangerous
          onSubmit={() =>
            call("classes.removeMember", { classId, userId: me.userId }).then(() => navigate("/classes"))
          }
        >
          <p>{t("You keep your account and your games.")}</p>
        </ConfirmButton>
      )}
    </Page>
  );
}
