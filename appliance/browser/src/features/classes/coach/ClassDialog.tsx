import { call, locate } from "../../../api/call";
import type { Cards, ClassDetails } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { Field } from "../../../ui/forms/Form";
import { listOf } from "../../../words/words";
import { CoachesDialog } from "./CoachesDialog";
import { MoveDialog } from "./MoveDialog";
import { forgetSheet } from "./newCards";

interface Props {
  group: ClassDetails;
  onCards: (cards: Cards) => void;
  onClose: () => void;
}

/** What a coach can do to a class as a whole. */
export function ClassDialog({ group, onCards, onClose }: Props) {
  const { classId, name, members } = group;
  const userIds = members.filter(({ isManaged }) => isManaged).map(({ userId }) => userId);
  const spared = members.filter((member) => member.isInAnotherClass).map(({ realName }) => realName);

  const invite = (
    <Confirm
      title="Invite an account"
      submitLabel="Invite"
      onSubmit={(field) =>
        call("classes.invite", {
          classId,
          username: field("username").trim(),
          realName: field("realName"),
        })
      }
      onClose={onClose}
    >
      <p>
        For someone who already has an account. They join once they say yes, or at once if you are an admin. A
        pupil whom you removed from a class comes back at once, and can have a new card.
      </p>
      <Field name="username" label="Username" />
      <Field name="realName" label="Real name" isOptional />
    </Confirm>
  );
  const reprint = (
    <Confirm
      title="New cards for everyone?"
      submitLabel="Make new cards"
      onSubmit={() => call("classes.reprintCards", { classId, userIds }).then(onCards)}
      onClose={onClose}
    >
      <p>All the old cards stop working, and the pupils are signed out.</p>
    </Confirm>
  );
  const move = <MoveDialog classId={classId} onClose={onClose} />;
  const coaches = <CoachesDialog group={group} onClose={onClose} />;
  const rename = (
    <Confirm
      title="Rename the class"
      submitLabel="Rename"
      onSubmit={(field) => call("classes.rename", { classId, name: field("name") })}
      onClose={onClose}
    >
      <Field name="name" label="Name" initial={name} />
    </Confirm>
  );
  const remove = (
    <Confirm
      title={`Delete ${name}?`}
      submitLabel="Delete for good"
      isDangerous
      onSubmit={async (field) => {
        await call("classes.delete", { classId, eraseAccounts: Boolean(field("erase")) });
        forgetSheet(classId);
        navigate("/classes");
      }}
      onClose={onClose}
    >
      <p>The real names are erased and the cards stop working. The games are kept. This cannot be undone.</p>
      {spared.length > 0 && (
        <p>Also in another class, and keeping their accounts and cards: {listOf(spared)}.</p>
      )}
      <label class="check">
        <input type="checkbox" name="erase" />
        Also delete the accounts that get their cards from this class
      </label>
    </Confirm>
  );

  return (
    <Menu
      title={name}
      onClose={onClose}
      entries={[
        { icon: "person", label: "Invite someone with an account", opens: invite },
        { icon: "print", label: "New cards for everyone", opens: reprint, isHidden: userIds.length === 0 },
        {
          icon: "swap",
          label: "Move everyone to another class",
          opens: move,
          isHidden: members.length === 0,
        },
        { icon: "people", label: "Add a coach, or hand over", opens: coaches },
        { icon: "download", label: "Download the list", href: locate("classes.export", { classId }).url },
        { icon: "pencil", label: "Rename", opens: rename },
        { icon: "bin", label: "Delete the class", opens: remove },
      ]}
    />
  );
}
