"""Writes changes into a repertoire's log, and brings its moves and cards into line with them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from appliance.features.training import sentences
from appliance.features.training.repertoire import store
from appliance.features.training.repertoire.book import Entry, MarkKind, MoveKey, derive
from appliance.features.training.repertoire.cards import BookCards
from appliance.features.training.repertoire.store import Change, Owner, RepertoireStore, owners_for
from appliance.foundation.core.slices import slices
from appliance.foundation.storage import Lock, Locks, Outbox, Statement, Writer
from appliance.words import Message, Wording, to_stored

MOST_MOVES_NAMED = 4

SETTLE, REBUILD, CHECK = "training.settleChanges", "training.rebuildRepertoires", "training.checkMoves"


@dataclass
class Ledger:
    """Whoever changes a repertoire holds its lock, and settles the change. A job does so if they fail to."""

    store: RepertoireStore
    cards: BookCards
    writer: Writer
    locks: Locks
    outbox: Outbox

    def lock(self, user_id: str) -> Lock:
        return self.locks.of("repertoire", user_id)

    async def record(
        self, change: Change, marks: Iterable[tuple[Entry, MarkKind]], notes: Mapping[MoveKey, str] = {}
    ) -> None:
        """All of the marks count, or none: the change is void until its last slice."""
        statements = [store.begin(change), *self.outbox.add(SETTLE, change.owner.user_id)]
        for number, piece in enumerate(slices(marks)):
            if number:
                await self.writer.commit(statements)
                statements = []
            statements += [store.add_entry(change.owner, entry) for entry, _ in piece]
            statements += [
                store.add_mark(change, entry, kind, notes.get(entry.move_key)) for entry, kind in piece
            ]
        await self.writer.commit([*statements, store.save(change)])
        await self._settle(change)

    async def amend(self, change: Change) -> None:
        await self.writer.commit([store.save(change), *self.outbox.add(SETTLE, change.owner.user_id)])
        await self._settle(change)

    async def settle_changes(self, user_id: str) -> None:
        async with self.lock(user_id):
            for change in await self.store.unsettled(user_id):
                await self._settle(change)

    async def rebuild(self, user_id: str) -> None:
        """After marks have come from an archive."""
        async with self.lock(user_id):
            for owner in owners_for(user_id):
                for keys in slices(await self.store.all_keys(owner)):
                    await self._derive(owner, keys, {})
                await self.cards.match(owner)
                await self.writer.commit(await self._checking(owner))

    async def rebuild_after_archive(self, user_id: str) -> None:
        """Not before it has ended, one way or another: half a book would put good cards to sleep."""
        async with self.locks.of("archive", user_id):
            await self.rebuild(user_id)

    async def note_loss(self, owner: Owner, entry: Entry, loss: float) -> None:
        await self._derive(owner, [entry.position_key], {entry.uci: loss})
        if replace(entry, loss=loss).is_unsound:
            await self.cards.match(owner)

    async def _settle(self, change: Change) -> None:
        owner, marked = change.owner, await self.store.keys_marked_by(change)
        for keys in slices(marked):
            await self._derive(owner, keys, {}, told_in=change)
        await self.cards.match(owner)
        if change.is_void:
            for keys in slices(marked):
                await self.writer.commit([store.erase_marks(change, keys)])
        ending = store.erase(change) if change.is_void else store.set_settled(change)
        await self.writer.commit([ending, *await self._checking(owner)])

    async def _checking(self, owner: Owner) -> list[Statement]:
        return self.outbox.add(CHECK, owner.user_id) if await self.store.unchecked(owner, 1) else []

    async def _derive(
        self, owner: Owner, keys: Sequence[int], losses: Mapping[str, float], told_in: Change | None = None
    ) -> None:
        """`losses` are new verdicts, by UCI, and so only for a single position."""
        stored, marks = await self.store.at(owner, keys), await self.store.marks_at(owner, keys)
        differences = []
        for key, entries in stored.items():
            judged = [replace(entry, loss=losses.get(entry.uci, entry.loss)) for entry in entries]
            pairs = zip(entries, derive(judged, marks[key]), strict=True)
            differences += [(old, new) for old, new in pairs if old != new]
        statements = [store.save_standing(owner, new) for _, new in differences]
        if told_in and not (told_in.summary or told_in.undone) and (news := _news(differences)):
            statements.append(store.save(replace(told_in, summary=to_stored(news))))
        if statements:
            await self.writer.commit(statements)


def _news(differences: list[tuple[Entry, Entry]]) -> Message | None:
    """What a game did to the book, in words."""
    own = sorted(
        ((old, new) for old, new in differences if new.own), key=lambda pair: int(pair[1].fen.split()[-1])
    )
    learned = [new for old, new in own if new.is_in_book and not old.is_in_book]
    promoted = [new for old, new in own if (old.standing, new.standing) == ("known", "main")]
    about_learned = _naming(learned, sentences.LEARNED, sentences.LEARNED_MANY)
    about_promoted = _naming(promoted, sentences.NOW_MAIN, sentences.NOW_MAIN_MANY)
    return sentences.side_by_side(about_learned, about_promoted) if about_learned else about_promoted


def _naming(entries: list[Entry], few: Wording, many: Wording) -> Message | None:
    if not entries:
        return None
    named = ", ".join(entry.label for entry in entries[:MOST_MOVES_NAMED])
    others = len(entries) - MOST_MOVES_NAMED
    return many(moves=named, others=others) if others > 0 else few(moves=named)
