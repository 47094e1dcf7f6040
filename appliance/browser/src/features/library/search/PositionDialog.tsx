import { INITIAL_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { Editor } from "../../../board/editor/Editor";
import { PlayBoard } from "../../../board/PlayBoard";
import { fenOf, type Setup, setupOf } from "../../../rules/setup";
import { latest, replay } from "../../../rules/timeline";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { t } from "../../../words/words";
import { type Among, term } from "./query";

export type Likeness = "fen" | "material" | "structure";

export const LIKENESSES: Option<Likeness>[] = [
  { value: "fen", label: t("Exact", { context: "search: the very same position" }) },
  { value: "material", label: t("Material", { context: "search: the same pieces" }) },
  { value: "structure", label: t("Pawns", { context: "search: the same pawn structure" }) },
];
export const POSITION_KEYS = LIKENESSES.map(({ value }) => value);

const HINTS: Record<Likeness, string> = {
  fen: t("Games that reach this very position, by any order of moves."),
  material: t("Games that reach the same pieces, on any squares and for either colour."),
  structure: t("Games with the same centre pawns, and as many on each wing."),
};
const WAYS: Option<"play" | "arrange">[] = [
  { value: "play", label: t("Play moves") },
  { value: "arrange", label: t("Place pieces") },
];

interface Props {
  among?: Among;
  onTerm: (text: string) => void;
  onClose: () => void;
}

/** Gives the search term for a position that is played or set up on a board. */
export function PositionDialog({ among, onTerm, onClose }: Props) {
  const [ucis, setUcis] = useState<string[]>([]);
  const [setup, setSetup] = useState<Setup>();
  const [likeness, setLikeness] = useState<Likeness>("fen");
  const step = latest(replay(INITIAL_FEN, ucis));

  function chooseWay(way: string): void {
    setSetup(way === "arrange" ? setupOf(step.fen) : undefined);
  }

  function search(): void {
    const fen = setup ? fenOf(setup) : step.fen;
    onTerm(term(likeness, withoutCounters(fen)));
    onClose();
  }

  return (
    <Dialog title={t("Find a position")} look="for-position-finder" onClose={onClose}>
      <div class="position-finder">
        <Choice
          legend={t("How", { context: "the way to set up a position" })}
          isLegendHidden
          options={WAYS}
          value={setup ? "arrange" : "play"}
          onChange={chooseWay}
        />
        {setup ? (
          <Editor setup={setup} onChange={setSetup} />
        ) : (
          <div class="editor-board stack">
            <PlayBoard step={step} orientation="white" onMove={({ uci }) => setUcis([...ucis, uci])} />
            <Button icon="undo" disabled={ucis.length === 0} onClick={() => setUcis(ucis.slice(0, -1))}>
              {t("Take back")}
            </Button>
          </div>
        )}
        {among === "reference" ? (
          <p class="hint">{HINTS.fen}</p>
        ) : (
          <Choice
            legend={t("What must match")}
            options={LIKENESSES}
            value={likeness}
            onChange={setLikeness}
            hint={HINTS[likeness]}
          />
        )}
        <Button look="primary" onClick={search}>
          {t("Find games")}
        </Button>
      </div>
    </Dialog>
  );
}

export function withoutCounters(fen: string): string {
  return fen.split(" ").slice(0, 4).join(" ");
}
