import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { explain } from "../../api/explain";
import type { ChatMessage } from "../../api/operations.gen";
import { session } from "../../api/session";
import { socket } from "../../api/socket";
import { notify } from "../../ui/feedback/Toast";
import { t } from "../../words/words";
import { inReadersWords } from "../accounts/names/standIns";
import { wordsOf } from "./phrases";

export interface Chat {
  gameId: string;
  lines: ChatMessage[];
  problem?: string;
  hasUnread: boolean;
}

export function isMine(line: ChatMessage): boolean {
  return line.userId === session.value.server?.me?.userId;
}

/** What the two players have said. While the chat is closed, a new line shows as a toast. */
export function useChat(gameId: string, isOn: boolean, isOpen: boolean): Chat {
  const [lines, setLines] = useState<ChatMessage[]>([]);
  const [problem, setProblem] = useState<string>();
  const [unread, setUnread] = useState<ChatMessage>();

  useLayoutEffect(() => {
    if (!isOn) return undefined;
    let reads = 0;
    // Reading it all again costs little, and no line can then be missed or shown twice.
    async function read(): Promise<void> {
      reads += 1;
      const thisRead = reads;
      try {
        const log = await call("chat.read", { gameId });
        if (thisRead === reads) setLines(log.lines);
        setProblem(undefined);
      } catch (error) {
        setProblem(explain(error));
      }
    }
    return socket.listen({
      opened: read,
      received(message) {
        if (message.t !== "chat" || message.gameId !== gameId) return;
        if (!isMine(message.line)) setUnread(message.line);
        read();
      },
    });
  }, [gameId, isOn]);

  useLayoutEffect(() => {
    if (isOpen) setUnread(undefined);
    else if (unread)
      notify(
        t("{name}: {message}", {
          name: inReadersWords(unread.name),
          message: wordsOf(unread),
          context: "a line of chat",
        }),
      );
  }, [unread, isOpen]);

  return { gameId, lines, problem, hasUnread: unread !== undefined };
}
