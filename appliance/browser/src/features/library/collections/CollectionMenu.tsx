import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { CollectionDetails } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { Field } from "../../../ui/forms/Form";
import { TextBox } from "../../../ui/forms/TextBox";
import { t } from "../../../words/words";
import { QueryForm } from "../search/QueryForm";

export interface CollectionDialogProps {
  collection: CollectionDetails;
  onChanged: () => void;
  onClose: () => void;
}

export function CollectionMenu({ collection, onChanged, onClose }: CollectionDialogProps) {
  const { collectionId, name, isSearch } = collection;
  const [query, setQuery] = useState(collection.query ?? "");
  const change = (fields: { name?: string; query?: string }) =>
    call("collections.change", { collectionId, ...fields }).then(onChanged);
  const remove = () =>
    call("collections.delete", { collectionId }).then(() =>
      navigate("/library/collections", { replace: true }),
    );

  const rename = (
    <Confirm
      title={t("Rename")}
      submitLabel={t("Save")}
      onSubmit={(field) => change({ name: field("name") })}
      onClose={onClose}
    >
      <Field name="name" label={t("Name")} initial={name} />
    </Confirm>
  );
  const editSearch = (
    <Confirm
      title={t("Change the search")}
      submitLabel={t("Save")}
      onSubmit={() => change({ query })}
      onClose={onClose}
    >
      <TextBox
        label={t("Search", { context: "noun: what is searched for" })}
        value={query}
        onChange={setQuery}
      />
      <QueryForm query={query} onChange={setQuery} />
    </Confirm>
  );
  const askToDelete = (
    <Confirm
      title={t("Delete {collection}?", { collection: name })}
      submitLabel={t("Delete")}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        {t(
          "Its games stay in your library. Its positions and their notes go, and nobody else can open it any more.",
        )}
      </p>
    </Confirm>
  );
  return (
    <Menu
      title={name}
      onClose={onClose}
      entries={[
        { icon: "pencil", label: t("Rename"), opens: rename },
        isSearch
          ? { icon: "search", label: t("Change the search"), opens: editSearch }
          : {
              icon: "upload",
              label: t("Import games into it"),
              href: `/library/import?collection=${collectionId}`,
            },
        { icon: "bin", label: t("Delete the collection"), opens: askToDelete },
      ]}
    />
  );
}
