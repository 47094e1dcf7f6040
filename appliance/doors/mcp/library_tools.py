"""Tools about the library: search, the explorer, comments and collections."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.doors.mcp.position_tools import Position
from appliance.doors.mcp.toolbox import Club, Json, Toolbox, only, without
from appliance.features.library import SEARCH_TERMS, Among, GameOrder, Name
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.wire import Cursor, Nothing, Request
from appliance.rules.pgn import read_one_game, write_game
from appliance.rules.sides import Side
from appliance.words import untranslated

_SYNTAX = "Terms, which must all hold. `-` negates one, and `|` parts choices. Empty finds all. " + "; ".join(
    f"`{entry.term}`: {entry.meaning.rstrip('.')}" for entry in SEARCH_TERMS
)

tools = Toolbox()


class GameSearch(Request):
    query: Annotated[str, Meta(max_length=1000, description=_SYNTAX)] = ""
    among: Among = "library"
    sort: GameOrder = "newest"
    limit: Annotated[int, Meta(ge=1, le=50)] = 20
    cursor: Cursor | None = None


class Exploration(Position):
    among: Literal["all", "mine", "reference"] = "all"
    player: Annotated[Name, Meta(description="Only this player's games.")] | None = None
    color: Annotated[Side, Meta(description="The side that `player`, or else the user, had.")] | None = None


class NewComment(Request):
    game_id: UUID
    ply: Annotated[
        int, Meta(ge=0, description="The half-move that it follows, from 1. 0 is before the game.")
    ]
    text: Annotated[str, Meta(min_length=1, max_length=2000)]


class GamesToCollect(Request):
    collection: Annotated[Name, Meta(description="Its name.")]
    game_ids: Annotated[list[UUID], Meta(min_length=1, max_length=100)]


@tools.reading
async def search_games(club: Club, request: GameSearch) -> Json:
    """Search the games that the user may see, played here or imported: by player, opening, date, result,
    position, material or blunder. For example, `loser:me opening:sicilian`."""
    page = await club.ask(
        "library.search",
        q=request.query,
        among=request.among,
        sort=request.sort,
        limit=request.limit,
        cursor=request.cursor,
    )
    return without(page, "explanation")


@tools.reading
async def explorer(club: Club, request: Exploration) -> Json:
    """The moves that were played from a position in the club's and the user's games, or in the reference
    games, with their results and ratings, the opening's name, and some top and recent games."""
    page: Json = await club.ask(
        "library.explore",
        fen=(await request.board()).fen(),
        variant=request.variant,
        among=request.among,
        player=request.player,
        color=request.color,
    )
    return page


@tools.reading
async def list_collections(club: Club, request: Nothing) -> Json:
    """The user's collections of games, and those shared with them. To see one's games, search for
    `collection:ID`."""
    collections = (await club.ask("collections.list"))["collections"]
    return {"collections": [only(each, "collectionId", "name", "owner", "games") for each in collections]}


@tools.writing
async def add_comment(club: Club, request: NewComment) -> Json:
    """Add a comment after a move of a finished game. Existing comments stay. On a game played here, it is
    the user's private note."""
    stored = await club.ask("library.game", gameId=request.game_id)
    plies, pgn = await club.work_on(stored["pgn"], _length_and_commented, request.ply, request.text)
    if request.ply > plies:
        raise InvalidField("ply", untranslated(f"the game has only {plies} half-moves"))
    saved = await club.ask("library.saveGame", gameId=request.game_id, pgn=pgn, ifMatch=stored["version"])
    return only(saved, "pgn")


def _length_and_commented(pgn: str, ply: int, comment: str) -> tuple[int, str]:
    game = read_one_game(pgn)
    if ply <= len(game.moves):
        place = game.moves[ply - 1] if ply else game
        place.comments.append(comment)
    return len(game.moves), write_game(game)


@tools.writing
async def add_to_collection(club: Club, request: GamesToCollect) -> Json:
    """Put games in one of the user's collections. If they have none of that name, a private one is made."""
    name = request.collection.strip()
    collections = (await club.ask("collections.list"))["collections"]
    named = [each for each in collections if each["isMine"] and each["name"].casefold() == name.casefold()]
    collection = named[0] if named else await club.ask("collections.create", name=name)
    filled = await club.ask(
        "collections.addGames", collectionId=collection["collectionId"], gameIds=request.game_ids
    )
    return only(collection, "collectionId", "name") | {"added": filled["games"]}
