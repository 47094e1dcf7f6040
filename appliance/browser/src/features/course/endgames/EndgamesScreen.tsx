import { call } from "../../../api/call";
import type { ShownEndgame } from "../../../api/operations.gen";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { say, t } from "../../../words/words";
import { LearnPage } from "../../training/LearnPage";
import { Thumbnail } from "../../training/Thumbnail";
import { NEEDS_ENGINE } from "./words";

const AIMS = {
  mate: t("Give mate", { context: "an endgame's goal" }),
  promote: t("Make a queen", { context: "an endgame's goal" }),
  hold: t("Hold the draw", { context: "an endgame's goal" }),
};

export default function EndgamesScreen() {
  const load = useLoad(() => call("endgames.list", {}), []);
  return (
    <LearnPage>
      <Loaded load={load}>
        {({ groups }) => (
          <div class="stack">
            {groups.some(({ endgames }) => endgames.some(({ lacksEngine }) => lacksEngine)) && (
              <p class="card">{NEEDS_ENGINE}</p>
            )}
            {groups.map(({ title, endgames }) => (
              <section key={title.id} class="endgame-group">
                <h2>{say(title)}</h2>
                <span class="hint">
                  {t("{number} of {total}", {
                    number: endgames.filter(({ isDone }) => isDone).length,
                    total: endgames.length,
                  })}
                </span>
                <div class="endgame-tiles">
                  {endgames.map((endgame) => (
                    <Tile key={endgame.endgameId} endgame={endgame} />
                  ))}
                </div>
              </section>
            ))}
          </div>
        )}
      </Loaded>
    </LearnPage>
  );
}

function Tile({ endgame }: { endgame: ShownEndgame }) {
  return (
    <a
      class={endgame.isDone ? "endgame-tile done" : "endgame-tile"}
      href={`/learn/endgames/${endgame.endgameId}`}
    >
      <Thumbnail fen={endgame.task.fen} />
      <span>
        <strong>{say(endgame.title)}</strong>
        <span class="hint">{endgame.lacksEngine ? t("Needs Stockfish") : AIMS[endgame.aim]}</span>
      </span>
      {endgame.isDone && (
        <span class="endgame-tick" role="img" aria-label={t("Solved", { context: "an endgame" })}>
          <Icon name="check" />
        </span>
      )}
    </a>
  );
}
