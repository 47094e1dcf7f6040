import { useState } from "preact/hooks";
import { call, type Request } from "../../../api/call";
import type { DrillCard } from "../../../api/operations.gen";
import { IconButton, ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { optionsOf, Select } from "../../../ui/forms/Select";
import { usePages } from "../../../ui/hooks/usePages";
import { day } from "../../../words/formats";
import { say, t } from "../../../words/words";
import { LearnPage } from "../LearnPage";
import { Thumbnail } from "../Thumbnail";
import { CardMenu } from "./CardMenu";

const FILTERS = {
  all: {},
  mistakes: { kind: "mistake" },
  openings: { kind: "repertoire" },
  own: { kind: "own" },
  paused: { suspended: true },
} satisfies Record<string, Request<"training.cards">>;
type Filter = keyof typeof FILTERS;
const OPTIONS = optionsOf<Filter>({
  all: t("All cards"),
  mistakes: t("From my mistakes"),
  openings: t("From my openings"),
  own: t("Made by me", { context: "filter: drill cards" }),
  paused: t("Paused", { context: "filter: drill cards" }),
});
const PAGE_CARDS = 24;

function standing({ state, due }: DrillCard): string {
  if (state === "new") return t("New", { context: "a drill card" });
  if (state === "suspended") return t("Paused", { context: "a drill card" });
  return new Date(due) <= new Date()
    ? t("Due today", { context: "a drill card" })
    : t("Due {day}", { day: day(due), context: "a drill card" });
}

export default function DrillCardsScreen() {
  const [filter, setFilter] = useState<Filter>("all");
  const [chosen, choose] = useState<DrillCard>();
  const load = usePages(
    (cursor) => call("training.cards", { ...FILTERS[filter], limit: PAGE_CARDS, cursor }),
    [filter],
  );
  const cards = load.value?.flatMap((page) => page.cards);
  return (
    <LearnPage>
      <div class="learn-grid">
        <Select
          label={t("Show", { context: "label of a filter" })}
          options={OPTIONS}
          value={filter}
          onChange={setFilter}
        />
      </div>
      <Loaded load={{ ...load, value: cards }}>
        {(cards) =>
          cards.length === 0 ? (
            <Empty icon="cards">
              {t("There are no such cards. You can make one from any position on the analysis board.")}
            </Empty>
          ) : (
            <ul class="learn-grid">
              {cards.map((card) => (
                <li key={card.cardId} class="item-card">
                  <Thumbnail fen={card.fen} lastMove={card.lastMove} />
                  <div class="row-words">
                    <p>{say(card.promptMessage)}</p>
                    <p class="hint">{standing(card)}</p>
                  </div>
                  <IconButton
                    icon="more"
                    label={t("This card", { context: "a drill card" })}
                    onClick={() => choose(card)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore onClick={load.showMore} />
      {chosen && <CardMenu card={chosen} onChanged={load.reload} onClose={() => choose(undefined)} />}
    </LearnPage>
  );
}
