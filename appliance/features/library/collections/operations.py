"""Operations on collections."""

import uuid

from appliance.features.library import shapes
from appliance.features.library.collections.service import MOST_COLLECTIONS, MOST_POSITIONS, Collections
from appliance.features.library.collections.store import replace_shares
from appliance.features.library.shapes import CollectionDetails
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.errors import Conflict, Forbidden, InvalidField, NotFound, TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing
from appliance.foundation.storage import Statement, done_earlier, insert, receipt_for, update
from appliance.words import say

operations = Operations[Collections]()


@operations.add("collections.list", "GET /collections", Access.ACCOUNT, Scope.STUDY_READ)
async def list_all(collections: Collections, caller: Caller, request: Nothing) -> shapes.CollectionList:
    """The caller's collections and saved searches, then those shared with them."""
    await collections.index.freshen()
    viewer = await collections.viewers.of(caller)
    folders = [*await collections.store.owned_by(viewer.user_id), *viewer.shared.values()]
    return shapes.CollectionList([await collections.summary(viewer, folder) for folder in folders])


@operations.add("collections.create", "POST /collections", Access.ACCOUNT, Scope.STUDY_WRITE, status=201)
async def create(
    collections: Collections, caller: Caller, request: shapes.NewCollectionRequest
) -> CollectionDetails:
    """Make a private collection, or with `query` a saved search."""
    if collection_id := done_earlier():
        return await collections.details(caller, collection_id)
    if request.query is not None:
        await collections.check_query(caller, request.query)
    collection_id, owner_id = str(uuid.uuid4()), caller.user.user_id
    columns = {
        "id": collection_id,
        "owner_id": owner_id,
        "name": _tidied(request.name),
        "query": request.query,
        "created_at": collections.time.now(),
    }
    async with collections.lock_of(owner_id):
        if len(await collections.store.owned_by(owner_id)) >= MOST_COLLECTIONS:
            raise TooLarge(
                say("You can have {most, number} collections. Delete one first.", most=MOST_COLLECTIONS)
            )
        await collections.writer.commit([insert("collections", columns), *receipt_for(collection_id)])
    return await collections.details(caller, collection_id)


@operations.add("collections.get", "GET /collections/{collectionId}", Access.ACCOUNT, Scope.STUDY_READ)
async def get(
    collections: Collections, caller: Caller, request: shapes.CollectionRequest
) -> CollectionDetails:
    """A collection with its positions. Search for `collection:ID` to list its games."""
    return await collections.details(caller, request.collection_id)


@operations.add("collections.change", "PUT /collections/{collectionId}", Access.ACCOUNT, Scope.STUDY_WRITE)
async def change(
    collections: Collections, caller: Caller, request: shapes.ChangeCollectionRequest
) -> CollectionDetails:
    """Rename a collection, or change a saved search's query."""
    folder = await collections.owned_by(caller, request.collection_id)
    columns = {"name": _tidied(request.name or folder.name)}
    if request.query is not None:
        if folder.query is None:
            raise Conflict(say("This collection is kept by hand, so it has no query."))
        await collections.check_query(caller, request.query)
        columns["query"] = request.query
    await collections.change(folder, update("collections", folder.id, columns))
    return await collections.details(caller, folder.id)


@operations.add("collections.delete", "DELETE /collections/{collectionId}", Access.ACCOUNT, Scope.STUDY_WRITE)
async def delete(collections: Collections, caller: Caller, request: shapes.CollectionRequest) -> None:
    """Delete a collection and its positions. Its games stay in the library."""
    folder = await collections.owned_by(caller, request.collection_id)
    await collections.change(folder, Statement("DELETE FROM collections WHERE id = $1", (folder.id,)))


@operations.add(
    "collections.share", "PUT /collections/{collectionId}/sharing", Access.ACCOUNT, Scope.STUDY_WRITE
)
async def share(
    collections: Collections, caller: Caller, request: shapes.ShareCollectionRequest
) -> CollectionDetails:
    """Say who may read a collection, and whether with the caller's notes. Others' private games stay back."""
    folder = await collections.owned_by(caller, request.collection_id)
    already = {share["class_id"] for share in await collections.store.shares(folder.id)}
    for class_id in [one for one in request.class_ids if str(one) not in already]:
        if (await collections.register.seen_by(caller, class_id))[1] == "invited":
            raise Forbidden(say("Join the class before you share with it."))
    reader_ids = set()
    for name in request.usernames:
        reader = await collections.users.by_name(name.strip())
        if reader is None:
            raise NotFound(say("There is no account named {name}.", name=name))
        reader_ids.add(reader.id)
    statements = replace_shares(
        folder.id,
        club=request.club,
        class_ids=set(map(str, request.class_ids)),
        reader_ids=reader_ids,
        notes=request.notes,
    )
    await collections.change(folder, *statements)
    return await collections.details(caller, request.collection_id)


@operations.add(
    "collections.addGames", "POST /collections/{collectionId}/games", Access.ACCOUNT, Scope.STUDY_WRITE
)
async def add_games(
    collections: Collections, caller: Caller, request: shapes.CollectionGamesRequest
) -> shapes.GameCount:
    """Put games in a collection, and say how many were new to it."""
    folder = await collections.by_hand(caller, request.collection_id)
    game_ids = await collections.search.selected(caller, request)
    if request.game_ids and len(game_ids) < len(set(request.game_ids)):
        raise NotFound(
            say(
                "Only finished games that your searches find can be put in a collection. "
                "A reference game must be saved to your library first."
            )
        )
    return shapes.GameCount(await collections.put_in(folder, game_ids))


@operations.add(
    "collections.removeGames", "DELETE /collections/{collectionId}/games", Access.ACCOUNT, Scope.STUDY_WRITE
)
async def remove_games(
    collections: Collections, caller: Caller, request: shapes.CollectionGamesRequest
) -> shapes.GameCount:
    """Take games out of a collection. They stay in the library."""
    folder = await collections.by_hand(caller, request.collection_id)
    game_ids = [*await collections.search.selected(caller, request), *map(str, request.game_ids or ())]
    return shapes.GameCount(await collections.take_out(folder, game_ids))


@operations.add(
    "collections.addPosition",
    "POST /collections/{collectionId}/positions",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    status=201,
)
async def add_position(
    collections: Collections, caller: Caller, request: shapes.AddPositionRequest
) -> CollectionDetails:
    """Keep a position in a collection, with a note and the game that it came from."""
    if done_earlier():
        return await collections.details(caller, request.collection_id)
    folder = await collections.owned_by(caller, request.collection_id)
    board = requested_board(request.fen, chess960=request.variant == "chess960")
    columns = {
        "id": collections.games.new_id(),
        "collection_id": folder.id,
        "fen": board.fen(),
        "chess960": board.chess960,
        "note": request.note,
        "game_id": request.game_id and str(request.game_id),
        "ply": request.ply,
        "added_at": collections.time.now(),
    }
    async with collections.lock_of(folder.owner_id):
        if await collections.store.count_positions(folder.id) >= MOST_POSITIONS:
            raise TooLarge(say("A collection takes {most, number} positions.", most=MOST_POSITIONS))
        await collections.disk.require_for_edit()
        await collections.writer.commit([insert("collection_positions", columns), *receipt_for(folder.id)])
    return await collections.details(caller, folder.id)


@operations.add(
    "collections.removePosition",
    "DELETE /collections/{collectionId}/positions/{positionId}",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
)
async def remove_position(
    collections: Collections, caller: Caller, request: shapes.CollectionPositionRequest
) -> None:
    """Take a position out of a collection."""
    folder = await collections.owned_by(caller, request.collection_id)
    sql = "DELETE FROM collection_positions WHERE id = $1 AND collection_id = $2"
    async with collections.lock_of(folder.owner_id):
        await collections.writer.commit([Statement(sql, (str(request.position_id), folder.id))])


def _tidied(name: str) -> str:
    if not name.split():
        raise InvalidField("name", say("The name is blank."))
    return " ".join(name.split())
