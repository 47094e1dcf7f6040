"""Operations on a tournament's files and papers: TRF, CSV, PGN and its wooden boards' scoresheets."""

import asyncio
import uuid
from collections.abc import AsyncGenerator
from dataclasses import dataclass

from appliance.features.classes import Register
from appliance.features.play import Score, Scores
from appliance.features.scoresheets import Scoresheets
from appliance.features.tournaments import shapes
from appliance.features.tournaments.calculations import Calculations
from appliance.features.tournaments.commands import rounds
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.operations.boards import BOARD
from appliance.features.tournaments.operations.whole import ONE, SLOW_SECONDS, begin
from appliance.features.tournaments.report.names import as_reported
from appliance.features.tournaments.schools.names import shown_schools
from appliance.features.tournaments.service import Tournaments, one_board
from appliance.features.tournaments.state import TEAM_FORMATS, Board, Result, Tournament
from appliance.features.tournaments.teams import match_views
from appliance.features.tournaments.trf import writing
from appliance.features.tournaments.trf.reading import read_trf
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import Conflict, Forbidden
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.spreadsheet import Cell, csv_file
from appliance.foundation.core.wire import Attachment, Download, Nothing, Upload
from appliance.foundation.storage import Writer, receipt_for
from appliance.rules.pgn import PgnGame, line_of, write_game
from appliance.words import say

MAX_TRF_BYTES = 2**20

_PGN_RESULTS: dict[Result | None, str] = {
    "1-0": "1-0",
    "0-1": "0-1",
    "1/2-1/2": "1/2-1/2",
    "+/-": "1-0",
    "-/+": "0-1",
}


@dataclass
class Files:
    tournaments: Tournaments
    calculations: Calculations
    register: Register
    scores: Scores
    sheets: Scoresheets
    writer: Writer

    async def pgn_pieces(self, state: Tournament) -> AsyncGenerator[bytes, None]:
        for number, played in enumerate(state.rounds, start=1):
            for place, board in enumerate(played.boards, start=1):
                if board.black is not None:
                    yield (await self.pgn_of(state, board, f"{number}.{place}")).encode()
                    await asyncio.sleep(0)  # Live games go first.

    async def pgn_of(self, state: Tournament, board: Board, round_text: str) -> str:
        """Only the moves of a scoresheet: its owner's comments stay in their library."""
        game_id = board.game_id or board.scoresheet_id
        score = await self.scores.find(game_id) if game_id else None
        return write_game(_pgn_game(_pgn_tags(state, board, round_text), score))


def _pgn_tags(state: Tournament, board: Board, round_text: str) -> dict[str, str]:
    """The result is the tournament's, which a director may have corrected."""
    round_day = state.round_days.get(int(round_text.partition(".")[0]), state.settings.day)
    day = board.postponed_to if board.is_postponed else round_day
    tags = {
        "Event": state.settings.name,
        "Site": "Rookhall" if board.game_id else "?",
        "Date": f"{day:%Y.%m.%d}" if day else "????.??.??",
        "Round": round_text,
        "Result": _PGN_RESULTS.get(board.result, "*"),
    }
    for side, entrant in zip(("White", "Black"), map(state.entrant, board.players), strict=False):
        tags[side] = entrant.name
        if entrant.is_bot:
            tags[f"{side}Title"] = "BOT"
        if state.format in TEAM_FORMATS and entrant.team:
            tags[f"{side}Team"] = entrant.team
        if entrant.rating:
            tags[f"{side}Elo"] = str(entrant.rating)
    if board.result and not board.was_played:
        tags["Termination"] = "unplayed"
    return tags


def _pgn_game(tags: dict[str, str], score: Score | None) -> PgnGame:
    if score is None:
        return PgnGame(tags)
    start = score.start()
    if start != type(start)():
        tags |= {"SetUp": "1", "FEN": score.initial_fen} | ({"Variant": "Chess960"} if score.chess960 else {})
    return PgnGame(tags, line_of(start, [move for _, move in score.turns()]))


def _filename(state: Tournament, extension: str) -> str:
    return f"tournament-{state.settings.day}-{state.id[:8]}.{extension}"


operations = Operations[Files]()


@operations.add(
    "tournaments.importTrf",
    "POST /tournaments/trf",
    Access.COACH,
    Scope.TOURNAMENTS,
    status=201,
    max_body_bytes=MAX_TRF_BYTES,
)
async def import_trf(
    files: Files, caller: Caller, request: Nothing, upload: Upload
) -> shapes.TournamentImported:
    """Make a tournament from a TRF file, to be continued here. Only you see it, until you say otherwise."""
    raw = b"".join([piece async for piece in upload])
    imported = await files.calculations.worker.run(read_trf, raw)
    message = sentences.together(sentences.IMPORTED(), *imported.notes)
    saved = await begin(files.tournaments, caller, imported.state, message)
    in_english = [note.english for note in imported.notes]
    return shapes.TournamentImported(saved.tournament_id, in_english, imported.notes, version=saved.version)


@operations.add(
    "tournaments.trf", f"GET {ONE}/trf", Access.COACH, Scope.TOURNAMENTS, extra_seconds=SLOW_SECONDS
)
async def export_trf(files: Files, caller: Caller, request: shapes.TournamentRequest) -> Attachment:
    """The tournament as TRF. It is for directors, as an imported file may have given dates of birth."""
    state = await files.tournaments.directed_by(caller, request.tournament_id)
    table = await files.calculations.answer(standings, state)
    ranks = {row.start_number: row.rank for row in table.rows}
    text = writing.for_export(await as_reported(files.tournaments, caller, state), ranks)
    return Attachment(_filename(state, "trf"), "text/plain", text)


@operations.add("tournaments.csv", f"GET {ONE}/csv", Access.VISITOR, Tokens.ANY, extra_seconds=SLOW_SECONDS)
async def export_csv(files: Files, caller: Caller, request: shapes.TournamentRequest) -> Attachment:
    """The standings, for a spreadsheet."""
    state = await files.tournaments.seen_by(caller, request.tournament_id)
    table = await files.calculations.answer(standings, state)
    if state.format in TEAM_FORMATS:
        return csv_file(_filename(state, "csv"), match_views.for_a_spreadsheet(table.teams or ()))
    real_names = await files.register.real_names_known_to(caller)
    schools = shown_schools(state)
    rows: list[list[Cell]] = [["Rank", "Start number", "Name", "Rating", "Points", *table.tie_breaks]]
    if schools:
        rows[0].append("Club or school")
    for row in table.rows:
        name = f"BOT {row.name}" if row.bot else real_names.get(row.user_id or "", row.name)
        rows.append([row.rank, row.start_number, name, row.rating, row.points, *row.tie_breaks])
        if schools:
            rows[-1].append(schools.get(state.entrants[row.start_number - 1].id))
    return csv_file(_filename(state, "csv"), rows)


@operations.add("tournaments.pgn", f"GET {ONE}/pgn", Access.VISITOR, Tokens.ANY)
async def export_pgn(files: Files, caller: Caller, request: shapes.TournamentRequest) -> Download:
    """Every game as one PGN file. A wooden board has moves only if it has a scoresheet."""
    state = await files.tournaments.seen_by(caller, request.tournament_id)
    pieces = files.pgn_pieces(await files.tournaments.as_known_to(caller, state))
    return Download(_filename(state, "pgn"), "application/x-chess-pgn", pieces)


@operations.add("tournaments.scoresheet", f"GET {BOARD}/scoresheet", Access.VISITOR, Tokens.ANY)
async def read_scoresheet(
    files: Files, caller: Caller, request: shapes.TournamentBoardRequest
) -> shapes.TournamentBoardGame:
    """A wooden board's game. It has moves once its scoresheet is finished."""
    state = await files.tournaments.seen_by(caller, request.tournament_id)
    number, board = state.find_board(request.board_id)
    rounds.require_wooden(board)
    known = await files.tournaments.as_known_to(caller, state)
    return shapes.TournamentBoardGame(await files.pgn_of(known, board, str(number)))


@operations.add("tournaments.attachScoresheet", f"POST {BOARD}/scoresheet", Access.COACH, Scope.TOURNAMENTS)
async def attach_scoresheet(
    files: Files, caller: Caller, request: shapes.BoardScoresheetRequest
) -> shapes.ScoresheetAttached:
    """Begin a board's scoresheet, or go on with the one that it has. Its moves go into the PGN."""
    tournaments, sheets, user_id = files.tournaments, files.sheets, caller.user.user_id
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        number, board = state.find_board(request.board_id)
        rounds.require_wooden(board)
        if request.game_id:
            sheet_id, is_finished = str(request.game_id), True
            # Attaching shows its moves to all who see the tournament, which only its owner may decide.
            if (await files.scores.seen_by(caller, sheet_id)).owner_id != user_id:
                raise Forbidden(say("Only a game that you entered or imported can be attached."))
        else:
            kept = board.scoresheet_id or ""
            score = await files.scores.find(kept)
            if score and score.owner_id != user_id:
                raise Conflict(
                    say("Another director has entered this scoresheet, and only they can change it.")
                )
            if score or await sheets.is_open(kept):
                return shapes.ScoresheetAttached(state.id, kept, score is not None, version=state.version)
            sheet_id, is_finished = str(uuid.uuid4()), False
        reply = shapes.ScoresheetAttached(state.id, sheet_id, is_finished, version=state.version + 1)
        step = rounds.attach_scoresheet(state, board.id, sheet_id)
        statements = await tournaments.saving(step, caller) + receipt_for(reply)
        if is_finished:
            await files.writer.commit(statements)
        else:
            await sheets.start(user_id, sheet_id, _pgn_tags(state, board, str(number)), *statements)
    return reply
