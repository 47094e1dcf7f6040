import { useState } from "preact/hooks";
import { NewPasswordField } from "../account/fields";
import { call } from "../api/call";
import type { Cards, Member } from "../api/operations.gen";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { MenuItem } from "../ui/MenuItem";
import { notify } from "../ui/Toast";

interface Props {
  classId: string;
  member: Member;
  onCards: (cards: Cards) => void;
  onClose: () => void;
}

/** What a coach can do for one pupil. */
export function MemberDialog({ classId, member, onCards, onClose }: Props) {
  const { userId, username, realName, isManaged } = member;
  const [step, setStep] = useState<"card" | "password" | "remove">();

  switch (step) {
    case "card":
      return (
        <Confirm
          title={`A new card for ${realName}?`}
          submitLabel="Make a new card"
          onSubmit={() => call("classes.reprintCards", { classId, userIds: [userId] }).then(onCards)}
          onClose={onClose}
        >
          <p>The old card stops working, and whoever used it is signed out.</p>
        </Confirm>
      );
    case "password":
      return (
        <Confirm
          title={`A password for ${realName}`}
          submitLabel="Set the password"
          onSubmit={async (field) => {
            await call("classes.setPassword", { classId, userId, password: field("password") });
            notify(`${realName} can now sign in as ${username}.`);
          }}
          onClose={onClose}
        >
          <p>
            They can then sign in as <strong>{username}</strong> without a card. They are signed out for now.
          </p>
          <NewPasswordField />
        </Confirm>
      );
    case "remove":
      return (
        <Confirm
          title={`Remove ${realName}?`}
          submitLabel="Remove"
          isDangerous
          onSubmit={(field) =>
            call("classes.removeMember", { classId, userId, eraseAccount: Boolean(field("erase")) })
          }
          onClose={onClose}
        >
          <p>They leave the class{isManaged && ", and their card stops working"}. Their games are kept.</p>
          {isManaged && (
            <label class="check">
              <input type="checkbox" name="erase" />
              Also delete their account for good
            </label>
          )}
        </Confirm>
      );
    default:
      return (
        <Dialog title={realName} onClose={onClose}>
          {!isManaged && (
            <p class="hint">This class did not make {username}, so only an admin can reset its password.</p>
          )}
          <div class="menu">
            {isManaged && (
              <>
                <MenuItem icon="print" onPress={() => setStep("card")}>
                  New card
                </MenuItem>
                <MenuItem icon="key" onPress={() => setStep("password")}>
                  Set a password
                </MenuItem>
              </>
            )}
            <MenuItem icon="bin" onPress={() => setStep("remove")}>
              Remove from the class
            </MenuItem>
          </div>
        </Dialog>
      );
  }
}
