import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { CollectionDetails, KeptPosition } from "../../../api/operations.gen";
import { MiniBoard } from "../../../board/MiniBoard";
import { turnIn } from "../../../rules/colors";
import { Button, IconButton } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { t } from "../../../words/words";
import { positionSearchPath } from "../../analysis/paths";
import { MakeCardDialog } from "../../training/drills/MakeCardDialog";

const SHOWN_AT_FIRST = 12;

interface Props {
  collection: CollectionDetails;
  onChanged: () => void;
}

export function KeptPositions({ collection, onChanged }: Props) {
  const { positions } = collection;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [chosen, setChosen] = useState<KeptPosition>();
  if (positions.length === 0) return null;
  return (
    <>
      <ul class="game-cards" aria-label={t("Positions")}>
        {positions.slice(0, shown).map((position, index) => (
          <li key={position.positionId} class="game-card kept-position">
            <a href={`/analysis?${new URLSearchParams({ fen: position.fen, variant: position.variant })}`}>
              <MiniBoard fen={position.fen} orientation={turnIn(position.fen)} />
              <span class="game-card-words">
                <strong>{t("{side, side} to move", { side: turnIn(position.fen) })}</strong>{" "}
                <span class="kept-note">{position.note}</span>
              </span>
            </a>
            <IconButton
              icon="more"
              label={t("More for position {number}", { number: index + 1 })}
              onClick={() => setChosen(position)}
            />
          </li>
        ))}
      </ul>
      {shown < positions.length && (
        <Button look="show-more" onClick={() => setShown(shown * 4)}>
          {t("More positions")}
        </Button>
      )}
      {chosen && (
        <PositionMenu
          collection={collection}
          position={chosen}
          onChanged={onChanged}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}

function PositionMenu({
  collection,
  position,
  onChanged,
  onClose,
}: Props & { position: KeptPosition; onClose: () => void }) {
  const { positionId, fen, gameId, ply, note } = position;
  const remove = () =>
    call("collections.removePosition", { collectionId: collection.collectionId, positionId }).then(onChanged);

  const makeCard = <MakeCardDialog fen={fen} onClose={onClose} />;
  const askToRemove = (
    <Confirm
      title={t("Remove this position?")}
      submitLabel={t("Remove")}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        {note
          ? t("It leaves {collection}, and its note goes with it.", {
              collection: collection.name,
              context: "a position that is removed",
            })
          : t("It leaves {collection}.", {
              collection: collection.name,
              context: "a position that is removed",
            })}
      </p>
    </Confirm>
  );
  return (
    <Menu
      title={t("{side, side} to move", { side: turnIn(fen) })}
      onClose={onClose}
      entries={[
        {
          icon: "book",
          label: t("Open its game"),
          href: `/analysis?game=${gameId}&ply=${ply ?? 0}`,
          isHidden: !gameId,
        },
        { icon: "search", label: t("Find games with it"), href: positionSearchPath(fen) },
        { icon: "cards", label: t("Make a drill card"), opens: makeCard },
        { icon: "bin", label: t("Remove"), opens: askToRemove, isHidden: !collection.isMine },
      ]}
    >
      {note && <p>{note}</p>}
    </Menu>
  );
}
