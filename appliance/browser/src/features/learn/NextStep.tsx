import type { Profile } from "../../api/operations.gen";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon, type IconName } from "../../ui/Icon";
import { say, t } from "../../words/words";
import { dueWords } from "../homework/due";
import {
  levelsOf,
  loadStanding,
  nextStepKind,
  type Standing,
  type StepKind,
  saysKnowsTheMoves,
} from "./standing";

interface Step {
  icon: IconName;
  title: string;
  detail: string;
  due?: string;
  button: string;
  href: string;
}

function stepOf(kind: StepKind, { homework: [homework], course, cardsForToday }: Standing): Step {
  if (kind === "homework" && homework)
    return {
      icon: "clipboard",
      title: t("Homework: {title}", { title: homework.title }),
      detail: t("{done, number} of {positions, number} done", {
        done: homework.done,
        positions: homework.taskCount,
      }),
      due: dueWords(homework),
      button: t("Do it now", { context: "button: do the homework" }),
      href: `/learn/homework/${homework.homeworkId}`,
    };
  if (kind === "steps" && course.next) {
    const isBegun = levelsOf(course).done > 0;
    return {
      icon: "star",
      title: isBegun ? say(course.next.title) : t("Learn the moves"),
      detail: isBegun ? t("First steps") : t("Meet the pieces, and collect stars."),
      button: isBegun
        ? t("Keep going", { context: "button: the next level of a course" })
        : t("Let's go", { context: "button: begin learning or solving" }),
      href: `/learn/steps/${course.next.levelId}`,
    };
  }
  if (kind === "cards")
    return {
      icon: "cards",
      title: t("{count, plural, one {# card} other {# cards}} for today", { count: cardsForToday }),
      detail: t("Practise them until you know them by heart."),
      button: t("Start", { context: "button: start the drill" }),
      href: "/learn/drill",
    };
  return {
    icon: "target",
    title: t("Solve a puzzle"),
    detail: t("We pick one that suits you."),
    button: t("Let's go", { context: "button: begin learning or solving" }),
    href: "/learn/puzzles/solve",
  };
}

/** The one thing that this person should do next. */
export function NextStep({ standing }: { standing: Standing }) {
  const kind = nextStepKind(standing, useStore(saysKnowsTheMoves));
  const { icon, title, detail, due, button, href } = stepOf(kind, standing);
  return (
    <section class="up-next" aria-label={t("Your next step")}>
      <span class="up-next-sign">
        <Icon name={icon} />
      </span>
      <div class="row-words">
        <span class="up-next-label">{due ?? t("Your next step")}</span>
        <h2 class="clamped">{title}</h2>
        <p>{detail}</p>
      </div>
      <div class="up-next-buttons">
        <a class="button primary large" href={href}>
          {button}
        </a>
        {kind === "steps" && (
          <Button
            look="small quiet"
            onClick={() => saysKnowsTheMoves.set(String(levelsOf(standing.course).done))}
          >
            {t("I know the moves already")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** It holds its room while it loads, so that no clock slides under a finger. */
export function PupilsNextStep({ me }: { me: Profile }) {
  const { value, problem } = useLoad(() => loadStanding(me.role), []);
  if (value) return <NextStep standing={value} />;
  return problem ? null : <div class="up-next" aria-busy="true" />;
}
