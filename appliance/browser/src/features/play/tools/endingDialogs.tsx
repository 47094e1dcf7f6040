// "Play on" comes last: on a phone it lies over the toolbar, so a double tap there ends no game.

import { COLORS, type Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { t } from "../../../words/words";
import type { Commands } from "../live/commands";
import type { GameView } from "../live/view";
import { nameOf } from "../seats";

interface Props {
  view: GameView;
  commands: Commands;
  onClose: () => void;
}

export function ResignDialog({ view: { game, mySide, mySides, openSides }, commands, onClose }: Props) {
  const resign = (color: Color) => {
    onClose();
    commands.resign(color);
  };
  const consequence = (side: Color) =>
    openSides.length > 0
      ? t("The game ends before anyone joins.")
      : t("{opponent} will win.", { opponent: nameOf(game, opposite(side)) });
  return (
    <Dialog title={mySides.length > 0 ? t("Resign this game?") : t("Stop this game?")} onClose={onClose}>
      <p>{mySide ? consequence(mySide) : t("Choose the side that gives up. The other side wins.")}</p>
      <div class="button-row">
        {(mySide ? [mySide] : COLORS).map((color) => (
          <Button key={color} look="danger" onClick={() => resign(color)}>
            {mySide
              ? t("Resign", { context: "button: give up the game" })
              : t("{side, side} resigns", { side: color })}
          </Button>
        ))}
      </div>
      <Button onClick={onClose}>{t("Play on", { context: "button: go on playing" })}</Button>
    </Dialog>
  );
}

export function AbortDialog({ view: { openSides }, commands, onClose }: Props) {
  const confirm = () => {
    onClose();
    commands.abort();
  };
  return (
    <Dialog title={t("Call off this game?")} onClose={onClose}>
      <p>{openSides.length > 0 ? t("The invitation stops working.") : t("Nobody wins or loses.")}</p>
      <Button look="danger" onClick={confirm}>
        {t("Call it off", { context: "button: abort the game" })}
      </Button>
      <Button onClick={onClose}>{t("Play on", { context: "button: go on playing" })}</Button>
    </Dialog>
  );
}

export function DrawDialog({ view: { game, mySide }, commands, onClose }: Props) {
  const confirm = () => {
    onClose();
    if (mySide) commands.offerDraw(mySide);
    else commands.agreeDraw();
  };
  return (
    <Dialog title={mySide ? t("Offer a draw?") : t("Agree a draw?")} onClose={onClose}>
      <p>
        {mySide
          ? t("If {opponent} agrees, the game ends with no winner.", {
              opponent: nameOf(game, opposite(mySide)),
            })
          : t("If you both agree, the game ends with no winner.")}
      </p>
      <Button look="primary" onClick={confirm}>
        {mySide ? t("Offer a draw") : t("We agree")}
      </Button>
      <Button onClick={onClose}>{t("Play on", { context: "button: go on playing" })}</Button>
    </Dialog>
  );
}
