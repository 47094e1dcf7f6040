import { useState } from "preact/hooks";
import { call, callOnce } from "../../../api/call";
import type { CollectionSummary } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { preference } from "../../../state/preference";
import { withReturn } from "../../../state/router";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Field, Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";

const NEW = "";
const lastUsed = preference("collection", NEW);

interface Props {
  gameId?: string;
  /** It is then the reader's own copy of the game that is added. */
  isReference?: boolean;
  /** Adds this position, and not the game. `gameId` and `ply` then say where it comes from. */
  fen?: string;
  isChess960?: boolean;
  ply?: number;
  /** Adds all the games that it finds. */
  query?: string;
  onClose: () => void;
}

export function AddToCollection(props: Props) {
  const isGuest = useServer().me?.role === "guest";
  return (
    <Dialog title={props.fen ? t("Keep this position") : t("Add to a collection")} onClose={props.onClose}>
      {isGuest ? (
        <>
          <p>{t("Collections are kept in your account.")}</p>
          <a class="button primary" href={withReturn("/sign-up")}>
            {t("Create an account")}
          </a>
        </>
      ) : (
        <OwnCollections {...props} />
      )}
    </Dialog>
  );
}

function OwnCollections(props: Props) {
  const load = useLoad(() => call("collections.list", {}), []);
  // A saved search chooses its own games, but positions can be kept beside them.
  const takesIt = ({ isMine, isSearch }: CollectionSummary) => isMine && (!isSearch || Boolean(props.fen));
  return (
    <Loaded load={load}>
      {({ collections }) => <Adding {...props} choices={collections.filter(takesIt)} />}
    </Loaded>
  );
}

function Adding({
  gameId,
  isReference,
  fen,
  isChess960,
  ply,
  query,
  choices,
  onClose,
}: Props & { choices: CollectionSummary[] }) {
  const [collections, setCollections] = useState(choices);
  const [chosen, setChosen] = useState(
    choices.find(({ collectionId }) => collectionId === lastUsed.value) ?? choices[0],
  );

  async function create(name: string): Promise<CollectionSummary> {
    const made = await callOnce("collections.create", { name });
    // Should the adding fail, a second try must not make it again.
    setCollections([...collections, made]);
    setChosen(made);
    return made;
  }

  async function add(field: (name: string) => string): Promise<void> {
    const { collectionId, name } = chosen ?? (await create(field("name")));
    if (fen) {
      const variant = isChess960 ? "chess960" : "standard";
      await callOnce("collections.addPosition", {
        collectionId,
        fen,
        variant,
        gameId,
        ply,
        note: field("note"),
      });
      notify(t("The position is in {collection}.", { collection: name }));
    } else {
      const ownId = gameId && isReference ? (await call("reference.copyGame", { gameId })).gameId : gameId;
      const { games } = await call(
        "collections.addGames",
        ownId ? { collectionId, gameIds: [ownId] } : { collectionId, q: query },
      );
      notify(
        games > 0
          ? t("{count, plural, one {# game added to {collection}.} other {# games added to {collection}.}}", {
              count: games,
              collection: name,
            })
          : t("Already in {collection}.", { collection: name }),
      );
    }
    lastUsed.set(collectionId);
    onClose();
  }

  return (
    <Form submitLabel={t("Add")} onSubmit={add}>
      {collections.length > 0 && (
        <Select
          label={t("Collection")}
          options={[
            ...collections.map(({ collectionId, name }) => ({ value: collectionId, label: name })),
            { value: NEW, label: t("A new collection…") },
          ]}
          value={chosen?.collectionId ?? NEW}
          onChange={(id) => setChosen(collections.find(({ collectionId }) => collectionId === id))}
        />
      )}
      {!chosen && <Field name="name" label={t("Name of the new collection")} />}
      {isReference && <p class="hint">{t("A copy of this reference game will be saved in your library.")}</p>}
      {fen && <Field name="note" label={t("Note", { context: "noun" })} isOptional />}
    </Form>
  );
}
