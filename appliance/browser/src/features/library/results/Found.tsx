import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ApiError, call, type Request } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { LibraryPage } from "../../../api/operations.gen";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button, ShowMore } from "../../../ui/buttons";
import { Empty, Loaded, Problem } from "../../../ui/feedback/states";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { Dropdown } from "../../../ui/forms/Select";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { usePages } from "../../../ui/hooks/usePages";
import { t } from "../../../words/words";
import { DownloadFound } from "../reference/DownloadFound";
import { Explanation } from "../search/Explanation";
import { type Among, joined, term, withTerm } from "../search/query";
import { FoundMenu } from "./FoundMenu";
import { GameRows } from "./GameRows";
import { PlayersTable } from "./PlayersTable";
import { ReviewProgress, useBulkReview } from "./ReviewAll";

type Order = NonNullable<Request<"library.search">["sort"]>;

const ORDERS: Option<Order>[] = [
  { value: "newest", label: t("Newest first") },
  { value: "oldest", label: t("Oldest first") },
  { value: "added", label: t("Last added") },
  { value: "rating", label: t("Highest rated") },
];
const VIEWS: Option<"games" | "players">[] = [
  { value: "games", label: t("Games") },
  { value: "players", label: t("Players") },
];

/** A query that the server turns down is an answer, which trying again would not change. */
async function search(request: Request<"library.search">): Promise<LibraryPage & { refusal?: string }> {
  try {
    return await call("library.search", request);
  } catch (error) {
    if (!(error instanceof ApiError && [400, 403].includes(error.status))) throw error;
    return { games: [], total: 0, explanation: [], refusal: explain(error) };
  }
}

interface Props {
  /** The term that says where to look, if any. The page explains it in its own way. */
  scope: string;
  among?: Among;
  query: string;
  onSearch: (query: string) => void;
  keptIn?: string;
  onChanged?: () => void;
  whenEmpty: ComponentChildren;
  /** Offered when the query finds nothing. */
  elsewhere?: ComponentChildren;
}

/** The games that a query finds, or their players, and what can be done with them. */
export function Found({ scope, among, query, onSearch, keptIn, onChanged, whenEmpty, elsewhere }: Props) {
  const { searchParams } = useStore(address);
  const sort = ORDERS.find(({ value }) => value === searchParams.get("sort"))?.value ?? "newest";
  const view = searchParams.get("view") === "players" ? "players" : "games";
  const whole = joined(scope, query);
  const found = usePages((cursor) => search({ q: whole, among, sort, cursor }), [whole, among, sort]);
  const isReference = among === "reference";
  const reviewing = useBulkReview(found.reload, !isReference);
  const starting = useAction();
  const [hasMenu, setHasMenu] = useState(false);

  function renew(): void {
    found.reload();
    onChanged?.();
  }

  function showPlayer(name: string): void {
    onSearch(withTerm(query, ["player"], term("player", name)));
    changeSearch({ view: "" }, { replace: true });
  }

  const tools = (total: number, mostAtOnce: number) => (
    <div class="found-tools">
      <h2 aria-live="polite">{t("{count, plural, one {# game} other {# games}}", { count: total })}</h2>
      <Choice
        legend={t("Show", { context: "label of a choice: games or players" })}
        isLegendHidden
        options={VIEWS}
        value={view}
        onChange={(next) => changeSearch({ view: next }, { replace: true })}
      />
      {view === "games" && (
        <Dropdown
          aria-label={t("Order", { context: "how a list is sorted" })}
          options={ORDERS}
          value={sort}
          onChange={(next) => changeSearch({ sort: next }, { replace: true })}
        />
      )}
      {isReference ? (
        <DownloadFound query={whole} total={total} most={mostAtOnce} />
      ) : (
        <>
          <Button
            look="small"
            aria-busy={starting.isBusy}
            onClick={() => starting.run(() => attempt(reviewing.start(whole)))}
          >
            {t("Review all")}
          </Button>
          <Button
            look="small"
            icon="more"
            aria-label={t("Save, collect, download or delete")}
            onClick={() => setHasMenu(true)}
          />
        </>
      )}
    </div>
  );

  function show(pages: Awaited<ReturnType<typeof search>>[]) {
    const { total = 0, explanation = [], indexing, mostAtOnce = Infinity, refusal } = pages[0] ?? {};
    if (refusal) return <Refused reason={refusal} onClear={query ? () => onSearch("") : undefined} />;
    const games = new Map(pages.flatMap((page) => page.games).map((game) => [game.gameId, game]));
    return (
      <>
        <Explanation
          query={query}
          among={among}
          terms={explanation.slice(scope ? 1 : 0)}
          onSearch={onSearch}
        />
        {indexing ? (
          <p class="hint">
            {t(
              "The index is being rebuilt, so {count, plural, one {# game} other {# games}} may be missing for now.",
              { count: indexing },
            )}
          </p>
        ) : null}
        {total === 0 && (query ? <NoMatch>{elsewhere}</NoMatch> : whenEmpty)}
        {total > 0 && tools(total, mostAtOnce)}
        {total > mostAtOnce && view === "players" && (
          <Empty icon="people">
            {t("Players are listed for up to {most, number} reference games. Narrow the search first.", {
              most: mostAtOnce,
            })}
          </Empty>
        )}
        {total > 0 && total <= mostAtOnce && view === "players" && (
          <PlayersTable
            query={whole}
            among={among}
            edition={pages[0]}
            onPlayer={showPlayer}
            onChanged={renew}
          />
        )}
        {total > 0 && view === "games" && (
          <GameRows games={[...games.values()]} keptIn={keptIn} onChanged={renew} />
        )}
        {view === "games" && <ShowMore look="show-more" onClick={found.showMore} />}
        {hasMenu && (
          <FoundMenu query={whole} total={total} onChanged={renew} onClose={() => setHasMenu(false)} />
        )}
      </>
    );
  }

  return (
    <>
      {!isReference && <ReviewProgress {...reviewing} />}
      <Loaded load={found}>{show}</Loaded>
    </>
  );
}

function NoMatch({ children }: { children: ComponentChildren }) {
  return (
    <Empty icon="search">
      <p role="status">{t("No game here matches. Take a term away, or look among more games.")}</p>
      {children}
    </Empty>
  );
}

function Refused({ reason, onClear }: { reason: string; onClear?: () => void }) {
  return (
    <>
      <Problem text={reason} />
      {onClear && (
        <Button look="show-more" onClick={onClear}>
          {t("Clear the search")}
        </Button>
      )}
    </>
  );
}
