import { t } from "../../../words/words";
import type { Tournament } from "../tournament";

export function hasSchools({ settings }: Tournament): boolean {
  return settings.format === "swiss" || settings.format === "arena";
}

/** Its section of the settings. */
export function SchoolsLink({ tournament }: { tournament: Tournament }) {
  if (!hasSchools(tournament)) return null;
  return (
    <>
      <h2 class="spaced">{t("Clubs and schools")}</h2>
      <p>
        <a href={`/tournaments/${tournament.tournamentId}/schools`}>
          {t("Team scores, and keeping team-mates apart")}
        </a>
      </p>
    </>
  );
}
