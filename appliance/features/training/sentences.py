"""What cards, homework and repertoires say."""

from appliance.features.review import about_move
from appliance.words import Message, Wording

_SIDE_BY_SIDE = Wording("training.twoSentences", "{first} {second}")
_IN_YOUR_GAME = Wording("feedback.inYourGame", "In your game, {sentenceAboutTheMove}")


def side_by_side(first: Message, second: Message | None) -> Message:
    return _SIDE_BY_SIDE(first=first, second=second) if second else first


def lesson(san: str, error: Message) -> Message:
    """`error` is what the review says of that move."""
    return _IN_YOUR_GAME(sentenceAboutTheMove=about_move(san, error))


PLAY_YOUR_MOVE = Wording("task.repertoire", "Play the move from your repertoire.")
MATE_IN = Wording("task.mateIn", "Checkmate in {moves, plural, one {# move} other {# moves}}.")
FIND_FORCED_MATE = Wording("task.forcedMate", "Find the move that forces checkmate in {moves}.")
FIND_COACHS_MOVE = Wording("task.coachsMove", "Find the move that your coach has in mind.")
FIND_BEST_MOVE = Wording("task.bestMove", "Find the best move.")
FIND_NEXT_MOVE = Wording("task.nextMove", "Find the next move.")
FIND_BETTER_MOVE = Wording("task.betterMove", "Find a better move.")
YOU_PLAYED = Wording("task.youPlayed", "You played {move, move} here.")

IS_MATE = Wording("feedback.mate", "{move, move} is checkmate.")
IS_THE_MOVE = Wording("feedback.right", "{move, move} is the move.")
IS_RIGHT_SO_FAR = Wording("feedback.more", "{move, move} is right.")
WORKS_TOO = Wording("feedback.worksToo", "{move, move} works, and so does {answer, move}.")
IS_NOT_THE_MOVE = Wording("feedback.wrong", "{move, move} is not the move.")
MATES_SLOWLY = Wording("feedback.slowMate", "{move, move} still wins, but there is a quicker checkmate.")
IS_NOT_MAIN = Wording("feedback.notMain", "{move, move} is a good move, but not your main one.")
IS_NOT_THE_COACHS = Wording(
    "feedback.notTheCoachs", "{move, move} is not bad, but your coach is looking for another move."
)
IS_CLOSE = Wording("feedback.close", "{move, move} is not bad, but there is a stronger move.")
IS_OLD_MISTAKE = Wording("feedback.oldMistake", "{move, move} is what you played in the game.")
LETS_MATE_SLIP = Wording("feedback.mateSlips", "{move, move} lets the checkmate slip.")
THERE_IS_BETTER = Wording("feedback.thereIsBetter", "There is a better move than {move, move}.")
HINT = Wording("feedback.hint", "Move your {piece, piece} on {square}.")
THE_MOVE_IS = Wording("feedback.shown", "The move is {move, move}.")
THE_MOVES_ARE = Wording("feedback.shownLine", "The moves are {move, move}.")

ADDED = Wording("repertoire.added", "Added {move, move}.")
ADDED_AFTER = Wording("repertoire.addedAfter", "Added {move, move} after {line, move}.")
CHOSE = Wording("repertoire.chose", "Chose {move, move}.")
CHOSE_AFTER = Wording("repertoire.choseAfter", "Chose {move, move} after {line, move}.")
REMOVED = Wording("repertoire.removed", "Removed {move, move}.")
REMOVED_AFTER = Wording("repertoire.removedAfter", "Removed {move, move} after {line, move}.")
IMPORTED = Wording(
    "repertoire.imported", "Imported {count, plural, one {# move} other {# moves}} from a file."
)
IMPORTED_PART = Wording("repertoire.importedPart", "Imported part of a file. Import it again for the rest.")
LEARNED = Wording("repertoire.learned", "Learned {moves, move}.")
LEARNED_MANY = Wording("repertoire.learnedMany", "Learned {moves, move} and {others, number} more.")
NOW_MAIN = Wording("repertoire.nowMain", "You now mainly play {moves, move}.")
NOW_MAIN_MANY = Wording(
    "repertoire.nowMainMany", "You now mainly play {moves, move} and {others, number} more."
)
