import { call, callOnce, locate } from "../../../api/call";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Menu } from "../../../ui/dialogs/Menu";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Field, Form } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { count } from "../../../words/formats";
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
    <Confirm title="Save this search" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <Field name="name" label="Name" hint="It becomes a collection that new games join by themselves." />
    </Confirm>
  );
  return (
    <Menu
      title={total === 1 ? "This game" : `These ${count(total, "game")}`}
      onClose={onClose}
      entries={[
        { icon: "star", label: "Save this search", opens: askForName, isHidden: isInCollection },
        { icon: "folder", label: "Add to a collection", opens: collect },
        {
          icon: "download",
          label: "Download as PGN",
          href: locate("library.export", { q: query || "all" }).url,
        },
        { icon: "bin", label: "Delete from my library", opens: <DeleteFound {...props} /> },
      ]}
    />
  );
}

export function DeleteFound({ query, onChanged, onClose }: Props) {
  const own = joined(query, "mine -source:played");
  const load = useLoad(() => call("library.search", { q: own, limit: 1 }), [own]);

  async function remove(): Promise<void> {
    const { games } = await call("library.deleteGames", { q: own });
    notify(`${count(games, "game")} deleted.`);
    onChanged();
    onClose();
  }

  return (
    <Dialog title="Delete games?" onClose={onClose}>
      <Loaded load={load}>
        {({ total }) =>
          total === 0 ? (
            <p>Only games that you imported or entered can be deleted, and none of these is one.</p>
          ) : (
            <Form submitLabel={`Delete ${count(total, "game")}`} isDangerous onSubmit={remove}>
              <p>
                Those that you imported or entered will be gone for good, with their comments and reviews.
                Games played here, and other people's, stay.
              </p>
            </Form>
          )
        }
      </Loaded>
    </Dialog>
  );
}
