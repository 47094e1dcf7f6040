import { call } from "../../../api/call";
import type { ArrivedCollection } from "../../../api/operations.gen";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { useLoad } from "../../../ui/hooks/useLoad";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { ClubName } from "./clubs";

export function Additions({ collection: { club, positions, annotated } }: { collection: ArrivedCollection }) {
  return (
    <p>
      {rich("From {club}, with {count, plural, one {# new position} other {# new positions}}.", {
        club: <ClubName club={club} />,
        count: positions,
      })}{" "}
      {annotated > 0 &&
        t("New notes were added to {count, number} of the games and positions that you had.", {
          count: annotated,
        })}
    </p>
  );
}

export function OpenCollection({ collection }: { collection: ArrivedCollection }) {
  return (
    <a class="button primary" href={`/library/collections/${collection.collectionId}`}>
      {t("Open the collection")}
    </a>
  );
}

interface Props {
  importId: string;
  collection: ArrivedCollection;
  onUndone: () => void;
}

/** The end of a collection file's report. */
export function Arrived({ importId, collection, onUndone }: Props) {
  const { value } = useLoad(() => call("collections.list", {}), [importId]);
  const isDeleted = value?.collections.every(({ collectionId }) => collectionId !== collection.collectionId);
  return (
    <>
      <Additions collection={collection} />
      {isDeleted && <p class="hint">{t("The collection has since been deleted.")}</p>}
      <div class="button-row">
        {!isDeleted && <OpenCollection collection={collection} />}
        <ConfirmButton
          label={t("Undo the import")}
          title={t("Undo the import?")}
          submitLabel={t("Delete what it added")}
          isDangerous
          onSubmit={() => call("collections.undoImport", { importId }).then(onUndone)}
        >
          <p>
            {t(
              "The games and positions that it added will be gone for good, with any notes and reviews made since.",
            )}{" "}
            {collection.annotated > 0
              ? t("Those that you had before stay, and keep the notes that they got.")
              : t("Those that you had before stay.")}
          </p>
        </ConfirmButton>
      </div>
    </>
  );
}
