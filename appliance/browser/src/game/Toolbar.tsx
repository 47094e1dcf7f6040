import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { locate } from "../api/call";
import { useServer } from "../api/session";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import type { Commands } from "./commands";
import { DrawDialog, ResignDialog } from "./endingDialogs";
import { PlayersDialog } from "./PlayersDialog";
import { soundSetting } from "./sounds";
import { type GameView, isRevisable, undoCount } from "./view";

interface Props {
  view: GameView;
  commands: Commands;
  /** Whether the server has every move on the board. */
  isSettled: boolean;
  onFlip: () => void;
  onType: () => void;
}

export function Toolbar({ view, commands, isSettled, onFlip, onType }: Props) {
  const { game, isOver, mySides, isSoleOwner } = view;
  const [dialog, setDialog] = useState<"draw" | "resign" | "more" | "players">();
  const isSoundOn = useStore(soundSetting) === "on";
  const { engine } = useServer();
  const close = () => setDialog(undefined);
  const isPlaying = !isOver && mySides.length > 0;
  const canRevise = isSettled && game.state !== "pending";
  const pgn = locate("games.pgn", { gameId: game.gameId }).url;

  return (
    <div class="toolbar">
      {isRevisable(view) && mySides.length > 0 && (
        <Tool
          icon="undo"
          label="Undo"
          isDisabled={!canRevise || undoCount(view) === 0}
          onPress={() => commands.undo(undoCount(view), game.moves.length)}
        />
      )}
      {isPlaying && (
        <Tool
          icon="draw"
          label="Draw"
          isDisabled={!isSettled || view.openSides.length > 0 || Boolean(game.drawOffer)}
          onPress={() => setDialog("draw")}
        />
      )}
      {(isPlaying || (isSoleOwner && !isOver)) && (
        <Tool icon="flag" label={isPlaying ? "Resign" : "Stop"} onPress={() => setDialog("resign")} />
      )}
      {!isPlaying && (
        <>
          <a class="tool" href="/new">
            <Icon name="plus" />
            New game
          </a>
          <a class="tool" href={pgn} download aria-label="Download PGN">
            <Icon name="download" />
            PGN
          </a>
        </>
      )}
      <Tool icon="flip" label="Flip" onPress={onFlip} />
      <Tool
        icon={isSoundOn ? "sound" : "muted"}
        label={isSoundOn ? "Mute" : "Unmute"}
        onPress={() => soundSetting.set(isSoundOn ? "off" : "on")}
      />
      {isPlaying && <Tool icon="more" label="More" onPress={() => setDialog("more")} />}

      {!isOver && dialog === "draw" && <DrawDialog view={view} commands={commands} onClose={close} />}
      {!isOver && dialog === "resign" && <ResignDialog view={view} commands={commands} onClose={close} />}
      {!isOver && dialog === "players" && (
        <PlayersDialog game={game} commands={commands} isReady={canRevise} onClose={close} />
      )}
      {dialog === "more" && (
        <Dialog title="More" onClose={close}>
          <div class="menu">
            <MenuItem
              icon="keyboard"
              onPress={() => {
                close();
                onType();
              }}
            >
              Type my moves
            </MenuItem>
            {isRevisable(view) && engine && (
              <MenuItem icon="people" onPress={() => setDialog("players")}>
                Change players
              </MenuItem>
            )}
            <a href={pgn} download>
              <Icon name="download" />
              Download PGN
            </a>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Tool(props: { icon: IconName; label: string; isDisabled?: boolean; onPress: () => void }) {
  // Not `disabled`, which would drop the keyboard's focus each time the computer thinks.
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={props.isDisabled}
      onClick={props.isDisabled ? undefined : props.onPress}
    >
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

function MenuItem(props: { icon: IconName; onPress: () => void; children: ComponentChildren }) {
  return (
    <button type="button" onClick={props.onPress}>
      <Icon name={props.icon} />
      {props.children}
    </button>
  );
}
