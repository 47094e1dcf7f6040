import { useLayoutEffect, useState } from "preact/hooks";
import { address, navigate } from "../../state/router";
import { useStore } from "../../state/store";
import { Choice } from "../../ui/forms/Choice";
import type { ScreenProps } from "../../ui/Page";
import { Page } from "../../ui/Page";
import { Tabs } from "../../ui/Tabs";
import { t } from "../../words/words";
import { AddPlayersDialog } from "./director/AddPlayersDialog";
import { DirectorBar, WaysToShow } from "./director/DirectorBar";
import { Proposal } from "./director/Proposal";
import { Following } from "./Following";
import { PrizeLists } from "./prizes/PrizeLists";
import { Fixtures } from "./teams/Matches";
import { isDirector, type Tournament, useTournament } from "./tournament";
import { Bracket } from "./views/Bracket";
import { History } from "./views/History";
import { MyBoard } from "./views/MyBoard";
import { Players } from "./views/Players";
import { Rounds } from "./views/Rounds";
import { hasCrosstable, Standings } from "./views/Standings";
import { Notes } from "./views/Timers";
import { PostponedGames, ReportsToConfirm } from "./weeks/LooseEnds";
import { MyWeeks } from "./weeks/MyWeeks";
import { outline } from "./words";

type Tab = "games" | "standings" | "players" | "history";

export default function TournamentScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => <TournamentPage tournament={tournament} />}
    </Following>
  );
}

function likeliestTab({ phase, league }: Tournament): Tab {
  if ((phase === "entering" && !league) || address.value.searchParams.get("tab") === "players")
    return "players";
  return phase === "closed" ? "standings" : "games";
}

function TournamentPage({ tournament }: { tournament: Tournament }) {
  // The choice holds only until a round is paired or unpaired, or the tournament is finished.
  const stage = `${tournament.rounds.length} ${tournament.phase === "closed"}`;
  const [chosen, setChosen] = useState<{ stage: string; tab: Tab }>();
  const [isAdding, setAdding] = useState(false);
  const path = `/tournaments/${tournament.tournamentId}`;
  const nextRound = String(tournament.rounds.length + 1);
  const asked = useStore(address).searchParams.get("pair");
  const isPairing = asked === nextRound && isDirector(tournament) && tournament.nextStage !== undefined;
  const stopPairing = () => navigate(path, { replace: true });
  useLayoutEffect(() => {
    if (asked && !isPairing) stopPairing();
  }, [asked, isPairing]);

  const tab = chosen?.stage === stage ? chosen.tab : likeliestTab(tournament);
  const tabs = { games: t("Games"), standings: t("Standings"), players: t("Players") };
  const add = () => setAdding(true);
  if (isPairing) {
    return (
      <Page title={tournament.settings.name} width="roomy" look="with-next-step">
        <Proposal tournament={tournament} onClose={stopPairing} />
      </Page>
    );
  }
  return (
    <Page
      title={tournament.settings.name}
      width="roomy"
      look={isDirector(tournament) ? "with-next-step" : ""}
    >
      <p class="subtitle hint">
        {outline(tournament)}
        {tournament.eventId && " · "}
        {tournament.eventId && <a href={`/tournaments/events/${tournament.eventId}`}>{t("All sections")}</a>}
      </p>
      <Notes tournament={tournament} />
      <MyBoard tournament={tournament} />
      <MyWeeks tournament={tournament} />
      <Tabs<Tab>
        label={t("Tournament")}
        tabs={
          isDirector(tournament)
            ? { ...tabs, history: t("History", { context: "tab: what was done in a tournament" }) }
            : tabs
        }
        value={tab}
        onChange={(name) => setChosen({ stage, tab: name })}
      >
        {tab === "games" && <Rounds tournament={tournament} />}
        {tab === "standings" && <Tables tournament={tournament} />}
        {tab === "games" && <ReportsToConfirm tournament={tournament} />}
        {(tab === "games" || tab === "standings") && <PostponedGames tournament={tournament} />}
        {tab === "games" && <Fixtures tournament={tournament} />}
        {tab === "players" && <Players tournament={tournament} onAdd={add} />}
        {tab === "history" && <History tournament={tournament} />}
      </Tabs>
      {isDirector(tournament) ? (
        <DirectorBar
          tournament={tournament}
          onAdd={add}
          onPair={() =>
            navigate(
              tournament.settings.format === "keizer" ? `${path}/attendance` : `${path}?pair=${nextRound}`,
            )
          }
        />
      ) : (
        <div class="menu footnote">
          <WaysToShow tournament={tournament} />
        </div>
      )}
      {isAdding && <AddPlayersDialog tournament={tournament} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Tables({ tournament }: { tournament: Tournament }) {
  const [view, setView] = useState("ranks");
  const { bracket, rounds } = tournament;
  const options = [
    { value: "ranks", label: t("Ranking", { context: "the plain standings, as against the crosstable" }) },
    { value: "cross", label: t("Crosstable") },
  ];
  return (
    <>
      {bracket && rounds.length > 0 && <Bracket tournament={tournament} />}
      {hasCrosstable(tournament) && (
        <Choice
          legend={t("Show", { context: "label: which table to show" })}
          isLegendHidden
          options={options}
          value={view}
          onChange={setView}
        />
      )}
      <Standings tournament={tournament} isCrosstable={hasCrosstable(tournament) && view === "cross"} />
      {tournament.hasPrizes && <PrizeLists tournament={tournament} />}
    </>
  );
}
