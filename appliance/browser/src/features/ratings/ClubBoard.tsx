import type { ClubPlayer } from "../../api/operations.gen";
import { t } from "../../words/words";
import { inReadersWords } from "../accounts/names/standIns";

export function ClubBoard({ players }: { players: ClubPlayer[] }) {
  return (
    <section class="stack" aria-label={t("Club rating")}>
      <h2>{t("Club rating")}</h2>
      <p class="hint">{t("From tournament games on wooden boards.")}</p>
      <ol class="rows">
        {players.map(({ memberId, name, rating, isProvisional, games, isYou }, index) => (
          <li key={memberId} class="row">
            <span class="place">{index + 1}</span>
            <div class="row-words">
              <span class="row-title">
                <a class="clipped" href={`/club-ratings/${memberId}`}>
                  {inReadersWords(name)}
                </a>{" "}
                {isYou && <span class="tag">{t("You")}</span>}
              </span>
              <span class="hint">{t("{count, plural, one {# game} other {# games}}", { count: games })}</span>
            </div>
            <span class="figure">{isProvisional ? `${rating}?` : rating}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
