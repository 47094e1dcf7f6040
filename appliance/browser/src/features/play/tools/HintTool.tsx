import { useState } from "preact/hooks";
import { preference } from "../../../state/preference";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import type { Hints } from "../live/useHint";

const lastHintedGame = preference("hinted", "");

/** The Hint button. The first hint of a game costs its practice rating, so that one is asked about. */
export function HintTool({ gameId, hints, isSettled }: { gameId: string; hints: Hints; isSettled: boolean }) {
  const [isAsking, setAsking] = useState(false);

  async function accept(): Promise<void> {
    lastHintedGame.set(gameId);
    hints.ask();
  }

  return (
    <>
      <Tool
        icon="bulb"
        label={t("Hint", { context: "button: get help with a move" })}
        isDisabled={!isSettled || !hints.isReady}
        onPress={() => (lastHintedGame.value === gameId ? hints.ask() : setAsking(true))}
      />
      {isAsking && (
        <Confirm
          title={t("Take a hint?")}
          submitLabel={t("Show the hint")}
          onSubmit={accept}
          onClose={() => setAsking(false)}
        >
          <p>{t("A game with a hint in it does not count for your practice rating.")}</p>
        </Confirm>
      )}
    </>
  );
}
