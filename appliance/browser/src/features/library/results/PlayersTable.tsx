import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { PlayerFigures } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Button } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { useLoad } from "../../../ui/hooks/useLoad";
import { figure, percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { shownName } from "../../accounts/names/pupils";
import { NamesDialog } from "../imports/NamesDialog";
import type { Among } from "../search/query";

function tally(
  heading: string,
  of: (player: PlayerFigures) => number,
  isExtra = false,
): Column<PlayerFigures> {
  return { heading, cell: (player) => figure(of(player)), sortBy: of, isFigure: true, isExtra };
}

function scoreOf({ wins, draws, losses }: PlayerFigures): number | undefined {
  const decided = wins + draws + losses;
  return decided > 0 ? (100 * (wins + draws / 2)) / decided : undefined;
}

function percentage(
  heading: string,
  of: (player: PlayerFigures) => number | undefined,
): Column<PlayerFigures> {
  function cell(player: PlayerFigures): string {
    const share = of(player);
    return share === undefined ? "–" : percent(share);
  }
  return { heading, cell, sortBy: (player) => of(player) ?? -1, isFigure: true };
}

const FIGURES: Column<PlayerFigures>[] = [
  tally(t("Games"), ({ games }) => games, true),
  tally(t("Won", { context: "column: games won" }), ({ wins }) => wins, true),
  tally(t("Drawn", { context: "column: games drawn" }), ({ draws }) => draws, true),
  tally(t("Lost", { context: "column: games lost" }), ({ losses }) => losses, true),
  percentage(t("Score", { context: "column: share of the points" }), scoreOf),
];
const FROM_REVIEWS: Column<PlayerFigures>[] = [
  tally(t("Reviewed", { context: "column: games reviewed" }), ({ reviewed }) => reviewed, true),
  percentage(t("Accuracy"), ({ accuracy }) => accuracy),
  {
    ...tally(t("Blunders"), ({ blunders }) => blunders),
    cell: ({ reviewed, blunders }) => (reviewed ? figure(blunders) : "–"),
  },
];

interface Props {
  query: string;
  among?: Among;
  /** Changes when the figures may have. */
  edition: unknown;
  onPlayer: (name: string) => void;
  onChanged: () => void;
}

export function PlayersTable({ query, among, edition, onPlayer, onChanged }: Props) {
  const load = useLoad(() => call("library.players", { q: query, among }), [query, among, edition]);
  const hasReviews = among !== "reference";
  const hasAccount = useServer().me?.role !== "guest";
  const [isNaming, setNaming] = useState(false);
  const names: Column<PlayerFigures> = {
    heading: t("Player"),
    sortBy: ({ name }) => shownName(name),
    cell: ({ name, wins, draws, losses }) => (
      <button type="button" class="player-link" onClick={() => onPlayer(name)}>
        {shownName(name)}{" "}
        <span class="hint">
          +{wins} ={draws} −{losses}
        </span>
      </button>
    ),
  };
  return (
    <>
      <Loaded load={load}>
        {({ players, total }) => (
          <>
            <DataTable
              label={t("Players")}
              columns={[names, ...FIGURES, ...(hasReviews ? FROM_REVIEWS : [])]}
              rows={players}
              keyOf={({ name }) => name}
            />
            <div class="heading">
              <p class="hint">
                {total > players.length &&
                  t("These {shown, number} of {total, number} players have the most games.", {
                    shown: players.length,
                    total,
                  })}{" "}
                {hasReviews && t("Accuracy and blunders come from the reviewed games.")}
              </p>
              {hasAccount && (
                <Button look="small" onClick={() => setNaming(true)}>
                  {t("Join spellings of a name")}
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
      {isNaming && <NamesDialog onSaved={onChanged} onClose={() => setNaming(false)} />}
    </>
  );
}
