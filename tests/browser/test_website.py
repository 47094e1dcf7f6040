"""A director downloads a file for the club's website, and a reader opens it with the server stopped."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import ADMIN, add_admin, new_coach, signed_in
from tests.browser.visitor import PHONE
from tests.support.features.upkeep import as_text, png

pytestmark = pytest.mark.long

CLUB = "Rooks </title> & Co"
ODD_NAME = "</script><img src=x> <!--"
PUPILS = ["Ava Thistlewood", "Ben Quarrington"]
SURNAMES = re.compile("Thistlewood|Quarrington", re.IGNORECASE)
MATE = ["f3", "e5", "g4", "Qh4#"]
SEASON = {"name": "Winter series", "firstDay": "2026-01-01", "lastDay": "2026-12-31"}

_SEND = """async ([method, path, body, version]) => {
    const headers = {"Content-Type": "application/json", ...(version && {"If-Match": version})};
    const reply = await fetch(`/api${path}`, {method, headers, body: JSON.stringify(body)});
    if (!reply.ok) throw new Error(await reply.text());
    return reply.status === 204 ? null : reply.json();
}"""


def send(person, method, path, version=None, **body):
    return person.page.evaluate(_SEND, [method, path, body, version])


class Directed:
    def __init__(self, director, **settings):
        self.director = director
        made = director.post("/tournaments", {"settings": {"day": "2026-03-01", **settings}})
        self.path = f"/tournaments/{made['tournamentId']}"

    def change(self, method, route, **body):
        version = self.director.get(self.path)["version"]
        return send(self.director, method, f"{self.path}/{route}", version, **body)

    def start_round(self, boards=None):
        self.change("POST", "rounds", boards=boards or self.director.get(f"{self.path}/proposal")["boards"])
        return self.director.get(self.path)["rounds"][-1]["boards"]

    def enter_result(self, board, result):
        self.change("PUT", f"boards/{board['boardId']}/result", result=result)


def download(director, target):
    with director.page.expect_download() as started:
        director.page.locator("main [type=submit]").click()
    started.value.save_as(target)
    return target


def open_file(reader, file):
    """From here on, a request for anything but a file beside it fails the test."""
    reader.origin = file.parent.as_uri()
    reader.page.goto(file.as_uri())


def rows_of(page, label):
    rows = page.get_by_role("region", name=label, exact=True).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return [" ".join(row.split()) for row in rows.all_inner_texts()]


def play_a_cup(visit, server, director):
    """Two pupils on a screen, and two typed names on wood with a scoresheet."""
    class_id = director.post("/classes", {"name": "5b"})["classId"]
    cards = director.post(f"/classes/{class_id}/pupils", {"names": PUPILS})["cards"]
    cup = Directed(director, name="Ava Thistlewood's cup", rounds=2)
    cup.change("POST", "entrants", classId=class_id, players=[{"name": ODD_NAME}, {"name": "Dee"}])
    cup.change("POST", "notes", text="Quarrington's mother is here")
    entrants = director.get(cup.path)["entrants"]
    cup.change("PUT", f"entrants/{entrants[0]['entrantId']}/school", school="Quarrington, Ben and friends")
    cup.change("PUT", "schools", rules={"bestScores": 2})
    numbers = {one["name"]: one["startNumber"] for one in entrants}
    ava, ben = (numbers[card["username"]] for card in cards)
    boards = cup.start_round(
        [{"white": ava, "black": ben}, {"white": numbers[ODD_NAME], "black": numbers["Dee"]}]
    )
    on_wood, on_screen = sorted(boards, key=lambda board: "gameId" in board)

    players = [visit(on=server) for _ in cards]
    for player, card in zip(players, cards, strict=True):
        player.post("/auth/card", {"code": card["code"]})
    for ply, move in enumerate(["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "e1g1"]):
        players[ply % 2].post(f"/games/{on_screen['gameId']}/moves", {"move": move})
    players[1].post(f"/games/{on_screen['gameId']}/resign", {})

    director.go(cup.path)
    director.sees("Waiting for 1 result")
    cup.enter_result(on_wood, "0-1")
    attached = cup.change("POST", f"boards/{on_wood['boardId']}/scoresheet")
    sheet = f"/scoresheets/{attached['scoresheetId']}"
    send(director, "PUT", sheet, 1, writing=director.get(sheet)["writing"] | {"moves": MATE})
    send(director, "POST", f"{sheet}/finish", 2)
    cup.change("PUT", "prizes", prizes={"bands": [{"places": 4}]})
    for board in cup.start_round():
        cup.enter_result(board, "1/2-1/2")
    return cup, [card["username"] for card in cards]


def test_a_tournament_and_its_season_are_read_without_the_server(visit, own_server, chromium, tmp_path):
    server = own_server()
    add_admin(server)
    director = signed_in(visit, ADMIN, "/", PHONE, on=server)
    send(director, "PUT", "/admin/policy", clubName=CLUB)
    send(director, "PUT", "/admin/logo", logo=as_text(png(40, 40)))
    cup, (ava, ben) = play_a_cup(visit, server, director)

    director.go(cup.path)
    director.press("Manage")
    director.press("File for a website")
    director.sees("Your pupils appear under their usernames.")
    director.inspect("website-choices")
    plain = download(director, tmp_path / "plain.html")
    director.page.get_by_label("Show real names").check()
    named = download(director, tmp_path / "named.html")
    director.press("Back")
    director.page.get_by_role("tab", name="Standings").click()
    on_screen = rows_of(director.page, "Standings")
    director.go(f"/tournaments/seasons/{director.post('/seasons', {'settings': SEASON})['seasonId']}")
    director.press("File for a website")
    season = download(director, tmp_path / "season.html")

    reader = visit(device=PHONE, on=server)
    director.page.goto("about:blank")
    server.stop()
    assert not SURNAMES.search(plain.read_text() + season.read_text())
    assert "mother" not in named.read_text()
    open_file(reader, named)
    assert rows_of(reader.page, "Standings") == on_screen

    open_file(reader, plain)
    page = reader.page
    expect(page).to_have_title(f"{ava}'s cup · {CLUB}")
    expect(page.locator(".club-logo")).to_have_js_property("naturalWidth", 40)
    standings = [row.replace(PUPILS[0], ava).replace(PUPILS[1], ben) for row in on_screen]
    standings = [row.replace("Quarrington, Ben", ben) for row in standings]
    assert rows_of(page, "Standings") == standings
    reader.inspect("website-standings")
    reader.press("Crosstable")
    assert len(rows_of(page, "Crosstable")) == 4
    reader.inspect("website-crosstable")
    reader.press("Games")
    reader.press("Round 1")
    expect(page.locator("a.board-place")).to_have_count(2)
    reader.inspect("website-games")

    reader.press(f"Watch {ava} v {ben}")
    reader.press("Latest move")
    expect(page.locator(".move[aria-current]")).to_have_text("4.O-O")
    expect(page.locator("piece.white.king")).to_have_attribute("style", re.compile(r"600%, 700%"))
    reader.inspect("website-replay")
    page.go_back()
    reader.press(f"The moves of {ODD_NAME} v Dee")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{ODD_NAME} 0\N{EN DASH}1 Dee")
    page.keyboard.press("End")
    expect(page.locator(".move[aria-current]")).to_have_text("Qh4#")

    open_file(reader, season)
    assert len(rows_of(page, "Season table")) == 4
    reader.inspect("website-season")
    reader.press(f"{ava}'s cup")
    assert rows_of(page, "Standings") == standings
    page.emulate_media(media="print")
    assert len(rows_of(page, "Crosstable")) == 4

    with chromium.new_context(java_script_enabled=False, viewport=page.viewport_size) as context:
        bare = context.new_page()
        bare.goto(season.as_uri())
        assert rows_of(bare, "Standings") == standings
        assert len(rows_of(bare, "Season table")) == len(rows_of(bare, "Crosstable")) == 4
        expect(bare.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()


def test_a_file_has_what_the_screens_show_of_ladders_teams_and_prizes(visit, tmp_path):
    director = new_coach(visit, "/", PHONE)
    players = [{"name": name} for name in ("Ann", "Ben", "Cy", "Dee")]

    ladder = Directed(director, name="Ladder", format="keizer", rounds=3)
    ladder.change("POST", "entrants", players=players)
    ladder.change("PUT", "prizes", prizes={"bands": [{"places": 1}]})
    for board in ladder.start_round():
        ladder.enter_result(board, "0-1")

    swiss = Directed(director, name="Championship", rounds=3)
    swiss.change("POST", "entrants", players=players)
    swiss.change("PUT", "round-days", days=[{"round": 1, "day": "2026-03-05"}])
    swiss.change("PUT", "schools", rules={"bestScores": 2})
    for entrant in director.get(swiss.path)["entrants"]:
        swiss.change("PUT", f"entrants/{entrant['entrantId']}/school", school=f"{entrant['name']}'s school")
    played, postponed = swiss.start_round()
    swiss.enter_result(played, "1-0")
    swiss.change("PUT", f"boards/{postponed['boardId']}/postponement")

    league = Directed(director, name="League", format="team_league")
    league.change("PUT", "league", teams=["Rooks", "Knights", "Pawns"], homeColors=["w", "b"])
    (fixture,) = director.get(league.path)["league"]["fixtures"][0]
    line_ups = {"homePlayers": players[:2], "awayPlayers": players[2:]}
    league.change("PUT", "line-ups", round=1, matches=[fixture | line_ups])
    for board in director.get(league.path)["rounds"][0]["boards"]:
        league.enter_result(board, "1-0")

    reader = visit(device=PHONE)
    for name, directed, table, views in (
        ("ladder", ladder, "Standings", {"Prizes": "Prizes, as things stand"}),
        (
            "swiss",
            swiss,
            "Team standings",
            {"Standings": "Postponed games", "Games": re.compile("^(5 Mar|Mar 5,) 2026$")},
        ),
        ("league", league, "Team standings", {"Games": "Round 3"}),
    ):
        director.go(directed.path)
        director.page.get_by_role("tab", name="Standings").click()
        on_screen = rows_of(director.page, table)
        director.go(f"{directed.path}/website")
        open_file(reader, download(director, tmp_path / f"{name}.html"))
        assert rows_of(reader.page, table) == on_screen
        for view, text in views.items():
            reader.press(view)
            reader.sees(text)
        expect(reader.page.locator(".site-view :is(button, .button)")).to_have_count(0)
        reader.inspect(f"website-{name}")


def test_a_pupil_who_was_last_entered_by_name_keeps_their_username_in_a_season(visit, tmp_path):
    director = new_coach(visit, "/", PHONE)
    class_id = director.post("/classes", {"name": "5b"})["classId"]
    (card,) = director.post(f"/classes/{class_id}/pupils", {"names": ["Zebedee"]})["cards"]
    nickname, opponent = {"name": "Zed of 5b"}, {"name": "Yara of 5b"}
    for day, entries in (
        ("2026-03-01", {"classId": class_id, "players": [opponent]}),
        ("2026-03-08", {"players": [nickname, opponent]}),
    ):
        evening = Directed(director, name="Club night", format="round_robin", day=day)
        evening.change("POST", "entrants", **entries)
        evening.start_round()
    pupil, typed = (
        next(
            one for one in director.get(f"/members?search={name}")["members"] if one["person"]["name"] == name
        )
        for name in ("Zebedee", nickname["name"])
    )
    merging = f"/members/{pupil['memberId']}/merge"
    send(director, "POST", merging, pupil["version"], duplicateId=typed["memberId"])

    path = f"/seasons/{director.post('/seasons', {'settings': SEASON})['seasonId']}"
    director.go(f"/tournaments{path}")
    expect(director.page.locator("tbody tr")).to_have_count(2)
    director.sees("Zebedee")
    director.press("File for a website")
    file = download(director, tmp_path / "season.html")
    assert "Zebedee" not in file.read_text()
    reader = visit(device=PHONE)
    open_file(reader, file)
    assert card["username"] in " ".join(rows_of(reader.page, "Season table"))
