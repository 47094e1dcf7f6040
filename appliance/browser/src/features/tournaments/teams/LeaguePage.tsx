import type { ComponentChildren } from "preact";
import type { LeagueDetails } from "../../../api/operations.gen";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { canChange, type Tournament, useTournament } from "../tournament";
import { datedRound } from "../weeks/games";
import { calendarDay } from "../words";

export interface LeagueProps {
  tournament: Tournament;
  league: LeagueDetails;
}

interface Props {
  id: string;
  title: string;
  /** The one that the page is about. */
  round?: number;
  children: (props: LeagueProps) => ComponentChildren;
}

/** The frame of a screen on which a director arranges a league. */
export function LeaguePage({ id, title, round, children }: Props) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => (
        <Page
          title={title}
          width="medium"
          actions={
            <a class="print-choices" href={`/tournaments/${id}`}>
              {t("Back")}
            </a>
          }
        >
          <p class="subtitle hint">
            {tournament.settings.name} ·{" "}
            {round && tournament.roundCount > 1
              ? datedRound(tournament, round)
              : calendarDay(tournament.settings.day)}
          </p>
          {tournament.league && canChange(tournament) ? (
            children({ tournament, league: tournament.league })
          ) : (
            <p>{t("Only the directors of an unfinished team match or league can change this.")}</p>
          )}
        </Page>
      )}
    </Following>
  );
}
