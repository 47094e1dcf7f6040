import { useLayoutEffect, useState } from "preact/hooks";
import { address, navigate } from "../app/router";
import type { ScreenProps } from "../app/screens";
import { useStore } from "../state/store";
import { AddPlayersDialog } from "../tournaments/AddPlayersDialog";
import { Bracket } from "../tournaments/Bracket";
import { DirectorBar, WaysToShow } from "../tournaments/DirectorBar";
import { Following } from "../tournaments/Following";
import { History } from "../tournaments/History";
import { MyBoard } from "../tournaments/MyBoard";
import { Players } from "../tournaments/Players";
import { Proposal } from "../tournaments/Proposal";
import { Rounds } from "../tournaments/Rounds";
import { Standings } from "../tournaments/Standings";
import { Notes } from "../tournaments/Timers";
import { isDirector, type Tournament, useTournament } from "../tournaments/tournament";
import { outline } from "../tournaments/words";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";

type Tab = "games" | "standings" | "players" | "history";

export default function TournamentScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => <TournamentPage tournament={tournament} />}
    </Following>
  );
}

function likeliestTab({ phase }: Tournament): Tab {
  if (phase === "entering") return "players";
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
  const isPairing = asked === nextRound && isDirector(tournament) && tournament.nextRoundName !== undefined;
  const stopPairing = () => navigate(path, { replace: true });
  useLayoutEffect(() => {
    if (asked && !isPairing) stopPairing();
  }, [asked, isPairing]);

  const tab = chosen?.stage === stage ? chosen.tab : likeliestTab(tournament);
  const tabs = { games: "Games", standings: "Standings", players: "Players" };
  const add = () => setAdding(true);
  if (isPairing) {
    return (
      <Page title={tournament.settings.name} width="roomy">
        <Proposal tournament={tournament} onClose={stopPairing} />
      </Page>
    );
  }
  return (
    <Page title={tournament.settings.name} width="roomy">
      <p class="subtitle hint">
        {outline(tournament)}
        {tournament.eventId && " · "}
        {tournament.eventId && <a href={`/tournaments/events/${tournament.eventId}`}>All sections</a>}
      </p>
      <Notes tournament={tournament} />
      <MyBoard tournament={tournament} />
      <Tabs<Tab>
        label="Tournament"
        tabs={isDirector(tournament) ? { ...tabs, history: "History" } : tabs}
        value={tab}
        onChange={(name) => setChosen({ stage, tab: name })}
      >
        {tab === "games" && <Rounds tournament={tournament} />}
        {tab === "standings" && <Tables tournament={tournament} />}
        {tab === "players" && <Players tournament={tournament} onAdd={add} />}
        {tab === "history" && <History tournament={tournament} />}
      </Tabs>
      {isDirector(tournament) ? (
        <DirectorBar
          tournament={tournament}
          onAdd={add}
          onPair={() => navigate(`${path}?pair=${nextRound}`)}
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
  const { bracket, rounds, settings } = tournament;
  const hasCrosstable = rounds.length > 0 && !bracket && settings.format !== "arena";
  const options = [
    { value: "ranks", label: "Ranking" },
    { value: "cross", label: "Crosstable" },
  ];
  return (
    <>
      {bracket && rounds.length > 0 && <Bracket tournament={tournament} />}
      {hasCrosstable && (
        <Choice legend="Show" isLegendHidden options={options} value={view} onChange={setView} />
      )}
      <Standings tournament={tournament} isCrosstable={hasCrosstable && view === "cross"} />
    </>
  );
}
