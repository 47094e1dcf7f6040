"""Looking at a repertoire, and changing it by hand or from a file."""

import asyncio
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

import chess

from appliance.features.review import Analyst, opening_of
from appliance.features.training import sentences
from appliance.features.training.notes import MoveNote
from appliance.features.training.repertoire import shapes
from appliance.features.training.repertoire.book import (
    MOST_MOVES,
    MOST_PLIES,
    START_KEY,
    Entry,
    MarkKind,
    in_order,
)
from appliance.features.training.repertoire.ledger import Ledger
from appliance.features.training.repertoire.pgn import Imported, read_repertoire
from appliance.features.training.repertoire.store import Change, Owner, RepertoireStore
from appliance.features.training.tasks.adviser import Adviser
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_move
from appliance.foundation.core.errors import InvalidField, InvalidRequest, NotFound, RateLimited, TooLarge
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace
from appliance.rules.sides import Side, color_of
from appliance.words import Message, Wording, say, to_stored, untranslated

TREE_MOVES = 120

_RETRY_SECONDS = 10


def owner_of(caller: Caller, color: Side) -> Owner:
    return Owner(caller.user.user_id, color)


def _read_line(text: str, color: Side) -> list[Entry]:
    board, entries = chess.Board(), []
    for uci in text.split():
        move = requested_move(board, uci)
        entries.append(Entry.of(board, move, color_of(color)))
        board.push(move)
    return entries


@dataclass
class Repertoires:
    store: RepertoireStore
    ledger: Ledger
    analyst: Analyst
    adviser: Adviser
    workers: Workers
    hooks: Hooks
    disk: DiskSpace
    time: TimeSource
    _importing: set[str] = field(default_factory=set)

    async def tree(self, caller: Caller, request: shapes.RepertoireTreeRequest) -> shapes.RepertoireTree:
        owner = owner_of(caller, request.color)
        keys = [START_KEY, *(entry.next_key for entry in _read_line(request.line, request.color))]
        opening = await asyncio.to_thread(opening_of, keys)
        return shapes.RepertoireTree(
            moves=await self._moves_from(owner, keys[-1]),
            positions=await self.store.count_positions(owner),
            opening=opening.name if opening else None,
        )

    async def _moves_from(self, owner: Owner, start: int) -> list[shapes.RepertoireMove]:
        """Level by level. Moves that are not in the book are shown only at the first."""
        moves: list[shapes.RepertoireMove] = []
        parents: dict[int, int | None] = {start: None}
        level = [start]
        notes = await self.store.notes_at(owner, level)
        while level:
            entries, is_full = await self.store.at(owner, level), len(moves) >= TREE_MOVES
            next_level = []
            for key in level:
                parent = parents[key]
                for entry in in_order(entries[key]):
                    if not entry.is_in_book and (parent is not None or entry.standing == "absent"):
                        continue
                    if is_full and parent is not None:
                        moves[parent].goes_on = True
                        continue
                    moves.append(_move_view(entry, parent, notes.get(entry.move_key)))
                    if entry.is_in_book and entry.next_key not in parents:
                        parents[entry.next_key] = len(moves) - 1
                        next_level.append(entry.next_key)
            level = next_level
        return moves

    async def edit(self, caller: Caller, request: shapes.RepertoireEditRequest) -> None:
        owner, line = owner_of(caller, request.color), _read_line(request.line, request.color)
        if not line or (len(line) > MOST_PLIES and request.edit != "remove"):
            raise InvalidField(
                "line", say("A line must have from 1 to {most} moves, counting both sides.", most=MOST_PLIES)
            )
        async with self.ledger.lock(owner.user_id):
            stored = await self.store.at(owner, [entry.position_key for entry in line])
            line = [
                next((known for known in stored[entry.position_key] if known.uci == entry.uci), entry)
                for entry in line
            ]
            if request.edit == "remove":
                await self._remove(owner, line)
            else:
                await self._add(caller, owner, line, is_chosen=request.edit == "choose")

    async def _remove(self, owner: Owner, line: list[Entry]) -> None:
        if line[-1].standing == "absent":
            raise NotFound(say("{move, move} is not in your repertoire.", move=line[-1].label))
        summary = _about_last_move(line, sentences.REMOVED, sentences.REMOVED_AFTER)
        await self.ledger.record(self._change(owner, summary), [(line[-1], "removed")])

    async def _add(self, caller: Caller, owner: Owner, line: list[Entry], *, is_chosen: bool) -> None:
        if is_chosen and not line[-1].own:
            raise InvalidField("line", untranslated("must end in a move of your own"))
        line = await self._with_verdict(caller, owner, line)
        marks: list[tuple[Entry, MarkKind]] = [
            (entry, "added") for entry in line if not entry.is_sure_to_stay
        ]
        summary = _about_last_move(line, sentences.ADDED, sentences.ADDED_AFTER)
        if is_chosen and not line[-1].chosen:
            marks = [*(mark for mark in marks if mark[0] != line[-1]), (line[-1], "chosen")]
            summary = _about_last_move(line, sentences.CHOSE, sentences.CHOSE_AFTER)
        if marks:
            await self._require_room(owner, len(marks))
            await self.ledger.record(self._change(owner, summary), marks)

    async def _with_verdict(self, caller: Caller, owner: Owner, line: list[Entry]) -> list[Entry]:
        """The last of the player's own moves is judged while they wait, and the rest soon after."""
        last = next((entry for entry in reversed(line) if entry.own), None)
        if last is None or last.loss is not None or not self.analyst.has_engine:
            return line
        verdict = await self.adviser.verdict(caller, chess.Board(last.fen), chess.Move.from_uci(last.uci))
        await self.ledger.note_loss(owner, last, verdict.loss)
        judged = replace(last, loss=verdict.loss)
        if judged.is_unsound:
            # The verdict may have just put it out of the book.
            judged = replace(judged, standing="refused")
        return [judged if entry is last else entry for entry in line]

    async def undo(self, user_id: str, change_id: str, *, undone: bool) -> None:
        async with self.ledger.lock(user_id):
            change = await self.store.change(user_id, change_id)
            if change is None or change.summary is None:
                raise NotFound(say("Your repertoire has no such change."))
            await self.ledger.amend(replace(change, undone=undone))

    async def import_file(self, caller: Caller, color: Side, upload: Upload) -> shapes.RepertoireImport:
        owner = owner_of(caller, color)
        found = await self._read_file(owner, upload)
        if not found.entries:
            refusal = say("The file holds no moves for a repertoire.")
            raise InvalidRequest(sentences.side_by_side(refusal, next(iter(found.notes), None)))
        async with self.ledger.lock(owner.user_id):
            present = {entry.move_key: entry for entry in await self.store.in_book(owner)}
            kept = await self.store.notes_at(owner, [key for key, _ in found.comments])
            new_comments = {move: text for move, text in found.comments.items() if kept.get(move) != text}
            marks: list[tuple[Entry, MarkKind]] = []
            decided = set()
            for move, entry in found.entries.items():
                known, is_main = present.get(move), entry.own and entry.position_key not in decided
                decided.add(entry.position_key)
                if not (known and known.is_sure_to_stay) or (is_main and known.standing == "known"):
                    marks.append((entry, "chosen" if is_main else "added"))
                elif move in new_comments:
                    marks.append((entry, "added"))
            added = len(found.entries.keys() - present.keys())
            if marks:
                await self._require_room(owner, added)
                await self.disk.require_for_bulk()
                summary = sentences.IMPORTED(count=len(marks))
                await self.ledger.record(self._change(owner, summary), marks, new_comments)
        notes = [note.english for note in found.notes]
        return shapes.RepertoireImport(games=found.games, added=added, notes=notes, note_messages=found.notes)

    async def _read_file(self, owner: Owner, upload: Upload) -> Imported:
        """One of each person's at a time, so that people take turns at the worker."""
        if owner.user_id in self._importing:
            raise RateLimited("repertoire imports at once", _RETRY_SECONDS)
        self._importing.add(owner.user_id)
        try:
            with tempfile.NamedTemporaryFile() as file:
                await spool(upload, file, self.disk.require_for_bulk)
                reached = set((await self.store.book(owner)).way_into)
                return await self.workers.of("repertoires").run(
                    read_repertoire, Path(file.name), color_of(owner.color), reached
                )
        finally:
            self._importing.discard(owner.user_id)

    async def _require_room(self, owner: Owner, moves: int) -> None:
        if await self.store.count(owner) + moves > MOST_MOVES:
            raise TooLarge(
                say("A repertoire can hold {most, number} moves. Remove some first.", most=MOST_MOVES)
            )

    def _change(self, owner: Owner, summary: Message) -> Change:
        return Change(owner=owner, made_at=self.time.now(), summary=to_stored(summary))


def _about_last_move(line: list[Entry], first: Wording, later: Wording) -> Message:
    before = " ".join(entry.san if index % 2 else entry.label for index, entry in enumerate(line[:-1]))
    return later(move=line[-1].label, line=before) if before else first(move=line[-1].label)


def _move_view(entry: Entry, parent: int | None, note: str | None) -> shapes.RepertoireMove:
    return shapes.RepertoireMove(
        parent=parent,
        uci=entry.uci,
        san=entry.san,
        own=entry.own,
        standing=entry.standing,
        plays=entry.plays,
        chosen=entry.chosen,
        flagged=entry.is_flagged,
        note=MoveNote.of(note),
    )
