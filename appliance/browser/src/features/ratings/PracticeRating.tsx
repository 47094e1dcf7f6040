import { call } from "../../api/call";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { RatingChart } from "./RatingChart";

export function usePracticeRating() {
  return useLoad(() => call("players.practice", {}), []);
}

/** The reader's own rating against the computer. */
export function PracticeRating() {
  return (
    <section class="card stack" aria-labelledby="practice">
      <h2 id="practice">{t("Practice rating")}</h2>
      <Loaded load={usePracticeRating()}>
        {({ rating, provisional, games, history }) => (
          <>
            {games > 0 && <p class="figure">{provisional ? `${rating}?` : rating}</p>}
            <RatingChart points={history} />
            <p class="hint">
              {games > 0
                ? t(
                    "From {count, plural, one {# game} other {# games}} against the computer, with no hint or undo.",
                    { count: games },
                  )
                : t("It starts with your first whole game against the computer, with no hint or undo.")}{" "}
              {t("It has a scale of its own, and other players do not see it.")}
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}
