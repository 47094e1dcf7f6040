import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Member } from "../../../api/operations.gen";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";

interface Props {
  classId: string;
  /** Without one, the whole class moves. */
  member?: Member;
  onClose: () => void;
}

export function MoveDialog({ classId, member, onClose }: Props) {
  const [chosenId, setChosenId] = useState<string>();
  const load = useLoad(async () => {
    const { classes } = await call("classes.list", {});
    return classes.filter((group) => group.part === "coach" && group.classId !== classId);
  }, []);
  const target = load.value?.find((group) => group.classId === chosenId) ?? load.value?.[0];

  async function move(toClassId: string, className: string): Promise<void> {
    await call("classes.move", { classId, toClassId, userIds: member && [member.userId] });
    notify(
      member
        ? t("{name} is now in {className}.", { name: member.realName, className })
        : t("Everyone is now in {className}.", { className }),
    );
    onClose();
  }

  return (
    <Dialog
      title={
        member
          ? t("Move {name}", { name: member.realName, context: "a pupil, to another class" })
          : t("Move everyone", { context: "to another class" })
      }
      onClose={onClose}
    >
      <Loaded load={load}>
        {(others) =>
          target ? (
            <Form
              submitLabel={t("Move", { context: "button: move pupils to another class" })}
              onSubmit={() => move(target.classId, target.name)}
            >
              <Select
                label={t("To the class")}
                options={others.map((group) => ({ value: group.classId, label: group.name }))}
                value={target.classId}
                onChange={setChosenId}
                hint={t("For another coach's class, ask an admin.")}
              />
              <p>
                {t("Their cards still work, and their games and ratings go along. Homework stays behind.")}
              </p>
            </Form>
          ) : (
            <p>
              {rich(
                "You have no other class. <link>Make one</link> first. For another coach's class, ask an admin.",
                { link: <a href="/classes" /> },
              )}
            </p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
