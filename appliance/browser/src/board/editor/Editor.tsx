import { EMPTY_BOARD_FEN, makeBoardFen } from "chessops/fen";
import { COLORS, type Color, type Square } from "chessops/types";
import { opposite } from "chessops/util";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardOf, CASTLING_RIGHTS, possibleRights, type Setup, STANDARD_SETUP } from "../../rules/setup";
import { Button } from "../../ui/buttons";
import { Choice } from "../../ui/forms/Choice";
import { sideName, t } from "../../words/words";
import { SquareButtons } from "../SquareButtons";
import { useChessground } from "../useChessground";
import { Palette, type Tool } from "./Palette";

interface EditorProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

const TURNS = COLORS.map((color) => ({ value: color, label: sideName(color) }));

export function Editor({ setup, onChange }: EditorProps) {
  const [tool, setTool] = useState<Tool>("move");
  const [orientation, setOrientation] = useState<Color>("white");
  const { element, api, pressSquare } = useChessground({
    fen: setup.placement,
    autoCastle: false,
    movable: { free: true, color: "both" },
    draggable: { deleteOnDropOff: true },
    drawable: { enabled: false },
    highlight: { lastMove: false },
  });
  const workbench = useRef<HTMLDivElement>(null);
  const board = boardOf(setup);
  const place = (placement: string) => onChange({ ...setup, placement });

  useLayoutEffect(() => {
    api.current?.set({
      orientation,
      events: { change: () => place(api.current?.getFen() ?? setup.placement) },
    });
  });
  useLayoutEffect(() => api.current?.set({ fen: setup.placement }), [setup.placement]);
  useLayoutEffect(() => api.current?.selectSquare(null), [tool]);
  // On a phone it opens below the fold.
  useLayoutEffect(() => {
    workbench.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function press(square: Square): boolean {
    if (tool === "move") return pressSquare(square);
    const removed = board.take(square);
    // Pressing a square again with the same piece takes it off.
    if (tool !== "erase" && !(removed?.color === tool.color && removed.role === tool.role))
      board.set(square, tool);
    place(makeBoardFen(board));
    return false;
  }

  return (
    <>
      <div ref={workbench} class="editor-board stack">
        <div class="board">
          <div ref={element} aria-hidden="true" />
          <SquareButtons
            board={board}
            orientation={orientation}
            onPress={press}
            takesPointer={tool !== "move"}
          />
        </div>
        <Palette
          tool={tool}
          onChoose={setTool}
          onDrag={(piece, event) => api.current?.dragNewPiece({ ...piece }, event, true)}
        />
        <div class="button-row">
          <Button onClick={() => place(EMPTY_BOARD_FEN)}>
            {t("Clear", { context: "button: take all pieces off" })}
          </Button>
          <Button onClick={() => onChange(STANDARD_SETUP)}>
            {t("Reset", { context: "button: back to the starting position" })}
          </Button>
          <Button icon="flip" onClick={() => setOrientation(opposite(orientation))}>
            {t("Flip", { context: "button: turn the board round" })}
          </Button>
        </div>
      </div>
      <div class="stack">
        <Choice
          legend={t("Who moves first?")}
          options={TURNS}
          value={setup.turn}
          onChange={(turn) => onChange({ ...setup, turn })}
        />
        <CastlingRights setup={setup} onChange={onChange} />
      </div>
    </>
  );
}

function CastlingRights({ setup, onChange }: EditorProps) {
  const possible = possibleRights(setup);
  const toggle = (letter: string) => {
    const castling = setup.castling.includes(letter)
      ? setup.castling.replace(letter, "")
      : setup.castling + letter;
    onChange({ ...setup, castling });
  };
  return (
    <fieldset>
      <legend class="label">{t("May still castle")}</legend>
      <div class="pair checks">
        {CASTLING_RIGHTS.map((right) => (
          <label key={right.letter} class="check">
            <input
              type="checkbox"
              disabled={!possible.includes(right)}
              checked={possible.includes(right) && setup.castling.includes(right.letter)}
              onChange={() => toggle(right.letter)}
            />
            {right.wing === "kingside"
              ? t("{side, side} kingside", { side: right.color })
              : t("{side, side} queenside", { side: right.color })}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
