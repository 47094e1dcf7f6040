import type { TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ServerInfo } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Editor } from "../../../board/editor/Editor";
import { lastOf } from "../../../rules/lists";
import { STANDARD_SETUP } from "../../../rules/setup";
import { address, navigate } from "../../../state/router";
import { Problem } from "../../../ui/feedback/states";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { useAction } from "../../../ui/hooks/useAction";
import { useRootClass } from "../../../ui/hooks/useRootClass";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { sideName, t } from "../../../words/words";
import { ClockPicker } from "../clock/ClockPicker";
import { rememberOpponent, usualOpponent } from "./lastOpponent";
import { MODES, NO_ENGINE } from "./modes";
import { OpponentPicker } from "./OpponentPicker";
import { PlayerSelect } from "./PlayerSelect";
import { type Plan, planProblem, requestFor } from "./plan";
import { ladderOf, rosterOpponent } from "./players";
import { SIDES } from "./sides";

const STARTS: Option<Plan["start"]>[] = [
  { value: "standard", label: t("Standard", { context: "the usual starting position" }) },
  {
    value: "chess960",
    label: t("Chess960"),
    hint: t("The pieces behind the pawns start in a shuffled order."),
  },
  { value: "custom", label: t("Set up", { context: "a starting position of one's own" }) },
];

function firstPlan({ engine, opponents }: ServerInfo): Plan {
  const modes = MODES.filter(({ needsEngine }) => engine || !needsEngine).map(({ mode }) => mode);
  const ladder = ladderOf(opponents);
  return {
    mode: modes.find((mode) => mode === address.value.searchParams.get("mode")) ?? modes[0] ?? "friend",
    opponent: usualOpponent(opponents),
    side: "w",
    white: rosterOpponent(lastOf(ladder, 1)?.name),
    black: rosterOpponent(lastOf(ladder, 2)?.name),
    start: "standard",
    setup: STANDARD_SETUP,
  };
}

export default function NewGameScreen() {
  const server = useServer();
  const [plan, setPlan] = useState(() => firstPlan(server));
  const change = (part: Partial<Plan>) => setPlan((current) => ({ ...current, ...part }));
  const action = useAction();
  const impossibility = planProblem(plan, server.opponents);

  function start(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    action.run(async () => {
      const game = await call("games.create", requestFor(plan));
      navigate(`/game/${game.gameId}`);
      rememberOpponent(plan.opponent);
    });
  }

  useRootClass("for-new-game");
  useRootClass("for-new-position", plan.start === "custom");

  return (
    <Page title={t("New game")} width={plan.start === "custom" ? "wide" : "medium"}>
      <form class={`new-game ${plan.start === "custom" ? "with-editor" : ""}`} onSubmit={start}>
        <div class="new-game-choices">
          <Choice
            legend={t("Who plays?")}
            isLegendHidden
            look="tiles"
            options={MODES.map(({ mode, label, icon, needsEngine }) => ({
              value: mode,
              label,
              picture: <Icon name={icon} />,
              isDisabled: needsEngine && !server.engine,
            }))}
            value={plan.mode}
            onChange={(mode) => change({ mode })}
            hint={modeHint(plan, server)}
          />
          {plan.mode === "computer" && (
            <OpponentPicker value={plan.opponent} onChange={(opponent) => change({ opponent })} />
          )}
          {plan.mode === "watch" && (
            <div class="pair">
              <PlayerSelect
                label={sideName("white")}
                value={plan.white}
                onChange={(white) => change({ white })}
              />
              <PlayerSelect
                label={sideName("black")}
                value={plan.black}
                onChange={(black) => change({ black })}
              />
            </div>
          )}
          {(plan.mode === "computer" || plan.mode === "friend") && (
            <Choice
              legend={t("Your colour")}
              options={SIDES}
              value={plan.side}
              onChange={(side) => change({ side })}
            />
          )}
          {plan.mode !== "watch" && (
            <ClockPicker value={plan.clock} onChange={(clock) => change({ clock })} />
          )}
          <Choice
            legend={t("Starting position")}
            options={STARTS}
            value={plan.start}
            onChange={(start) => change({ start })}
          />
        </div>
        {plan.start === "custom" && <Editor setup={plan.setup} onChange={(setup) => change({ setup })} />}
        <div class="new-game-start stack">
          <Problem text={impossibility ?? action.problem} />
          <button
            type="submit"
            class="button primary large"
            disabled={Boolean(impossibility)}
            aria-busy={action.isBusy}
          >
            {plan.mode === "friend" ? t("Get an invitation") : t("Start the game")}
          </button>
        </div>
      </form>
    </Page>
  );
}

function modeHint(plan: Plan, { engine }: ServerInfo): string | undefined {
  if (plan.mode === "computer") return undefined;
  const description = MODES.find(({ mode }) => mode === plan.mode)?.description;
  return engine ? description : `${description} ${NO_ENGINE}`;
}
