import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { DeletedUser } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { MenuItem } from "../../ui/dialogs/MenuItem";
import { Loaded } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";

/** Lets an admin purge an account that was deleted with its name left on. */
export function DeletedPeople() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="show-more" onClick={() => setOpen(true)}>
        {t("Deleted accounts")}
      </Button>
      {isOpen && <NamesLeft onClose={() => setOpen(false)} />}
    </>
  );
}

const nameOf = (user: DeletedUser) => user.names.join(", ");

function NamesLeft({ onClose }: { onClose: () => void }) {
  const load = useLoad(() => call("users.listDeleted", {}), []);
  const [chosen, setChosen] = useState<DeletedUser>();

  async function purge(user: DeletedUser): Promise<void> {
    await call("users.purgeDeleted", { userId: user.userId });
    notify(t("{name} is now “Former member”.", { name: nameOf(user) }));
    load.reload();
  }

  if (chosen) {
    return (
      <Confirm
        title={t("Take the name {name} off?", { name: nameOf(chosen) })}
        submitLabel={t("Take it off for good", { context: "button: a name" })}
        isDangerous
        onSubmit={() => purge(chosen)}
        onClose={() => setChosen(undefined)}
      >
        <p>
          {t(
            "This cannot be undone. Their tournaments and their games with other people will say “Former member”. Their other games are erased.",
            { context: "one person" },
          )}
        </p>
      </Confirm>
    );
  }
  return (
    <Dialog title={t("Deleted accounts")} onClose={onClose}>
      <Loaded load={load}>
        {({ users }) => (
          <>
            <p>
              {users.length > 0
                ? t("These names are still on games or in tournaments. Choose one to take it off.")
                : t("No deleted account has its name on a game or in a tournament.")}
            </p>
            <div class="menu">
              {users.map((user) => (
                <MenuItem key={user.userId} icon="bin" onPress={() => setChosen(user)}>
                  {nameOf(user)}
                </MenuItem>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
