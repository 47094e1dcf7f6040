"""What is said of an error: under the move in a review, and with the move as its subject on a card."""

from appliance.words import Message, Wording

_WITH_MOVE: dict[str, Wording] = {}


def about_move(san: str, sentence: Message) -> Message:
    """The same sentence, for where the move does not stand above it."""
    return _WITH_MOVE[sentence.id](played=san, **sentence.values)


def _pair(alone: Wording, with_move: Wording) -> Wording:
    _WITH_MOVE[alone.id] = with_move
    return alone


DRAWS_BY_STALEMATE = _pair(
    Wording("review.drawsByStalemate", "Ends the game in a draw by stalemate."),
    Wording("review.drawsByStalemate.withMove", "{played, move} ends the game in a draw by stalemate."),
)
DRAWS_BY_MATERIAL = _pair(
    Wording("review.drawsByMaterial", "Ends the game in a draw by insufficient material."),
    Wording(
        "review.drawsByMaterial.withMove", "{played, move} ends the game in a draw by insufficient material."
    ),
)
DRAWS_BY_REPETITION = _pair(
    Wording("review.drawsByRepetition", "Ends the game in a draw by threefold repetition."),
    Wording(
        "review.drawsByRepetition.withMove", "{played, move} ends the game in a draw by threefold repetition."
    ),
)
DRAWS_BY_FIFTY_MOVES = _pair(
    Wording("review.drawsByFiftyMoves", "Ends the game in a draw by the fifty-move rule."),
    Wording(
        "review.drawsByFiftyMoves.withMove", "{played, move} ends the game in a draw by the fifty-move rule."
    ),
)
ALLOWS_THIRD_REPETITION = _pair(
    Wording("review.allowsThirdRepetition", "Allows a draw by repetition: this is the third time."),
    Wording(
        "review.allowsThirdRepetition.withMove",
        "{played, move} allows a draw by repetition: this is the third time.",
    ),
)
ALLOWS_REPETITION = _pair(
    Wording("review.allowsRepetition", "Allows a draw by repetition, starting with {reply, move}."),
    Wording(
        "review.allowsRepetition.withMove",
        "{played, move} allows a draw by repetition, starting with {reply, move}.",
    ),
)
ALLOWS_MATE_IN_ONE = _pair(
    Wording("review.allowsMateInOne", "Allows mate in 1 with {reply, move}."),
    Wording("review.allowsMateInOne.withMove", "{played, move} allows mate in 1 with {reply, move}."),
)
ALLOWS_MATE = _pair(
    Wording("review.allowsMate", "Allows mate in {moves}, starting with {reply, move}."),
    Wording(
        "review.allowsMate.withMove", "{played, move} allows mate in {moves}, starting with {reply, move}."
    ),
)
ALLOWS_LONG_MATE = _pair(
    Wording("review.allowsLongMate", "Allows a forced mate, starting with {reply, move}."),
    Wording(
        "review.allowsLongMate.withMove", "{played, move} allows a forced mate, starting with {reply, move}."
    ),
)
MISSES_MATE_IN_ONE = _pair(
    Wording("review.missesMateInOne", "Misses mate in 1 with {better, move}."),
    Wording("review.missesMateInOne.withMove", "{played, move} misses mate in 1 with {better, move}."),
)
MISSES_MATE = _pair(
    Wording("review.missesMate", "Misses mate in {moves}, starting with {better, move}."),
    Wording(
        "review.missesMate.withMove", "{played, move} misses mate in {moves}, starting with {better, move}."
    ),
)
MISSES_LONG_MATE = _pair(
    Wording("review.missesLongMate", "Misses a forced mate, starting with {better, move}."),
    Wording(
        "review.missesLongMate.withMove", "{played, move} misses a forced mate, starting with {better, move}."
    ),
)
HANGS = _pair(
    Wording("review.hangs", "Hangs the {piece, piece} on {square}: {reply, move} takes it."),
    Wording(
        "review.hangs.withMove",
        "{played, move} hangs the {piece, piece} on {square}: {reply, move} takes it.",
    ),
)
LOSES_TRADE = _pair(
    Wording(
        "review.losesTrade",
        "Loses "
        "{lost, select, queen {the queen} other {a {lost, piece}}} for a {won, piece} after {reply, move}.",
    ),
    Wording(
        "review.losesTrade.withMove",
        "{played, move} loses "
        "{lost, select, queen {the queen} other {a {lost, piece}}} for a {won, piece} after {reply, move}.",
    ),
)
GIVES_UP = _pair(
    Wording(
        "review.givesUp",
        "Gives up {lost, select, queen {the queen} other {a {lost, piece}}} "
        "for a {won, piece}: {reply, move} takes back.",
    ),
    Wording(
        "review.givesUp.withMove",
        "{played, move} gives up {lost, select, queen {the queen} other {a {lost, piece}}} "
        "for a {won, piece}: {reply, move} takes back.",
    ),
)
ALLOWS_FORK = _pair(
    Wording(
        "review.allowsFork",
        "Allows {reply, move}, which forks "
        "{first, select, king {the king} queen {the queen} other {a {first, piece}}} and "
        "{second, select, queen {the queen} other {a {second, piece}}}.",
    ),
    Wording(
        "review.allowsFork.withMove",
        "{played, move} allows {reply, move}, which forks "
        "{first, select, king {the king} queen {the queen} other {a {first, piece}}} and "
        "{second, select, queen {the queen} other {a {second, piece}}}.",
    ),
)
ALLOWS_FORK_OF_TWO = _pair(
    Wording(
        "review.allowsForkOfTwo",
        "Allows {reply, move}, which forks two "
        "{piece, select, knight {knights} bishop {bishops} rook {rooks} other {queens}}.",
    ),
    Wording(
        "review.allowsForkOfTwo.withMove",
        "{played, move} allows {reply, move}, which forks two "
        "{piece, select, knight {knights} bishop {bishops} rook {rooks} other {queens}}.",
    ),
)
LOSES_MATERIAL = _pair(
    Wording("review.losesMaterial", "Loses material after {reply, move}."),
    Wording("review.losesMaterial.withMove", "{played, move} loses material after {reply, move}."),
)
MISSES_CAPTURE = _pair(
    Wording(
        "review.missesCapture",
        "Misses {better, move}, which takes {piece, select, queen {the queen} other {a {piece, piece}}}.",
    ),
    Wording(
        "review.missesCapture.withMove",
        "{played, move} misses {better, move}, which takes "
        "{piece, select, queen {the queen} other {a {piece, piece}}}.",
    ),
)
MISSES_TRADE = _pair(
    Wording(
        "review.missesTrade",
        "Misses {better, move}, which wins "
        "{won, select, queen {the queen} other {a {won, piece}}} for a {lost, piece}.",
    ),
    Wording(
        "review.missesTrade.withMove",
        "{played, move} misses {better, move}, which wins "
        "{won, select, queen {the queen} other {a {won, piece}}} for a {lost, piece}.",
    ),
)
MISSES_FORK = _pair(
    Wording(
        "review.missesFork",
        "Misses {better, move}, which forks "
        "{first, select, king {the king} queen {the queen} other {a {first, piece}}} and "
        "{second, select, queen {the queen} other {a {second, piece}}}.",
    ),
    Wording(
        "review.missesFork.withMove",
        "{played, move} misses {better, move}, which forks "
        "{first, select, king {the king} queen {the queen} other {a {first, piece}}} and "
        "{second, select, queen {the queen} other {a {second, piece}}}.",
    ),
)
MISSES_FORK_OF_TWO = _pair(
    Wording(
        "review.missesForkOfTwo",
        "Misses {better, move}, which forks two "
        "{piece, select, knight {knights} bishop {bishops} rook {rooks} other {queens}}.",
    ),
    Wording(
        "review.missesForkOfTwo.withMove",
        "{played, move} misses {better, move}, which forks two "
        "{piece, select, knight {knights} bishop {bishops} rook {rooks} other {queens}}.",
    ),
)
MISSES_MATERIAL = _pair(
    Wording("review.missesMaterial", "Misses {better, move}, which wins material."),
    Wording("review.missesMaterial.withMove", "{played, move} misses {better, move}, which wins material."),
)
