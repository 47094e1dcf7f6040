import type { BracketMatch, BracketStage } from "../../../api/operations.gen";
import { t } from "../../../words/words";
import { upTo } from "../fields";
import { knockoutStageName } from "../stages";
import { nameAt, type Tournament } from "../tournament";
import { winnerOf } from "../words";

/** `stages` limits it to the last few. */
export function Bracket({ tournament, stages: most }: { tournament: Tournament; stages?: number }) {
  const stages = tournament.bracket ?? [];
  const shown = stages
    .map((stage, index) => ({ stage, before: stages[index - 1] }))
    .slice(-(most ?? stages.length));
  const label = t("Bracket", { context: "a knockout's tree of matches" });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="bracket" aria-label={label} tabIndex={0}>
      {shown.map(({ stage, before }) => (
        <div key={stage.size} class="bracket-stage">
          <h3>{knockoutStageName(stage.size)}</h3>
          <ol>
            {upTo(stage.size).map((place) => (
              <li key={place}>
                <Match
                  tournament={tournament}
                  match={at(stage, place - 1)}
                  slot={place - 1}
                  before={before}
                />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

function at(stage: BracketStage | undefined, slot: number): BracketMatch | undefined {
  return stage?.matches.find((match) => match.slot === slot);
}

function Match(props: { tournament: Tournament; match?: BracketMatch; slot: number; before?: BracketStage }) {
  const { tournament, match, slot, before } = props;
  const [first] = match?.games ?? [];
  const fedBy = [at(before, 2 * slot)?.winner, at(before, 2 * slot + 1)?.winner];
  const paired = first && [first.white, first.black];
  // The lines should not cross just because Black came from the upper match.
  const isAsFed = fedBy.every((player) => player && paired?.includes(player));
  const players = paired && !isAsFed ? paired : fedBy;
  const scores = (player: number) =>
    match?.games.flatMap((game) => {
      if (!game.result) return [];
      return game.result === "1/2-1/2" ? "½" : String(Number(winnerOf(game) === player));
    });
  return (
    <div class="bracket-match">
      {players.map((player, side) => (
        <p key={side} class={player && player === match?.winner ? "won" : undefined}>
          <span class="bracket-name">
            {player ? (
              nameAt(tournament, player)
            ) : (
              <span class="muted">
                {first ? t("Bye", { context: "in place of an opponent in a knockout" }) : "…"}
              </span>
            )}
          </span>
          <span>{player && scores(player)?.join(" ")}</span>
        </p>
      ))}
    </div>
  );
}
