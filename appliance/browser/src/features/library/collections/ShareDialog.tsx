import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Problem } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { Field } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { usernamesIn } from "../../accounts/fields";
import type { CollectionDialogProps } from "./CollectionMenu";

export function ShareDialog({ collection, onChanged, onClose }: CollectionDialogProps) {
  const {
    collectionId,
    isSearch,
    sharing = { club: false, notes: false, classes: [], usernames: [] },
  } = collection;
  const [club, setClub] = useState(sharing.club);
  const [notes, setNotes] = useState(sharing.notes);
  const [classIds, setClassIds] = useState(sharing.classes.map(({ classId }) => classId));
  const own = useLoad(() => call("classes.list", {}), []);
  // A class that one has left is still listed, so that sharing with it can be ended.
  const groups = [...sharing.classes, ...(own.value?.classes.filter(({ part }) => part !== "invited") ?? [])];
  const classNames = new Map(groups.map(({ classId, name }) => [classId, name]));

  async function share(field: (name: string) => string): Promise<void> {
    const usernames = usernamesIn(field("usernames"));
    await call("collections.share", { collectionId, club, classIds, usernames, notes });
    onChanged();
  }

  return (
    <Confirm title={t("Who can see it?")} submitLabel={t("Save")} onSubmit={share} onClose={onClose}>
      <div>
        <Check isChecked={club} onChange={setClub}>
          {t("Everyone in the club")}
        </Check>
        {[...classNames].map(([classId, name]) => (
          <Check
            key={classId}
            isChecked={classIds.includes(classId)}
            onChange={(isOn) =>
              setClassIds(isOn ? [...classIds, classId] : classIds.filter((id) => id !== classId))
            }
          >
            {name}
          </Check>
        ))}
      </div>
      <Problem text={own.problem} />
      <Field
        name="usernames"
        label={t("These people")}
        isOptional
        initial={sharing.usernames.join(", ")}
        hint={t("Usernames, with commas between them.")}
      />
      <Check isChecked={notes} onChange={setNotes}>
        {t("Also share my notes on its games that were played here, and any that I write later")}
      </Check>
      <p class="hint">
        {t(
          "They can read its positions and games, and cannot change them. A game that you imported or entered goes with its comments.",
        )}{" "}
        {isSearch && t("Games that match the search later are shared too.")}{" "}
        {t("Other people's private games in it are not passed on.")}
      </p>
    </Confirm>
  );
}
