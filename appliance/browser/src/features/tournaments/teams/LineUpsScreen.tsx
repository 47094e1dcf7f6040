import { useId } from "preact/hooks";
import type { Fixture } from "../../../api/operations.gen";
import { address, navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Form } from "../../../ui/forms/Form";
import { Labelled } from "../../../ui/forms/Labelled";
import { useRootClass } from "../../../ui/hooks/useRootClass";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { useDraft } from "../useDraft";
import { BYES } from "../words";
import { asRequested, awayFrom, candidates, type Draft, likeliestSeats, teamsOf } from "./drafts";
import { LeaguePage, type LeagueProps } from "./LeaguePage";
import { LineUp } from "./LineUp";
import { fixtureName, restingIn, teamName } from "./league";
import { LONGEST_TEAM_NAME, MatchRules } from "./MatchRules";
import { MatchSheet } from "./MatchSheets";

const ONLY_MATCH: Fixture[] = [{ home: 0, away: 1 }];

export default function LineUpsScreen({ id }: ScreenProps) {
  const round = Number(useStore(address).searchParams.get("round"));
  return (
    <LeaguePage id={id} title={t("Line-ups")} round={round}>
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
  const isNew = round > tournament.rounds.length;
  // Once the round has begun, an old draft would hide who is really playing.
  const key = `lineUps.${tournament.tournamentId}.${round}`;
  const { draft, update, forget } = useDraft<Draft>(key, { lineUps: {} }, isNew);
  const typedNames = draft.names ?? [0, 1].map((team) => teamName(tournament, team));
  useRootClass("for-print-out");
  const fixtures = fixturesOf({ tournament, league }, round);
  if (!fixtures) return <p>{t("Only the latest round and the next can be lined up.")}</p>;

  const isNewCard = fixtures === ONLY_MATCH;
  const colors = (isNewCard && draft.colors) || league.homeColors;
  const seatsOf = (team: number) => {
    const seats = draft.lineUps[team] ?? likeliestSeats(tournament, round, team);
    return colors.map((_, board) => seats[board] ?? { text: "" });
  };
  const requested = (team: number) => seatsOf(team).map((seat) => asRequested(tournament, seat));
  const matches = fixtures
    .filter((fixture) => isNew || teamsOf(fixture).some((team) => draft.lineUps[team]))
    .map(({ home, away }) => ({ home, away, homePlayers: requested(home), awayPlayers: requested(away) }));

  async function save(): Promise<void> {
    let ifMatch = tournament.version;
    if (isNewCard) {
      const rules = { teams: typedNames, homeColors: colors, win: league.win, draw: league.draw };
      ifMatch = (await tournament.change("tournaments.setTeams", rules)).version;
    }
    if (matches.length > 0) await tournament.change("tournaments.lineUp", { round, matches, ifMatch });
    forget();
    navigate(`/tournaments/${tournament.tournamentId}`, { replace: true });
  }

  const lineUp = (team: number, isHome: boolean) => (
    <div class="stack">
      {isNewCard && (
        <TeamName
          label={isHome ? t("Home team") : t("Visiting team")}
          value={typedNames[team] ?? ""}
          onChange={(name) =>
            update({ names: typedNames.map((old, index) => (index === team ? name : old)) })
          }
        />
      )}
      <LineUp
        team={isNewCard ? (isHome ? t("Home team") : t("Visiting team")) : teamName(tournament, team)}
        heading={isNewCard ? t("Players") : teamName(tournament, team)}
        seats={seatsOf(team)}
        isWhite={colors.map((color) => (color === "w") === isHome)}
        suggestions={candidates(tournament, round, team)}
        onChange={(seats) => update({ lineUps: { ...draft.lineUps, [team]: seats } })}
      />
      {awayFrom(tournament, round, team).map((name) => (
        <p key={name} class="hint">
          {name} · {BYES.zero}
        </p>
      ))}
    </div>
  );
  const resting = !isNewCard && restingIn(tournament, fixtures);
  const shownName = (team: number) =>
    (isNewCard ? typedNames[team] : undefined) ?? teamName(tournament, team);
  const sheet = ({ home, away }: Fixture) => (
    <MatchSheet
      key={home}
      home={shownName(home)}
      away={shownName(away)}
      lines={colors.map((color, board) => ({
        home: seatsOf(home)[board]?.text,
        away: seatsOf(away)[board]?.text,
        isHomeWhite: color === "w",
      }))}
    />
  );
  return (
    <>
      <div class="print-choices stack">
        <Form submitLabel={isNew ? t("Start the games") : t("Save the line-ups")} onSubmit={save}>
          {isNewCard && <MatchRules colors={colors} onChange={(chosen) => update({ colors: chosen })} />}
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
        <Button icon="print" onClick={() => print()}>
          {t("{count, plural, one {Print the card as it is} other {Print the cards as they are}}", {
            count: fixtures.length,
          })}
        </Button>
      </div>
      <div class="printed pairings on-paper-only">{fixtures.map(sheet)}</div>
    </>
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
