"""A club's championship over seven weeks, from the director's phone and the players'."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach, registered, unused_name
from tests.browser.test_tournaments import WHITE_WON, tab
from tests.browser.visitor import PHONE, PROJECTOR

ON_WOOD = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
LATECOMER = "Player Z"


class ScoreCard:
    """The test's own sums, from what it tapped."""

    def __init__(self, director):
        self.director, self.points = director, Counter()

    def enter_the_rest(self):
        self.director.sees(re.compile(r"Waiting for \d"))
        page = self.director.page
        open_boards = page.locator(".board-row:has(button.board-result)")
        for left in range(open_boards.count(), 0, -1):
            white, black = open_boards.first.locator(".board-name").all_inner_texts()
            share = (1, 0, 0.5, 1)[left % 4]
            open_boards.first.locator("button").nth({1: 0, 0.5: 1, 0: 2}[share]).tap()
            expect(open_boards).to_have_count(left - 1)
            self.points.update({white: share, black: 1 - share})
        self.points.update(page.locator(".board-row.bye .board-name").all_inner_texts())

    def check(self, title):
        tab(self.director, "Standings")
        self.director.sees(title)
        for name, points in self.points.items():
            written = f"{int(points) or ''}½" if points % 1 else f"{points:.0f}"
            row = self.director.page.get_by_role("row").filter(has_text=name)
            expect(row.locator("strong")).to_have_text(written)
        tab(self.director, "Games")


def start_round(director, number):
    director.press(f"Pair round {number}")
    director.press("Start the games")
    director.sees(re.compile(r"Waiting for \d"))


def add_names(director, names, button):
    director.press("Type or paste names")
    director.fill({"Names": "\n".join(names)})
    director.press("Check the list")
    director.press(button)


def game_of(director, name):
    row = director.page.locator(".board-row", has_text=name)
    row.wait_for()
    return row.locator(".board-name").all_inner_texts()


def plan_the_weeks(director):
    director.press("Manage")
    director.press("Dates and absences")
    director.fill({"Round 1": "2027-03-04"})
    director.press("Every Thursday")
    director.fill({"Round 5": "2027-04-08"})
    director.press("Every Thursday")
    director.press("Save the dates")
    director.sees("Add the dates to your calendar")
    director.page.get_by_label("Report a result").check()
    director.page.get_by_label("Say that they will miss a round").check()
    director.select({"Half-point byes for each player": "1"})
    director.inspect("championship-plan")
    with director.page.expect_response("**/self-service"):
        director.press("Save")
    director.press("Back to the tournament")


def announce_absence(player, number, consequence):
    row = player.page.locator(".row", has_text=f"Round {number}")
    row.get_by_role("button", name="I cannot come").tap()
    player.sees(consequence)
    player.press("Tell the director")
    expect(row).to_contain_text("I can come")


@pytest.mark.long
def test_seven_rounds_with_a_postponed_game_and_a_late_entry(visit):
    director = new_coach(visit, device=PHONE)
    settings = {"name": "Club championship", "rounds": 7, "onServer": False}
    path = f"/tournaments/{director.post('/tournaments', {'settings': settings})['tournamentId']}"
    director.go(path)
    director.press("Add players")
    add_names(director, ON_WOOD, "Add 12 players")
    plan_the_weeks(director)
    one, other = names = unused_name("yan"), unused_name("zoe")
    players = {name: registered(visit, name, path, PHONE) for name in names}
    for player in players.values():
        player.press("Join the tournament")
    director.sees("14 players")
    card, absentee = ScoreCard(director), players[one]

    absentee.press("Dates and absences")
    announce_absence(absentee, 3, "get a half-point bye")
    announce_absence(absentee, 4, "score nothing")
    absentee.inspect("championship-dates")
    with absentee.page.expect_download() as download:
        absentee.press("Add the dates to your calendar")
    days = re.findall(r"DATE:2027(\d+)", download.value.path().read_text())
    assert days == ["0304", "0311", "0318", "0325", "0408", "0415", "0422"]
    absentee.press("Back to the tournament")

    # Round 1: the two accounts meet, disagree, and then agree. Another game is put off.
    director.press("Pair round 1")
    rival = next(name for name in game_of(director, one) if name != one)
    for name in (rival, other):
        director.page.locator("button.board-name", has_text=name).tap()
    director.press("Start the games")
    director.sees("Waiting for 7 results")
    white, black = game_of(director, one)
    players[white].press("Report the result")
    players[white].press(f"{white} won")
    players[black].sees(f"{white} reported {WHITE_WON}.")
    players[black].inspect("championship-report")
    players[black].press("Report another result")
    players[black].press("Draw")
    director.sees("They disagree")
    late_white, late_black = game_of(director, "Player A")
    director.press(f"More for {late_white} v {late_black}")
    director.press("Postpone the game")
    director.page.get_by_label("To be played on").fill("2027-04-27")
    director.press("Postpone it")
    director.sees("Waiting for 6 results")
    director.page.get_by_text("A postponed game gives no points").scroll_into_view_if_needed()
    director.inspect("championship-loose-ends")
    wall = visit(f"{path}/wall", PROJECTOR)
    wall.sees(f"Postponed: {late_white} v {late_black}")
    wall.inspect("championship-wall")
    wall.page.close()
    players[black].press("Report another result")
    players[black].press(f"{white} won")
    director.sees("Waiting for 5 results")
    card.points[white] += 1
    card.enter_the_rest()
    card.check("Standings so far")

    # Round 2: a late entry, and a report against someone with no account.
    tab(director, "Players")
    director.press("Add a late entry")
    add_names(director, [LATECOMER], "Add 1 player")
    director.sees("15 players")
    start_round(director, 2)
    absentee.press("Report the result")
    absentee.press("Draw")
    absentee.sees("It counts once the director confirms it.")
    card.points.update(dict.fromkeys(game_of(director, one), 0.5))
    director.press("Confirm")
    director.sees("Waiting for 6 results")
    for player in players.values():
        player.page.close()
    card.enter_the_rest()

    card.points[one] += 0.5  # The bye in round 3.
    for number in range(3, 8):
        start_round(director, number)
        card.enter_the_rest()
    director.sees("Waiting for postponed games")
    card.check("Standings so far")
    director.press("Result")
    director.press(f"{late_black} won")
    card.points[late_black] += 1
    director.press("Finish the tournament")
    director.press("Finish it")
    director.sees("This tournament is finished.")
    card.check("Final standings")
    assert card.points.keys() == {*ON_WOOD, *names, LATECOMER}
