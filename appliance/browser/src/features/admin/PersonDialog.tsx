import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Profile } from "../../api/operations.gen";
import { refreshSession, useServer } from "../../api/session";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Menu } from "../../ui/dialogs/Menu";
import { notify } from "../../ui/feedback/Toast";
import { Check } from "../../ui/forms/Check";
import { Choice } from "../../ui/forms/Choice";
import { Field } from "../../ui/forms/Form";
import { t } from "../../words/words";
import { LinkDialog } from "./LinkDialog";
import { type AccountRole, ROLES } from "./roles";

/** Everything that an admin can do to one account. */
export function PersonDialog({ person, onClose }: { person: Profile; onClose: () => void }) {
  const { username, suspended } = person;
  const isMe = useServer().me?.userId === person.userId;
  const [role, setRole] = useState(person.role as AccountRole);
  const [purge, setPurge] = useState(false);
  const suspendLabel = suspended
    ? t("Let back in", { context: "button: end a suspension" })
    : t("Suspend", { context: "button: lock an account" });

  async function change(request: Promise<unknown>, outcome: string): Promise<void> {
    await request;
    notify(outcome);
    if (isMe) refreshSession();
  }

  const changeRole = (
    <Confirm
      title={t("{name}'s role", { name: username })}
      submitLabel={t("Save")}
      onSubmit={() =>
        change(
          call("users.setRole", { username, role }),
          t(
            "{role, select, admin {{name}'s role is now admin.} coach {{name}'s role is now coach.} other {{name}'s role is now player.}}",
            { name: username, role },
          ),
        )
      }
      onClose={onClose}
    >
      <Choice legend={t("Role")} isLegendHidden options={ROLES} value={role} onChange={setRole} />
      {person.madeByClass && person.role === "player" && role !== "player" && (
        <div class="callout warning" role="status">
          <p>
            {t(
              "This ends {name}'s class card and any password, since their coach may know them. Afterwards, give them a password reset link.",
              { name: username },
            )}
          </p>
        </div>
      )}
    </Confirm>
  );
  const rename = (
    <Confirm
      title={t("Rename {name}", { name: username })}
      submitLabel={t("Rename")}
      onSubmit={(field) =>
        change(
          call("users.rename", { username, newName: field("newName").trim() }),
          t("The name is changed."),
        )
      }
      onClose={onClose}
    >
      <Field name="newName" label={t("New username")} initial={username} />
    </Confirm>
  );
  const resetLink = (
    <LinkDialog
      title={t("Password reset link")}
      purpose={t("Give this link to {name} only. Whoever opens it chooses a new password.", {
        name: username,
      })}
      make={() => call("users.resetLink", { username })}
      onClose={onClose}
    />
  );
  const suspend = (
    <Confirm
      title={
        suspended ? t("Let {name} back in?", { name: username }) : t("Suspend {name}?", { name: username })
      }
      submitLabel={suspendLabel}
      isDangerous={!suspended}
      onSubmit={() =>
        change(
          call("users.setSuspended", { username, suspended: !suspended }),
          suspended
            ? t("{name} can sign in again.", { name: username })
            : t("{name} is suspended.", { name: username }),
        )
      }
      onClose={onClose}
    >
      <p>
        {suspended
          ? t("They can sign in and play again.", { context: "one person" })
          : t("They are signed out everywhere at once, until you let them back in. Their games are kept.", {
              context: "one person",
            })}
      </p>
    </Confirm>
  );
  const remove = (
    <Confirm
      title={t("Delete {name}?", { name: username, context: "a person's account" })}
      submitLabel={t("Delete for good")}
      isDangerous
      onSubmit={() =>
        change(call("users.delete", { username, purge }), t("{name} has been deleted.", { name: username }))
      }
      onClose={onClose}
    >
      <p>
        {t(
          "This cannot be undone. Their library, cards and openings go too. The people they played keep their games with them.",
          { context: "one person" },
        )}
      </p>
      <Check isChecked={purge} onChange={setPurge}>
        {t("Also take their name off those games and off tournaments", { context: "one person" })}
      </Check>
    </Confirm>
  );

  return (
    <Menu
      title={username}
      onClose={onClose}
      entries={[
        { icon: "people", label: t("Change role"), opens: changeRole },
        { icon: "key", label: t("Make a password reset link"), opens: resetLink },
        { icon: "pencil", label: t("Rename"), opens: rename },
        { icon: suspended ? "play" : "pause", label: suspendLabel, opens: suspend, isHidden: isMe },
        { icon: "bin", label: t("Delete"), opens: remove, isHidden: isMe },
      ]}
    />
  );
}
