import type { PuzzleRun } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { t } from "../../words/words";
import { Thumbnail } from "../training/Thumbnail";
import { bestWords, RUNS, type RunMode } from "./runs";

type Start = () => Promise<void>;

export function RunStart({ mode, best, onStart }: { mode: RunMode; best: number; onStart: Start }) {
  const { name, rule, icon } = RUNS[mode];
  return (
    <Page title={name} width="narrow" look="message">
      <div class="empty session-end">
        <span class="badge">
          <Icon name={icon} />
        </span>
        <p>{rule}</p>
        <p class="muted">{t("They start easy and get harder. Your rating stays as it is.")}</p>
        {best > 0 && <p class="accent">{bestWords(best)}</p>}
        <Buttons label={t("Let's go", { context: "button: begin learning or solving" })} onStart={onStart} />
      </div>
    </Page>
  );
}

export function RunEnd({ run, onAgain }: { run: PuzzleRun; onAgain: Start }) {
  const { mode, score, best, isBest, missed } = run;
  return (
    <Page title={isBest ? t("Your best yet!") : RUNS[mode].name} width="narrow" look="message">
      <div class="empty session-end">
        <span class="badge">
          <Icon name={isBest ? "medal" : RUNS[mode].icon} />
        </span>
        <h2>{t("You solved {count, plural, one {# puzzle} other {# puzzles}}.", { count: score })}</h2>
        {!isBest && best > 0 && <p class="muted">{bestWords(best)}</p>}
        <Buttons label={t("Try again")} onStart={onAgain} />
      </div>
      {missed.length > 0 && (
        <section class="stack">
          <h2>{t("Have another go at what you missed")}</h2>
          <ul class="missed-puzzles">
            {missed.map(({ turnId, fen, lastMove }, index) => (
              <li key={turnId}>
                <a
                  href={`/learn/puzzles/solve?retry=${turnId}`}
                  aria-label={t("Missed puzzle {number}", { number: index + 1 })}
                >
                  <Thumbnail fen={fen} lastMove={lastMove} />
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

function Buttons({ label, onStart }: { label: string; onStart: Start }) {
  const action = useAction();
  return (
    <>
      <Problem text={action.problem} />
      <Button look="primary large" onClick={() => action.run(onStart)}>
        {label}
      </Button>
      <a class="button" href="/learn/puzzles">
        {t("Back to Puzzles")}
      </a>
    </>
  );
}
