import { useState } from "preact/hooks";
import { call, type Request } from "../../../api/call";
import type { DrillCard } from "../../../api/operations.gen";
import { IconButton, ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { Select } from "../../../ui/forms/Select";
import { usePages } from "../../../ui/hooks/usePages";
import { day } from "../../../words/formats";
import { LearnPage } from "../LearnPage";
import { Thumbnail } from "../Thumbnail";
import { CardMenu } from "./CardMenu";

const FILTERS = {
  "All cards": {},
  "From my mistakes": { kind: "mistake" },
  "From my openings": { kind: "repertoire" },
  "Made by me": { kind: "own" },
  Paused: { suspended: true },
} satisfies Record<string, Request<"training.cards">>;
type Filter = keyof typeof FILTERS;
const OPTIONS = (Object.keys(FILTERS) as Filter[]).map((value) => ({ value, label: value }));
const PAGE_CARDS = 24;

function standing({ state, due }: DrillCard): string {
  if (state === "new") return "New";
  if (state === "suspended") return "Paused";
  return new Date(due) <= new Date() ? "Due today" : `Due ${day(due)}`;
}

export default function DrillCardsScreen() {
  const [filter, setFilter] = useState<Filter>("All cards");
  const [chosen, choose] = useState<DrillCard>();
  const load = usePages(
    (cursor) => call("training.cards", { ...FILTERS[filter], limit: PAGE_CARDS, cursor }),
    [filter],
  );
  const cards = load.value?.flatMap((page) => page.cards);
  return (
    <LearnPage>
      <div class="learn-grid">
        <Select label="Show" options={OPTIONS} value={filter} onChange={setFilter} />
      </div>
      <Loaded load={{ ...load, value: cards }}>
        {(cards) =>
          cards.length === 0 ? (
            <Empty icon="cards">
              There are no such cards. You can make one from any position on the analysis board.
            </Empty>
          ) : (
            <ul class="learn-grid">
              {cards.map((card) => (
                <li key={card.cardId} class="item-card">
                  <Thumbnail fen={card.fen} lastMove={card.lastMove} />
                  <div class="row-words">
                    <p>{card.prompt}</p>
                    <p class="hint">{standing(card)}</p>
                  </div>
                  <IconButton icon="more" label="This card" onClick={() => choose(card)} />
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
