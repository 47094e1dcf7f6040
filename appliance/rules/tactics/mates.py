"""The names of a checkmate."""

import chess


def mate_themes(board: chess.Board, moves: int) -> set[str]:
    """For a board on which the side to move is mated, after that many moves of the winner's."""
    themes = {"mate", f"mateIn{min(moves, 5)}"}
    king = board.king(board.turn)
    if king is not None and _is_on_the_back_rank(board, king):
        themes.add("backRankMate")
    if king is not None and _is_smothered(board, king):
        themes.add("smotheredMate")
    return themes


def _is_on_the_back_rank(board: chess.Board, king: chess.Square) -> bool:
    home = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    if king not in chess.SquareSet(home) or not board.checkers_mask() & home:
        return False
    return _are_all_blocked(board, board.attacks(king) - home)


def _is_smothered(board: chess.Board, king: chess.Square) -> bool:
    # Only a knight can check a king that has its own men all around.
    return _are_all_blocked(board, board.attacks(king))


def _are_all_blocked(board: chess.Board, squares: chess.SquareSet) -> bool:
    return squares.issubset(board.occupied_co[board.turn])
