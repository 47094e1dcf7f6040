import { useId, useState } from "preact/hooks";
import { navigate } from "../../../state/router";
import { Problem } from "../../../ui/feedback/states";
import { Form } from "../../../ui/forms/Form";
import { Labelled } from "../../../ui/forms/Labelled";
import { Select } from "../../../ui/forms/Select";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { points } from "../words";
import { LeaguePage, type LeagueProps } from "./LeaguePage";
import { LONGEST_TEAM_NAME, MatchRules } from "./MatchRules";

const MOST_TEAMS = 30;
const LIMITS = t("Name 2 to {most, number} teams, in up to {letters, number} letters each.", {
  most: MOST_TEAMS,
  letters: LONGEST_TEAM_NAME,
});
const MATCH_POINTS = [
  { win: 2, draw: 1 },
  { win: 3, draw: 1 },
  { win: 1, draw: 0.5 },
];

export default function TeamsScreen({ id }: ScreenProps) {
  return (
    <LeaguePage id={id} title={t("Teams")}>
      {(props) => <TeamsForm {...props} />}
    </LeaguePage>
  );
}

function TeamsForm({ tournament, league }: LeagueProps) {
  const id = useId();
  const [text, setText] = useState(league.teams.map(({ name }) => name).join("\n"));
  const [homeColors, setHomeColors] = useState(league.homeColors);
  const [scoring, setScoring] = useState({ win: league.win, draw: league.draw });
  const [problem, setProblem] = useState<string>();
  const hasStarted = tournament.rounds.length > 0;
  const keyOf = ({ win, draw }: typeof scoring) => `${win} ${draw}`;
  const scorings = new Map([...MATCH_POINTS, scoring].map((one) => [keyOf(one), one]));

  async function save(): Promise<void> {
    const teams = text.split("\n").flatMap((line) => line.trim() || []);
    const isFit =
      teams.length >= 2 &&
      teams.length <= MOST_TEAMS &&
      teams.every((name) => name.length <= LONGEST_TEAM_NAME);
    setProblem(isFit ? undefined : LIMITS);
    if (!isFit) return;
    await tournament.change("tournaments.setTeams", { teams, homeColors, ...scoring });
    navigate(`/tournaments/${tournament.tournamentId}`, { replace: true });
  }

  return (
    <Form submitLabel={t("Save the teams")} onSubmit={save}>
      <Labelled
        id={id}
        label={t("Teams")}
        hint={
          hasStarted
            ? t("You can change their names. Keep each team on its line.")
            : t("One on each line, in the order of the draw. You name the players round by round.")
        }
      >
        <textarea
          id={id}
          rows={6}
          required
          aria-describedby={`${id}-note`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Labelled>
      {!hasStarted && <MatchRules colors={homeColors} onChange={setHomeColors} />}
      <Select
        label={t("Match points")}
        options={[...scorings].map(([value, { win, draw }]) => ({
          value,
          label: t("Win {win}, draw {draw}", { win: points(win), draw: points(draw) }),
        }))}
        value={keyOf(scoring)}
        onChange={(key) => setScoring(scorings.get(key) ?? scoring)}
      />
      <Problem text={problem} />
    </Form>
  );
}
