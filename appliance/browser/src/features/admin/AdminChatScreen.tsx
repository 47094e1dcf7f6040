import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { OverheardMessage } from "../../api/operations.gen";
import { ShowMore } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { usePages } from "../../ui/hooks/usePages";
import { moment } from "../../words/formats";
import { t } from "../../words/words";
import { inReadersWords } from "../accounts/names/standIns";
import { wordsOf } from "../chat/phrases";
import { AdminPage } from "./AdminPage";

export default function AdminChatScreen() {
  return (
    <AdminPage>
      <AllChat />
    </AdminPage>
  );
}

function AllChat() {
  const [search, setSearch] = useState("");
  const pages = usePages((cursor) => call("chat.all", { search, cursor }), [search]);
  const whenEmpty = search
    ? t("Nobody with a name like that has chatted.")
    : t("Nobody has said anything yet.");
  return (
    <>
      <p class="hint">
        {t("What players have said in their games, newest first. They are told that admins can read it.")}
      </p>
      <div class="search-row">
        <input
          type="search"
          aria-label={t("Search chat")}
          placeholder={t("Search by username")}
          maxLength={40}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <Loaded load={pages}>
        {(loaded) => <Messages lines={loaded.flatMap(({ lines }) => lines)} whenEmpty={whenEmpty} />}
      </Loaded>
      <ShowMore label={t("Show older lines")} look="show-more" onClick={pages.showMore} />
    </>
  );
}

function Messages({ lines, whenEmpty }: { lines: OverheardMessage[]; whenEmpty: string }) {
  if (lines.length === 0) {
    return <Empty icon="chat">{whenEmpty}</Empty>;
  }
  return (
    <ul class="rows overheard">
      {lines.map(({ id, gameId, name, to, text, phrase, saidAt }) => (
        <li key={id} class="row">
          <div class="row-words">
            <span>{wordsOf({ text, phrase })}</span>{" "}
            <span class="hint">
              {t("{sender} to {recipient}", { sender: inReadersWords(name), recipient: inReadersWords(to) })}{" "}
              · {moment(saidAt)}
            </span>
          </div>
          <a class="button small quiet" href={`/game/${gameId}`}>
            {t("Game", { context: "button: open the game" })}
          </a>
        </li>
      ))}
    </ul>
  );
}
