import { useId, useState } from "preact/hooks";
import type { Fixture } from "../../../api/operations.gen";
import { address, navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Form } from "../../../ui/forms/Form";
import { Labelled } from "../../../ui/forms/Labelled";
import type { ScreenProps } from "../../../ui/Page";
import { sideName, t } from "../../../words/words";
import { upTo } from "../fields";
import { asRequested, candidates, type Drafts, likeliestSeats, type Seat, teamsOf } from "./drafts";
import { LeaguePage, type LeagueProps } from "./LeaguePage";
import { fixtureName, restingIn, teamName } from "./league";
import { LONGEST_TEAM_NAME, MatchRules } from "./MatchRules";

const ONLY_MATCH: Fixture[] = [{ home: 0, away: 1 }];

export default function LineUpsScreen({ id }: ScreenProps) {
  const round = Number(useStore(address).searchParams.get("round"));
  return (
    <LeaguePage id={id} title={t("Line-ups")}>
      {(props) => <LineUpsForm key={round} {...props} round={round} />}
    </LeaguePage>
  );
}

function fixturesOf({ tournament: { rounds, settings }, league }: LeagueProps, round: number) {
  if (round === rounds.length) return rounds[round - 1]?.matches;
  if (round !== rounds.length + 1) return undefined;
  return round === 1 && settings.format === "team_match" ? ONLY_MATCH : league.fixtures[0];
}

function LineUpsForm({ tournament, league, round }: LeagueProps & { round: number }) {
  // Only what was typed is kept, so another director's changes to other matches show, and stay.
  const [drafts, setDrafts] = useState<Drafts>({});
  const [chosenColors, setColors] = useState(league.homeColors);
  const [typedNames, setNames] = useState(() => [0, 1].map((team) => teamName(tournament, team)));
  const fixtures = fixturesOf({ tournament, league }, round);
  if (!fixtures) return <p>{t("Only the latest round and the next can be lined up.")}</p>;

  const isNew = round > tournament.rounds.length;
  const isNewCard = fixtures === ONLY_MATCH;
  const colors = isNewCard ? chosenColors : league.homeColors;
  const seatsOf = (team: number) => {
    const seats = drafts[team] ?? likeliestSeats(tournament, round, team);
    return colors.map((_, board) => seats[board] ?? { text: "" });
  };
  const requested = (team: number) => seatsOf(team).map((seat) => asRequested(tournament, seat));
  const matches = fixtures
    .filter((fixture) => isNew || teamsOf(fixture).some((team) => drafts[team]))
    .map(({ home, away }) => ({ home, away, homePlayers: requested(home), awayPlayers: requested(away) }));

  async function save(): Promise<void> {
    let ifMatch = tournament.version;
    if (isNewCard) {
      const rules = { teams: typedNames, homeColors: colors, win: league.win, draw: league.draw };
      ifMatch = (await tournament.change("tournaments.setTeams", rules)).version;
    }
    if (matches.length > 0) await tournament.change("tournaments.lineUp", { round, matches, ifMatch });
    navigate(`/tournaments/${tournament.tournamentId}`, { replace: true });
  }

  const lineUp = (team: number, isHome: boolean) => (
    <div class="stack">
      {isNewCard && (
        <TeamName
          label={isHome ? t("Home team") : t("Visiting team")}
          value={typedNames[team] ?? ""}
          onChange={(name) => setNames(typedNames.map((old, index) => (index === team ? name : old)))}
        />
      )}
      <LineUp
        team={isNewCard ? (isHome ? t("Home team") : t("Visiting team")) : teamName(tournament, team)}
        heading={isNewCard ? t("Players") : teamName(tournament, team)}
        seats={seatsOf(team)}
        isWhite={colors.map((color) => (color === "w") === isHome)}
        suggestions={candidates(tournament, round, team)}
        onChange={(seats) => setDrafts({ ...drafts, [team]: seats })}
      />
    </div>
  );
  const resting = !isNewCard && restingIn(tournament, fixtures);
  return (
    <Form submitLabel={isNew ? t("Start the games") : t("Save the line-ups")} onSubmit={save}>
      {isNewCard && <MatchRules colors={colors} onChange={setColors} />}
      <p class="hint">
        {t(
          "Type or paste the names, each with a rating if you like. An empty board is forfeited. You can change a board until it has a result.",
        )}
      </p>
      {fixtures.map((fixture) => (
        <section key={fixture.home} class="stack">
          {!isNewCard && <h2>{fixtureName(tournament, fixture)}</h2>}
          <div class="pair">
            {lineUp(fixture.home, true)}
            {lineUp(fixture.away, false)}
          </div>
        </section>
      ))}
      {resting && <p class="hint">{resting}</p>}
    </Form>
  );
}

function TeamName(props: { label: string; value: string; onChange: (name: string) => void }) {
  const id = useId();
  return (
    <Labelled id={id} label={props.label}>
      <input
        id={id}
        type="text"
        required
        maxLength={LONGEST_TEAM_NAME}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

interface LineUpProps {
  team: string;
  heading: string;
  seats: Seat[];
  isWhite: boolean[];
  suggestions: string[];
  onChange: (seats: Seat[]) => void;
}

function LineUp({ team, heading, seats, isWhite, suggestions, onChange }: LineUpProps) {
  const listId = useId();
  const put = (first: number, texts: string[]) =>
    onChange(
      seats.map((seat, index) => {
        const text = texts[index - first];
        return text === undefined ? seat : { text };
      }),
    );

  /** A list fills this board and those below it. */
  function paste(first: number, event: ClipboardEvent): void {
    const lines = event.clipboardData?.getData("text").trim().split(/\r?\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    put(
      first,
      lines.map((line) => line.replace(/^\d+[.)\t]\s*/, "").replace(/\t/g, " ")),
    );
  }

  return (
    <>
      <strong class="clipped">{heading}</strong>
      {upTo(seats.length).map((board) => (
        <input
          key={board}
          type="text"
          list={listId}
          autocomplete="off"
          aria-label={t("{team}, board {board}", { team, board })}
          placeholder={`${board} · ${sideName(isWhite[board - 1] ? "white" : "black")}`}
          value={seats[board - 1]?.text}
          onInput={(event) => put(board - 1, [event.currentTarget.value])}
          onPaste={(event) => paste(board - 1, event)}
        />
      ))}
      <datalist id={listId}>
        {suggestions.map((name, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
    </>
  );
}
