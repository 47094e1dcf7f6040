import type { SigningClub } from "../../../api/operations.gen";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";

/** A stranger chose the name, so it must not turn the text around it. */
export function ClubName({ club }: { club: SigningClub }) {
  return club.name ? <bdi class="club-name">{club.name}</bdi> : <i>{t("a club with no name")}</i>;
}

export function Fingerprint({ club }: { club: SigningClub }) {
  return <code class="fingerprint">{club.fingerprint}</code>;
}

export function Origins({ clubs = [] }: { clubs?: SigningClub[] }) {
  return (
    <>
      {clubs.map((club) => (
        <p key={club.fingerprint} class="muted collection-facts">
          {rich("Imported from {club}, fingerprint {fingerprint}", {
            club: <ClubName club={club} />,
            fingerprint: <Fingerprint club={club} />,
          })}
        </p>
      ))}
    </>
  );
}
