import { call } from "../../api/call";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { count } from "../../words/formats";
import { RatingChart } from "./RatingChart";

export function usePracticeRating() {
  return useLoad(() => call("players.practice", {}), []);
}

/** The reader's own rating against the computer. */
export function PracticeRating() {
  return (
    <section class="card stack" aria-labelledby="practice">
      <h2 id="practice">Practice rating</h2>
      <Loaded load={usePracticeRating()}>
        {({ rating, provisional, games, history }) => (
          <>
            {games > 0 && <p class="figure">{provisional ? `${rating}?` : rating}</p>}
            <RatingChart points={history} />
            <p class="hint">
              {games > 0 ? `From ${count(games, "game")}` : "It starts with your first whole game"} against
              the computer, with no hint or undo. It has a scale of its own, and other players do not see it.
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}
