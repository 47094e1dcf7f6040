import type { Exercise, PupilsSheet } from "../../api/operations.gen";
import { turnIn } from "../../rules/colors";
import { ClubMark } from "../../ui/ClubMark";
import { alternatives, say, shownMove, t } from "../../words/words";
import { Diagram } from "./Diagram";

/** One pupil's pages, or everyone's. */
export function Questions({ title, sheet }: { title: string; sheet: PupilsSheet }) {
  return (
    <section class="sheet">
      <header>
        <ClubMark look="letterhead" />
        <div class="sheet-top">
          <h2>{title}</h2>
          <p class="to-fill-in">
            {t("Name", { context: "on a worksheet, before the line for the pupil's name" })}
            <bdi>{sheet.name}</bdi>
          </p>
        </div>
      </header>
      <ol class="exercises">
        {sheet.exercises.map((exercise, index) => (
          <Question key={index} number={index + 1} exercise={exercise} />
        ))}
      </ol>
    </section>
  );
}

function Question({ number, exercise }: { number: number; exercise: Exercise }) {
  const { fen, orientation, stars, marks, prompt, lastMove, answers } = exercise;
  const turn = turnIn(fen);
  return (
    <li>
      <p>
        <strong>{number}</strong>{" "}
        <svg class="whose-turn" viewBox="0 0 12 12" aria-hidden="true">
          <circle cx="6" cy="6" r="5" fill={turn} stroke="black" />
        </svg>{" "}
        {t("{side, side} to move", { side: turn })}
      </p>
      <Diagram fen={fen} orientation={orientation === "w" ? "white" : "black"} stars={stars} marks={marks} />
      <p>
        {lastMove && `${t("The last move was {move, move}.", { move: lastMove })} `}
        {say(prompt)}
      </p>
      {answers.length > 0 && <p class="to-fill-in" />}
    </li>
  );
}

const hasAnswer = ({ answers, explanations }: Exercise) => answers.length + explanations.length > 0;

export function Answers({ title, sheets }: { title: string; sheets: PupilsSheet[] }) {
  if (!sheets.some(({ exercises }) => exercises.some(hasAnswer))) return null;
  return (
    <section class="sheet">
      <header>
        <h2 class="sheet-top">
          {t("Answers: {title}", { title, context: "heading of a worksheet's answer page" })}
        </h2>
      </header>
      {sheets.map(({ name, exercises }, index) => (
        <div key={index} class="answers">
          {name && (
            <h3>
              <bdi>{name}</bdi>
            </h3>
          )}
          <ol>
            {exercises.map(
              (exercise, place) =>
                hasAnswer(exercise) && (
                  <li key={place}>
                    <strong>{place + 1}</strong>
                    <p>
                      <b>{alternatives(exercise.answers.map(shownMove))}</b>{" "}
                      {exercise.explanations.map(say).join(" ")}
                    </p>
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
    </section>
  );
}
