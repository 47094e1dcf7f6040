"""The library's requests and replies."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, field

from appliance.features.play import Variant
from appliance.features.training import ComputerFaced
from appliance.foundation.core.text_files import Encoding
from appliance.foundation.core.wire import (
    Cursor,
    PageSize,
    Repeatable,
    Reply,
    Request,
    Versioned,
    VersionedReply,
)
from appliance.rules.pgn.game import MAX_GAME_CHARACTERS, MAX_PLIES
from appliance.rules.sides import Side
from appliance.words import Message

MAX_PGN_BODY_BYTES = 2 * MAX_GAME_CHARACTERS
MAX_POSITION_NOTE = 2000

Source = Literal["played", "imported", "entered", "reference"]
PgnResult = Literal["1-0", "0-1", "1/2-1/2", "*"]
GameOrder = Literal["newest", "oldest", "added", "rating"]
Query = Annotated[str, Meta(max_length=1000, description="Such as `white:tal eco:B9 year:1960..1965`.")]
Name = Annotated[str, Meta(min_length=1, max_length=100)]
Fen = Annotated[str, Meta(max_length=200)]
PgnText = Annotated[str, Meta(max_length=MAX_GAME_CHARACTERS)]
GameIds = Annotated[list[UUID], Meta(max_length=1000)]
Among = Annotated[
    Literal["library", "reference"], Meta(description="`reference` is the club's reference games.")
]
Indexing = Annotated[int, Meta(description="How many games are still to be indexed, and so may be missing.")]


class ImportRequest(Request):
    encoding: Annotated[Encoding, Meta(description="In place of the one that is detected.")] | None = None
    me: Annotated[Name, Meta(description="The caller's name in the file. It joins their aliases.")] | None = (
        None
    )
    collection_id: Annotated[UUID, Meta(description="The games are also put in it.")] | None = None
    name: Annotated[str, Meta(max_length=255, description="For the list of past imports.")] | None = None


class ImportIdRequest(Request):
    import_id: UUID


class ImportProblem(Reply, kw_only=True):
    game: Annotated[int, Meta(description="Which game of its file, from 1.")]
    line: int
    white: str | None = None
    black: str | None = None
    cause: Annotated[str, Meta(description="`message` in English.")]
    message: Message
    file: Annotated[str, Meta(description="Within a zip archive.")] | None = None
    kept: Annotated[bool, Meta(description="Only a warning: the game was not refused.")] = False


class NameCount(Reply):
    name: str
    games: int


class SigningClub(Reply):
    name: Annotated[str, Meta(description="What it calls itself, which may be nothing, or untrue.")]
    fingerprint: Annotated[str, Meta(description="Of its key.")]


class ArrivedCollection(Reply):
    collection_id: str
    name: str
    club: SigningClub
    positions: Annotated[int, Meta(description="How many were new.")]
    annotated: Annotated[int, Meta(description="How many games and positions that were there got notes.")]


class ImportCounts(Reply, kw_only=True, tag_field="event"):
    import_id: Annotated[str, Meta(description="The query `import:ID` finds the games that it added.")]
    imported: int
    duplicates: int
    refused: int
    problems: list[ImportProblem]


class ImportProgress(ImportCounts, kw_only=True, tag="progress"):
    """Its `problems` are all that were found since the last such line."""

    progress: Annotated[float, Meta(description="From 0 to 1.")]


class ImportDone(ImportCounts, kw_only=True, tag="done"):
    """Its `problems` are the first 1,000 refusals and the first 1,000 warnings."""

    encoding: Encoding
    names: Annotated[list[NameCount], Meta(description="The commonest players.")]
    passed_over: Annotated[list[str], Meta(description="A zip archive's other files.")] = field(
        default_factory=list
    )
    stopped: (
        Annotated[str, Meta(description="Why it ended early: it was cancelled, or the quota.")] | None
    ) = None
    stopped_message: Message | None = None
    collection: Annotated[ArrivedCollection, Meta(description="For a collection file.")] | None = None


class PastImport(Reply, kw_only=True):
    import_id: str
    name: str | None = None
    started_at: datetime
    imported: int
    refused: int
    stopped: Message | None = None


class PastImportList(Reply):
    imports: list[PastImport]


class LibraryUsage(Reply):
    games: int
    max_games: int
    megabytes: float
    max_megabytes: int
    imports: int
    max_imports: int
    max_upload_bytes: int


class QueryRequest(Request):
    q: Query = ""


class AmongRequest(Request):
    among: Among = "library"


class QueryAmongRequest(QueryRequest):
    among: Among = "library"


class LibrarySearchRequest(QueryAmongRequest):
    sort: GameOrder = "newest"
    limit: PageSize = 50
    cursor: Cursor | None = None


class ExportRequest(AmongRequest):
    q: Query = "mine"


class GameSelection(Request, kw_only=True):
    """Either `gameIds` or `q`."""

    game_ids: GameIds | None = None
    q: Query | None = None


class GameCount(Reply):
    games: int


class LibraryPlayer(Reply, kw_only=True):
    name: str
    rating: int | None = None
    accuracy: float | None = None
    blunders: int | None = None
    computer: Annotated[ComputerFaced, Meta(description="If this server's engine played.")] | None = None


class LibraryGame(Reply, kw_only=True):
    game_id: str
    source: Source
    white: LibraryPlayer
    black: LibraryPlayer
    result: PgnResult
    plies: int
    date: Annotated[str, Meta(description="As much of YYYY-MM-DD as is known.")] | None = None
    event: str | None = None
    round: str | None = None
    eco: str | None = None
    opening: str | None = None
    is_mine: Annotated[bool, Meta(description="The caller owns it or played it.")] = False
    own_side: Annotated[Side, Meta(description="The side that the caller played.")] | None = None
    owner: Annotated[str, Meta(description="Set if it is in someone else's library.")] | None = None
    reviewed: bool = False
    annotated: bool = False
    withheld: Annotated[bool, Meta(description="From the readers of the collection that was searched.")] = (
        False
    )
    ply: Annotated[int, Meta(description="Where the position that was asked for arises.")] | None = None


class TermMeaning(Reply):
    term: str
    meaning: Annotated[str, Meta(description="`message` in English, with a capital.")]
    message: Message


class LibraryPage(Reply, kw_only=True):
    games: list[LibraryGame]
    total: int
    explanation: list[TermMeaning]
    next_cursor: str | None = None
    indexing: Indexing = 0
    most_at_once: (
        Annotated[int, Meta(description="For reference games: the most in a download or a table of players.")]
        | None
    ) = None


class QueryHelp(Reply):
    terms: list[TermMeaning]


class PlayerFigures(Reply, kw_only=True):
    name: str
    games: int
    wins: int
    draws: int
    losses: int
    reviewed: Annotated[int, Meta(description="The games on which the figures below rest.")]
    accuracy: float | None = None
    blunders: int
    mistakes: int


class PlayerTable(Reply):
    players: Annotated[list[PlayerFigures], Meta(description="The 200 with the most games.")]
    total: int


class NamePrefixRequest(Request):
    prefix: Name
    among: Among = "library"


class NameSuggestions(Reply):
    names: list[NameCount]


MOST_SPELLINGS = 20
MOST_GROUPS = 200
Spellings = Annotated[list[Name], Meta(max_length=MOST_SPELLINGS)]


class SetAliasesRequest(Request):
    """What is left out stays as it is."""

    mine: Spellings | None = None
    groups: Annotated[list[Spellings], Meta(max_length=MOST_GROUPS)] | None = None


class NameAliases(Reply):
    mine: Annotated[list[str], Meta(description="The caller's names in imported games.")]
    groups: Annotated[list[list[str]], Meta(description="Each is one person's spellings.")]


class BulkReview(Reply):
    waiting: int
    total: Annotated[int, Meta(description="How many were asked for since none last waited.")]
    is_partial: Annotated[bool, Meta(description="The queue is full. Ask again when it is done.")] = False


class AddGameRequest(Repeatable):
    pgn: PgnText
    own_side: Side | None = None


class ImportGameRequest(Request):
    pgn: PgnText


class ImportedGame(Reply):
    game_id: str
    is_new: bool


class SaveGameRequest(Versioned):
    game_id: UUID
    pgn: PgnText


class SharedNotes(Reply):
    author: str
    pgn: str


class AnnotatedGame(VersionedReply, kw_only=True):
    game_id: str
    source: Source
    pgn: str
    may_save: bool
    may_change_moves: Annotated[bool, Meta(description="Otherwise the main line and tags are fixed.")]
    own_pgn: Annotated[str, Meta(description="The one to edit, if `pgn` has others' notes too.")] | None = (
        None
    )
    shared_notes: list[SharedNotes] = field(default_factory=list)
    shared_in: Annotated[list[str], Meta(description="Collections whose readers get the caller's notes.")] = (
        field(default_factory=list)
    )
    own_side: Side | None = None
    is_study: Annotated[bool, Meta(description="Yours, and no game's record, as a repertoire is.")] = False
    ending: Annotated[Message, Meta(description="Of a played game, as its last comment.")] | None = None


class ReindexProgress(Reply, tag_field="event", tag="progress"):
    indexed: int
    total: int


class CollectionRequest(Request):
    collection_id: UUID


class NewCollectionRequest(Repeatable):
    name: Name
    query: Annotated[Query, Meta(description="Makes it a saved search.")] | None = None


class ChangeCollectionRequest(CollectionRequest):
    name: Name | None = None
    query: Query | None = None


class ShareCollectionRequest(CollectionRequest):
    """Replaces all of its sharing."""

    club: bool = False
    notes: Annotated[bool, Meta(description="Also the caller's notes on the played games in it.")] = False
    class_ids: Annotated[list[UUID], Meta(max_length=100)] = field(default_factory=list)
    usernames: Annotated[list[Name], Meta(max_length=100)] = field(default_factory=list)


class CollectionGamesRequest(GameSelection, kw_only=True):
    collection_id: UUID


class AddPositionRequest(Repeatable):
    collection_id: UUID
    fen: Fen
    variant: Variant = "standard"
    note: Annotated[str, Meta(max_length=MAX_POSITION_NOTE)] = ""
    game_id: UUID | None = None
    ply: Annotated[int, Meta(ge=0, le=MAX_PLIES)] | None = None


class CollectionPositionRequest(CollectionRequest):
    position_id: UUID


class KeptPosition(Reply, kw_only=True):
    position_id: str
    fen: str
    variant: Variant
    note: str
    game_id: str | None = None
    ply: int | None = None


class SharedClass(Reply):
    class_id: str
    name: str


class CollectionSharing(Reply):
    club: bool
    classes: list[SharedClass]
    usernames: list[str]
    notes: bool


class CollectionSummary(Reply, kw_only=True):
    """Its games are those that the query `collection:ID` finds."""

    collection_id: str
    name: str
    is_mine: bool
    owner: str
    is_search: bool
    games: int
    position_count: int
    query: Annotated[str, Meta(description="Only for its owner.")] | None = None
    sharing: Annotated[CollectionSharing, Meta(description="Only for its owner.")] | None = None


class CollectionDetails(CollectionSummary, kw_only=True):
    positions: list[KeptPosition]
    withheld: Annotated[int, Meta(description="For its owner: how many games its readers do not get.")] = 0
    origins: Annotated[list[SigningClub], Meta(description="Whose files have added to it.")] = field(
        default_factory=list
    )


class CollectionList(Reply):
    collections: list[CollectionSummary]
