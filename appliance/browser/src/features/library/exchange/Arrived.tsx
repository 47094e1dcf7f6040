import { call } from "../../../api/call";
import type { ArrivedCollection } from "../../../api/operations.gen";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { useLoad } from "../../../ui/hooks/useLoad";
import { count } from "../../../words/formats";
import { ClubName } from "./clubs";

export function Additions({ collection: { club, positions, annotated } }: { collection: ArrivedCollection }) {
  return (
    <p>
      From <ClubName club={club} />, with {count(positions, "new position")}.
      {annotated > 0 &&
        ` New notes were added to ${annotated.toLocaleString()} of the games and positions that you had.`}
    </p>
  );
}

export function OpenCollection({ collection }: { collection: ArrivedCollection }) {
  return (
    <a class="button primary" href={`/library/collections/${collection.collectionId}`}>
      Open the collection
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
      {isDeleted && <p class="hint">The collection has since been deleted.</p>}
      <div class="button-row">
        {!isDeleted && <OpenCollection collection={collection} />}
        <ConfirmButton
          label="Undo the import"
          title="Undo the import?"
          submitLabel="Delete what it added"
          isDangerous
          onSubmit={() => call("collections.undoImport", { importId }).then(onUndone)}
        >
          <p>
            The games and positions that it added will be gone for good, with any notes and reviews made
            since. Those that you had before stay
            {collection.annotated > 0 && ", and keep the notes that they got"}.
          </p>
        </ConfirmButton>
      </div>
    </>
  );
}
