import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { TournamentSchools } from "../../../api/operations.gen";
import { IconButton } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Check } from "../../../ui/forms/Check";
import { Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import type { ScreenProps } from "../../../ui/Page";
import { alphabetically } from "../../../words/formats";
import { t } from "../../../words/words";
import { DirectorsPage } from "../director/DirectorsPage";
import { numberOptions, upTo } from "../fields";
import { byName, canChange, nameOf, type Tournament, useInStep } from "../tournament";
import { SchoolDialog } from "./SchoolDialog";
import { hasSchools } from "./SchoolsLink";

interface Props {
  tournament: Tournament;
  found: TournamentSchools;
}

export default function SchoolsScreen({ id }: ScreenProps) {
  return (
    <DirectorsPage id={id} title={t("Clubs and schools")}>
      {(tournament) => <Sections tournament={tournament} />}
    </DirectorsPage>
  );
}

function Sections({ tournament }: { tournament: Tournament }) {
  const load = useInStep(tournament, (tournamentId) => call("tournaments.schools", { tournamentId }));
  if (!hasSchools(tournament))
    return <p>{t("Only a Swiss or an arena ranks schools and keeps them apart.")}</p>;
  return (
    <Loaded load={load}>
      {(found) => (
        <>
          <Rules key={JSON.stringify([found.rules, found.isAccelerated])} {...{ tournament, found }} />
          <Forbidden {...{ tournament, found }} />
          <Schools {...{ tournament, found }} />
        </>
      )}
    </Loaded>
  );
}

function Rules({ tournament, found }: Props) {
  const [bestScores, setBestScores] = useState(found.rules.bestScores ?? 0);
  const [keepsApart, setKeepsApart] = useState(found.rules.keepsApart ?? false);
  const [isAccelerated, setAccelerated] = useState(found.isAccelerated);
  const hasBegun = tournament.rounds.length > 0;
  const save = () =>
    tournament
      .change("tournaments.setSchoolRules", {
        rules: { bestScores, keepsApart },
        isAccelerated: hasBegun ? undefined : isAccelerated,
      })
      .then(() => notify(t("Saved.")));
  const scoresName = (count: number) =>
    count
      ? t("{count, plural, one {Each team's best score} other {Each team's best # scores}}", { count })
      : t("No team standings");
  return (
    <Form submitLabel={t("Save")} onSubmit={save}>
      <Select
        label={t("Team standings")}
        options={numberOptions([0, ...upTo(12)], bestScores, scoresName)}
        value={bestScores}
        onChange={setBestScores}
        hint={t("Once teams are ranked or kept apart, whoever sees the tournament sees each player's team.")}
      />
      <Check isChecked={keepsApart} onChange={setKeepsApart}>
        {t("Keep team-mates apart")}
      </Check>
      {tournament.settings.format === "swiss" && (!hasBegun || found.isAccelerated) && (
        <Check
          isChecked={hasBegun ? found.isAccelerated : isAccelerated}
          isDisabled={hasBegun}
          onChange={setAccelerated}
        >
          {found.isAcceleratedByFile
            ? t("Accelerate the pairings as the imported file does")
            : t("Accelerate the first rounds, so that the strongest meet sooner (Baku)")}
        </Check>
      )}
    </Form>
  );
}

function Forbidden({ tournament, found }: Props) {
  if (found.forbidden.length === 0) return null;
  const names = new Map(tournament.entrants.map((one) => [one.entrantId, nameOf(tournament, one)]));
  const lift = () =>
    tournament.change("tournaments.setSchoolRules", { rules: found.rules, liftsForbidden: true });
  return (
    <>
      <h2 class="spaced">{t("Kept apart by the imported file")}</h2>
      <ul>
        {found.forbidden.map(({ players, firstRound, lastRound }, index) => (
          <li key={index}>
            {t("Rounds {firstRound} to {lastRound}: {names, list}", {
              firstRound,
              lastRound,
              names: players.map((player) => names.get(player) ?? ""),
            })}
          </li>
        ))}
      </ul>
      {canChange(tournament) && (
        <ConfirmButton
          label={t("Let them meet")}
          title={t("Let them meet?")}
          submitLabel={t("Let them meet")}
          isDangerous
          onSubmit={lift}
        >
          <p>{t("The file's forbidden pairs are forgotten for good.")}</p>
        </ConfirmButton>
      )}
    </>
  );
}

function Schools({ tournament, found }: Props) {
  const [openId, setOpenId] = useState<number>();
  const schoolOf = new Map(found.schools.flatMap(({ name, players }) => players.map((id) => [id, name])));
  const names = found.schools.map(({ name }) => name).sort(alphabetically);
  const entrants = byName(tournament);
  const opened = entrants.find(({ entrantId }) => entrantId === openId);

  function section(school?: string) {
    const players = entrants.filter(({ entrantId }) => schoolOf.get(entrantId) === school);
    if (players.length === 0) return null;
    return (
      <section key={school} class="stack">
        <h2 class="spaced clamped">{school ?? t("No club or school")}</h2>
        <ul class="rows">
          {players.map((entrant) => (
            <li key={entrant.entrantId} class="row">
              <span class="row-words">
                <span class="clipped">{nameOf(tournament, entrant)}</span>
              </span>
              {canChange(tournament) && (
                <IconButton
                  icon="pencil"
                  label={t("Club or school of {name}", { name: nameOf(tournament, entrant) })}
                  onClick={() => setOpenId(entrant.entrantId)}
                />
              )}
            </li>
          ))}
        </ul>
      </section>
    );
  }

  return (
    <>
      {[undefined, ...names].map(section)}
      {opened && (
        <SchoolDialog
          tournament={tournament}
          entrant={opened}
          school={schoolOf.get(opened.entrantId)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
