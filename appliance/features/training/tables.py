"""The tables of training, and a person's cards, repertoires and insights in their archive."""

from dataclasses import replace
from typing import Annotated, Literal

import chess
import msgspec
from msgspec import Meta

from appliance.features.classes import PUPILS
from appliance.features.review import Phase, Theme, check_lines
from appliance.features.training.drills.card import Keeping
from appliance.features.training.drills.schedule import Recall
from appliance.features.training.drills.service import MOST_CARDS
from appliance.features.training.drills.shapes import CardKind, TryOutcome
from appliance.features.training.insights.shapes import GameOutcome
from appliance.features.training.repertoire import store
from appliance.features.training.repertoire.book import LONGEST_NOTE, MOST_MOVES, Entry, MarkKind
from appliance.features.training.repertoire.ledger import CHECK, REBUILD, Ledger
from appliance.features.training.repertoire.store import Owner
from appliance.features.training.tasks.solution import MOST_LINE_PLIES, Solution
from appliance.foundation.storage import Database, Outbox, Statement, Writer, insert
from appliance.foundation.storage.archived_chess import Fen, Uci, check_line
from appliance.foundation.storage.belongings import (
    Arrival,
    Count,
    Id,
    Item,
    Moment,
    TableSection,
    Text,
    Unfit,
    fields_of,
    insert_under,
)
from appliance.foundation.storage.row_security import own
from appliance.rules.position_key import position_key
from appliance.rules.positions import read_position
from appliance.rules.sides import Side, color_of

Key = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Percent = Annotated[float, Meta(ge=0, le=100)]


class CardItem(Item):
    id: Id
    kind: CardKind
    fen: Fen
    chess960: bool
    last_move: Uci | None
    solution: Annotated[str, Meta(max_length=5000)]
    note: Text | None
    game_id: Id | None
    ply: Count
    played: Uci | None
    state: Keeping
    created_at: Moment
    buried_until: Moment
    due_at: Moment
    reviewed_at: Moment | None
    stability: Annotated[float, Meta(gt=0, le=1e6)] | None
    difficulty: Annotated[float, Meta(ge=1, le=10)] | None


class Cards(TableSection[CardItem]):
    name, key, shape, most = "cards", ("created_at", "id"), CardItem, 2 * MOST_CARDS

    def adding(self, arrival: Arrival, item: CardItem) -> Statement:
        """Where the account already has a card for the position, that one stays."""
        board = read_position(item.fen, chess960=item.chess960)
        solution = msgspec.json.decode(item.solution, type=Solution)
        if not 0 < solution.plies <= len(solution.line) <= MOST_LINE_PLIES or solution.plies % 2 == 0:
            raise Unfit("a card has no answer, or too long a one")
        if item.reviewed_at is not None and None in (item.stability, item.difficulty):
            raise Unfit("a card has half a schedule")
        check_line(board, solution.line)
        check_line(board, filter(None, [item.played]))
        check_lines(board, solution.engine_lines)
        columns = fields_of(
            item,
            id=arrival.new_id(item.id),
            user_id=arrival.user_id,
            fen=board.fen(),
            position_key=position_key(board),
            game_id=arrival.found_id(item.game_id),
        )
        return insert(self.name, columns)


class TryItem(Item):
    id: Id
    card_id: Id
    tried_at: Moment
    day: Annotated[int, Meta(ge=0, le=10**6)]
    outcome: TryOutcome
    san: Annotated[str, Meta(max_length=10)] | None
    think_ms: Count | None
    recall: Recall | None
    was_new: bool


class Tries(TableSection[TryItem]):
    name, key, shape = "card_tries", ("tried_at", "id"), TryItem

    def adding(self, arrival: Arrival, item: TryItem) -> Statement:
        card = {"id": arrival.new_id(item.card_id), "user_id": arrival.user_id}
        columns = fields_of(item, id=arrival.new_id(item.id), user_id=arrival.user_id, card_id=card["id"])
        return insert_under("cards", card, self.name, columns)


class BookMoveItem(Item):
    color: Side
    position_key: Key
    uci: Uci
    fen: Fen
    loss: Percent | None


class BookMoves(TableSection[BookMoveItem]):
    name, key, shape, most = (
        "repertoire_moves",
        ("color", "position_key", "uci"),
        BookMoveItem,
        20 * MOST_MOVES,
    )

    def adding(self, arrival: Arrival, item: BookMoveItem) -> Statement:
        board = read_position(item.fen, chess960=False)
        check_line(board, [item.uci])
        entry = Entry.of(board, chess.Move.from_uci(item.uci), color_of(item.color))
        return store.add_entry(Owner(arrival.user_id, item.color), replace(entry, loss=item.loss))


class BookChangeItem(Item):
    id: Id
    color: Side
    made_at: Moment
    game_id: Id | None
    played_at: Moment | None
    summary: Text | None
    undone: bool


class BookChanges(TableSection[BookChangeItem]):
    name, key, shape = "repertoire_changes", ("color", "made_at", "id"), BookChangeItem

    def adding(self, arrival: Arrival, item: BookChangeItem) -> Statement:
        ids = {
            "id": arrival.new_id(item.id),
            "user_id": arrival.user_id,
            "game_id": arrival.found_id(item.game_id),
        }
        return insert(self.name, fields_of(item, **ids, settled=True))


class BookMarkItem(Item):
    change_id: Id
    position_key: Key
    uci: Uci
    kind: MarkKind
    note: Annotated[str, Meta(max_length=2 * LONGEST_NOTE)] | None = None
    """With its arrows."""


class BookMarks(TableSection[BookMarkItem]):
    name, key, shape, most = "repertoire_marks", ("position_key", "change_id", "uci"), BookMarkItem, 5_000_000

    def __init__(self, database: Database, writer: Writer, outbox: Outbox, ledger: Ledger) -> None:
        super().__init__(database, writer)
        self._outbox = outbox
        self._ledger = ledger

    def following(self, arrival: Arrival) -> list[Statement]:
        return self._outbox.add(REBUILD, arrival.user_id)

    async def finish(self, arrival: Arrival) -> None:
        await self._ledger.rebuild(arrival.user_id)

    async def erase(self, user_id: str) -> None:
        await super().erase(user_id)
        await self._writer.commit([self._outbox.withdraw(CHECK, user_id)])

    def adding(self, arrival: Arrival, item: BookMarkItem) -> Statement:
        change = {"id": arrival.new_id(item.change_id), "user_id": arrival.user_id}
        columns = fields_of(item, change_id=change["id"], user_id=arrival.user_id)
        return insert_under("repertoire_changes", change, self.name, columns)


class InsightGameItem(Item):
    game_id: Id
    color: Side
    outcome: GameOutcome
    played_at: Moment
    opponent: Text
    opening: Text | None
    accuracy: Percent | None


class InsightGames(TableSection[InsightGameItem]):
    name, key, shape = "insight_games", ("game_id",), InsightGameItem

    def adding(self, arrival: Arrival, item: InsightGameItem) -> Statement | None:
        game_id = arrival.found_id(item.game_id)
        return (
            insert(self.name, fields_of(item, game_id=game_id, user_id=arrival.user_id)) if game_id else None
        )


class InsightErrorItem(Item):
    game_id: Id
    ply: Count
    move: Annotated[str, Meta(max_length=20)]
    grade: Literal["mistake", "blunder"]
    phase: Phase
    theme: Annotated[str, Meta(pattern=f"^({'|'.join([*Theme, 'other'])})$")]
    time_trouble: bool


class InsightErrors(TableSection[InsightErrorItem]):
    name, key, shape = "insight_errors", ("game_id", "ply"), InsightErrorItem

    def adding(self, arrival: Arrival, item: InsightErrorItem) -> Statement:
        game = {"user_id": arrival.user_id, "game_id": arrival.new_id(item.game_id)}
        return insert_under("insight_games", game, self.name, fields_of(item, **game))


TABLES = {
    "cards": own("user_id"),
    "card_tries": own("user_id"),
    "repertoire_changes": own("user_id"),
    "repertoire_marks": own("user_id"),
    "repertoire_moves": own("user_id"),
    "coach_prompts": own("user_id"),
    "insight_games": own("user_id", PUPILS),
    "insight_errors": own("user_id", PUPILS),
}
ALSO_READS = {"practice_games": f"user_id IN ({PUPILS})"}
ARCHIVE = (Cards, Tries, BookMoves, BookChanges, BookMarks, InsightGames, InsightErrors)
