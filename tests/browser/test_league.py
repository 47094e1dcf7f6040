"""A club's secretary writes a match card, and runs a league of four teams."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.long

TEAMS = ["Rooks", "Knights", "Bishops", "Pawns"]
FIXTURES = [
    [("Rooks", "Pawns"), ("Knights", "Bishops")],
    [("Pawns", "Bishops"), ("Rooks", "Knights")],
    [("Knights", "Pawns"), ("Bishops", "Rooks")],
]
HOME_SCORES = [
    [(1, 1, 0.5, 0), (0.5, 0.5, 1, 0)],
    [(0, 0, 1, 0.5), (0, 0.5, 0, 1)],
    [(1, 1, 1, 0.5), (0, 1, 0, 0.5)],
]


def begin(secretary, name, kind):
    secretary.fill({"Name": name})
    secretary.select({"Format": "Other formats", "Which one": kind})
    secretary.press("Make the tournament")


def written(points):
    return f"{int(points) or ''}½" if points % 1 else f"{points:.0f}"


def enter_result(secretary, home, away, home_score):
    row = secretary.page.locator(".board-row", has_text=home)
    if home_score == 0.5:
        row.locator("button.board-result").click()
    else:
        secretary.press(f"{home if home_score else away} won")
    expect(row.locator("button.board-result")).to_have_count(0)


def check_crosstable(secretary, rows, ranked):
    secretary.choose("Crosstable")
    for fixtures, scores in zip(FIXTURES, HOME_SCORES, strict=True):
        for (home, away), by_board in zip(fixtures, scores, strict=True):
            for team, rival, total in ((home, away, sum(by_board)), (away, home, 4 - sum(by_board))):
                cell = rows[ranked.index(team)].locator("td").nth(2 + ranked.index(rival))
                expect(cell).to_have_text(f"{written(total)}\N{EN DASH}{written(4 - total)}")
    secretary.inspect("league-crosstable")


def test_a_match_card_against_visitors_is_printed(visit):
    secretary = new_coach(visit, "/tournaments/new", DESKTOP)
    begin(secretary, "Friendly", "Team match")
    secretary.press("Fill in the card")
    secretary.select({"Boards": "3"})
    secretary.fill({"Home team": "Rooks", "Visiting team": "Knights"})
    for board, (home, away) in enumerate([("Ann 1800", "Xi"), ("Ben", "Yan"), ("Cyril", "")], start=1):
        secretary.fill({f"Home team, board {board}": home, f"Visiting team, board {board}": away})
    secretary.page.reload()
    expect(secretary.page.get_by_label("Visiting team", exact=True)).to_have_value("Knights")
    secretary.inspect("match-card")
    secretary.page.emulate_media(media="print")
    expect(secretary.page.get_by_role("row").last).to_have_text("3(White) Cyril(Black)")
    expect(secretary.page.get_by_role("textbox")).to_have_count(0)
    secretary.page.emulate_media(media="screen")
    secretary.press("Start the games")
    enter_result(secretary, "Ann", "Xi", 0.5)
    enter_result(secretary, "Ben", "Yan", 1)
    expect(secretary.page.locator(".match-score strong")).to_have_text("2½\N{EN DASH}½")
    secretary.press("Print the match card")
    lines = secretary.page.locator(".match-sheet tbody tr")
    expect(lines).to_have_text(
        [
            "1(White) Ann 1800½\N{EN DASH}½(Black) Xi",
            "2(Black) Ben 1\N{EN DASH}0(White) Yan",
            "3(White) Cyril + / \N{MINUS SIGN}(Black)",
        ]
    )
    secretary.inspect("match-print")


def test_a_four_board_league_of_four_teams(visit):
    secretary = new_coach(visit, "/tournaments/new", PHONE)
    begin(secretary, "Winter League", "Team league")
    secretary.press("Name the teams")
    secretary.fill({"Teams": "\n".join(TEAMS)})
    secretary.inspect("league-teams")
    secretary.press("Save the teams")
    players = {team: [f"{team[:-1]} {letter}" for letter in "ABCD"] for team in TEAMS}
    changes = [
        {(team, board): players[team][board] for team in TEAMS for board in range(4)},
        {("Rooks", 1): "Rook Reserve", ("Knights", 3): ""},
        {("Knights", 3): "Knight D"},
    ]
    match_points, board_points = Counter(), Counter()
    for number, (fixtures, scores, changed) in enumerate(zip(FIXTURES, HOME_SCORES, changes, strict=True), 1):
        secretary.press(f"Line up round {number}")
        for (team, board), name in changed.items():
            secretary.fill({f"{team}, board {board + 1}": name})
            players[team][board] = name
        if number == 2:
            secretary.inspect("league-line-ups")
        secretary.press("Start the games")
        for (home, away), by_board in zip(fixtures, scores, strict=True):
            for one, other, score in zip(players[home], players[away], by_board, strict=True):
                if other:
                    enter_result(secretary, one, other, score)
            for team, total in ((home, sum(by_board)), (away, 4 - sum(by_board))):
                board_points[team] += total
                match_points[team] += 2 if total > 2 else 1 if total == 2 else 0
        if number == 2:
            secretary.inspect("league-round")
    secretary.press("Finish the tournament")
    secretary.press("Finish it")
    secretary.sees("Final standings")
    secretary.inspect("league-table")
    rows = secretary.page.get_by_role("region", name="Team standings").locator("tbody tr").all()
    shown = [row.locator("td").all_text_contents() for row in rows]
    ranked = sorted(TEAMS, key=lambda team: (match_points[team], board_points[team]), reverse=True)
    assert [(name, int(match), float(board.replace("½", ".5"))) for _, name, _, match, board in shown] == [
        (team, match_points[team], board_points[team]) for team in ranked
    ]
    check_crosstable(secretary, rows, ranked)
