import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { LibraryGame } from "../../../api/operations.gen";
import { IconButton } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Menu } from "../../../ui/dialogs/Menu";
import { attempt } from "../../../ui/hooks/useAction";
import { percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { shownName } from "../../accounts/names/pupils";
import { shownOpening } from "../../review/openings";
import { ReopenDialog } from "../../scoresheets/ReopenDialog";
import { AddToCollection } from "../collections/AddToCollection";
import { ReferenceGameMenu } from "../reference/ReferenceGameMenu";
import { gameTitle, kindOfGame, partialDay, playerName, resultSign } from "../words";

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
      <ul class="rows" aria-label={t("Games")}>
        {games.map((game) => (
          <li key={game.gameId} class="row game-row">
            <GameLink game={game} />
            <IconButton
              icon="more"
              label={t("More for {game}", { game: gameTitle(game) })}
              onClick={() => setChosen(game)}
            />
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
    game.event && game.source === "played" ? kindOfGame(game.event) : game.event,
    game.owner && t("{owner}'s", { owner: shownName(game.owner), context: "whose library a game is in" }),
  ];
  const course = [
    t("{count, plural, one {# move} other {# moves}}", { count: Math.ceil(game.plies / 2) }),
    [game.eco, game.opening && shownOpening(game.opening, "")].filter(Boolean).join(" "),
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
        <span class="clamped">{occasion.filter(Boolean).join(" · ")}</span>{" "}
        <span class="clamped">{course.filter(Boolean).join(" · ")}</span>
        {game.withheld && <strong>{t("Not shared with its readers")}</strong>}
      </span>
      {game.annotated && <span class="tag">{t("Notes")}</span>}
    </a>
  );
}

function Side({ color, game }: { color: "white" | "black"; game: LibraryGame }) {
  const { rating, accuracy } = game[color];
  return (
    <span class={`row-title side ${color}`}>
      <span class="clipped">{playerName(game, color)}</span> {rating && <span class="rating">{rating}</span>}{" "}
      {accuracy !== undefined && (
        <span class="rating accuracy-figure" title={t("Accuracy")}>
          {percent(accuracy)}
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
    <Confirm
      title={t("Delete this game?")}
      submitLabel={t("Delete")}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{t("{game} will be gone for good, with its comments and its review.", { game: gameTitle(game) })}</p>
    </Confirm>
  );
  return (
    <Menu
      title={gameTitle(game)}
      onClose={onClose}
      entries={[
        {
          icon: "chart",
          label: game.reviewed
            ? t("See the review")
            : t("Review", { context: "button: have the computer review a game" }),
          href: `/review/${gameId}`,
        },
        { icon: "folder", label: t("Add to a collection"), opens: collect },
        {
          icon: "close",
          label: t("Take out of this collection"),
          onPress: () => attempt(takeOut()),
          isHidden: !keptIn,
        },
        { icon: "download", label: t("Download as PGN"), href: `/api/games/${gameId}/pgn` },
        { icon: "pencil", label: t("Correct this game"), opens: reopen, isHidden: !isOwned },
        { icon: "bin", label: t("Delete"), opens: askToDelete, isHidden: !isOwned },
      ]}
    />
  );
}
