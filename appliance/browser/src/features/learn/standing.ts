import { call } from "../../api/call";
import type { CourseProgress, HomeworkSummary, Role } from "../../api/operations.gen";
import { preference } from "../../state/preference";

/** Whoever has finished this many games, or solved this many puzzles, knows the moves. */
const GAMES_OF_A_PLAYER = 5;
const PUZZLES_OF_A_PLAYER = 10;

/** How many levels they had done when they said so. One more, and they are back in the course. */
export const saysKnowsTheMoves = preference("knowsTheMoves", "");

/** Where a person stands in all that there is to learn. */
export interface Standing {
  /** What is still to do: what is due soonest, and then the oldest. */
  homework: HomeworkSummary[];
  course: CourseProgress;
  cardsForToday: number;
  puzzleRating?: number;
  isSeasoned: boolean;
}

function dueTime({ dueAt }: HomeworkSummary): number {
  return dueAt ? Date.parse(dueAt) : Number.MAX_SAFE_INTEGER;
}

export async function loadStanding(role: Role): Promise<Standing> {
  const [index, course, drills, puzzles, finished] = await Promise.all([
    role === "guest" ? undefined : call("homework.list", {}),
    call("course.progress", {}),
    call("training.progress", {}),
    call("puzzles.progress", {}),
    call("games.mine", { status: "finished", limit: GAMES_OF_A_PLAYER }),
  ]);
  const homework =
    index?.homework.filter(({ isCoach, done, taskCount }) => !isCoach && done < taskCount) ?? [];
  return {
    homework: homework.sort(
      (one, other) =>
        dueTime(one) - dueTime(other) || Date.parse(one.createdAt) - Date.parse(other.createdAt),
    ),
    course,
    cardsForToday: drills.due + drills.new,
    puzzleRating: puzzles.attempted > 0 ? puzzles.rating : undefined,
    isSeasoned:
      role === "coach" ||
      role === "admin" ||
      finished.games.length >= GAMES_OF_A_PLAYER ||
      puzzles.solved >= PUZZLES_OF_A_PLAYER ||
      course.endgamesDone.length > 0,
  };
}

export function levelsOf({ stages }: CourseProgress): { done: number; total: number } {
  const levels = stages.flatMap((stage) => stage.levels);
  return { done: levels.filter(({ stars }) => stars > 0).length, total: levels.length };
}

export type StepKind = "homework" | "steps" | "cards" | "puzzle";

export function nextStepKind(standing: Standing, saidAtLevel: string): StepKind {
  const { homework, course, cardsForToday, isSeasoned } = standing;
  if (homework.length > 0) return "homework";
  const levelsDone = levelsOf(course).done;
  // Games alone do not take someone out of a course that they have begun.
  const knowsTheMoves = saidAtLevel === String(levelsDone) || (isSeasoned && levelsDone === 0);
  if (course.next && !knowsTheMoves && !(isSeasoned && cardsForToday > 0)) return "steps";
  return cardsForToday > 0 ? "cards" : "puzzle";
}
