import type { PuzzleRun } from "../../api/operations.gen";
import type { IconName } from "../../ui/Icon";
import { t } from "../../words/words";

export type RunMode = PuzzleRun["mode"];

export const RUNS: Record<RunMode, { name: string; brief: string; rule: string; icon: IconName }> = {
  streak: {
    name: t("Streak", { context: "puzzles solved in a row" }),
    brief: t("Until you miss"),
    rule: t("How many can you solve in a row? One miss ends it."),
    icon: "flame",
  },
  race: {
    name: t("Race", { context: "puzzles against the clock" }),
    brief: t("3 minutes"),
    rule: t("How many can you solve in three minutes?"),
    icon: "clock",
  },
};

export function bestWords(best: number): string {
  return t("Your best: {count, number}", { count: best, context: "a score" });
}
