import { useState } from "preact/hooks";
import { call, callOnce } from "../../../api/call";
import type { CollectionSummary } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { Field } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { LinkCard } from "../../../ui/LinkCard";
import { t } from "../../../words/words";
import { ReceiveDialog } from "../exchange/ReceiveDialog";
import { LibraryPage } from "../LibraryPage";
import { audience, contents } from "../words";

export default function CollectionsScreen() {
  return (
    <LibraryPage>
      <Collections />
    </LibraryPage>
  );
}

async function create(field: (name: string) => string): Promise<void> {
  const { collectionId } = await callOnce("collections.create", { name: field("name") });
  navigate(`/library/collections/${collectionId}`);
}

function Collections() {
  const load = useLoad(() => call("collections.list", {}), []);
  const [isCreating, setCreating] = useState(false);
  const [isImporting, setImporting] = useState(false);
  const actions = (
    <div class="button-row collection-actions">
      <Button look="primary" icon="plus" onClick={() => setCreating(true)}>
        {t("New collection")}
      </Button>
      <Button icon="upload" onClick={() => setImporting(true)}>
        {t("Import a collection")}
      </Button>
    </div>
  );

  function endImport(): void {
    setImporting(false);
    load.reload();
  }

  function show({ collections }: { collections: CollectionSummary[] }) {
    const own = collections.filter(({ isMine }) => isMine);
    const shared = collections.filter(({ isMine }) => !isMine);
    if (collections.length === 0) {
      return (
        <Empty icon="folder">
          <p>
            {t(
              "A collection keeps games and positions together. It is private until you share it with a person, a class or the club.",
            )}
          </p>
          {actions}
        </Empty>
      );
    }
    return (
      <>
        <div class="heading">
          <h2>{t("Mine", { context: "heading: my collections" })}</h2>
          {actions}
        </div>
        {own.length > 0 ? (
          <Cards collections={own} />
        ) : (
          <p class="muted">{t("You have none of your own yet.")}</p>
        )}
        {shared.length > 0 && <h2 class="spaced">{t("Shared with me")}</h2>}
        {shared.length > 0 && <Cards collections={shared} />}
      </>
    );
  }

  return (
    <>
      <Loaded load={load}>{show}</Loaded>
      {isImporting && <ReceiveDialog onClose={endImport} />}
      {isCreating && (
        <Confirm
          title={t("New collection")}
          submitLabel={t("Make the collection")}
          onSubmit={create}
          onClose={() => setCreating(false)}
        >
          <Field name="name" label={t("Name")} hint={t("Such as Rook endings or County match.")} />
        </Confirm>
      )}
    </>
  );
}

function Cards({ collections }: { collections: CollectionSummary[] }) {
  return (
    <div class="game-cards">
      {collections.map((collection) => (
        <LinkCard
          key={collection.collectionId}
          href={`/library/collections/${collection.collectionId}`}
          icon={collection.isSearch ? "star" : "folder"}
          title={collection.name}
        >
          <span class="hint clamped">
            {contents(collection)} · {audience(collection)}
          </span>
        </LinkCard>
      ))}
    </div>
  );
}
