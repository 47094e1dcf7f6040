"""Operations on rounds and boards."""

import uuid

from appliance.features.tournaments import shapes, views
from appliance.features.tournaments.commands import rounds
from appliance.features.tournaments.commands.rounds import Seating
from appliance.features.tournaments.formats import arena, schedule, wishes
from appliance.features.tournaments.formats.proposals import propose
from appliance.features.tournaments.operations.whole import ONE, SLOW_SECONDS
from appliance.features.tournaments.service import Tournaments, everything, one_board
from appliance.features.tournaments.shapes import TournamentSaved
from appliance.features.tournaments.state import Tournament
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.words import say

BOARD = f"{ONE}/boards/{{boardId}}"
MOST_LIVE_BOARDS = 12

operations = Operations[Tournaments]()


async def _able_to_play_here(tournaments: Tournaments, state: Tournament) -> set[int | None]:
    """By start number."""
    numbers = state.start_numbers
    return {numbers[entrant] for entrant in await tournaments.hosting.with_accounts(state)}


@operations.add(
    "tournaments.proposal", f"GET {ONE}/proposal", Access.COACH, Scope.TOURNAMENTS, extra_seconds=SLOW_SECONDS
)
async def proposal(
    tournaments: Tournaments, caller: Caller, request: shapes.ProposalRequest
) -> shapes.RoundProposal:
    """The next round as the rules would pair it, or 409 NO_LEGAL_PAIRING. Nothing is stored."""
    state = await tournaments.directed_by(caller, request.tournament_id)
    schedule.require_pairable(state)
    if request.by_hand and state.format not in ("knockout", "arena"):
        pairs = schedule.rough_pairs(state)
    elif (legal := await tournaments.calculations.answer(propose, state)) is not None:
        pairs = legal
    else:
        raise schedule.NoLegalPairing
    unavoidable = [] if request.by_hand else wishes.broken_in(state, pairs)
    able = await _able_to_play_here(tournaments, state)
    accounts = {number: entrant for number, entrant in enumerate(state.entrants, start=1) if number in able}
    return shapes.RoundProposal(
        version=state.version,
        round=len(state.rounds) + 1,
        name=schedule.next_round_name(state) or "",
        boards=[shapes.ProposedBoard(*pair, state.settings.on_server and {*pair} <= able) for pair in pairs],
        points=views.points_for_pairing(state),
        offline=[
            number for number, entrant in accounts.items() if not tournaments.hosting.is_online(entrant)
        ],
        busy=[number for number, entrant in accounts.items() if tournaments.hosting.is_busy(entrant)],
        not_kept_apart=[shapes.ProposedBoard(*pair) for pair in unavoidable],
    )


@operations.add("tournaments.startRound", f"POST {ONE}/rounds", Access.COACH, Scope.TOURNAMENTS)
async def start_round(
    tournaments: Tournaments, caller: Caller, request: shapes.StartRoundRequest
) -> TournamentSaved:
    """Confirm a proposal's boards, changed or not. Games on the server begin at once, or 409 PLAYERS_BUSY."""
    async with tournaments.changing(caller, request, everything) as state:
        able, seatings = await _able_to_play_here(tournaments, state), []
        for board in request.boards:
            is_possible = {board.white, board.black} <= able
            if board.on_server and not is_possible:
                raise InvalidField("boards", say("Boards on the server need two players with accounts."))
            is_wanted = state.settings.on_server if board.on_server is None else board.on_server
            game_id = str(uuid.uuid4()) if is_wanted and is_possible else None
            seatings.append(Seating(board.white, board.black, game_id))
        room = await tournaments.room_of(state)
        step = rounds.start_round(
            state, seatings, room, tournaments.time.now(), despite_rules=request.despite_rules
        )
        boards = [board for board in step.state.rounds[-1].boards if board.game_id]
        players = [state.entrant(player) for board in boards for player in board.players]
        if not request.despite_other_games:
            tournaments.hosting.require_free(players)
        async with tournaments.hosting.games_for(step.state, boards) as games:
            return await tournaments.arrange(step, caller, games)


@operations.add("tournaments.unpair", f"DELETE {ONE}/rounds/last", Access.COACH, Scope.TOURNAMENTS)
async def unpair(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentChange
) -> TournamentSaved:
    """Take back the last round with its results. Its unfinished games on the server are called off."""
    async with tournaments.changing(caller, request, everything) as state:
        return await tournaments.arrange(rounds.unpair(state), caller)


@operations.add("tournaments.stopPairing", f"POST {ONE}/stop-pairing", Access.COACH, Scope.TOURNAMENTS)
async def stop_pairing(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentChange
) -> TournamentSaved:
    """End an arena's time now. Games under way still count, and a change of its `minutes` sets it going."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(arena.stop_pairing(state, tournaments.time.now()), caller)


@operations.add("tournaments.setResult", f"PUT {BOARD}/result", Access.COACH, Scope.TOURNAMENTS)
async def set_result(
    tournaments: Tournaments, caller: Caller, request: shapes.BoardResultRequest
) -> TournamentSaved:
    """Enter or correct a result. Only a change to this same board makes your version stale."""
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        step = rounds.set_result(state, request.board_id, request.result, tournaments.time.now())
        return await tournaments.save(step, caller)


@operations.add("tournaments.moveBoard", f"PUT {BOARD}/table", Access.COACH, Scope.TOURNAMENTS)
async def move_board(
    tournaments: Tournaments, caller: Caller, request: shapes.BoardTableRequest
) -> TournamentSaved:
    """Move a game to another table. A game on the server is called off, to be played on wood."""
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        step = rounds.move_to_table(state, request.board_id, request.table, await tournaments.room_of(state))
        return await tournaments.save(step, caller)


@operations.add("tournaments.liveBoards", f"GET {ONE}/live", Access.VISITOR, Tokens.ANY)
async def live_boards(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> shapes.TournamentLiveBoards:
    """The top games that are being played on the server."""
    state, live = await tournaments.seen_by(caller, request.tournament_id), tournaments.live
    game_ids = [board.game_id for board in state.pending_boards if board.game_id]
    games = await live.load_all(game_ids[:MOST_LIVE_BOARDS])
    return shapes.TournamentLiveBoards([live.preview(game.state) for game in games])
