"""Adding, changing and deleting the games in a person's library."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import msgspec

from appliance.features.accounts import Handover
from appliance.features.library.collections.store import remove_everywhere
from appliance.features.library.games import aliases, store
from appliance.features.library.games.aliases import AliasStore, Spellings
from appliance.features.library.games.preparing import Prepared, prepare_text
from appliance.features.library.games.store import GameStore
from appliance.features.library.index.service import GameIndex
from appliance.features.library.shapes import ImportedGame, NameAliases
from appliance.features.review import forget_review
from appliance.foundation.core.errors import Forbidden, GameNotFound, InvalidField, TooLarge
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.slices import slices
from appliance.foundation.helper import Helper
from appliance.foundation.storage import DiskSpace, Lock, Locks, Outbox, Row, Statement, Writer, receipt_for
from appliance.rules.pgn import BrokenGame, PgnGame, read_one_game, write_tags
from appliance.rules.sides import Side
from appliance.words import say

MEGABYTE = 1_000_000

REVIEWED_GAME_CHANGED = "a reviewed library game changed"
"""It has gone, has other moves, or has another own side."""
NOTE_FIGURES = "library.noteFigures"


class Origin(NamedTuple):
    own_side: Side | None
    import_id: str | None
    """None for a game that was entered."""


@dataclass
class _Room:
    """What is left of a quota."""

    games: int
    characters: int

    def take(self, game: Prepared) -> bool:
        if self.games < 1 or self.characters < game.size:
            return False
        self.games -= 1
        self.characters -= game.size
        return True


def tags_in(row: Row) -> dict[str, str]:
    return msgspec.json.decode(row["tags"], type=dict[str, str])


def pgn_of(row: Row) -> str:
    return joined_as_pgn(row["tags"], row["movetext"])


def joined_as_pgn(tags: str, movetext: str) -> str:
    return f"{write_tags(msgspec.json.decode(tags, type=dict[str, str]))}\n{movetext}\n\n"


@dataclass
class LibraryGames:
    store: GameStore
    aliases: AliasStore
    index: GameIndex
    helper: Helper
    writer: Writer
    outbox: Outbox
    locks: Locks
    settings: Settings
    disk: DiskSpace
    _rooms_left: dict[str, tuple[str, _Room]] = field(default_factory=dict)
    """By owner, their last import's id and the room that it left, so that its next batch need not count.
    Whatever else changes their games takes the entry out, under their lock."""

    def lock_of(self, owner_id: str) -> Lock:
        return self.locks.of("library", owner_id)

    async def keep(
        self, owner_id: str, game_id: str, pgn: str, own_side: Side | None, *also: Statement
    ) -> None:
        """Store a game under this id, in place of any that the owner has there. It is never a duplicate."""
        prepared = await self.prepare(pgn)
        async with self.lock_of(owner_id):
            row = await self.store.whole(game_id)
            if row and row["owner_id"] != owner_id:
                raise Forbidden(say("Only its owner can change this game."))
            if row:
                statements = await self._replacing(row, prepared, own_side)
            elif (await self._room(owner_id)).take(prepared):
                await self.disk.require_for_edit(prepared.size)
                statements = [self.store.adding(game_id, owner_id, prepared, own_side)]
            else:
                raise self.over_quota()
            await self.commit([game_id], [*statements, *also])

    async def save(self, owner_id: str, game_id: str, version: int | None, game: Prepared) -> bool:
        """Whether the version was right."""
        async with self.lock_of(owner_id):
            row = await self.store.whole(game_id)
            if row is None or row["version"] != version:
                return False
            tags, own_side = tags_in(row), row["own_side"]
            is_renamed = (tags.get("White", "?"), tags.get("Black", "?")) != (game.white, game.black)
            if is_renamed and row["source"] == "imported":
                own_side = (await self.aliases.of(owner_id)).own_side(game.white, game.black)
            statements = await self._replacing(row, game, own_side)
            await self.commit([game_id], statements + receipt_for(game_id))
        await self.wait_for_training([game_id])
        return True

    async def save_notes(self, user_id: str, game_id: str, version: int | None, movetext: str) -> bool:
        """Whether the version was right."""
        async with self.lock_of(user_id):
            old = (await self.store.notes([game_id]))[game_id].get(user_id)
            if version is None or version != (old["version"] if old else 0):
                return False
            if (growth := len(movetext) - len(old["movetext"] if old else "")) > 0:
                await self.disk.require_for_edit(growth)
            statements = [store.save_notes(user_id, game_id, version + 1, movetext), store.change(game_id)]
            await self.commit([game_id], statements + receipt_for(game_id))
        return True

    async def own_game(self, owner_id: str, game_id: str) -> tuple[PgnGame, Side | None]:
        row = await self.store.whole(game_id)
        if row is None or row["owner_id"] != owner_id:
            raise GameNotFound
        return await self.helper.run(row["size"], read_one_game, pgn_of(row)), row["own_side"]

    async def prepare(self, pgn: str) -> Prepared:
        try:
            return await self.helper.run(len(pgn), prepare_text, pgn)
        except BrokenGame as broken:
            problem = broken.problem
            message = say(
                "The PGN cannot be read at line {line}: {cause}.", line=problem.line, cause=problem.message
            )
            raise InvalidField("pgn", message) from None

    async def _room(self, owner_id: str, import_id: str | None = None) -> _Room:
        last_import_id, room = self._rooms_left.pop(owner_id, (None, None))
        if room and import_id == last_import_id:
            return room
        used, settings = await self.store.amount(owner_id), self.settings
        return _Room(
            settings.library_quota - used.games, settings.library_megabytes * MEGABYTE - used.characters
        )

    def over_quota(self) -> TooLarge:
        return TooLarge(
            say(
                "Your library is full: it takes {games, number} games or {megabytes, number} MB. "
                "Delete some games to make room.",
                games=self.settings.library_quota,
                megabytes=self.settings.library_megabytes,
            )
        )

    async def add_new(
        self, owner_id: str, games: Sequence[Prepared], import_id: str, origins: Sequence[Origin] = ()
    ) -> list[ImportedGame]:
        """One answer for each game, up to the first that finds no room. The caller settles the index."""
        spellings = await self.aliases.of(owner_id)
        origins = origins or [Origin(spellings.own_side(game.white, game.black), import_id) for game in games]
        async with self.lock_of(owner_id):
            room = await self._room(owner_id, import_id)
            stored = await self._allot_ids(owner_id, games, room)
            new = [
                (one.game_id, game, origin)
                for one, game, origin in zip(stored, games, origins, strict=False)
                if one.is_new
            ]
            if new:
                await self.disk.require_for_bulk(sum(game.size for _, game, _ in new))
            for some in slices(new):
                statements = [
                    self.store.adding(game_id, owner_id, game, *origin) for game_id, game, origin in some
                ]
                trails = {game_id: (game.edition, game.trail) for game_id, game, _ in some}
                await self.writer.commit(statements, then=partial(self.index.offer, trails))
            self._rooms_left[owner_id] = import_id, room
        return stored

    async def import_one(self, owner_id: str, pgn: str) -> ImportedGame:
        stored = await self.add_new(owner_id, [await self.prepare(pgn)], str(uuid.uuid4()))
        if not stored:
            raise self.over_quota()
        self.index.end_offers()
        return stored[0]

    async def _allot_ids(self, owner_id: str, games: Sequence[Prepared], room: _Room) -> list[ImportedGame]:
        """A game is a duplicate only if it also brings no other annotations, so that none is ever lost."""
        known: dict[tuple[int, int | None], str] = {}
        for row in await self.store.namesakes(owner_id, {game.identity for game in games}):
            for annotations in (None, row["annotations"], row["first_annotations"]):
                known[row["identity"], annotations] = row["id"]
        stored = []
        for game in games:
            if game_id := known.get((game.identity, None if game.is_bare else game.annotations)):
                stored.append(ImportedGame(game_id, is_new=False))
            elif room.take(game):
                game_id = known[game.identity, None] = known[game.identity, game.annotations] = (
                    self.store.new_id()
                )
                stored.append(ImportedGame(game_id, is_new=True))
            else:
                break
        return stored

    async def _replacing(self, row: Row, game: Prepared, own_side: Side | None) -> list[Statement]:
        self._rooms_left.pop(row["owner_id"], None)
        growth = game.size - row["size"]
        if growth > 0:
            if growth > (await self._room(row["owner_id"])).characters:
                raise self.over_quota()
            await self.disk.require_for_edit(growth)
        game_id = row["id"]
        statements = [store.replace_text(game_id, game, row["version"] + 1, own_side)]
        start = msgspec.json.decode(game.tags).get("FEN")
        if row["ucis"] != game.trail.ucis or tags_in(row).get("FEN") != start:
            statements += [store.change(game_id, figures=None), *forget_review(game_id), *self._news_of(row)]
        elif row["own_side"] != own_side:
            statements += self._news_of(row)
        return statements

    async def delete(self, owner_id: str, game_ids: Sequence[str]) -> int:
        """Those of them that are the owner's. Returns how many."""
        deleted = 0
        for some in slices(game_ids):
            async with self.lock_of(owner_id):
                self._rooms_left.pop(owner_id, None)
                rows = (await self.store.columns("owner_id, figures", some)).values()
                own = {row["id"]: row for row in rows if row["owner_id"] == owner_id}
                statements = []
                for game_id, row in own.items():
                    statements += [store.delete(game_id), remove_everywhere(game_id), *forget_review(game_id)]
                    statements += self._news_of(row)
                # Alike statements are sent together.
                await self.commit(list(own), sorted(statements, key=lambda statement: statement.sql))
            deleted += len(own)
        await self.index.settle()
        await self.wait_for_training(game_ids)
        return deleted

    async def erase_notes_of(self, user_id: str) -> None:
        for game_ids in slices(await self.store.noted_by(user_id)):
            erasing = [store.erase_notes(user_id, one) for one in game_ids]
            async with self.lock_of(user_id):
                await self.commit(game_ids, [*erasing, *map(store.change, game_ids)])

    async def hand_over_notes(self, handover: Handover) -> None:
        """Where both have notes on a game, the account keeps its own."""
        if handover.is_sign_up:
            return
        guest_id, account_id = handover.ids
        async with self.lock_of(guest_id), self.lock_of(account_id):
            kept = set(await self.store.noted_by(account_id))
            game_ids = [one for one in await self.store.noted_by(guest_id) if one not in kept]
            moving = [store.pass_notes(guest_id, one, account_id) for one in game_ids]
            await self.commit(game_ids, [*moving, *map(store.change, game_ids)])

    async def change_aliases(
        self, owner_id: str, change: Callable[[Spellings], NameAliases], *, changes_own_names: bool = True
    ) -> NameAliases:
        async with self.lock_of(owner_id):
            former = await self.aliases.of(owner_id)
            if (new := change(former)) != former.aliases:
                await self.writer.commit(
                    [aliases.save(owner_id, new)], then=lambda: self.index.touch_collections_of(owner_id)
                )
        game_ids, page = [], [""]
        while changes_own_names and (page := await self._mark_own_sides(owner_id, former, page[-1])):
            game_ids += page
        await self.wait_for_training(game_ids)
        return new

    async def wait_for_training(self, game_ids: Sequence[str]) -> None:
        """A program that reads its cards next should find the change in them."""
        await self.outbox.wait_for_a_try(REVIEWED_GAME_CHANGED, game_ids)

    async def _mark_own_sides(self, owner_id: str, former: Spellings, after_id: str) -> list[str]:
        """Of one page of games. Returns the page's ids."""
        async with self.lock_of(owner_id):
            spellings = await self.aliases.of(owner_id)
            rows = await self.store.imported_by(owner_id, after_id)
            statements, changed = [], []
            for row in rows:
                tags = tags_in(row)
                side = spellings.own_side_after(
                    row["own_side"], former, tags.get("White", ""), tags.get("Black", "")
                )
                if side != row["own_side"]:
                    statements += [store.change(row["id"], own_side=side), *self._news_of(row)]
                    changed.append(row["id"])
            await self.commit(changed, statements)
        return [row["id"] for row in rows]

    async def commit(self, game_ids: Sequence[str], statements: Sequence[Statement]) -> None:
        if game_ids:
            await self.writer.commit(statements, then=partial(self.index.touch, game_ids))

    def _news_of(self, row: Row) -> list[Statement]:
        """Training may hear of a review before its figures are noted."""
        is_reviewed = row["figures"] is not None or self.outbox.is_due(NOTE_FIGURES, row["id"])
        return self.outbox.add(REVIEWED_GAME_CHANGED, row["id"]) if is_reviewed else []
