"""Engines that the operator adds, the opponent that adapts, and the practice rating."""

from pathlib import Path

import pytest

import appliance
from appliance.foundation.engine.roster import BUILT_IN, Roster
from tests.support.client import COMPUTER, HUMAN, Client, http_session
from tests.support.server_process import ServerProcess, run_command

# It plays a7a6 if it was given the rating and can read its weights but not the file beside them.
PICKY_ENGINE = """#!/bin/bash
move=h7h6
while read -r line; do
    case $line in
        uci) echo "option name SelfElo type spin default 1500 min 1100 max 1900"; echo uciok ;;
        "setoption name SelfElo value 1100") cat "$1/weights" >&2 && ! cat "$1/diary" >&2 && move=a7a6 ;;
        isready) echo readyok ;;
        go*) echo bestmove $move ;;
    esac
done
"""
SETTINGS = """
[[opponents]]
name = "Ethereal"
command = "ethereal-chess"
search-ms = 100
rating = 2800
options = {{ Hash = 4 }}

[[opponents]]
name = "Picky"
command = "./picky"
arguments = ["{folder}"]
readable = ["weights"]
options = {{ SelfElo = "{{rating}}" }}
"""


async def reply_to_e4(client, opponent):
    game_id = await client.new_game(black={**COMPUTER, "opponent": opponent}, autoplay=True)
    await client.play(game_id, "e2e4")
    game = await client.game_when(game_id, lambda game: game["state"] != "pending")
    return game_id, game["moves"][1]


async def test_added_engines_play_in_the_sandbox_with_their_options_and_files(tmp_path):
    for name in ("weights", "diary"):
        (tmp_path / name).write_text("Some bytes")
    (tmp_path / "picky").write_text(PICKY_ENGINE)
    (tmp_path / "picky").chmod(0o755)
    (tmp_path / "rookhall.toml").write_text(SETTINGS.format(folder=tmp_path))
    with ServerProcess(tmp_path / "data", "--no-auto-review") as server:
        async with http_session() as http:
            ann = await Client(http, server.url).register("ann")
            assert [entry["name"] for entry in (await ann.get("server")).json["opponents"][-2:]] == [
                "Ethereal",
                "Picky",
            ]
            assert (await reply_to_e4(ann, "ethereal"))[1][1] in "78"
            assert (await reply_to_e4(ann, "Picky"))[1] == "a7a6"
            refused = await ann.post(
                "games", white=HUMAN, black={**COMPUTER, "opponent": "Picky"}, variant="chess960"
            )
            assert "does not play Chess960" in refused.json["details"]


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ('name = "raven"\ncommand = "true"', "the name raven is taken"),
        ('name = "A"\ncommand = "no-such-engine"', "needs no-such-engine, which is not a program"),
        ('name = "A"\ncommand = "true"\nreadable = ["gone"]', "gone, which is not there"),
        ('name = "A"\ncommand = "true"\nweights = "x"', "unknown field `weights`"),
    ],
)
def test_a_mistake_in_an_opponent_stops_the_server_with_its_cause(tmp_path, table, complaint):
    (tmp_path / "rookhall.toml").write_text(f"[[opponents]]\n{table}")
    assert (
        complaint in run_command("serve", "--data-dir", tmp_path / "data", "--port", 0, cwd=tmp_path).stderr
    )


def test_the_adapting_opponent_is_never_weaker_against_a_better_player():
    mockingbird = Roster([]).find("Mockingbird")
    faced = [mockingbird.facing(rating) for rating in range(-200, 3400, 100)]
    strengths = [-each.temperature if each.temperature else each.level for each in faced]
    assert strengths == sorted(strengths)
    assert (mockingbird.facing(400).temperature, faced[-1].level) == (200, 20)


def test_levels_stand_where_stockfish_measured_them():
    strengths = {each.level: each.strength for each in Roster([]) if each.strength and not each.temperature}
    assert [strengths[level] for level in (0, 4, 8, 12, 16)] == [1320, 1923, 2596, 2923, 3111]
    assert Roster([]).find("Mockingbird").facing(2600).level == 8


async def test_a_stored_game_keeps_the_strength_at_which_it_was_counted(club, anyone):
    ann = await anyone.register("ann")

    async def lose_to_jay():
        game_id, _ = await reply_to_e4(ann, "Jay")
        (await ann.act(game_id, "resign")).ok()
        await club.settled()

    await lose_to_jay()
    await club.tamper("UPDATE practice_games SET strength = 2113")
    await club.tell_endings_again()  # As an upgrade may do.
    await lose_to_jay()
    rows = await club.app.database.fetch("SELECT strength FROM practice_games ORDER BY games")
    assert [row["strength"] for row in rows] == [2113, 2596]


async def test_only_unaided_whole_games_move_the_practice_rating(club, anyone):
    ann = await anyone.register("ann")

    async def resigned(game_id):
        (await ann.act(game_id, "resign")).ok()
        await club.settled()
        return (await ann.get("users/me/practice")).ok()

    first, _ = await reply_to_e4(ann, "Chick")
    after_one = await resigned(first)
    assert (after_one["games"], after_one["provisional"]) == (1, True)
    assert after_one["rating"] < 600
    second, _ = await reply_to_e4(ann, "Mockingbird")
    after_two = await resigned(second)
    assert after_two["rating"] < after_one["rating"]
    hinted, _ = await reply_to_e4(ann, "Raven")
    (await ann.act(hinted, "hint")).ok()
    assert await resigned(hinted) == after_two
    analysed, _ = await reply_to_e4(ann, "Chick")
    (await ann.get("analysis", fen=(await ann.game(analysed))["fen"])).ok()
    assert await resigned(analysed) == after_two

    # Reopening the first game takes it out, and the second is worked out again without it.
    (await ann.act(first, "undo", count=2)).ok()
    await club.settled()
    (point,) = (await ann.get("users/me/practice")).json["history"]
    assert point["gameId"] == second
    assert after_two["rating"] < point["rating"] < 600
    assert (await ann.get("players/ann")).json["ratings"] == []


def test_the_browser_has_words_for_every_built_in_opponent():
    play = Path(appliance.__file__).parent / "browser/src/features/play"
    names, descriptions = (
        (play / file).read_text("utf-8") for file in ("computers.ts", "new-game/descriptions.ts")
    )
    for opponent in BUILT_IN:
        assert f'{opponent.name}: t("{opponent.name}"' in names
        assert f'{opponent.name}: t("{opponent.description}"' in descriptions
