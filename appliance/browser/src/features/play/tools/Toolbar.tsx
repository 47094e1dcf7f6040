import { opposite } from "chessops/util";
import { useState } from "preact/hooks";
import { locate } from "../../../api/call";
import { useServer } from "../../../api/session";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { MenuItem, MenuLink } from "../../../ui/dialogs/MenuItem";
import { Icon } from "../../../ui/Icon";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import { ChatDialog } from "../../chat/ChatDialog";
import { useChat } from "../../chat/useChat";
import { termsName } from "../clock/timeControl";
import type { Commands } from "../live/commands";
import type { Hints } from "../live/useHint";
import { type GameView, isAbortable, isRevisable, undoCount } from "../live/view";
import { nameOf } from "../seats";
import { AbortDialog, DrawDialog, ResignDialog } from "./endingDialogs";
import { HintTool } from "./HintTool";
import { PlayersDialog } from "./PlayersDialog";
import { PlayOnDialog } from "./PlayOnDialog";
import { useSoundTool } from "./useSoundTool";

interface Props {
  view: GameView;
  commands: Commands;
  hints: Hints;
  shownPly: number;
  /** Whether the server has every move on the board. */
  isSettled: boolean;
  onFlip: () => void;
  onType: () => void;
}

export function Toolbar({ view, commands, hints, shownPly, isSettled, onFlip, onType }: Props) {
  const { game, isOver, mySide, mySides, isSoleOwner, hasRival } = view;
  const [dialog, setDialog] = useState<
    "draw" | "resign" | "abort" | "chat" | "more" | "players" | "playOn"
  >();
  const sound = useSoundTool();
  const server = useServer();
  const hasChat = hasRival && server.chat !== "off";
  const chat = useChat(game.gameId, hasChat, dialog === "chat");
  const close = () => setDialog(undefined);
  const closeAnd = (act: () => void) => () => {
    close();
    act();
  };
  const isPlaying = !isOver && mySides.length > 0;
  const canRevise = isSettled && game.state !== "pending";
  const pgn = locate("games.pgn", { gameId: game.gameId }).url;
  // A phone has room for six.
  const isSoundInMenu = (hasChat && isPlaying) || hints.isOffered;

  return (
    <div class="toolbar">
      {isRevisable(view) && mySides.length > 0 && (
        <Tool
          icon="undo"
          label={t("Undo", { context: "short button: take back a move" })}
          isDisabled={!canRevise || undoCount(view) === 0}
          onPress={() => commands.undo(undoCount(view), game.moves.length)}
        />
      )}
      {isOver && isSoleOwner && mySide && game.moves.length > 0 && (
        <Tool
          icon="play"
          label={t("Play on", { context: "button: go on playing" })}
          onPress={() => setDialog("playOn")}
        />
      )}
      {hints.isOffered && <HintTool gameId={game.gameId} hints={hints} isSettled={isSettled} />}
      {isPlaying && hasRival && !game.rated && !game.inTournament && (
        <Tool
          icon="undo"
          label={t("Take back", { context: "short button: ask to undo a move" })}
          isDisabled={!isSettled || undoCount(view) === 0 || Boolean(game.takebackOffer || game.paused)}
          onPress={() => commands.takeback("offer")}
        />
      )}
      {isPlaying && (
        <Tool
          icon="draw"
          label={t("Draw", { context: "button: offer a draw" })}
          isDisabled={!isSettled || view.openSides.length > 0 || Boolean(game.drawOffer)}
          onPress={() => setDialog("draw")}
        />
      )}
      {isAbortable(view) && !isSoleOwner ? (
        <Tool
          icon="close"
          label={t("Call off", { context: "short button: abort the game" })}
          onPress={() => setDialog("abort")}
        />
      ) : (
        (isPlaying || (isSoleOwner && !isOver)) && (
          <Tool
            icon="flag"
            label={
              isPlaying
                ? t("Resign", { context: "button: give up the game" })
                : t("Stop", { context: "short button: end a game between computers" })
            }
            onPress={() => setDialog("resign")}
          />
        )
      )}
      {!isPlaying && (
        <>
          <a class="tool" href={isSoleOwner ? "/new" : "/"}>
            <Icon name="plus" />
            {t("New game")}
          </a>
          <a class="tool" href={pgn} download aria-label={t("Download PGN")}>
            <Icon name="download" />
            {t("PGN")}
          </a>
        </>
      )}
      {hasChat && (
        <Tool icon="chat" label={t("Chat")} hasNews={chat.hasUnread} onPress={() => setDialog("chat")} />
      )}
      <Tool icon="flip" label={t("Flip", { context: "short button: turn the board" })} onPress={onFlip} />
      {!isSoundInMenu && <Tool {...sound} />}
      {isPlaying && <Tool icon="more" label={t("More")} onPress={() => setDialog("more")} />}

      {!isOver && dialog === "draw" && <DrawDialog view={view} commands={commands} onClose={close} />}
      {!isOver && dialog === "resign" && <ResignDialog view={view} commands={commands} onClose={close} />}
      {isAbortable(view) && dialog === "abort" && (
        <AbortDialog view={view} commands={commands} onClose={close} />
      )}
      {!isOver && dialog === "players" && (
        <PlayersDialog game={game} commands={commands} isReady={canRevise} onClose={close} />
      )}
      {mySide && dialog === "playOn" && (
        <PlayOnDialog view={view} mySide={mySide} shownPly={shownPly} onClose={close} />
      )}
      {hasChat && dialog === "chat" && <ChatDialog chat={chat} onClose={close} />}
      {!isOver && dialog === "more" && (
        <Dialog title={t("More")} onClose={close}>
          <p class="hint">{termsName(game)}</p>
          <div class="menu">
            {mySide &&
              hasRival &&
              !game.inTournament &&
              game.clock &&
              !game.clock.days &&
              game.moves.length >= 2 && (
                <MenuItem icon="clock" onPress={closeAnd(commands.giveTime)}>
                  {t("Give {opponent} 15 seconds", { opponent: nameOf(game, opposite(mySide)) })}
                </MenuItem>
              )}
            <MenuItem icon="keyboard" onPress={closeAnd(onType)}>
              {t("Type my moves")}
            </MenuItem>
            {isSoundInMenu && (
              <MenuItem icon={sound.icon} onPress={closeAnd(sound.onPress)}>
                {sound.label}
              </MenuItem>
            )}
            {isRevisable(view) && server.engine && (
              <MenuItem icon="people" onPress={() => setDialog("players")}>
                {t("Change players")}
              </MenuItem>
            )}
            {isAbortable(view) && isSoleOwner && (
              <MenuItem icon="close" onPress={() => setDialog("abort")}>
                {t("Call off this game")}
              </MenuItem>
            )}
            <MenuLink icon="download" href={pgn}>
              {t("Download PGN")}
            </MenuLink>
          </div>
        </Dialog>
      )}
    </div>
  );
}
