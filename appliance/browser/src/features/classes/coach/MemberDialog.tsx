import { call } from "../../../api/call";
import type { Cards, Member } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { notify } from "../../../ui/feedback/Toast";
import { Field } from "../../../ui/forms/Form";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { NewPasswordField } from "../../accounts/fields";
import { MoveDialog } from "./MoveDialog";
import { forgetCard } from "./newCards";
import { PupilLanguageDialog } from "./PupilLanguage";

interface Props {
  classId: string;
  member: Member;
  onCards: (cards: Cards) => void;
  onClose: () => void;
}

/** What a coach can do for one pupil. */
export function MemberDialog({ classId, member, onCards, onClose }: Props) {
  const { userId, username, realName, isManaged, suspended, isInAnotherClass } = member;
  const losesCard = isManaged && !isInAnotherClass;

  const reprint = (
    <Confirm
      title={t("A new card for {name}?", { name: realName })}
      submitLabel={t("Make a new card")}
      onSubmit={() => call("classes.reprintCards", { classId, userIds: [userId] }).then(onCards)}
      onClose={onClose}
    >
      <p>{t("The old card stops working, and whoever used it is signed out.")}</p>
    </Confirm>
  );
  const setPassword = (
    <Confirm
      title={t("A password for {name}", { name: realName })}
      submitLabel={t("Set the password")}
      onSubmit={async (field) => {
        await call("classes.setPassword", { classId, userId, password: field("password") });
        notify(t("{name} can now sign in as {username}.", { name: realName, username }));
      }}
      onClose={onClose}
    >
      <p>
        {rich("They can then sign in as {username} without a card. They are signed out for now.", {
          username: <strong>{username}</strong>,
          context: "They: one pupil",
        })}
      </p>
      <NewPasswordField />
    </Confirm>
  );
  const rename = (
    <Confirm
      title={t("{username}'s real name", { username })}
      submitLabel={t("Save")}
      onSubmit={(field) => call("classes.renameMember", { classId, userId, realName: field("realName") })}
      onClose={onClose}
    >
      <Field name="realName" label={t("Real name")} initial={realName} />
    </Confirm>
  );
  const setLanguage = (
    <PupilLanguageDialog
      title={t("Language for {name}", { name: realName })}
      initial={member.language}
      onSubmit={(language) => call("classes.setPupilLanguage", { classId, userId, language })}
      onClose={onClose}
    >
      <p>{t("The pupil can change it too. A card that is already printed goes on working.")}</p>
    </PupilLanguageDialog>
  );
  const move = <MoveDialog classId={classId} member={member} onClose={onClose} />;
  const remove = (
    <Confirm
      title={t("Remove {name}?", { name: realName })}
      submitLabel={t("Remove")}
      isDangerous
      onSubmit={async (field) => {
        await call("classes.removeMember", { classId, userId, eraseAccount: Boolean(field("erase")) });
        if (losesCard) forgetCard(classId, userId);
      }}
      onClose={onClose}
    >
      <p>
        {losesCard
          ? t("They leave the class, and their card stops working. Their games are kept.", {
              context: "They: one pupil",
            })
          : t("They leave the class. Their games are kept.", { context: "They: one pupil" })}
      </p>
      {isInAnotherClass && (
        <p>
          {t("They are in another class too, so their card still works.", { context: "They: one pupil" })}
        </p>
      )}
      {losesCard && <p class="hint">{t("To bring them back later, invite {username}.", { username })}</p>}
      {losesCard && (
        <label class="check">
          <input type="checkbox" name="erase" />
          {t("Also delete their account for good", { context: "their: one pupil's" })}
        </label>
      )}
    </Confirm>
  );

  return (
    <Menu
      title={realName}
      onClose={onClose}
      entries={[
        {
          icon: "print",
          label: t("New card", { context: "to sign in with" }),
          opens: reprint,
          isHidden: !isManaged,
        },
        { icon: "key", label: t("Set a password"), opens: setPassword, isHidden: !isManaged },
        { icon: "pencil", label: t("Edit the real name"), opens: rename },
        { icon: "globe", label: t("Language"), opens: setLanguage, isHidden: !isManaged },
        { icon: "swap", label: t("Move to another class"), opens: move },
        { icon: "bin", label: t("Remove from the class"), opens: remove },
      ]}
    >
      {suspended && (
        <p>
          {t(
            "An admin has suspended {username}. No card or password works until an admin lets them back in.",
            { username },
          )}
        </p>
      )}
      {!isManaged && (
        <p class="hint">
          {t("This class does not look after {username}, so it cannot give them a card or a password.", {
            username,
          })}{" "}
          {t("They choose their own language.", { context: "They: one pupil" })}
        </p>
      )}
    </Menu>
  );
}
