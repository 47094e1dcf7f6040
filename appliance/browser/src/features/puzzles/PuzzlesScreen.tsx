import { call } from "../../api/call";
import type { PuzzleProgress, PuzzleTheme } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Piece } from "../../board/Piece";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";
import { LearnPage } from "../training/LearnPage";
import { bestWords, RUNS, type RunMode } from "./runs";
import { THEMES } from "./themes";

export default function PuzzlesScreen() {
  const load = useLoad(() => Promise.all([call("puzzles.progress", {}), call("puzzles.themes", {})]), []);
  const isCoach = ["coach", "admin"].includes(useServer().me?.role ?? "");
  return (
    <LearnPage>
      <Loaded load={load}>
        {([progress, { themes, weak }]) => (
          <>
            <Rated progress={progress} />
            <div class="run-links">
              <RunLink mode="streak" best={progress.bestStreak} />
              <RunLink mode="race" best={progress.bestRace} />
            </div>
            <Themes title={t("Worth practising", { context: "heading: one's weak themes" })} themes={weak} />
            <Themes title={t("Choose a theme")} themes={themes} />
            {isCoach && (
              <div class="button-row">
                <a class="button" href="/worksheets/puzzles">
                  <Icon name="print" />
                  {t("Print a worksheet")}
                </a>
              </div>
            )}
          </>
        )}
      </Loaded>
    </LearnPage>
  );
}

function Rated({ progress: { rating, solved } }: { progress: PuzzleProgress }) {
  return (
    <section class="up-next">
      <span class="up-next-sign">
        <Icon name="target" />
      </span>
      <div class="row-words">
        <span class="up-next-label">{t("Your puzzle rating")}</span>
        <h2>{rating}</h2>
        <p>
          {solved > 0
            ? t("You solved {count, plural, one {# puzzle} other {# puzzles}}.", { count: solved })
            : t("It goes up as you solve puzzles.")}
        </p>
      </div>
      <div class="up-next-buttons">
        <a class="button primary large" href="/learn/puzzles/solve">
          {t("Solve a puzzle")}
        </a>
      </div>
    </section>
  );
}

function RunLink({ mode, best }: { mode: RunMode; best: number }) {
  const { name, brief, icon } = RUNS[mode];
  return (
    <a class="item-card" href={`/learn/puzzles/${mode}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <span class="row-words">
        <strong>{name}</strong> <span class="hint">{best > 0 ? bestWords(best) : brief}</span>
      </span>
    </a>
  );
}

/** Those of the themes that we have words for, easiest first. */
function Themes({ title, themes }: { title: string; themes: PuzzleTheme[] }) {
  const shown = Object.entries(THEMES).flatMap(([key, words]) =>
    themes.filter(({ theme }) => theme === key).map((record) => ({ ...record, ...words })),
  );
  if (shown.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <div class="cards even learn-places">
        {shown.map(({ theme, name, meaning, role, solved, attempted }) => (
          <a key={theme} class="item-card" href={`/learn/puzzles/solve?theme=${theme}`}>
            <span class="badge theme-picture">
              <Piece piece={{ color: "white", role }} />
            </span>
            <span class="row-words">
              <strong>{name}</strong> <span class="hint">{meaning}</span>{" "}
              {attempted > 0 && (
                <span class="hint accent">
                  {t("{solved, number} of {attempted, number} solved", {
                    solved,
                    attempted,
                    context: "puzzles",
                  })}
                </span>
              )}
            </span>
            <Icon name="next" />
          </a>
        ))}
      </div>
    </section>
  );
}
