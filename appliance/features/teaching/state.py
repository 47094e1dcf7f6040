"""What a class is being shown and asked, and how each action changes that. Nothing here waits or stores."""

import uuid

import chess
from msgspec import Struct
from msgspec.structs import replace

from appliance.features.lessons import PASS, ready_tasks
from appliance.features.teaching import shapes
from appliance.features.teaching.shapes import BoardToShow, NamedMove
from appliance.foundation.core.boards import requested_move
from appliance.foundation.core.errors import Conflict, Forbidden, InvalidFen, TooLarge
from appliance.rules.diagrams import diagram_after, read_diagram
from appliance.rules.positions import ImpossiblePosition
from appliance.words import Message, say, untranslated


class Question(Struct, frozen=True):
    id: str
    prompt: str
    right: list[str]
    is_revealed: bool = False
    wording: str = ""

    @property
    def words(self) -> Message | None:
        return ready_tasks().get(self.wording) or (untranslated(self.prompt) if self.prompt else None)


class Scene(Struct, frozen=True):
    """It is stored as JSON, so a new field needs a default."""

    shown: BoardToShow
    fen: str
    sans: list[str]
    call_id: str
    """A new one brings back the pupils who have gone to another page."""
    question: Question | None = None
    holder_id: str | None = None
    is_exploring: bool = False

    @property
    def mode(self) -> shapes.Mode:
        if self.question:
            return "question"
        if self.holder_id:
            return "handed"
        return "explore" if self.is_exploring else "follow"

    def board(self) -> chess.Board:
        return chess.Board(self.fen, chess960=self.shown.chess960)


def opening(wanted: BoardToShow) -> Scene:
    try:
        board = read_diagram(wanted.start_fen or chess.STARTING_FEN, chess960=wanted.chess960)
    except ImpossiblePosition as error:
        raise InvalidFen(error.message) from None
    start_fen, moves, sans = board.fen(), [], []
    for uci in wanted.moves:
        move = chess.Move.null() if uci == PASS and not board.is_check() else requested_move(board, uci)
        moves.append(move.uci())
        sans.append(board.san(move))
        board = diagram_after(board, move)
    return Scene(replace(wanted, start_fen=start_fen, moves=moves), board.fen(), sans, _new_id())


def showing(scene: Scene, wanted: BoardToShow) -> Scene:
    """A question is about one position, and ends with it."""
    new = opening(wanted)
    question = scene.question if new.fen == scene.fen else None
    return replace(scene, shown=new.shown, fen=new.fen, sans=new.sans, question=question)


def following(scene: Scene) -> Scene:
    return Scene(scene.shown, scene.fen, scene.sans, _new_id())


def exploring(scene: Scene) -> Scene:
    return replace(scene, question=None, holder_id=None, is_exploring=True)


def handing(scene: Scene, user_id: str) -> Scene:
    return replace(following(scene), holder_id=user_id)


def taking_back(scene: Scene) -> Scene:
    return replace(scene, holder_id=None)


def asking(scene: Scene, asked: shapes.AskClass) -> Scene:
    if scene.question and not scene.question.is_revealed:
        return scene  # A second tap must not throw the first answers away.
    board = scene.board()
    if not any(board.legal_moves):
        raise Conflict(say("There is no move to find in this position."))
    question = Question(_new_id(), asked.prompt, _right_moves(board, asked.right), wording=asked.wording)
    return replace(following(scene), question=question)


def revealing(scene: Scene, question_id: str, right: list[str] | None) -> Scene:
    question = current_question(scene, question_id)
    moves = question.right if right is None else _right_moves(scene.board(), right)
    return replace(scene, question=replace(question, right=moves, is_revealed=True))


def moving(scene: Scene, user_id: str, seen_fen: str, uci: str) -> Scene:
    """By the pupil who has the board."""
    if user_id != scene.holder_id:
        raise Forbidden(say("You do not have the board now."))
    if seen_fen != scene.fen:
        raise Conflict(say("The board has changed. Look again."))
    if len(scene.shown.moves) >= shapes.MOST_MOVES:
        raise TooLarge(say("The board can hold {most, number} moves.", most=shapes.MOST_MOVES))
    move = requested_move(scene.board(), uci).uci()
    return showing(scene, replace(scene.shown, moves=[*scene.shown.moves, move], drawn=[]))


def current_question(scene: Scene, question_id: str) -> Question:
    if scene.question is None or scene.question.id != question_id:
        raise question_is_over()
    return scene.question


def question_is_over() -> Conflict:
    return Conflict(say("That question is over."))


def named_move(board: chess.Board, uci: str) -> NamedMove:
    move = requested_move(board, uci)
    return NamedMove(move.uci(), board.san(move))


def _right_moves(board: chess.Board, ucis: list[str]) -> list[str]:
    """Where one checkmate is right, so is any other."""
    right = [named_move(board, uci) for uci in ucis]
    if any(each.san.endswith("#") for each in right):
        legal = [named_move(board, move.uci()) for move in list(board.legal_moves)]
        right += [each for each in legal if each.san.endswith("#")]
    return list(dict.fromkeys(each.move for each in right))


def _new_id() -> str:
    return str(uuid.uuid4())
