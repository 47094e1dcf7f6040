import { COLORS } from "chessops/types";
import { useState } from "preact/hooks";
import type { Game } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { sideName, t } from "../../../words/words";
import type { Commands } from "../live/commands";
import { PlayerSelect } from "../new-game/PlayerSelect";
import { configOf } from "../new-game/players";

interface Props {
  game: Game;
  commands: Commands;
  isReady: boolean;
  onClose: () => void;
}

export function PlayersDialog({ game, commands, isReady, onClose }: Props) {
  const [players, setPlayers] = useState({
    white: configOf(game.players.white),
    black: configOf(game.players.black),
  });
  const save = () => {
    onClose();
    commands.setPlayers(players);
  };
  return (
    <Dialog title={t("Change players")} onClose={onClose}>
      <p>{t("Let the computer take over a side, or take one over yourself. The game goes on from here.")}</p>
      {COLORS.map((color) => (
        <PlayerSelect
          key={color}
          label={sideName(color)}
          offersPerson
          value={players[color]}
          onChange={(player) => setPlayers({ ...players, [color]: player })}
        />
      ))}
      <Button look="primary" disabled={!isReady} onClick={save}>
        {t("Play on", { context: "button: go on playing" })}
      </Button>
    </Dialog>
  );
}
