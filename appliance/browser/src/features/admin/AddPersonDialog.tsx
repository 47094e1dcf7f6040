import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { Confirm } from "../../ui/dialogs/Confirm";
import { notify } from "../../ui/feedback/Toast";
import { Choice } from "../../ui/forms/Choice";
import { t } from "../../words/words";
import { NewPasswordField, NewUsernameField } from "../accounts/fields";
import { type AccountRole, ROLES } from "./roles";

export function AddPersonDialog({ onClose }: { onClose: () => void }) {
  const [role, setRole] = useState<AccountRole>("player");

  async function add(field: (name: string) => string): Promise<void> {
    const added = await call("users.add", {
      username: field("username").trim(),
      password: field("password"),
      role,
    });
    notify(t("{name} can now sign in.", { name: added.username }));
  }

  return (
    <Confirm title={t("Add a person")} submitLabel={t("Add")} onSubmit={add} onClose={onClose}>
      <NewUsernameField autocomplete="off" />
      <NewPasswordField />
      <Choice legend={t("Role")} options={ROLES} value={role} onChange={setRole} />
    </Confirm>
  );
}
