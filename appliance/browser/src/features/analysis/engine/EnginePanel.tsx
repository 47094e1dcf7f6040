import { Evaluation } from "../../../board/layout/Evaluation";
import { Line } from "../../../board/layout/Line";
import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Check } from "../../../ui/forms/Check";
import { Dropdown } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import type { Workbench } from "../workbench";
import type { useEngine } from "./useEngine";

const LINE_COUNTS = [1, 2, 3];
const SHOWN_PLIES = 10;

const engineSetting = preference("engine", "on");
const linesSetting = preference("engineLines", matchMedia("(min-width: 640px)").matches ? "3" : "1");

/** How many lines this device asks the engine for: none while it is turned off. */
export function useLinesWanted(): number {
  const isOn = useStore(engineSetting) === "on";
  const lines = Number(useStore(linesSetting));
  return isOn ? lines : 0;
}

interface Props {
  bench: Pick<Workbench, "node" | "play">;
  engine: ReturnType<typeof useEngine>;
}

export function EnginePanel({ bench, engine }: Props) {
  const wanted = useLinesWanted();
  const { step } = bench.node;
  const { lines = [], depth, isThinking, problem, isRefused, whyItStopped } = engine;
  const ending = step.position.isCheckmate() ? t("Checkmate.") : t("The game is drawn here.");
  const isOver = lines[0]?.moves.length === 0;
  const hasLines = lines.length > 0;
  const depthWords = [depth && t("Depth {depth}", { depth }), hasLines && whyItStopped]
    .filter(Boolean)
    .join(", ");

  // Rows are kept for lines still to come, so that the moves below them keep still.
  const row = (index: number) => {
    const line = lines[index];
    if (isOver) return index === 0 && ending;
    return (
      line && (
        <>
          <Evaluation cp={line.cp} mate={line.mate} />
          <Line
            start={step}
            moves={line.moves.slice(0, SHOWN_PLIES)}
            onChoose={(moves) => bench.play(moves)}
          />
        </>
      )
    );
  };

  return (
    <section class="engine" aria-label={t("Engine")} aria-busy={isThinking}>
      <div class="engine-head">
        <Check isChecked={wanted > 0} onChange={(isOn) => engineSetting.set(isOn ? "on" : "off")}>
          {t("Engine")}
          {isThinking && <span class="spinner muted" />}
        </Check>
        {/* Not in the label, which a screen reader would read out at each change. */}
        {depthWords && <span class="engine-depth">{depthWords}</span>}
        {engine.canThinkMore && (
          <Button look="quiet small" onClick={engine.thinkMore}>
            {problem ? t("Try again") : t("Go deeper")}
          </Button>
        )}
        {wanted > 0 && (
          <Dropdown
            aria-label={t("Engine lines")}
            options={LINE_COUNTS.map((value) => ({
              value,
              label: t("{count, plural, one {# line} other {# lines}}", {
                count: value,
                context: "the engine's variations",
              }),
            }))}
            value={wanted}
            onChange={(chosen) => linesSetting.set(String(chosen))}
          />
        )}
      </div>
      {problem && !hasLines ? (
        <p role="status">
          {isRefused && <span class="tag warning">{t("Fair play")}</span>} {problem}
        </p>
      ) : (
        LINE_COUNTS.slice(0, wanted).map((number) => (
          <div key={number} class="engine-line" {...engine.holdingStill}>
            {row(number - 1)}
          </div>
        ))
      )}
    </section>
  );
}
