import type { Board } from "chessops/board";
import { parseFen } from "chessops/fen";
import { SquareSet } from "chessops/squareSet";
import type { Color, Piece, Square, SquareName } from "chessops/types";
import { makeSquare, parseSquare } from "chessops/util";
import type { BoardMark } from "../../api/operations.gen";
import { placeOf, squareAt } from "../../board/squares";
import { spokenPiece } from "../../rules/spoken";
import { listOf } from "../../words/words";

const SIDE = 40;
const BOARD = 8 * SIDE;
const MARGIN = 22;
const HATCH_GAP = 8;
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const STAR = "m20 6 4.2 9.4 10.2 1.1-7.6 6.9 2.1 10L20 28.3l-8.9 5.1 2.1-10-7.6-6.9 10.2-1.1z";

function corner(square: Square, orientation: Color) {
  const { column, row } = placeOf(square, orientation);
  return { x: column * SIDE, y: row * SIDE };
}

function hatching(square: Square): string {
  const { x, y } = corner(square, "white");
  let lines = "";
  for (let length = HATCH_GAP / 2; length < SIDE; length += HATCH_GAP) {
    // Not words: a path.
    lines += `M${x} ${y + length}l${length} ${-length}M${x + SIDE} ${y + SIDE - length}l${-length} ${length}`;
  }
  return lines;
}

/** Lines survive a photocopier, where a grey does not. They are the same from either side. */
const DARK_SQUARES = [...SquareSet.darkSquares()].map(hatching).join("");

const pictures = new Map<string, string>();

/** The boards' pieces are backgrounds, which a printer may be told to leave out. This is one's address. */
function pictureOf({ color, role }: Piece): string {
  const classes = `${color} ${role}`;
  const known = pictures.get(classes);
  if (known) return known;
  const board = document.body.appendChild(document.createElement("div"));
  const piece = board.appendChild(document.createElement("piece"));
  board.className = "cg-wrap";
  piece.className = classes;
  const picture = getComputedStyle(piece).backgroundImage.replace(/^url\("?|"?\)$/g, "");
  board.remove();
  pictures.set(classes, picture);
  return picture;
}

interface Props {
  fen: string;
  orientation: Color;
  stars: string[];
  marks: BoardMark[];
}

/** A ring on a square, or an arrow, which stops short of a piece so as not to hide it. */
function outlineOf({ orig, dest }: BoardMark, board: Board, orientation: Color): string {
  const middle = (name: string) => {
    const { x, y } = corner(parseSquare(name as SquareName), orientation);
    return { x: x + SIDE / 2, y: y + SIDE / 2 };
  };
  const from = middle(orig);
  // Not words: a path.
  if (!dest) return `M${from.x} ${from.y - 16}a16 16 0 0 0 0 32a16 16 0 0 0 0-32`;
  const to = middle(dest);
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const back = ({ x, y }: typeof to, length: number, turn = 0) => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  const tip = back(to, board.has(parseSquare(dest as SquareName)) ? 15 : 0);
  const ends = [from, back(tip, 12, 0.5), back(tip, 12, -0.5)];
  // Not words: a path.
  return ends.map(({ x, y }) => `M${x} ${y}L${tip.x} ${tip.y}`).join("");
}

/** A position in black ink alone. */
export function Diagram({ fen, orientation, stars, marks }: Props) {
  const { board } = parseFen(fen).unwrap();
  const nameAt = (column: number, row: number) => makeSquare(squareAt(column, row, orientation));
  const outlines = marks.map((mark) => outlineOf(mark, board, orientation)).join("");
  const inWords = [...board].map(([square, piece]) => `${makeSquare(square)} ${spokenPiece(piece)}`);
  return (
    <svg
      class="diagram"
      viewBox={`${-MARGIN} -2 ${BOARD + MARGIN + 2} ${BOARD + MARGIN + 2}`}
      role="img"
      aria-label={listOf(inWords)}
    >
      <path d={DARK_SQUARES} stroke="#000" stroke-width="0.65" />
      <rect width={BOARD} height={BOARD} fill="none" stroke="#000" stroke-width="2.5" />
      {EIGHT.map((index) => (
        <g key={index} font-size="16" text-anchor="middle">
          <text x={-MARGIN / 2} y={(index + 0.65) * SIDE}>
            {nameAt(0, index)[1]}
          </text>
          <text x={(index + 0.5) * SIDE} y={BOARD + 17}>
            {nameAt(index, 0)[0]}
          </text>
        </g>
      ))}
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={outlines} stroke="#fff" stroke-width="7" />
        <path d={outlines} stroke="#000" stroke-width="3" />
      </g>
      {[...board].map(([square, piece]) => (
        <image
          key={square}
          href={pictureOf(piece)}
          width={SIDE}
          height={SIDE}
          {...corner(square, orientation)}
        />
      ))}
      {stars.map((name) => {
        const square = parseSquare(name as SquareName);
        const { x, y } = corner(square, orientation);
        // It makes room for a piece that is to be taken.
        const size = board.has(square) ? 0.45 : 1;
        return (
          <path
            key={name}
            d={STAR}
            transform={`translate(${x} ${y}) scale(${size})`}
            fill="#fff"
            stroke="#000"
            stroke-width={2 / size}
            stroke-linejoin="round"
          />
        );
      })}
    </svg>
  );
}
