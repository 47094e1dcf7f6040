import { call, locate } from "../../../api/call";
import type { TournamentEntrant } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { MenuLink } from "../../../ui/dialogs/MenuItem";
import { attempt } from "../../../ui/hooks/useAction";
import { Page, type ScreenProps } from "../../../ui/Page";
import { dated } from "../../../words/formats";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { canChange, type Tournament, useTournament } from "../tournament";
import { BYES } from "../words";
import { planTitle, roundsToDate } from "./games";
import { useOwnEntrant } from "./MyWeeks";
import { RoundDaysForm, SelfServiceForm } from "./PlanForms";

export default function DatesScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => (
        <Page
          title={planTitle(tournament)}
          width="medium"
          actions={<a href={`/tournaments/${id}`}>{t("Back to the tournament")}</a>}
        >
          <Dates tournament={tournament} />
        </Page>
      )}
    </Following>
  );
}

function Dates({ tournament }: { tournament: Tournament }) {
  const { tournamentId, roundDays, roundCount, selfService } = tournament;
  const me = useOwnEntrant(tournament);
  const isEditable = canChange(tournament);
  const hasRounds = tournament.settings.format !== "arena";
  // The keys start a form afresh when another director has changed what it shows.
  return (
    <>
      {hasRounds && (me || !isEditable) && (
        <ul class="rows">
          {roundsToDate(tournament).map((round) => (
            <RoundRow key={round} {...{ tournament, round, me }} />
          ))}
        </ul>
      )}
      {hasRounds && isEditable && (
        <RoundDaysForm key={JSON.stringify([roundDays, roundCount])} tournament={tournament} />
      )}
      {Object.keys(roundDays).length > 0 && (
        <div class="menu">
          <MenuLink icon="download" href={locate("tournaments.calendar", { tournamentId }).url}>
            {t("Add the dates to your calendar")}
          </MenuLink>
        </div>
      )}
      {isEditable && <SelfServiceForm key={JSON.stringify(selfService)} tournament={tournament} />}
    </>
  );
}

interface RowProps {
  tournament: Tournament;
  round: number;
  me?: TournamentEntrant;
}

function RoundRow({ tournament, round, me }: RowProps) {
  const { roundDays, selfService, rounds, phase } = tournament;
  const day = roundDays[round];
  const bye = me?.byes[round];
  const canAnnounce = selfService.absences && phase !== "closed" && round > rounds.length;
  return (
    <li class="row">
      <div class="row-words">
        <strong>{t("Round {number}", { number: round })}</strong>
        {day && (
          <span class="hint">
            {dated(`${day}T12:00`, { weekday: "short", day: "numeric", month: "short", year: "numeric" })}
          </span>
        )}
        {bye && <span class="accent">{BYES[bye]}</span>}
      </div>
      {canAnnounce && me && !me.withdrawn && <AbsenceButton {...{ tournament, round, me }} />}
    </li>
  );
}

function AbsenceButton({ tournament, round, me }: Required<RowProps>) {
  const { tournamentId, selfService, settings, roundCount } = tournament;
  const send = (bye?: "zero" | "half") =>
    call("tournaments.announceAbsence", { tournamentId, round, bye }).then(tournament.refresh);
  if (me.announced?.includes(round)) {
    return (
      <Button look="small" onClick={() => attempt(send())}>
        {t("I can come")}
      </Button>
    );
  }
  if (me.byes[round]) return null;

  const halvesTaken = Object.values(me.byes).filter((bye) => bye === "half").length;
  const getsHalf =
    settings.format === "swiss" && round < roundCount && halvesTaken < (selfService.halfByes ?? 0);

  function consequence(): string {
    if (getsHalf) return t("You will not be paired, and get a half-point bye.");
    if (settings.format === "swiss") return t("You will not be paired, and score nothing.");
    return settings.format.endsWith("round_robin")
      ? t("You will lose by forfeit, unless the director postpones your game.")
      : t("You will not be paired.");
  }

  return (
    <ConfirmButton
      look="small"
      label={t("I cannot come")}
      title={t("Miss round {number}?", { number: round })}
      submitLabel={t("Tell the director")}
      onSubmit={() => send(getsHalf ? "half" : "zero")}
    >
      <p>{consequence()}</p>
    </ConfirmButton>
  );
}
