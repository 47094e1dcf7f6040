"""What can be wrong with a game's text. Each is a clause that follows a place, as in `line 4: `.

`written` is quoted from the file, so that it can be found there, and keeps the file's own piece letters.
"""

from appliance.words import Wording

NO_GAME = Wording("pgn.no_game", "there is no game in the text")
SEVERAL_GAMES = Wording("pgn.several_games", "there is more than one game in the text")
CUT_OFF = Wording("pgn.cut_off", "the text ends before the game's result, so it seems to be cut off")
TOO_MANY_CHARACTERS = Wording("pgn.too_many_characters", "the game is longer than {most, number} characters")
TOO_MANY_MOVES = Wording("pgn.too_many_moves", "the game is longer than {most, number} moves")

TOO_MANY_TAGS = Wording("pgn.too_many_tags", "the game has more than {most, number} tags")
OPEN_TAG = Wording("pgn.open_tag", "the {tag} tag is not closed, or is longer than {most, number} characters")
REPEATED_TAG = Wording("pgn.repeated_tag", 'the {tag} tag is given twice, and "{written}" was left out')
OTHER_VARIANT = Wording("pgn.other_variant", "the variant {variant} is not standard chess or Chess960")
NO_FEN = Wording("pgn.no_fen", "the SetUp tag announces a starting position, but there is no FEN tag")
INVALID_FEN = Wording("pgn.invalid_fen", "invalid FEN: {reason}")

NO_RESULT = Wording("pgn.no_result", 'the Result tag "{written}" is not a result, and was left out')
TWO_RESULTS = Wording("pgn.two_results", "the Result tag says {result}, but the moves end with {ending}")
STALEMATE = Wording("pgn.stalemate", "the result is given as {result}, but the game ends in stalemate")
CHECKMATE = Wording("pgn.checkmate", "the result is given as {result}, but {side, side} gives checkmate")
MOVES_AFTER_RESULT = Wording("pgn.moves_after_result", "moves go on after the result {result}")
KINGS_LEFT_OUT = Wording(
    "pgn.kings_left_out",
    "the kings' last steps were left out: they seem to signal the result on an electronic board",
)

OPEN_COMMENT = Wording("pgn.open_comment", "a comment opens with {brace} and is never closed")
COMMENT_IN_COMMENT = Wording(
    "pgn.comment_in_comment", "a comment opens with {brace} and is not closed before the next"
)
MOVES_IN_REMARK = Wording("pgn.moves_in_remark", "moves follow a semicolon, which in PGN begins a comment")

OPEN_SIDE_LINE = Wording("pgn.open_side_line", "a side line opens with ( and is never closed")
DEEP_SIDE_LINES = Wording("pgn.deep_side_lines", "side lines are nested more than {most, number} deep")
EARLY_SIDE_LINE = Wording("pgn.early_side_line", "a side line follows no move, and was kept as a comment")
IN_SIDE_LINE = Wording("pgn.in_side_line", "in a side line, {cause}; the rest of it was kept as a comment")

OUT_OF_PLACE = Wording("pgn.out_of_place", '"{written}" is out of place at {side, side}\'s move {number}')
NO_MOVE = Wording("pgn.no_move", '"{written}" cannot be read as a move at {side, side}\'s move {number}')
AMBIGUOUS = Wording("pgn.ambiguous", "{written} is ambiguous at {side, side}'s move {number}")
ILLEGAL = Wording("pgn.illegal", "{written} is illegal at {side, side}'s move {number}")
PASS_IN_CHECK = Wording(
    "pgn.pass_in_check", "a null move is not allowed in check at {side, side}'s move {number}"
)
FALSE_CAPTURE = Wording("pgn.false_capture", "{written} takes nothing, so a move may be wrong")
FALSE_CHECKMATE = Wording("pgn.false_checkmate", "{written} is not checkmate, so a move may be wrong")

WRONG_NUMBER = Wording("pgn.wrong_number", "move {number} is numbered {written}")
MAYBE_MISSING = Wording("pgn.maybe_missing", "move {number} is numbered {written}, so moves may be missing")
MISSING = Wording("pgn.missing", "move {number} is numbered {written}, so moves are missing or out of order")
AFTER_JUMP = Wording("pgn.after_jump", "{cause}, after move {number} is numbered {written}")

SEVERAL_ALPHABETS = Wording("pgn.several_alphabets", "the piece letters could be {languages, or}")
LANGUAGES = {
    "German": Wording("pgn.language.german", "German"),
    "French": Wording("pgn.language.french", "French"),
    "Spanish or Italian": Wording("pgn.language.spanish_or_italian", "Spanish or Italian"),
    "Portuguese": Wording("pgn.language.portuguese", "Portuguese"),
    "Dutch": Wording("pgn.language.dutch", "Dutch"),
    "Russian": Wording("pgn.language.russian", "Russian"),
    "English in any letter case": Wording("pgn.language.any_case", "English in any letter case"),
}
"""For each of `OTHER_ALPHABETS`."""
