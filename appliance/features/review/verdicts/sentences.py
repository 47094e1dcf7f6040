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
ALLOWS_PERPETUAL = _pair(
    Wording("review.allowsPerpetual", "Allows a draw by perpetual check, starting with {reply, move}."),
    Wording(
        "review.allowsPerpetual.withMove",
        "{played, move} allows a draw by perpetual check, starting with {reply, move}.",
    ),
)
MISSES_PERPETUAL = _pair(
    Wording("review.missesPerpetual", "Misses a draw by perpetual check, starting with {better, move}."),
    Wording(
        "review.missesPerpetual.withMove",
        "{played, move} misses a draw by perpetual check, starting with {better, move}.",
    ),
)
LOSES_PIECE = _pair(
    Wording(
        "review.losesPiece",
        "Loses {piece, select, queen {the queen} other {a {piece, piece}}} in the moves that begin "
        "with {reply, move}.",
    ),
    Wording(
        "review.losesPiece.withMove",
        "{played, move} loses {piece, select, queen {the queen} other {a {piece, piece}}} in the "
        "moves that begin with {reply, move}.",
    ),
)
LOSES_PAWNS = _pair(
    Wording(
        "review.losesPawns",
        "Loses {count, plural, one {a pawn} other {# pawns}} in the moves that begin with {reply, move}.",
    ),
    Wording(
        "review.losesPawns.withMove",
        "{played, move} loses {count, plural, one {a pawn} other {# pawns}} in the moves that "
        "begin with {reply, move}.",
    ),
)
MISSES_PIECE = _pair(
    Wording(
        "review.missesPiece",
        "Misses {better, move}, which goes on to win "
        "{piece, select, queen {the queen} other {a {piece, piece}}}.",
    ),
    Wording(
        "review.missesPiece.withMove",
        "{played, move} misses {better, move}, which goes on to win "
        "{piece, select, queen {the queen} other {a {piece, piece}}}.",
    ),
)
MISSES_PAWNS = _pair(
    Wording(
        "review.missesPawns",
        "Misses {better, move}, which goes on to win {count, plural, one {a pawn} other {# pawns}}.",
    ),
    Wording(
        "review.missesPawns.withMove",
        "{played, move} misses {better, move}, which goes on to win "
        "{count, plural, one {a pawn} other {# pawns}}.",
    ),
)
MISSES_RECAPTURE = _pair(
    Wording("review.missesRecapture", "Does not take back: {better, move} recaptures the {piece, piece}."),
    Wording(
        "review.missesRecapture.withMove",
        "{played, move} does not take back: {better, move} recaptures the {piece, piece}.",
    ),
)
TAKES_WRONGLY = _pair(
    Wording("review.takesWrongly", "Takes with the wrong piece: {better, move} is the better way."),
    Wording(
        "review.takesWrongly.withMove",
        "{played, move} takes with the wrong piece: {better, move} is the better way.",
    ),
)
MOVES_PINNED = _pair(
    Wording(
        "review.movesPinned",
        "Moves the pinned {front, piece}: {reply, move} takes the {behind, piece} behind it.",
    ),
    Wording(
        "review.movesPinned.withMove",
        "{played, move} moves the pinned {front, piece}: {reply, move} takes the {behind, piece} behind it.",
    ),
)
ALLOWS_PIN = _pair(
    Wording(
        "review.allowsPin", "Allows {reply, move}, which pins the {front, piece} to the {behind, piece}."
    ),
    Wording(
        "review.allowsPin.withMove",
        "{played, move} allows {reply, move}, which pins the {front, piece} to the {behind, piece}.",
    ),
)
MISSES_PIN = _pair(
    Wording(
        "review.missesPin", "Misses {better, move}, which pins the {front, piece} to the {behind, piece}."
    ),
    Wording(
        "review.missesPin.withMove",
        "{played, move} misses {better, move}, which pins the {front, piece} to the {behind, piece}.",
    ),
)
ALLOWS_ATTACK_ON_PINNED = _pair(
    Wording("review.allowsAttackOnPinned", "Allows {reply, move}, which attacks the pinned {piece, piece}."),
    Wording(
        "review.allowsAttackOnPinned.withMove",
        "{played, move} allows {reply, move}, which attacks the pinned {piece, piece}.",
    ),
)
MISSES_ATTACK_ON_PINNED = _pair(
    Wording("review.missesAttackOnPinned", "Misses {better, move}, which attacks the pinned {piece, piece}."),
    Wording(
        "review.missesAttackOnPinned.withMove",
        "{played, move} misses {better, move}, which attacks the pinned {piece, piece}.",
    ),
)
ALLOWS_SKEWER = _pair(
    Wording(
        "review.allowsSkewer",
        "Allows the skewer {reply, move}: the {front, piece} moves, and the {behind, piece} behind "
        "it is taken.",
    ),
    Wording(
        "review.allowsSkewer.withMove",
        "{played, move} allows the skewer {reply, move}: the {front, piece} moves, and the "
        "{behind, piece} behind it is taken.",
    ),
)
MISSES_SKEWER = _pair(
    Wording(
        "review.missesSkewer",
        "Misses the skewer {better, move}: the {front, piece} moves, and the {behind, piece} "
        "behind it is taken.",
    ),
    Wording(
        "review.missesSkewer.withMove",
        "{played, move} misses the skewer {better, move}: the {front, piece} moves, and the "
        "{behind, piece} behind it is taken.",
    ),
)
ALLOWS_PROMOTION = _pair(
    Wording("review.allowsPromotion", "Lets a pawn promote, starting with {reply, move}."),
    Wording(
        "review.allowsPromotion.withMove", "{played, move} lets a pawn promote, starting with {reply, move}."
    ),
)
MISSES_PROMOTION = _pair(
    Wording("review.missesPromotion", "Misses {better, move}, which promotes the pawn to a {piece, piece}."),
    Wording(
        "review.missesPromotion.withMove",
        "{played, move} misses {better, move}, which promotes the pawn to a {piece, piece}.",
    ),
)
MISSES_LATER_PROMOTION = _pair(
    Wording("review.missesLaterPromotion", "Misses {better, move}, which goes on to promote a pawn."),
    Wording(
        "review.missesLaterPromotion.withMove",
        "{played, move} misses {better, move}, which goes on to promote a pawn.",
    ),
)
ALLOWS_CHECKS = _pair(
    Wording("review.allowsChecks", "Lets the king be chased with checks, starting with {reply, move}."),
    Wording(
        "review.allowsChecks.withMove",
        "{played, move} lets the king be chased with checks, starting with {reply, move}.",
    ),
)
MISSES_CHECKS = _pair(
    Wording(
        "review.missesChecks", "Misses a chance to chase the king with checks, starting with {better, move}."
    ),
    Wording(
        "review.missesChecks.withMove",
        "{played, move} misses a chance to chase the king with checks, starting with {better, move}.",
    ),
)
ALLOWS_CHASE = _pair(
    Wording(
        "review.allowsChase", "Allows {reply, move}, which attacks the {piece, piece} and drives it away."
    ),
    Wording(
        "review.allowsChase.withMove",
        "{played, move} allows {reply, move}, which attacks the {piece, piece} and drives it away.",
    ),
)
MISSES_CHASE = _pair(
    Wording(
        "review.missesChase", "Misses {better, move}, which attacks the {piece, piece} and drives it away."
    ),
    Wording(
        "review.missesChase.withMove",
        "{played, move} misses {better, move}, which attacks the {piece, piece} and drives it away.",
    ),
)
LOSES_CASTLING = _pair(
    Wording("review.losesCastling", "Moves the king, so it can no longer castle."),
    Wording("review.losesCastling.withMove", "{played, move} moves the king, so it can no longer castle."),
)
LOSES_ONE_CASTLING = _pair(
    Wording(
        "review.losesOneCastling", "Moves the rook early, so the king can no longer castle on that side."
    ),
    Wording(
        "review.losesOneCastling.withMove",
        "{played, move} moves the rook early, so the king can no longer castle on that side.",
    ),
)
EARLY_QUEEN = _pair(
    Wording("review.earlyQueen", "Plays with the queen too early. Bring out the knights and bishops first."),
    Wording(
        "review.earlyQueen.withMove",
        "{played, move} plays with the queen too early. Bring out the knights and bishops first.",
    ),
)
MOVES_TWICE = _pair(
    Wording("review.movesTwice", "Moves the {piece, piece} again, while other pieces have not come out yet."),
    Wording(
        "review.movesTwice.withMove",
        "{played, move} moves the {piece, piece} again, while other pieces have not come out yet.",
    ),
)
KNIGHT_ON_THE_EDGE = _pair(
    Wording(
        "review.knightOnTheEdge", "Puts the knight on the edge of the board, where it reaches few squares."
    ),
    Wording(
        "review.knightOnTheEdge.withMove",
        "{played, move} puts the knight on the edge of the board, where it reaches few squares.",
    ),
)
OPENS_THE_KING = _pair(
    Wording("review.opensTheKing", "Moves the f-pawn early, which opens a path to the king."),
    Wording(
        "review.opensTheKing.withMove",
        "{played, move} moves the f-pawn early, which opens a path to the king.",
    ),
)
SIDE_PAWN = _pair(
    Wording(
        "review.sidePawn", "Moves a pawn at the side. In the opening, the centre and the pieces come first."
    ),
    Wording(
        "review.sidePawn.withMove",
        "{played, move} moves a pawn at the side. In the opening, the centre and the pieces come first.",
    ),
)
MISSES_CENTRE = _pair(
    Wording("review.missesCentre", "Misses {better, move}, which fights for the centre with a pawn."),
    Wording(
        "review.missesCentre.withMove",
        "{played, move} misses {better, move}, which fights for the centre with a pawn.",
    ),
)
MISSES_DEVELOPMENT = _pair(
    Wording("review.missesDevelopment", "Misses {better, move}, which brings the {piece, piece} into play."),
    Wording(
        "review.missesDevelopment.withMove",
        "{played, move} misses {better, move}, which brings the {piece, piece} into play.",
    ),
)
MISSES_CASTLING = _pair(
    Wording("review.missesCastling", "Misses the chance to castle with {better, move}."),
    Wording(
        "review.missesCastling.withMove", "{played, move} misses the chance to castle with {better, move}."
    ),
)
