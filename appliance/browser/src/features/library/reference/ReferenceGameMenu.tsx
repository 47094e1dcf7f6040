import type { LibraryGame } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Menu } from "../../../ui/dialogs/Menu";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { AddToCollection } from "../collections/AddToCollection";
import { gameTitle } from "../words";
import { reviewOwnCopy, saveOwnCopy } from "./ownCopy";

export function ReferenceGameMenu({ game, onClose }: { game: LibraryGame; onClose: () => void }) {
  const { gameId } = game;
  const isGuest = useServer().me?.role === "guest";
  const copying = useAction();
  const save = () => copying.run(() => attempt(saveOwnCopy(gameId).then(onClose)));
  const review = () => copying.run(() => attempt(reviewOwnCopy(gameId)));
  const collect = <AddToCollection gameId={gameId} isReference onClose={onClose} />;
  return (
    <Menu
      title={gameTitle(game)}
      onClose={onClose}
      entries={[
        { icon: "save", label: t("Save to my library"), onPress: save, isHidden: isGuest },
        { icon: "chart", label: t("Save a copy and review it"), onPress: review, isHidden: isGuest },
        { icon: "folder", label: t("Add to a collection"), opens: collect, isHidden: isGuest },
        { icon: "download", label: t("Download as PGN"), href: `/api/games/${gameId}/pgn` },
      ]}
    />
  );
}
