import { call } from "../../api/call";
import { MiniBoard } from "../../board/MiniBoard";
import { Loaded } from "../../ui/feedback/states";
import { Choice } from "../../ui/forms/Choice";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { goalOf, MINI_GAME_NAMES, type MiniGameKind } from "./words";

interface Props {
  value: MiniGameKind;
  onChange: (kind: MiniGameKind) => void;
}

/** For "Pair the class": each game's start, and the goal of the chosen one. */
export function MiniGamePicker({ value, onChange }: Props) {
  const load = useLoad(() => call("minigames.kinds", {}), []);
  return (
    <Loaded load={load}>
      {({ kinds }) => (
        <div class="mini-game-picker">
          <Choice
            legend={t("Mini-game", { context: "a simple game with no kings, such as pawn wars" })}
            isLegendHidden
            look="tiles"
            options={kinds.map(({ kind, fen }) => ({
              value: kind,
              label: MINI_GAME_NAMES[kind],
              picture: <MiniBoard fen={fen} />,
              hint: goalOf(kind),
            }))}
            value={value}
            onChange={onChange}
          />
        </div>
      )}
    </Loaded>
  );
}
