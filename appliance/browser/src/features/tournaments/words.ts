import type { SeasonSettings, TournamentBoard } from "../../api/operations.gen";
import { day, decimal, figure } from "../../words/formats";
import { t } from "../../words/words";
import { duration } from "../play/clock/timeControl";
import type { Result, Settings, Tournament } from "./tournament";

/** Those marked `isOther` are offered behind "Other formats". */
export const FORMATS: Record<Settings["format"], { name: string; meaning: string; isOther?: boolean }> = {
  swiss: {
    name: t("Swiss", { context: "a tournament's format" }),
    meaning: t(
      "Everyone plays every round, against someone with the same score. Best for a class or a club.",
    ),
  },
  round_robin: {
    name: t("Round robin"),
    meaning: t("Everyone plays everyone once. Best for up to ten players."),
  },
  double_round_robin: {
    name: t("Double round robin"),
    meaning: t("Everyone plays everyone twice, once with each colour."),
  },
  knockout: {
    name: t("Knockout", { context: "a tournament's format" }),
    meaning: t("The winner goes through. A draw is settled by quicker games."),
  },
  arena: {
    name: t("Arena"),
    meaning: t("No rounds: finish a game and get the next, until the time is up. Best for a casual night."),
  },
  keizer: {
    name: t("Keizer ladder"),
    meaning: t("Whoever comes tonight plays a neighbour in the table. Best for a season of club evenings."),
    isOther: true,
  },
  team_match: {
    name: t("Team match"),
    meaning: t("One match card: two line-ups, a result on each board, and the match score."),
    isOther: true,
  },
  team_league: {
    name: t("Team league"),
    meaning: t("Every team plays a match against every other, for match points and board points."),
    isOther: true,
  },
  double_team_league: {
    name: t("Team league, home and away"),
    meaning: t("Every team plays every other twice, once at home."),
    isOther: true,
  },
};

export const RESULTS: Record<Result, string> = {
  "1-0": "1–0",
  "0-1": "0–1",
  "1/2-1/2": "½–½",
  "+/-": "+ / −",
  "-/+": "− / +",
  "-/-": "− / −",
  "0-0": "0–0",
  "1/2-0": "½–0",
  "0-1/2": "0–½",
};

export const BYES = {
  zero: t("Away", { context: "a player misses a round, and scores nothing" }),
  half: t("Half-point bye"),
  full: t("Full-point bye"),
  duty: t("Club duty", { context: "a player misses a round to play or work for the club" }),
};

export const VERSUS = t("v", { context: "versus, between two players' names: three letters at most" });

/** The heads of columns that the page, the wall and the print-outs share. */
export const HEADS = {
  table: t("Table", { context: "column: the number of the table where a game is played" }),
  rank: t("Rank", { context: "column: a player's place in the standings" }),
  name: t("Name"),
  points: t("Points"),
};

export function winnerOf({ result, white, black }: TournamentBoard): number | undefined {
  if (result === "1-0" || result === "+/-") return white;
  return result === "0-1" || result === "-/+" ? black : undefined;
}

export function points(value: number): string {
  return value % 1 === 0.5 ? `${Math.floor(value) || ""}½` : figure(value);
}

/** A ladder's have thirds as well as halves, so all of them get a decimal. */
export function pointsIn({ settings }: Tournament, value: number): string {
  return settings.format === "keizer" ? decimal(value) : points(value);
}

/** The number that chooses the noun's form: half a point is one thing, though 0.5 is not. */
function asCounted(value: number): number {
  return value > 0 && value < 1 ? 1 : value;
}

export function pointsInWords(value: number): string {
  return t("{count, plural, one {{points} point} other {{points} points}}", {
    count: asCounted(value),
    points: points(value),
  });
}

export function isForTeams(format: Tournament["settings"]["format"]): boolean {
  return format.includes("team");
}

export function byeInWords({ settings: { format, scoring } }: Tournament): string {
  if (isForTeams(format)) return t("Wins by forfeit", { context: "a player who faces an empty board" });
  if (format === "knockout") return t("Goes through", { context: "a player with no opponent in a knockout" });
  if (format === "keizer") return t("Bye", { context: "a player who is left without an opponent" });
  if (format !== "swiss") return t("Rests", { context: "a player with no opponent in a round robin" });
  return t("{count, plural, one {Bye, for {points} point} other {Bye, for {points} points}}", {
    count: asCounted(scoring.bye),
    points: points(scoring.bye),
  });
}

export function playerCount(count: number): string {
  return t("{count, plural, one {# player} other {# players}}", { count });
}

/** A date alone would be read as UTC, which is the day before in the west. */
export function calendarDay(date?: string): string {
  return date ? day(`${date}T12:00`) : "";
}

export function period({ firstDay, lastDay }: SeasonSettings): string {
  return t("{firstDay} to {lastDay}", { firstDay: calendarDay(firstDay), lastDay: calendarDay(lastDay) });
}

export function outline({ settings, roundCount, entrants }: Tournament): string {
  const length =
    settings.format === "arena"
      ? duration(settings.minutes * 60)
      : t("{count, plural, one {# round} other {# rounds}}", { count: roundCount });
  if (settings.format === "team_match") return `${FORMATS.team_match.name} · ${calendarDay(settings.day)}`;
  const parts = [FORMATS[settings.format].name, length, playerCount(entrants.length)];
  return [...parts, calendarDay(settings.day)].join(" · ");
}
