"""The screens in other languages. People and things have Cyrillic names, which no test takes for English."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.people import ADMIN, PASSWORD, add_admin, new_coach
from tests.browser.reading import catalogue, read, start_reading, translated
from tests.browser.visitor import PHONE
from tests.browser.walking import (
    Walk,
    class_with_homework,
    plain_words,
    send,
    tournament_in_round_two,
    wait_until,
)
from tests.support.features.training import BACK_RANK, SCHOLARS_MATE
from tests.support.server_process import ServerProcess

PGN = '[White "Анна"]\n[Black "Борис"]\n[Result "1-0"]\n\n1. e4 c5 2. Nf3 d6 1-0\n\n1. e4 Ke2 *\n'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, whose home page shows the people and games of other tests."""
    data = tmp_path_factory.mktemp("languages")
    with ServerProcess(data, "--rate-limit", "0", "--review-nodes", "3000") as process:
        add_admin(process)
        yield process


def english_in(texts, language):
    """Words that the English messages have and the translated ones never do."""
    entries = catalogue(language)
    english, own = (
        {
            word.lower()
            for word in plain_words(re.sub(r"\{\w+[^{}]*|\w+ \{", " ", entry[part]) for entry in entries)
        }
        for part in ("text", "translation")
    )
    return {word for word in plain_words(texts) if word.lower() in english - own}


@pytest.mark.parametrize(("language", "knight"), [("es", "C"), ("fr", "C"), ("de", "S")])
@pytest.mark.long
def test_a_pupil_signs_in_by_card_plays_reviews_and_does_homework_with_no_english(visit, language, knight):
    coach = new_coach(visit)
    _, (card, _), _ = class_with_homework(coach, language)

    def look(name):
        texts, misfits = read(pupil, f"{language} {name}")
        assert (english_in(texts, language), misfits) == (set(), []), name

    def press(english):
        pupil.press(translated(language, english))

    pupil = visit(device=PHONE)
    start_reading(pupil)
    pupil.go(f"/card?lang={language}")
    pupil.expects_console_error("401")
    code = pupil.page.get_by_label(translated(language, "Card code"))
    code.fill("AAAA-AAAA-AAAA")
    code.press("Enter")
    pupil.page.locator(".problem").wait_for()
    look("wrong card")
    code.fill(card["code"])
    code.press("Enter")
    expect(pupil.identity).to_have_text(re.compile(f"Анна|{card['username']}"))
    pupil.go("/")
    expect(pupil.page.locator("html")).to_have_attribute("lang", language)
    look("home")

    game_id = coach.create_game(side="w")
    pupil.go(f"/game/{game_id}")
    look("invitation")
    pupil.post(f"/games/{game_id}/join", {})
    pupil.page.reload()
    for ply, move in enumerate(SCHOLARS_MATE):
        if ply % 2 == 0:
            coach.post(f"/games/{game_id}/moves", {"move": move})
            pupil.page.locator(".move").nth(ply).wait_for(state="attached")
        else:
            if ply == 5:
                look("game")
            pupil.play(move)
            coach.get(f"/games/{game_id}?wait=true&moveCount={ply}")
    expect(pupil.page.locator(".move").nth(5)).to_have_text(f"{knight}f6")
    pupil.page.locator(".status.result").wait_for()
    look("game over")

    press("Review")
    pupil.page.locator(".moment").wait_for()
    look("moments")
    pupil.page.locator(".for-moments button.tool").click()
    pupil.page.locator(".scoreboard.leading").wait_for()
    pupil.page.locator(".move.blunder").last.click()
    expect(pupil.page.get_by_role("region", name=translated(language, "This move"))).to_contain_text("Dxf7#")
    look("review")

    wait_until(pupil, "/training/cards", lambda reply: reply["cards"])
    pupil.go("/learn")
    look("learn")
    press("Do it now")
    pupil.tap("a1", "a7")
    pupil.page.locator(".task-words.wrong").wait_for()
    look("homework missed")
    press("Type")
    box = pupil.page.locator(".move-input input")
    box.fill("Ta8")
    box.press("Enter")
    pupil.page.locator(".task-next").wait_for()
    look("homework solved")
    press("Finish")
    look("homework done")


def lost_game(loser, winner):
    game_id = winner.create_game(side="w", clock={"initial": 600, "increment": 5})
    loser.post(f"/games/{game_id}/join", {})
    for mover, move in zip(cycle((winner, loser)), SCHOLARS_MATE):
        mover.post(f"/games/{game_id}/moves", {"move": move})
    return game_id


def screens_with_something_on_them(admin, guest):
    class_id, _, homework_id = class_with_homework(admin, "de")
    game_id = lost_game(admin, guest)
    send(admin, "POST", f"/games/{game_id}/review", {})
    send(admin, "POST", "/imports?filename=партии", PGN)
    admin.post("/training/cards", {"fen": BACK_RANK})
    send(admin, "POST", "/repertoires/w/edits", {"line": "e2e4", "edit": "add"})
    collection_id = admin.post("/collections", {"name": "Папка"})["collectionId"]
    sheet_id = admin.post("/scoresheets", {"writing": {"tags": {}, "moves": ["e4", "e5", "Nf3"]}})["sheetId"]
    tournament = tournament_in_round_two(admin)
    against_computer = admin.create_game(side="w", black={"type": 2, "level": 0})
    wait_until(admin, "/training/cards", lambda reply: len(reply["cards"]) == 3)
    wait_until(admin, "/library/games?q=", lambda reply: any(game.get("reviewed") for game in reply["games"]))
    groups = [
        f"""/ /new /game/{against_computer} /game/{game_id} /games /player/{ADMIN} /leaderboards
        /account /account/tokens /about /sign-in /sign-up /card""",
        f"/review/{game_id} /review/{game_id}?ply=0 /analysis",
        f"""/learn /learn/drills /learn/drill /learn/cards /learn/repertoire/white /learn/insights
        /learn/steps /learn/steps/castling-1 /learn/steps/castling-2 /learn/prepare
        /learn/puzzles /learn/puzzles/solve /learn/puzzles/race
        /learn/endgames /learn/endgames/lucena /learn/homework /learn/homework/{homework_id}""",
        f"""/library /library/import /library?q=result:draw /library/collections /library/scoresheets
        /library/collections/{collection_id} /scoresheets/{sheet_id}""",
        f"/classes /classes/{class_id} /tournaments /tournaments/new {tournament} {tournament}/print",
        f"/classes/{class_id}/term",
        "/admin /admin/settings /admin/puzzles /admin/backups",
    ]
    return [group.split() for group in groups]


# What comes by socket or after a pause, with no sign of loading. `read` waits for all else.
LATE_PARTS = {"/": ".previews", "/analysis": ".engine-line .move"}


def test_the_main_screens_have_no_untranslated_or_cut_off_text_in_longer_words(visit):
    admin = visit(device=PHONE)
    admin.post("/auth/login", {"identifier": ADMIN, "password": PASSWORD})
    groups = screens_with_something_on_them(admin, visit(device=PHONE))
    walk = Walk(admin)
    for group in groups:
        for address in group:
            # Each group starts afresh, so that it cannot lean on another's catalogue.
            admin.go(address) if address == group[0] else walk.follow_link(address)
            if address in LATE_PARTS:
                admin.page.locator(LATE_PARTS[address]).first.wait_for()
            walk.look_at_each_tab(address)
    admin.page.locator(".menu-button").tap()
    walk.look("menu")
    walk.check()
