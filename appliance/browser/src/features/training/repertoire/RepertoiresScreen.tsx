import { INITIAL_FEN } from "chessops/fen";
import { COLORS, type Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call, locate } from "../../../api/call";
import type { RepertoireMove } from "../../../api/operations.gen";
import { MiniBoard } from "../../../board/MiniBoard";
import { letterOf } from "../../../rules/colors";
import { latest, replay } from "../../../rules/timeline";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { LinkCard } from "../../../ui/LinkCard";
import { t } from "../../../words/words";
import { LearnPage } from "../LearnPage";
import { ImportRepertoireDialog } from "./ImportRepertoireDialog";
import { isInBook, written } from "./RepertoireMoves";
import { coachSetting } from "./useCoach";

const SHOWN_PLIES = 8;

export default function RepertoiresScreen() {
  const coach = useStore(coachSetting);
  return (
    <LearnPage
      forAccounts={t(
        "With an account, Rookhall learns the openings that you play and helps you remember them.",
      )}
    >
      <p class="muted">
        {t(
          "Your repertoire is the opening moves that you play. Play a move in two games, and it is learned and becomes a card.",
        )}
      </p>
      <div class="learn-grid">
        {COLORS.map((color) => (
          <Side key={color} color={color} />
        ))}
      </div>
      <LinkCard href="/learn/prepare" icon="search" title={t("Prepare against a player")}>
        <span class="hint">{t("See what your next opponent plays, and where you have no answer.")}</span>
      </LinkCard>
      <Check isChecked={coach === "on"} onChange={(isOn) => coachSetting.set(isOn ? "on" : "off")}>
        {t("Against the computer, let the coach stop me when I forget my move")}
      </Check>
    </LearnPage>
  );
}

function mainLine(moves: RepertoireMove[]): RepertoireMove[] {
  const line = [];
  let index = moves.findIndex(isInBook);
  while (index >= 0 && line.length < SHOWN_PLIES) {
    line.push(moves[index] as RepertoireMove);
    const parent = index;
    index = moves.findIndex((move) => move.parent === parent);
  }
  return line;
}

function Side({ color }: { color: Color }) {
  const request = { color: letterOf(color) };
  const load = useLoad(() => call("repertoire.tree", request), []);
  const [isImporting, setImporting] = useState(false);
  return (
    <section class="card stack">
      <Loaded load={load}>
        {({ moves, positions }) => {
          const line = mainLine(moves);
          const ucis = line.map(({ uci }) => uci);
          return (
            <div class="profile">
              <span class="thumbnail">
                <MiniBoard fen={latest(replay(INITIAL_FEN, ucis)).fen} orientation={color} />
              </span>
              <div class="row-words">
                <h2>{t("With {side, side}", { side: color })}</h2>
                <p>
                  {positions > 0
                    ? t("Your move in {count, plural, one {# position} other {# positions}}", {
                        count: positions,
                      })
                    : t("Nothing learned yet")}
                </p>
                <p class="hint">{written(line.map(({ san }) => san))}</p>
              </div>
            </div>
          );
        }}
      </Loaded>
      <a class="button primary" href={`/learn/repertoire/${color}`}>
        {t("Open {side, side}'s moves", { side: color })}
      </a>
      <div class="button-row">
        <Button look="small" icon="upload" onClick={() => setImporting(true)}>
          {t("Import", { context: "button or tab: import games" })}
        </Button>
        <a class="button small" href={locate("repertoire.pgn", request).url} download>
          <Icon name="download" />
          {t("Export PGN")}
        </a>
      </div>
      {isImporting && (
        <ImportRepertoireDialog {...request} onImported={load.reload} onClose={() => setImporting(false)} />
      )}
    </section>
  );
}
