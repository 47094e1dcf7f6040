import { call, locate } from "../../../api/call";
import type { Cards, ClassDetails } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { Field } from "../../../ui/forms/Form";
import { t } from "../../../words/words";
import { CoachesDialog } from "./CoachesDialog";
import { MoveDialog } from "./MoveDialog";
import { forgetSheet } from "./newCards";
import { PupilLanguageDialog } from "./PupilLanguage";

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
      title={t("Invite an account")}
      submitLabel={t("Invite", { context: "button" })}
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
        {t(
          "For someone who already has an account. They join once they say yes, or at once if you are an admin. A pupil whom you removed from a class comes back at once, and can have a new card.",
        )}
      </p>
      <Field name="username" label={t("Username")} />
      <Field name="realName" label={t("Real name")} isOptional />
    </Confirm>
  );
  const reprint = (
    <Confirm
      title={t("New cards for everyone?")}
      submitLabel={t("Make new cards")}
      onSubmit={() => call("classes.reprintCards", { classId, userIds }).then(onCards)}
      onClose={onClose}
    >
      <p>{t("All the old cards stop working, and the pupils are signed out.")}</p>
    </Confirm>
  );
  const setLanguage = (
    <PupilLanguageDialog
      title={t("Language of the class")}
      initial={group.language}
      onSubmit={(language) => call("classes.setLanguage", { classId, language })}
      onClose={onClose}
    >
      <p>
        {t(
          "Every pupil who gets their card from this class changes to it, even one who had another language. New pupils start with it.",
        )}
      </p>
      {userIds.length < members.length && <p>{t("The other members choose their own language.")}</p>}
    </PupilLanguageDialog>
  );
  const move = <MoveDialog classId={classId} onClose={onClose} />;
  const coaches = <CoachesDialog group={group} onClose={onClose} />;
  const rename = (
    <Confirm
      title={t("Rename the class")}
      submitLabel={t("Rename")}
      onSubmit={(field) => call("classes.rename", { classId, name: field("name") })}
      onClose={onClose}
    >
      <Field name="name" label={t("Name")} initial={name} />
    </Confirm>
  );
  const remove = (
    <Confirm
      title={t("Delete {name}?", { name })}
      submitLabel={t("Delete for good")}
      isDangerous
      onSubmit={async (field) => {
        await call("classes.delete", { classId, eraseAccounts: Boolean(field("erase")) });
        forgetSheet(classId);
        navigate("/classes");
      }}
      onClose={onClose}
    >
      <p>
        {t(
          "The real names are erased and the cards stop working. The games are kept. This cannot be undone.",
        )}
      </p>
      {spared.length > 0 && (
        <p>
          {t("Also in another class, and keeping their accounts and cards: {names, list}.", {
            names: spared,
          })}
        </p>
      )}
      <label class="check">
        <input type="checkbox" name="erase" />
        {t("Also delete the accounts that get their cards from this class")}
      </label>
    </Confirm>
  );

  return (
    <Menu
      title={name}
      onClose={onClose}
      entries={[
        { icon: "person", label: t("Invite someone with an account"), opens: invite },
        { icon: "print", label: t("New cards for everyone"), opens: reprint, isHidden: userIds.length === 0 },
        {
          icon: "swap",
          label: t("Move everyone to another class"),
          opens: move,
          isHidden: members.length === 0,
        },
        { icon: "globe", label: t("Language"), opens: setLanguage },
        { icon: "people", label: t("Add a coach, or hand over"), opens: coaches },
        { icon: "download", label: t("Download the list"), href: locate("classes.export", { classId }).url },
        { icon: "pencil", label: t("Rename"), opens: rename },
        { icon: "bin", label: t("Delete the class"), opens: remove },
      ]}
    />
  );
}
