"""Could a side ever give mate, with any help from the other? A flag is a draw if not."""

import chess

# A position where mate is impossible despite the material is a cramped one, with few moves and few
# captures. Past these bounds it is taken to be open, which also keeps the ordinary case quick.
_MAX_POSITIONS = 4000
_MAX_MOVES = 14
_MAX_IRREVERSIBLE_MOVES = 32


def could_ever_mate(board: chess.Board, color: chess.Color) -> bool:
    """False only where it is proved: by the material, or by visiting every position that can be reached."""
    unvisited = [board.copy(stack=False)]
    seen = {_key(board)}
    irreversible_moves = 0
    while unvisited:
        position = unvisited.pop()
        if position.has_insufficient_material(color):
            continue
        moves = list(position.legal_moves)
        if not moves and position.turn != color and position.is_check():
            return True
        irreversible_moves += sum(map(position.is_zeroing, moves))
        if (
            len(moves) > _MAX_MOVES
            or irreversible_moves > _MAX_IRREVERSIBLE_MOVES
            or len(seen) > _MAX_POSITIONS
        ):
            return True
        for move in moves:
            position.push(move)
            if (key := _key(position)) not in seen:
                seen.add(key)
                unvisited.append(position.copy(stack=False))
            position.pop()
    return False


def _key(board: chess.Board) -> tuple[object, ...]:
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return (*pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, board.ep_square)
