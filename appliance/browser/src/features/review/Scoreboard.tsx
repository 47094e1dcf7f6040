import { COLORS, type Color } from "chessops/types";
import type { Grade, History, Review } from "../../api/operations.gen";
import { letterOf } from "../../rules/colors";
import { Icon } from "../../ui/Icon";
import { percent } from "../../words/formats";
import { sideName, t } from "../../words/words";
import type { Replay } from "../play/live/useReplay";
import { isProgram, nameOf } from "../play/seats";
import { ERRORS } from "./grades";
import { shownOpening } from "./openings";

interface Props {
  game: History;
  review?: Review;
  replay: Replay;
  drills?: string;
}

const RESULTS: Record<string, string> = {
  "1-0": t("White won"),
  "0-1": t("Black won"),
  "1/2-1/2": t("Drawn", { context: "a game's result" }),
};

function errorsBy(side: Color, grade: Grade, count: number): string {
  if (grade === "blunder") return t("Blunders by {side, side}: {count}. Show the next", { side, count });
  if (grade === "mistake") return t("Mistakes by {side, side}: {count}. Show the next", { side, count });
  return t("Inaccuracies by {side, side}: {count}. Show the next", { side, count });
}

/** How each side played. A count of errors is a button that goes to the next of them. */
export function Scoreboard({ game, review, replay, drills }: Props) {
  const isDone = review?.status === "done";
  const opening = review?.opening;
  const facts = [RESULTS[game.pgnResult], opening && `${opening.eco} ${shownOpening(opening.name, "")}`];

  function errorCount(color: Color, grade: Grade) {
    const errors =
      review?.moves.filter((move) => move.color === letterOf(color) && move.grade === grade) ?? [];
    const next = errors.find(({ ply }) => ply > replay.ply) ?? errors[0];
    if (!next) return isDone ? 0 : "";
    const label = errorsBy(color, grade, errors.length);
    return (
      <button
        type="button"
        class={grade}
        title={label}
        aria-label={label}
        onClick={() => replay.goTo(next.ply)}
      >
        {errors.length}
      </button>
    );
  }

  return (
    <section
      class={`scoreboard ${isDone && replay.ply === 0 ? "leading" : ""}`}
      aria-label={t("How each side played")}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("Player")}</span>
            </th>
            <th scope="col">{t("Accuracy")}</th>
            {ERRORS.map(({ grade, sign, plural }) => (
              <th key={grade} scope="col" class={grade} title={plural} aria-label={plural}>
                {sign}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {COLORS.map((color) => {
            const accuracy = review?.accuracy?.[color];
            return (
              <tr key={color}>
                <th scope="row">
                  <span class="player">
                    <span class={`player-mark ${color}`} role="img" aria-label={sideName(color)}>
                      <Icon name={isProgram(game.players[color]) ? "computer" : "person"} />
                    </span>
                    <span class="player-name clamped">{nameOf(game, color)}</span>
                  </span>
                </th>
                <td class="figure">{accuracy === undefined ? "–" : percent(accuracy)}</td>
                {ERRORS.map((error) => (
                  <td key={error.grade}>{errorCount(color, error.grade)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      {drills && (
        <a class="drills-link" href={drills}>
          {t("Drill this game's cards")}
        </a>
      )}
    </section>
  );
}
