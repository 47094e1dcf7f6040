import { call } from "../api/call";
import type { Profile } from "../api/operations.gen";
import { changeIdentity } from "../api/session";
import { navigate } from "../app/router";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { notify } from "../ui/Toast";

export function DeleteAccountDialog({ me, onClose }: { me: Profile; onClose: () => void }) {
  async function erase(field: (name: string) => string): Promise<void> {
    await changeIdentity(() => call("auth.deleteAccount", { password: field("password") || undefined }));
    navigate("/");
    notify(`${me.username} has been deleted.`);
  }

  return (
    <Dialog title={`Delete ${me.username}?`} onClose={onClose}>
      <p>
        This cannot be undone. You lose your list of games, and the people you played keep their games with
        you.
      </p>
      <Form submitLabel="Delete for good" isDangerous onSubmit={erase}>
        {me.role !== "guest" && (
          <Field name="password" label="Your password" autocomplete="current-password" />
        )}
      </Form>
    </Dialog>
  );
}
