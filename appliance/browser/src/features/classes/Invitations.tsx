import { call } from "../../api/call";
import type { ClassSummary } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Button } from "../../ui/buttons";
import { notify } from "../../ui/feedback/Toast";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { rich } from "../../words/rich";
import { t } from "../../words/words";

export function ClassInvitations({
  classes,
  onAnswered,
}: {
  classes: ClassSummary[];
  onAnswered: () => void;
}) {
  const invitations = classes.filter(({ part }) => part === "invited");
  return (
    <>
      {invitations.map((group) => (
        <Invitation key={group.classId} group={group} onAnswered={onAnswered} />
      ))}
    </>
  );
}

export function Invitation({ group, onAnswered }: { group: ClassSummary; onAnswered: () => void }) {
  const { classId, name, coach } = group;
  const userId = useServer().me?.userId ?? "";
  const action = useAction();
  const answer = (send: () => Promise<unknown>) => () => action.run(() => attempt(send()).then(onAnswered));
  const accept = () =>
    call("classes.accept", { classId }).then(() =>
      notify(t("You are now in {className}.", { className: name })),
    );
  const className = <strong>{name}</strong>;
  const decline = () => call("classes.removeMember", { classId, userId });
  return (
    <div class="callout">
      <p>
        {coach
          ? rich("{coach} invites you to the class {className}.", { coach, className })
          : rich("A coach invites you to the class {className}.", { className })}{" "}
        {t("The coach can then pair you and pause your games.")}{" "}
        {t("While you solve puzzles or do homework, your coach can watch your board.")}
      </p>
      <Button look="small primary" onClick={answer(accept)}>
        {t("Join the class")}
      </Button>
      <Button look="small" onClick={answer(decline)}>
        {t("No, thanks")}
      </Button>
    </div>
  );
}
