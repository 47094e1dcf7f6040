/** A game as the file holds it. All but the moves and the position is in the reader's words. */
export interface Replay {
  white: string;
  black: string;
  result: string;
  round: string;
  /** In UCI, with spaces between. */
  moves: string;
  fen?: string;
}

export interface Replays {
  /** Of the king, queen, rook, bishop and knight, in the file's language. */
  letters: string[];
  games: Record<string, Replay>;
}
