import csv

import chess
import pytest
from playwright.sync_api import expect

from tests.browser.people import ADMIN, add_admin, signed_in
from tests.browser.visitor import PHONE

FILE = """PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
own1,6k1/p4ppp/8/8/8/8/5PPP/1R4K1 b - - 0 1,a7a6 b1b8,500,80,0,0,mate mateIn1 backRankMate,,
own2,6k1/p4ppp/8/8/8/8/5PPP/2R3K1 b - - 0 1,a7a6 c1c8,550,80,0,0,mate mateIn1 backRankMate,,
own3,6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a6 d1d8,600,80,0,0,mate mateIn1 backRankMate,,
own4,6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a7a6 e1e8,650,80,0,0,mate mateIn1 backRankMate,,
own5,no position,a7a6 e1e8,650,80,0,0,mate,,
"""


class Solver:
    """Knows the answers from the export, whichever puzzles the server picks."""

    def __init__(self, visitor, export):
        self.visitor = visitor
        self.lines = {row["FEN"]: row["Moves"].split()[1:] for row in csv.DictReader(export.splitlines())}

    def answers(self, move):
        self.visitor.press("Type")
        self.visitor.type_move(move)

    def solves(self, turn):
        *first, last = self.lines[turn["previousFen"]][::2]
        for move in first:
            self.answers(move)
            self.visitor.page.locator(".task-words.more").wait_for()
        self.answers(last)

    def misses(self, turn):
        board = chess.Board(turn["fen"])
        right = self.lines[turn["previousFen"]][0]
        others = [move for move in board.legal_moves if move.uci()[:4] != right[:4]]
        self.answers(min(others, key=board.gives_check).uci())
        self.visitor.page.locator(".task-words:is(.wrong, .close, .failed)").wait_for()


@pytest.mark.long
def test_puzzles_are_imported_solved_missed_raced_and_removed(visit, own_server):
    server = own_server()
    add_admin(server)
    admin = signed_in(visit, ADMIN, "/admin/puzzles", PHONE, on=server)
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": FILE.encode()}
    admin.page.get_by_label("Choose a file of puzzles").set_input_files(file)
    admin.sees("The import is done.")
    admin.page.get_by_text("Why rows were left out").click()
    admin.sees("Line 6: ")
    expect(admin.page.get_by_role("region", name="Past imports")).to_contain_text("4 puzzles")
    admin.inspect("admin-puzzles")
    with admin.page.expect_download() as download:
        admin.press("Download all puzzles")

    child = visit("/", PHONE, on=server)
    solver = Solver(child, download.value.path().read_text())
    expect(child.page.get_by_role("link", name="Learn the moves")).to_be_in_viewport(ratio=1)
    child.go("/learn")
    child.press("I know the moves already")
    child.sees("Solve a puzzle")
    child.press("Puzzles")
    child.page.get_by_role("link", name="Mate in 1").click()
    child.sees("to move")
    turn = child.post("/puzzles/next", {"theme": "mateIn1"})
    solver.solves(turn)
    child.sees("Well done!")
    child.page.reload()
    child.sees("Well done!")
    rating = child.get("/puzzles/progress")["rating"]
    gain = rating - turn["solver"]["rating"]
    expect(child.page.locator(".puzzle-rating")).to_have_text(f"Rating {rating} +{gain}")
    child.press("Next")
    child.sees("to move")
    solver.misses(child.post("/puzzles/next", {"theme": "mateIn1"}))
    child.press("Show me")
    child.press("Make a card")
    child.sees("Card made")
    assert len(child.get("/training/cards")["cards"]) == 1
    child.inspect("puzzle-missed")
    child.press("Next")
    child.sees("to move")
    child.press("Hint")
    child.sees("Here is a hint")
    child.press("Stop for now")
    expect(child.page.get_by_role("region", name="Worth practising")).to_contain_text("1 of 3 solved")
    child.inspect("puzzles")

    child.page.get_by_role("link", name="Streak").click()
    child.press("Let's go")
    child.sees("0 solved")
    solver.solves(child.get("/puzzles/runs/streak")["run"]["turn"])
    child.sees("1 solved")
    child.sees("to move")
    missed = child.get("/puzzles/runs/streak")["run"]["turn"]
    solver.misses(missed)
    child.press("Finish")
    child.sees("Your best yet!")
    child.press("Missed puzzle 1")
    child.sees("to move")
    solver.solves(missed)
    child.press("Done")
    child.sees("You solved 1 puzzle.")
    child.press("Back to Puzzles")

    child.page.get_by_role("link", name="Race").click()
    child.press("Let's go")
    expect(child.page.get_by_role("timer")).to_contain_text("2:")
    child.press("Stop")
    child.press("Finish")
    child.sees("You solved 0 puzzles.")

    admin.press("Remove")
    admin.press("Undo it")
    expect(admin.page.get_by_role("region", name="Past imports")).to_have_count(0)
    assert admin.get("/puzzle-imports")["imported"] == 0
