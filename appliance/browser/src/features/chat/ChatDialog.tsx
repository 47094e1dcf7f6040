import type { TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Phrase } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { inReadersWords } from "../accounts/names/standIns";
import { PHRASES, wordsOf } from "./phrases";
import { type Chat, isMine } from "./useChat";

export function ChatDialog({ chat, onClose }: { chat: Chat; onClose: () => void }) {
  const server = useServer();
  const action = useAction();
  const log = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState("");
  const send = (line: { text: string } | { phrase: Phrase }) =>
    call("chat.say", { gameId: chat.gameId, ...line });

  // A frame later, as a dialog that is not yet open has no height.
  useLayoutEffect(() => {
    requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [chat.lines]);

  function sendDraft(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (draft.trim()) action.run(() => send({ text: draft }).then(() => setDraft("")));
  }

  return (
    <Dialog title={t("Chat")} onClose={onClose}>
      <p class="hint">{t("The two of you and the club's admins can read this.")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <div ref={log} class="chat-log" role="log" aria-label={t("Messages")} tabIndex={0}>
        {chat.lines.length === 0 && <span class="hint centred">{t("Say hello!")}</span>}
        {chat.lines.map((line, index) => (
          <p key={index} class={isMine(line) ? "mine" : ""}>
            <span class="visually-hidden">{inReadersWords(line.name)}: </span>
            {wordsOf(line)}
          </p>
        ))}
      </div>
      <Problem text={action.problem ?? chat.problem} />
      <div class="phrases">
        {(Object.keys(PHRASES) as Phrase[]).map((phrase) => (
          <Button key={phrase} look="small" onClick={() => action.run(() => send({ phrase }))}>
            {PHRASES[phrase]}
          </Button>
        ))}
      </div>
      {server.chat === "free" && (
        <form class="copy-row" onSubmit={sendDraft}>
          <input
            type="text"
            aria-label={t("Your message")}
            placeholder={t("Say something kind")}
            maxLength={140}
            autocomplete="off"
            enterkeyhint="send"
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="button primary">
            {t("Send", { context: "button: send a chat message" })}
          </button>
        </form>
      )}
    </Dialog>
  );
}
