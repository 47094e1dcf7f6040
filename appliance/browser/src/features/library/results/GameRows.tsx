import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { LibraryGame } from "../../../api/operations.gen";
import { IconButton } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { attempt } from "../../../ui/hooks/useAction";
import { count } from "../../../words/formats";
import { shownName } from "../../accounts/names/pupils";
import { ReopenDialog } from "../../scoresheets/ReopenDialog";
import { AddToCollection } from "../collections/AddToCollection";
import { ReferenceGameMenu } from "../reference/ReferenceGameMenu";
import { gameTitle, partialDay, playerName, resultSign } from "../words";

interface Props {
  /** A collection that the reader keeps by hand, if these are its games. */
  keptIn?: string;
  onChanged: () => void;
}

export function GameRows({ games, ...props }: Props & { games: LibraryGame[] }) {
  const [chosen, setChosen] = useState<LibraryGame>();
  const close = () => setChosen(undefined);
  return (
    <>
      <ul class="rows" aria-label="Games">
        {games.map((game) => (
          <li key={game.gameId} class="row game-row">
            <GameLink game={game} />
            <IconButton icon="more" label={`More for ${gameTitle(game)}`} onClick={() => setChosen(game)} />
          </li>
        ))}
      </ul>
      {chosen?.source === "reference" && <ReferenceGameMenu game={chosen} onClose={close} />}
      {chosen && chosen.source !== "reference" && <GameMenu {...props} game={chosen} onClose={close} />}
    </>
  );
}

function GameLink({ game }: { game: LibraryGame }) {
  const { gameId, ply, ownSide, result } = game;
  const outcome = { w: { "1-0": "won", "0-1": "lost" }, b: { "1-0": "lost", "0-1": "won" } };
  const tone = ownSide && (result === "1-0" || result === "0-1") ? outcome[ownSide][result] : "";
  const occasion = [
    game.date && partialDay(game.date),
    game.event,
    game.owner && `${shownName(game.owner)}'s`,
  ];
  const course = [
    count(Math.ceil(game.plies / 2), "move"),
    [game.eco, game.opening].filter(Boolean).join(" "),
  ];
  return (
    <a
      class={game.annotated ? "annotated" : undefined}
      href={`/analysis?game=${gameId}${ply === undefined ? "" : `&ply=${ply}`}`}
    >
      <span class="game-row-players">
        <Side color="white" game={game} />
        <Side color="black" game={game} />
      </span>
      <strong class={`game-row-result ${tone}`}>{resultSign(result)}</strong>
      <span class="game-row-facts hint">
        <span class="clipped">{occasion.filter(Boolean).join(" · ")}</span>{" "}
        <span class="clipped">{course.filter(Boolean).join(" · ")}</span>
        {game.withheld && <strong>Not shared with its readers</strong>}
      </span>
      {game.annotated && <span class="tag">Notes</span>}
    </a>
  );
}

function Side({ color, game }: { color: "white" | "black"; game: LibraryGame }) {
  const { rating, accuracy } = game[color];
  return (
    <span class={`row-title side ${color}`}>
      <span class="clipped">{playerName(game, color)}</span> {rating && <span class="rating">{rating}</span>}{" "}
      {accuracy !== undefined && (
        <span class="rating accuracy-figure" title="Accuracy">
          {Math.round(accuracy)}%
        </span>
      )}
    </span>
  );
}

function GameMenu({ game, keptIn, onChanged, onClose }: Props & { game: LibraryGame; onClose: () => void }) {
  const { gameId } = game;
  const isOwned = game.isMine && game.source !== "played" && !game.owner;

  async function takeOut(): Promise<void> {
    if (!keptIn) return;
    await call("collections.removeGames", { collectionId: keptIn, gameIds: [gameId] });
    onClose();
    onChanged();
  }

  const remove = () => call("library.deleteGames", { gameIds: [gameId] }).then(onChanged);
  const collect = <AddToCollection gameId={gameId} onClose={onClose} />;
  const reopen = <ReopenDialog gameId={gameId} onClose={onClose} />;
  const askToDelete = (
    <Confirm title="Delete this game?" submitLabel="Delete" isDangerous onSubmit={remove} onClose={onClose}>
      <p>{gameTitle(game)} will be gone for good, with its comments and its review.</p>
    </Confirm>
  );
  return (
    <Menu
      title={gameTitle(game)}
      onClose={onClose}
      entries={[
        { icon: "chart", label: game.reviewed ? "See the review" : "Review", href: `/review/${gameId}` },
        { icon: "folder", label: "Add to a collection", opens: collect },
        {
          icon: "close",
          label: "Take out of this collection",
          onPress: () => attempt(takeOut()),
          isHidden: !keptIn,
        },
        { icon: "download", label: "Download as PGN", href: `/api/games/${gameId}/pgn` },
        { icon: "pencil", label: "Correct this game", opens: reopen, isHidden: !isOwned },
        { icon: "bin", label: "Delete", opens: askToDelete, isHidden: !isOwned },
      ]}
    />
  );
}
