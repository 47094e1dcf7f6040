"""Tools about the club and its people: an overview, statistics, drills and standings."""

from contextlib import suppress
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.doors.mcp.position_tools import picture
from appliance.doors.mcp.toolbox import Club, Json, Toolbox, ToolFailed, only, without
from appliance.foundation.core.wire import Nothing, Request

RECENT = 10
OPENINGS_SHOWN = 10

tools = Toolbox()


class WhichPlayer(Request):
    username: Annotated[str, Meta(max_length=40, description="Leave it out for the user.")] | None = None


class WhichTournament(Request):
    tournament_id: Annotated[UUID, Meta(description="Leave it out to list the tournaments.")] | None = None


class DrillTry(Request):
    card_id: UUID
    move: Annotated[str, Meta(max_length=10, description="In UCI form, such as e2e4 or e7e8q.")]
    moves: Annotated[list[str], Meta(description="As `next_drill` or the last answer gave them.")] | None = (
        None
    )


@tools.reading
async def overview(club: Club, request: Nothing) -> Json:
    """Who the user is, their latest games, their drills for today, and the club's latest tournaments.
    It gives the ids that the other tools take."""
    server = await club.ask("server.info")
    found = {"hasEngine": server["engine"], "tournaments": await _tournaments(club, RECENT)}
    if "me" not in server:
        return found | {"user": None}
    games = await club.ask("games.mine", limit=RECENT)
    found["user"] = only(server["me"], "username", "role")
    found["latestGames"] = [_game_line(game) for game in games["games"]]
    with suppress(ToolFailed):  # The token may not read what is private.
        found["drills"] = without(await club.ask("training.progress"), "forecast")
    return found


@tools.reading
async def player_statistics(club: Club, request: WhichPlayer) -> Json:
    """A player's ratings, results and usual opponents. For the user, also their accuracy, their results
    by colour and opening, and their mistakes by phase and theme."""
    me = None if request.username else await club.ask("auth.me")
    profile = await club.ask("players.profile", username=me["username"] if me else request.username)
    found = only(profile, "username", "results") | {
        "ratings": [without(rating, "history") for rating in profile["ratings"]],
        "opponents": [only(each, "name", "wins", "draws", "losses") for each in profile["opponents"]],
    }
    if me:
        insights = await club.ask("insights.get")
        found["insights"] = without(insights, "name", "ratings", "accuracy") | {
            "latestAccuracies": [point["value"] for point in insights["accuracy"][-RECENT:]],
            "byOpening": insights["byOpening"][:OPENINGS_SHOWN],
        }
    return found


@tools.reading
async def next_drill(club: Club, request: Nothing) -> Json:
    """The user's next drill for today: a position, mostly from their own mistakes, without its answer.
    It is for the user to solve, so do not evaluate it for them."""
    queue = await club.ask("training.queue")
    if not queue["cards"]:
        return {"waiting": 0}
    card = queue["cards"][0]
    shown = only(card, "cardId", "prompt", "variant", "lastMove", "played", "gameId")
    return shown | picture(card["fen"], card["variant"]) | {"moves": [], "waiting": queue["waiting"]}


@tools.writing
async def answer_drill(club: Club, request: DrillTry) -> Json:
    """Give the user's own answer to a drill. It is marked, and sets when they next see the position.
    After a wrong answer they may try again. The outcome `more` means right so far: tell them the
    opponent's `reply`, and ask for their next move."""
    marking: Json = await club.ask(
        "training.answer", cardId=request.card_id, move=request.move, moves=request.moves
    )
    return marking | picture(marking["fen"], "standard") if "fen" in marking else marking


@tools.reading
async def standings(club: Club, request: WhichTournament) -> Json:
    """A tournament's ranking, with points and tie-breaks. With no id, the list of tournaments."""
    if request.tournament_id is None:
        return {"tournaments": await _tournaments(club, 100)}
    table = await club.ask("tournaments.standings", tournamentId=request.tournament_id)
    rows = [without(row, "rounds", "userId") for row in table["rows"]]
    return without(table, "version") | {"rows": rows}


async def _tournaments(club: Club, most: int) -> list[Json]:
    page = await club.ask("tournaments.list", limit=most)
    fields = ("tournamentId", "name", "format", "day", "phase", "playerCount")
    return [only(tournament, *fields) for tournament in page["tournaments"]]


def _game_line(game: Json) -> Json:
    names = {color: player.get("name") for color, player in game["players"].items()}
    return only(game, "gameId", "startTimeUtc", "pgnResult", "termination") | names
