"""The six first lessons, which follow the stages of First steps.

A chapter's first note is for the class, and gives no answer away: it is printed on worksheets and homework.
The note on the answer is for the teacher.
"""

from appliance.features.lessons.ready.writing import chapter, lesson
from appliance.words import Wording

_GIVE_MATE = Wording("ready.giveMate", "Give checkmate with one move.")

LINES = lesson(
    "lines",
    Wording("ready.lines.lesson", "Rook, bishop and queen"),
    Wording(
        "ready.lines.afterwards",
        "Afterwards, set First steps: the rook, the bishop, the queen and taking pieces.",
    ),
    chapter(
        Wording("ready.board", "The board"),
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "{ say [%csl Ge4] }",
        say=Wording(
            "ready.board.say",
            "White always moves first. Every square has a name: its letter, then its number. The marked"
            " one is e4.",
        ),
    ),
    chapter(
        Wording("ready.rook", "The rook"),
        "8/8/8/8/3R4/8/8/8 w - - 0 1",
        "{ say [%cal Gd4d8,Gd4h4,Gd4d1,Gd4a4] }",
        say=Wording(
            "ready.rook.say",
            "The rook moves in straight lines, as far as it likes. It cannot jump. To take a piece, it "
            "moves onto its square.",
        ),
    ),
    chapter(
        Wording("ready.rookTakes", "The rook takes"),
        "8/3p4/1p1P4/8/3R2p1/8/8/8 w - - 0 1",
        "{ ask } 1. Rxg4 { why }",
        ask=Wording("ready.rookTakes.ask", "Take a pawn with the rook."),
        why=Wording(
            "ready.rookTakes.why",
            "The way to g4 is clear. The usual mistake is to go for d7, but the white pawn is in the way.",
        ),
    ),
    chapter(
        Wording("ready.bishop", "The bishop"),
        "8/8/8/8/3B4/8/8/8 w - - 0 1",
        "{ say [%cal Gd4h8,Gd4g1,Gd4a1,Gd4a7] }",
        say=Wording(
            "ready.bishop.say",
            "The bishop moves diagonally, so it always stays on one colour. It cannot jump.",
        ),
    ),
    chapter(
        Wording("ready.bishopTakes", "The bishop takes"),
        "8/p2p2p1/8/4P3/3B4/8/8/8 w - - 0 1",
        "{ ask } 1. Bxa7 { why }",
        ask=Wording("ready.bishopTakes.ask", "Take a pawn with the bishop."),
        why=Wording(
            "ready.bishopTakes.why",
            "The diagonal to a7 is clear. The usual mistake is to jump over the white pawn to g7.",
        ),
    ),
    chapter(
        Wording("ready.queen", "The queen"),
        "8/8/8/8/3Q4/8/8/8 w - - 0 1",
        "{ say [%cal Gd4d8,Gd4h8,Gd4h4,Gd4g1,Gd4d1,Gd4a1,Gd4a4,Gd4a7] }",
        say=Wording(
            "ready.queen.say", "The queen moves like a rook or like a bishop. She is the strongest piece."
        ),
    ),
    chapter(
        Wording("ready.queenTakes", "The queen takes"),
        "8/7p/8/1p6/3p4/4p3/2Q5/8 w - - 0 1",
        "{ ask } 1. Qxh7 { why }",
        ask=Wording("ready.queenTakes.ask", "Take a pawn with the queen."),
        why=Wording(
            "ready.queenTakes.why",
            "The far pawn is on her diagonal. The usual mistake is to go for a near one, but she cannot"
            " turn a corner.",
        ),
    ),
)

STEPS = lesson(
    "steps",
    Wording("ready.steps.lesson", "King, knight and pawn"),
    Wording(
        "ready.steps.afterwards",
        "Afterwards, pair the class for pawn wars. Set First steps: the king, the knight and the pawn.",
    ),
    chapter(
        Wording("ready.king", "The king"),
        "7k/7p/8/8/3K4/8/8/8 w - - 0 1",
        "{ say [%csl Gc3,Gc4,Gc5,Gd3,Gd5,Ge3,Ge4,Ge5] }",
        say=Wording(
            "ready.king.say",
            "The king takes one step, any way he likes. He may never step where he could be taken.",
        ),
    ),
    chapter(
        Wording("ready.kingTakes", "The king takes"),
        "7k/8/5p2/4p3/4K3/3p4/P7/8 w - - 0 1",
        "{ ask } 1. Kxd3 { why }",
        ask=Wording("ready.kingTakes.ask", "Take a pawn with the king."),
        why=Wording(
            "ready.kingTakes.why",
            "Nobody guards d3. The usual mistake is to go for e5, where the pawn on f6 could take the king.",
        ),
    ),
    chapter(
        Wording("ready.knight", "The knight"),
        "8/8/8/8/3N4/8/8/8 w - - 0 1",
        "{ say [%csl Gb3,Gb5,Gc2,Gc6,Ge2,Ge6,Gf3,Gf5] }",
        say=Wording(
            "ready.knight.say",
            "The knight moves in an L: two squares, then one to the side. It is the only piece that jumps.",
        ),
    ),
    chapter(
        Wording("ready.knightTakes", "The knight takes"),
        "8/8/3p1p2/3ppp2/3N4/8/8/8 w - - 0 1",
        "{ ask } 1. Nxf5 { why }",
        ask=Wording("ready.knightTakes.ask", "Take a pawn with the knight."),
        why=Wording(
            "ready.knightTakes.why",
            "Two squares right, then one up. The usual mistake is f6 or d6, but a knight always lands "
            "on the other colour.",
        ),
    ),
    chapter(
        Wording("ready.pawn", "The pawn"),
        "8/8/7p/6P1/1P6/8/4P3/8 w - - 0 1",
        "{ say [%cal Gb4b5,Ge2e4,Rg5h6] }",
        say=Wording(
            "ready.pawn.say",
            "A pawn steps one square forward, or two on its first move. It takes one square diagonally "
            "forward, and never goes back.",
        ),
    ),
    chapter(
        Wording("ready.pawnTakes", "The pawn takes"),
        "8/8/8/3pp3/4P3/1p6/1P6/8 w - - 0 1",
        "{ ask } 1. exd5 { why }",
        ask=Wording("ready.pawnTakes.ask", "Take a black pawn."),
        why=Wording(
            "ready.pawnTakes.why",
            "Pawns take diagonally. The usual mistake is to take straight ahead, where a pawn is only "
            "blocked.",
        ),
    ),
)

TAKING = lesson(
    "taking",
    Wording("ready.taking.lesson", "Taking and defending"),
    Wording(
        "ready.taking.afterwards",
        "Afterwards, set First steps: free pieces, defending and what pieces are worth. Or print "
        "puzzles on free pieces.",
    ),
    chapter(
        Wording("ready.values", "What pieces are worth"),
        "8/8/8/8/1PNBRQ2/8/8/8 w - - 0 1",
        "{ say }",
        say=Wording(
            "ready.values.say", "A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and the queen 9."
        ),
    ),
    chapter(
        Wording("ready.most", "The bigger prize"),
        "6k1/6pp/4r3/1p6/3N4/7P/5PP1/6K1 w - - 0 1",
        "{ ask } 1. Nxe6 { why } (1. Nxb5?)",
        ask=Wording("ready.most.ask", "Take the piece that is worth the most."),
        why=Wording(
            "ready.most.why",
            "The rook is worth 5 and the pawn only 1. The usual mistake is to take the first thing you see.",
        ),
    ),
    chapter(
        Wording("ready.free", "A free piece"),
        "6k1/2p2pp1/3n3p/8/b2R4/7P/5PP1/6K1 w - - 0 1",
        "{ ask } 1. Rxa4 { why } (1. Rxd6? cxd6)",
        ask=Wording("ready.free.ask", "Take the piece that nobody guards."),
        why=Wording(
            "ready.free.why",
            "The bishop is free. The usual mistake is to take the knight: then a pawn takes the rook.",
        ),
    ),
    chapter(
        Wording("ready.swap", "A good swap"),
        "1n4k1/5pp1/4r2p/8/2B5/7P/5PP1/R5K1 w - - 0 1",
        "{ ask } 1. Bxe6 { why } fxe6",
        ask=Wording("ready.swap.ask", "Win points, even though Black can take back."),
        why=Wording(
            "ready.swap.why",
            "White gives 3 points and gets 5. The usual mistake is never to take a guarded piece.",
        ),
    ),
    chapter(
        Wording("ready.danger", "In danger"),
        "4r1k1/6pp/8/4N3/8/7P/3P2P1/6K1 w - - 0 1",
        "{ say [%cal Re8e5] }",
        say=Wording(
            "ready.danger.say",
            "After each move, ask what it attacks. Then move away, guard, block, or take the attacker.",
        ),
    ),
    chapter(
        Wording("ready.guard", "On guard"),
        "4r1k1/6pp/8/4N3/8/7P/3P2P1/6K1 w - - 0 1",
        "{ ask } 1. d4 { why } (1. d3? Rxe5)",
        ask=Wording("ready.guard.ask", "Guard the knight with a pawn."),
        why=Wording(
            "ready.guard.why",
            "If the rook takes the knight now, the pawn takes the rook. The usual mistake is one step, "
            "which does not guard it.",
        ),
    ),
)

MATE = lesson(
    "mate",
    Wording("ready.mate.lesson", "Check and checkmate"),
    Wording(
        "ready.mate.afterwards",
        "Afterwards, set First steps: check, out of check and checkmate. Or print puzzles on mate in 1.",
    ),
    chapter(
        Wording("ready.check", "Check"),
        "4k3/4ppp1/8/8/8/8/4BPP1/6K1 w - - 0 1",
        "{ ask } 1. Bb5+ { why } (1. Bh5?)",
        ask=Wording("ready.check.ask", "An attack on the king is called check. Give check!"),
        why=Wording(
            "ready.check.why",
            "The bishop attacks the king from b5. The usual mistake is h5, where a pawn is in the way.",
        ),
    ),
    chapter(
        Wording("ready.ways", "Three ways out"),
        "4r1k1/6p1/8/1B6/8/2N5/8/4K3 w - - 0 1",
        "{ say [%cal Ge1d1,Gc3e2,Gb5e8] }",
        say=Wording(
            "ready.ways.say",
            "In check, you must save your king at once. Move him away, put a piece in between, or take "
            "the attacker.",
        ),
    ),
    chapter(
        Wording("ready.escape", "Out of check"),
        "6k1/6pp/8/8/8/4N3/5PPP/4r1K1 w - - 0 1",
        "{ ask } 1. Nf1 { why }",
        ask=Wording("ready.escape.ask", "White is in check. Find the only way out."),
        why=Wording(
            "ready.escape.why",
            "The knight blocks. The usual mistake is to move the king to h1, where the rook still "
            "attacks him.",
        ),
    ),
    chapter(
        Wording("ready.checkmate", "Checkmate"),
        "4k3/4Q3/4K3/8/8/8/8/8 b - - 0 1",
        "{ say [%cal Re7e8,Ge6e7] }",
        say=Wording(
            "ready.checkmate.say",
            "Check with no way out is checkmate, and wins the game. Black cannot take the queen, "
            "because her king guards her.",
        ),
    ),
    chapter(
        Wording("ready.backRank", "Behind the pawns"),
        "6k1/5ppp/8/p7/8/1B5P/5PP1/2R3K1 w - - 0 1",
        "{ ask } 1. Rc8# { why } (1. Bxf7+? Kxf7)",
        ask=_GIVE_MATE,
        why=Wording(
            "ready.backRank.why",
            "The king is shut in by his own pawns. The usual mistake is the check on f7, where he just "
            "takes the bishop.",
        ),
    ),
    chapter(
        Wording("ready.helper", "The queen and a helper"),
        "5rk1/5ppp/8/6N1/8/3Q4/6P1/6K1 w - - 0 1",
        "{ ask } 1. Qxh7# { why } (1. Nxh7?)",
        ask=_GIVE_MATE,
        why=Wording(
            "ready.helper.why",
            "The knight guards the queen, so the king cannot take her. The usual mistake is to take "
            "with the knight, which is not check.",
        ),
    ),
)

SPECIAL = lesson(
    "special",
    Wording("ready.special.lesson", "Special moves and stalemate"),
    Wording(
        "ready.special.afterwards",
        "Afterwards, the class knows every move: pair them for whole games. Set First steps: "
        "castling, a new queen, en passant and stalemate.",
    ),
    chapter(
        Wording("ready.castling", "Castling"),
        "r3k3/pp3pp1/8/8/8/8/PPP2PPP/RN2K2R w KQ - 0 1",
        "{ ask } 1. O-O { why }",
        ask=Wording(
            "ready.castling.ask",
            "To castle, move your king two squares towards a rook, which hops over him. Neither may "
            "have moved before. Castle!",
        ),
        why=Wording(
            "ready.castling.why",
            "The squares between them must be empty. The usual mistake is to move the rook first: that "
            "is only a rook move.",
        ),
    ),
    chapter(
        Wording("ready.attacked", "Castling with care"),
        "6k1/5pp1/7p/8/2b5/8/PPP2PPP/R3K2R w KQ - 0 1",
        "{ ask } 1. O-O-O { why }",
        ask=Wording(
            "ready.attacked.ask", "You may not castle out of check, through check or into check. Castle!"
        ),
        why=Wording(
            "ready.attacked.why",
            "The long side is safe. The usual mistake is the short side, where the bishop attacks f1.",
        ),
    ),
    chapter(
        Wording("ready.promotion", "A new queen"),
        "8/1P4pk/7p/8/8/8/6P1/3Q2K1 w - - 0 1",
        "{ ask } 1. b8=Q { why }",
        ask=Wording(
            "ready.promotion.ask",
            "At the far end, a pawn becomes a queen, rook, bishop or knight. Make the strongest!",
        ),
        why=Wording(
            "ready.promotion.why",
            "White now has two queens. The usual mistake is to think that only a lost piece can come back.",
        ),
    ),
    chapter(
        Wording("ready.passing", "En passant"),
        "6k1/8/4p3/3pP3/8/8/8/6K1 w - d6 0 1",
        "{ ask [%cal Rd7d5] } 1. exd6 { why }",
        ask=Wording(
            "ready.passing.ask",
            "If a pawn runs two squares and lands beside yours, you may take it as if it had moved one."
            " Take it!",
        ),
        why=Wording(
            "ready.passing.why",
            "The white pawn lands on d6. The usual mistake is to wait: this is allowed only on the very"
            " next move.",
        ),
    ),
    chapter(
        Wording("ready.stalemate", "Stalemate"),
        "7k/5K2/6Q1/8/8/8/8/8 b - - 0 1",
        "{ say [%csl Rg8,Rg7,Rh7] }",
        say=Wording(
            "ready.stalemate.say",
            "Black has no move, but is not in check. That is stalemate, and nobody wins.",
        ),
    ),
    chapter(
        Wording("ready.notStalemate", "Win, do not draw"),
        "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1",
        "{ ask } 1. Qc8# { why } (1. Qc7?)",
        ask=_GIVE_MATE,
        why=Wording(
            "ready.notStalemate.why",
            "This is check, with no way out. The usual mistake is to stop on c7, which is stalemate.",
        ),
    ),
)

OPENING = lesson(
    "opening",
    Wording("ready.opening.lesson", "Forks and first moves"),
    Wording(
        "ready.opening.afterwards",
        "Afterwards, pair the class, and praise everyone who castles. Set First steps: the fork, "
        "more checkmates and starting a game.",
    ),
    chapter(
        Wording("ready.fork", "The fork"),
        "6k1/3q1p1p/8/8/4N3/8/5PP1/6K1 w - - 0 1",
        "{ ask } 1. Nf6+ { why } (1. Nc5?) Kg7 2. Nxd7",
        ask=Wording("ready.fork.ask", "A fork attacks two pieces at once. Fork the king and the queen."),
        why=Wording(
            "ready.fork.why",
            "The king must move, and then the knight takes the queen. The usual mistake is to attack "
            "only the queen, who runs away.",
        ),
    ),
    chapter(
        Wording("ready.pawnFork", "A small fork"),
        "6k1/5pp1/3b1n2/8/3PP3/7P/5PP1/3R2K1 w - - 0 1",
        "{ ask } 1. e5 { why }",
        ask=Wording("ready.pawnFork.ask", "Attack two pieces with one pawn."),
        why=Wording(
            "ready.pawnFork.why",
            "Black can save only one of them. The usual mistake is to forget that a pawn attacks on "
            "both sides.",
        ),
    ),
    chapter(
        Wording("ready.start", "Starting a game"),
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4",
        "{ say [%cal Ge2e4,Gg1f3,Gf1c4,Ge1g1] }",
        say=Wording(
            "ready.start.say",
            "White has started well. Put a pawn in the middle, bring out your knights and bishops, and "
            "castle.",
        ),
    ),
    chapter(
        Wording("ready.trap", "A famous trap"),
        "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
        "{ ask } 4. Qxf7# { why } (4. Qxe5+? Nxe5)",
        ask=_GIVE_MATE,
        why=Wording(
            "ready.trap.why",
            "The bishop guards the queen on f7. The usual mistake is the check on e5, where a knight "
            "takes her.",
        ),
    ),
    chapter(
        Wording("ready.defence", "Do not fall for it"),
        "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
        "{ ask } 3... g6 { why } (3... Nf6? 4. Qxf7#)",
        "b",
        ask=Wording(
            "ready.defence.ask", "White wants to give checkmate on f7. Stop it, and attack the queen too."
        ),
        why=Wording(
            "ready.defence.why",
            "The pawn blocks the queen and chases her. The usual mistake is to attack her with the "
            "knight, which allows the checkmate.",
        ),
    ),
)

FIRST_LESSONS = (LINES, STEPS, TAKING, MATE, SPECIAL, OPENING)
