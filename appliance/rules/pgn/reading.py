"""Turns text into games, and says exactly why when it cannot."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

import chess

from appliance.rules.diagrams import lacks_a_king
from appliance.rules.pgn import causes
from appliance.rules.pgn.game import BadMovetext, BrokenGame, PgnGame, Problem
from appliance.rules.pgn.movetext import Follower, MovetextReader, words_of
from appliance.rules.pgn.notation import ENGLISH, OTHER_ALPHABETS, read_word
from appliance.rules.pgn.splitting import GameText, split_games
from appliance.rules.pgn.tags import BadTag, read_result, settle_start
from appliance.words import Message

_COMMENT = r"\{[^{}]*+\}"
_KINGS_TO_CENTRE = re.compile(
    rf"(?<![^\s}})])(?:(?:\d{{1,4}}\.{{1,3}}\s*+)?K[de][45]\+?(?:\s|{_COMMENT})*+){{1,2}}\Z"
)


def read_games(text: str | Iterable[str], *, diagrams: bool = False) -> Iterator[PgnGame | Problem]:
    """One item for each game: the game, or why it is refused."""
    for game_text in split_games(text):
        try:
            yield read_game(game_text, diagrams=diagrams)
        except BrokenGame as broken:
            yield broken.problem


def read_one_game(text: str, follower: Follower | None = None) -> PgnGame:
    """Raises `BrokenGame` unless the text is exactly one game."""
    return read_game(only_game(text), follower)


def only_game(text: str) -> GameText:
    """Raises `BrokenGame` if the text has none, or more."""
    found = list(islice(split_games(text), 2))
    if not found:
        raise BrokenGame(Problem(1, 1, causes.NO_GAME()))
    if found[1:]:
        read_game(found[0])  # A fault in the first is the likelier cause.
        raise BrokenGame(found[1].problem(causes.SEVERAL_GAMES()))
    return found[0]


def read_game(text: GameText, follower: Follower | None = None, *, diagrams: bool = False) -> PgnGame:
    """Raises `BrokenGame`. With `diagrams`, it may start from a board that lacks a king."""
    if text.flaw:
        raise BrokenGame(text.flaw)
    game = PgnGame({})
    for name, value in text.tags:
        if game.tags.setdefault(name, value) != value:
            game.warnings.append(text.problem(causes.REPEATED_TAG(tag=name, written=value)))
    try:
        start = settle_start(game.tags, diagrams=diagrams)
        reader = _read_to_last_real_move(_without_odd_result(text, game), start, follower)
    except BadTag as cause:
        raise BrokenGame(text.problem(cause.message)) from None
    except BadMovetext as cause:
        raise BrokenGame(_problem_at(text, cause.message, cause.offset)) from None
    game.moves, game.comments = reader.moves, reader.comments
    game.warnings.extend(_problem_at(text, cause, offset) for cause, offset in reader.warnings)
    game.tags["Result"] = _settle_result(text, game, reader.board)
    return game


def _problem_at(text: GameText, cause: Message, offset: int) -> Problem:
    return text.problem(cause, text.movetext_line + text.movetext.count("\n", 0, offset))


def _without_odd_result(text: GameText, game: PgnGame) -> str:
    """A forfeit's `+/-` or `0-0` would pass for a verdict or a move."""
    written = game.tags.get("Result")
    if written and not text.result and text.movetext.split()[-1:] == [written]:
        return text.movetext.rstrip().removesuffix(written)
    return text.movetext


def _read_to_last_real_move(movetext: str, start: chess.Board, follower: Follower | None) -> MovetextReader:
    """An arbiter ends a game on an electronic board by putting the kings side by side in the centre."""
    try:
        return _read_moves(movetext, start, follower)
    except BadMovetext as failure:
        signal = _KINGS_TO_CENTRE.search(movetext)
        if signal is None or failure.offset < signal.start():
            raise
        remarks = [comment for comment in re.findall(_COMMENT, signal[0]) if "[%" not in comment]
        reader = _read_moves(" ".join([movetext[: signal.start()], *remarks]), start, follower)
        board = reader.board
        is_other_king_there = board.kings & board.occupied_co[not board.turn] & chess.BB_CENTER
        if len(list(words_of(signal[0]))) < 2 and not is_other_king_there:
            raise
        reader.warnings.append((causes.KINGS_LEFT_OUT(), signal.start()))
        return reader


def _read_moves(movetext: str, start: chess.Board, follower: Follower | None) -> MovetextReader:
    def read_in(alphabet: str, follower: Follower | None = None) -> MovetextReader:
        reader = MovetextReader(movetext, start.copy(), alphabet, follower)
        reader.read()
        return reader

    try:
        return read_in(ENGLISH, follower)
    except BadMovetext as failure:
        failures = [failure]

    # Another alphabet needs evidence, or an illegal rook move would pass for a French king's.
    foreign = {word for word in words_of(movetext) if not read_word(word, ENGLISH)}
    readings: dict[tuple[chess.Move, ...], str] = {}
    for alphabet in OTHER_ALPHABETS:
        if any(read_word(word, alphabet) for word in foreign):
            try:
                readings.setdefault(tuple(ply.move for ply in read_in(alphabet).moves), alphabet)
            except BadMovetext as failure:
                failures.append(failure)
    if not readings:
        raise max(failures, key=lambda failure: failure.offset)
    if len(readings) > 1:
        languages = [causes.LANGUAGES[alphabet]() for alphabet in readings.values()]
        raise BadMovetext(causes.SEVERAL_ALPHABETS(languages=languages), 0)
    return read_in(readings.popitem()[1], follower)


def _settle_result(text: GameText, game: PgnGame, end: chess.Board) -> str:
    written = game.tags.get("Result", "*")
    tagged = read_result(written)
    if tagged is None:
        game.warnings.append(text.problem(causes.NO_RESULT(written=written)))
    stated = {tagged or "*", read_result(text.result or "*") or "*"} - {"*"}
    if len(stated) > 1:
        raise BrokenGame(text.problem(causes.TWO_RESULTS(result=written, ending=str(text.result))))
    result = stated.pop() if stated else "*"

    if not any(end.generate_legal_moves()) and len(game.played) == len(game.moves) and not lacks_a_king(end):
        if not end.is_check() and result not in ("1/2-1/2", "*"):
            raise BrokenGame(text.problem(causes.STALEMATE(result=result)))
        if end.is_check() and result not in ("0-1" if end.turn else "1-0", "*"):
            winner = chess.COLOR_NAMES[not end.turn]
            raise BrokenGame(text.problem(causes.CHECKMATE(result=result, side=winner)))
    elif text.may_be_cut_off and _lacks_its_end(game, result):
        raise BrokenGame(_problem_at(text, causes.CUT_OFF(), len(text.movetext.rstrip())))
    return result


def _lacks_its_end(game: PgnGame, result: str) -> bool:
    """A forfeit needs no moves, and moves typed without a result are just that."""
    if game.moves:
        return result != "*"
    return "Result" not in game.tags and "FEN" not in game.tags
