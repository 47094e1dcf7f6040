import { call, callOnce, locate } from "../../../api/call";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Menu } from "../../../ui/dialogs/Menu";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Field, Form } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { AddToCollection } from "../collections/AddToCollection";
import { joined, termWith } from "../search/query";

interface Props {
  query: string;
  onChanged: () => void;
  onClose: () => void;
}

/** What can be done with all the games that a search found. */
export function FoundMenu({ total, ...props }: Props & { total: number }) {
  const { query, onClose } = props;

  async function save(field: (name: string) => string): Promise<void> {
    const { collectionId } = await callOnce("collections.create", { name: field("name"), query });
    navigate(`/library/collections/${collectionId}`);
  }

  const collect = <AddToCollection query={query} onClose={onClose} />;
  const isInCollection = Boolean(termWith(query, ["collection"]));
  const askForName = (
    <Confirm title={t("Save this search")} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <Field
        name="name"
        label={t("Name")}
        hint={t("It becomes a collection that new games join by themselves.")}
      />
    </Confirm>
  );
  return (
    <Menu
      title={t("{count, plural, one {This game} other {These # games}}", { count: total })}
      onClose={onClose}
      entries={[
        { icon: "star", label: t("Save this search"), opens: askForName, isHidden: isInCollection },
        { icon: "folder", label: t("Add to a collection"), opens: collect },
        {
          icon: "download",
          label: t("Download as PGN"),
          href: locate("library.export", { q: query || "all" }).url,
        },
        { icon: "bin", label: t("Delete from my library"), opens: <DeleteFound {...props} /> },
      ]}
    />
  );
}

export function DeleteFound({ query, onChanged, onClose }: Props) {
  // Not words: terms of a search.
  const own = joined(query, "mine -source:played");
  const load = useLoad(() => call("library.search", { q: own, limit: 1 }), [own]);

  async function remove(): Promise<void> {
    const { games } = await call("library.deleteGames", { q: own });
    notify(t("{count, plural, one {# game deleted.} other {# games deleted.}}", { count: games }));
    onChanged();
    onClose();
  }

  return (
    <Dialog title={t("Delete games?")} onClose={onClose}>
      <Loaded load={load}>
        {({ total }) =>
          total === 0 ? (
            <p>{t("Only games that you imported or entered can be deleted, and none of these is one.")}</p>
          ) : (
            <Form
              submitLabel={t("Delete {count, plural, one {# game} other {# games}}", { count: total })}
              isDangerous
              onSubmit={remove}
            >
              <p>
                {t(
                  "Those that you imported or entered will be gone for good, with their comments and reviews. Games played here, and other people's, stay.",
                )}
              </p>
            </Form>
          )
        }
      </Loaded>
    </Dialog>
  );
}
