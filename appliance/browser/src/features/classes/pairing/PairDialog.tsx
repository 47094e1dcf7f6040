import { INITIAL_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { PairRequest, SeekRequest } from "../../../api/operations.gen";
import { MiniBoard } from "../../../board/MiniBoard";
import { preference } from "../../../state/preference";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Choice } from "../../../ui/forms/Choice";
import { optionsOf, Select } from "../../../ui/forms/Select";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { TermsChecks } from "../../lobby/TermsDialog";
import { canBeRated } from "../../lobby/terms";
import { MiniGamePicker } from "../../minigames/MiniGamePicker";
import type { MiniGameKind } from "../../minigames/words";
import { ClockPicker } from "../../play/clock/ClockPicker";
import { simulPath } from "../SimulStatus";
import { ChapterDialog, canStartAGame, EditorDialog } from "./positionDialogs";

type Odds = NonNullable<PairRequest["odds"]>;

interface Plan extends SeekRequest {
  kind: (typeof KINDS)[number]["value"];
  odds: Odds;
  simulOdds: Odds | "none";
  position: string;
  miniGame: MiniGameKind;
}

const KINDS = [
  {
    value: "chess" as const,
    label: t("Chess", { context: "an ordinary game, and not a mini-game" }),
    picture: <Icon name="people" />,
    hint: t("Everyone who is here and not playing gets an opponent."),
  },
  {
    value: "miniGame" as const,
    label: t("Mini-game", { context: "a simple game with no kings, such as pawn wars" }),
    picture: <Icon name="star" />,
    hint: t("A few pieces, no kings and one simple goal."),
  },
  {
    value: "position" as const,
    label: t("From a position"),
    picture: <Icon name="grid" />,
    hint: t("Every game starts from the position that you choose."),
  },
  {
    value: "odds" as const,
    label: t("With odds", { context: "the stronger player starts with fewer pieces" }),
    picture: <Icon name="sliders" />,
    hint: t(
      "Stronger pupils play weaker ones, going by ratings and recent results. Two who are level play without odds.",
    ),
  },
  {
    value: "simul" as const,
    label: t("Simul", { context: "one person plays many at once" }),
    picture: <Icon name="person" />,
    hint: t("You play everyone at once, as White and with no clock. After each move, the next board opens."),
  },
];

const ODDS: Record<Odds, string> = {
  pawn: t("A pawn", { context: "what a player does without" }),
  knight: t("A knight", { context: "what a player does without" }),
  rook: t("A rook", { context: "what a player does without" }),
  queen: t("The queen", { context: "what a player does without" }),
  queenAndRooks: t("The queen and both rooks", { context: "what a player does without" }),
};
const SIMUL_ODDS = { none: t("Nothing", { context: "what a player does without" }), ...ODDS };

const FIRST_PLAN: Plan = {
  kind: "chess",
  odds: "queen",
  simulOdds: "none",
  position: INITIAL_FEN,
  miniGame: "pawnWars",
};
const lastPlan = preference("classTerms", "{}");

/** Gives the user ids of those who got no game. */
async function startGames(classId: string, plan: Plan): Promise<string[]> {
  const { kind, clock, variant } = plan;
  if (kind === "simul") {
    const odds = plan.simulOdds === "none" ? undefined : plan.simulOdds;
    const { gameIds, unpaired } = await call("classes.startSimul", { classId, odds });
    navigate(simulPath(gameIds[0] ?? ""));
    return unpaired;
  }
  if (kind === "miniGame") return (await call("minigames.pair", { classId, kind: plan.miniGame })).unpaired;
  const terms = {
    chess: { variant, rated: canBeRated(plan) && plan.rated },
    position: { fen: plan.position },
    odds: { odds: plan.odds },
  };
  return (await call("classes.pair", { classId, clock, ...terms[kind] })).unpaired;
}

interface Props {
  classId: string;
  /** What a lesson is showing, for games from a position. */
  fenOnShow?: string;
  onPaired: (unpaired: string[]) => void;
  onClose: () => void;
}

/** Asks what the class is to play. It opens as it was last used. */
export function PairDialog({ classId, fenOnShow, onPaired, onClose }: Props) {
  const onShow = fenOnShow && canStartAGame(fenOnShow) ? { position: fenOnShow } : {};
  const [plan, setPlan] = useState<Plan>(() => ({ ...FIRST_PLAN, ...JSON.parse(lastPlan.value), ...onShow }));
  const [source, setSource] = useState<"editor" | "lesson">();
  const change = (part: Partial<Plan>) => setPlan({ ...plan, ...part });
  const { kind } = plan;

  async function submit(): Promise<void> {
    lastPlan.set(JSON.stringify(plan));
    onPaired(await startGames(classId, plan));
  }

  const choosing = {
    onChoose: (position: string) => change({ position }),
    onClose: () => setSource(undefined),
  };
  if (source === "editor") return <EditorDialog fen={plan.position} {...choosing} />;
  if (source === "lesson") return <ChapterDialog {...choosing} />;
  return (
    <Confirm
      title={t("Pair the class")}
      submitLabel={t("Start the games")}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="game-kinds">
        <Choice
          legend={t("Kind of game")}
          isLegendHidden
          look="tiles"
          options={KINDS}
          value={kind}
          onChange={(kind) => change({ kind })}
        />
      </div>
      {kind === "miniGame" && (
        <MiniGamePicker value={plan.miniGame} onChange={(miniGame) => change({ miniGame })} />
      )}
      {kind === "position" && (
        <div class="chosen-position">
          <MiniBoard fen={plan.position} />
          <div class="stack">
            <strong>
              {t("{side, side} to move", { side: plan.position.includes(" w ") ? "white" : "black" })}
            </strong>
            <Button onClick={() => setSource("editor")}>{t("Set up a position")}</Button>
            <Button onClick={() => setSource("lesson")}>{t("From a lesson")}</Button>
          </div>
        </div>
      )}
      {kind === "odds" && (
        <Select
          label={t("The stronger player does without")}
          options={optionsOf(ODDS)}
          value={plan.odds}
          onChange={(odds) => change({ odds })}
        />
      )}
      {kind === "simul" && (
        <Select
          label={t("You do without")}
          options={optionsOf(SIMUL_ODDS)}
          value={plan.simulOdds}
          onChange={(simulOdds) => change({ simulOdds })}
        />
      )}
      {kind !== "miniGame" && kind !== "simul" && (
        <ClockPicker value={plan.clock} onChange={(clock) => change({ clock })} />
      )}
      {kind === "chess" && <TermsChecks terms={plan} offersRated onChange={change} />}
    </Confirm>
  );
}
