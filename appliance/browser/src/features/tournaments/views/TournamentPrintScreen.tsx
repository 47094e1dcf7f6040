import { useState } from "preact/hooks";
import type { TournamentBoard, TournamentEntrant, TournamentRound } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { address, changeSearch } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { Check } from "../../../ui/forms/Check";
import { Select } from "../../../ui/forms/Select";
import { useRootClass } from "../../../ui/hooks/useRootClass";
import { PageLanguage } from "../../../ui/language/PageLanguage";
import type { ScreenProps } from "../../../ui/Page";
import { Page } from "../../../ui/Page";
import { sideName, t } from "../../../words/words";
import { Following } from "../Following";
import { PrizeLists } from "../prizes/PrizeLists";
import { roundName } from "../stages";
import { MatchSheets } from "../teams/MatchSheets";
import { byName, isOn, nameAt, nameOf, type Tournament, useTournament } from "../tournament";
import { postponement } from "../weeks/games";
import { byeInWords, HEADS, outline, RESULTS } from "../words";
import { Bracket } from "./Bracket";
import { Absentees } from "./Rounds";
import { Standings } from "./Standings";

type Sheet = "pairings" | "names" | "standings" | "crosstable" | "prizes";

export default function TournamentPrintScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => <Printable tournament={tournament} />}
    </Following>
  );
}

function Printable({ tournament: whole }: { tournament: Tournament }) {
  // The choices are in the address, since choosing a language loads the page again.
  const { searchParams } = useStore(address);
  const choose = (choice: Record<string, string>) => changeSearch(choice, { replace: true });
  const [likeliest] = useState<Sheet>(
    whole.phase === "playing" || whole.settings.format === "team_match" ? "pairings" : "standings",
  );
  const showsRealNames = searchParams.get("realNames") !== "no";
  const tournament = showsRealNames ? whole : { ...whole, realNames: {} };
  useRootClass("for-print-out");
  const round = tournament.rounds[Number(searchParams.get("round")) - 1] ?? lastOf(tournament.rounds);
  const sheets: { value: Sheet; label: string }[] = [
    { value: "standings", label: t("Standings") },
    {
      value: "crosstable",
      label: tournament.bracket ? t("Bracket", { context: "a knockout's tree of matches" }) : t("Crosstable"),
    },
    { value: "pairings", label: whole.league ? t("Match cards") : t("Pairings, by board") },
    { value: "names", label: t("Pairings, by name") },
  ];
  const offered = round ? sheets : sheets.slice(0, 1);
  if (tournament.hasPrizes) offered.push({ value: "prizes", label: t("Prizes") });
  const asked = searchParams.get("sheet") ?? likeliest;
  const sheet = offered.find(({ value }) => value === asked)?.value ?? "standings";
  return (
    <Page title={tournament.settings.name} width="roomy">
      <p class="subtitle hint">{outline(tournament)}</p>
      <div class="print-choices stack">
        <Select
          label={t("What to print")}
          options={offered}
          value={sheet}
          onChange={(chosen) => choose({ sheet: chosen })}
        />
        <PageLanguage />
        {Object.keys(whole.realNames).length > 0 && (
          <Check
            isChecked={showsRealNames}
            onChange={(isChecked) => choose({ realNames: isChecked ? "" : "no" })}
          >
            {t("Show real names")}
          </Check>
        )}
        <div class="button-row">
          <a class="button" href={`/tournaments/${tournament.tournamentId}`}>
            {t("Back")}
          </a>
          <Button look="primary" icon="print" onClick={() => print()}>
            {t("Print", { context: "button" })}
          </Button>
        </div>
      </div>
      <div class={`printed stack ${sheet}`}>
        {round && sheet === "pairings" && <ByBoard {...{ tournament, round }} />}
        {round && sheet === "names" && <ByName {...{ tournament, round }} />}
        {sheet === "standings" && <Standings tournament={tournament} />}
        {sheet === "prizes" && <PrizeLists tournament={tournament} />}
        {sheet === "crosstable" &&
          (tournament.bracket ? (
            <Bracket tournament={tournament} />
          ) : (
            <Standings tournament={tournament} isCrosstable />
          ))}
      </div>
    </Page>
  );
}

interface Props {
  tournament: Tournament;
  round: TournamentRound;
}

function placeOf(board?: TournamentBoard) {
  return board?.gameId
    ? t("Screen", { context: "in place of a table's number: played on screens" })
    : board?.table;
}

function ByBoard({ tournament, round }: Props) {
  if (round.matches) return <MatchSheets {...{ tournament, round }} />;
  const columns: Column<TournamentBoard>[] = [
    { heading: HEADS.table, isFigure: true, cell: placeOf },
    { heading: sideName("white"), cell: ({ white }) => nameAt(tournament, white) },
    {
      heading: t("Result"),
      cell: (board) => (board.result ? RESULTS[board.result] : board.isPostponed && postponement(board)),
    },
    {
      heading: sideName("black"),
      cell: ({ black }) => (black ? nameAt(tournament, black) : byeInWords(tournament)),
    },
  ];
  return (
    <>
      <h2>{roundName(round.stage)}</h2>
      <DataTable
        label={t("Pairings")}
        columns={columns}
        rows={round.boards}
        keyOf={({ boardId }) => boardId}
      />
      <Absentees tournament={tournament} round={round} />
    </>
  );
}

function ByName({ tournament, round }: Props) {
  const seatOf = (entrant: TournamentEntrant) => {
    const board = lastOf(round.boards.filter((one) => isOn(one, entrant.startNumber)));
    if (!board?.black)
      return {
        entrant,
        opponent: board ? byeInWords(tournament) : t("Not paired", { context: "a player, in this round" }),
      };
    const isWhite = board.white === entrant.startNumber;
    const opponent = nameAt(tournament, isWhite ? board.black : board.white);
    return { entrant, opponent, place: placeOf(board), color: sideName(isWhite ? "white" : "black") };
  };
  const columns: Column<ReturnType<typeof seatOf>>[] = [
    { heading: HEADS.name, cell: ({ entrant }) => <strong>{nameOf(tournament, entrant)}</strong> },
    { heading: HEADS.table, cell: ({ place }) => place },
    { heading: t("Colour", { context: "column: White or Black" }), cell: ({ color }) => color },
    { heading: t("Opponent"), cell: ({ opponent }) => opponent },
  ];
  const rows = byName(tournament).map(seatOf);
  return (
    <>
      <h2>{roundName(round.stage)}</h2>
      <DataTable
        label={t("Pairings")}
        columns={columns}
        rows={rows}
        keyOf={({ entrant }) => entrant.entrantId}
      />
    </>
  );
}
