"""Operations on rounds and boards."""

import uuid

from appliance.core.access import Access, Caller, Scope, Tokens
from appliance.core.errors import InvalidField
from appliance.core.operations import Operations
from appliance.play import views as game_views
from appliance.tournaments import arena, rounds, schedule, shapes
from appliance.tournaments.hall import Hall, everything, one_board
from appliance.tournaments.operations import ONE, SLOW_SECONDS
from appliance.tournaments.proposals import propose
from appliance.tournaments.rounds import Seating
from appliance.tournaments.shapes import TournamentSaved
from appliance.tournaments.state import Tournament

BOARD = f"{ONE}/boards/{{boardId}}"
MOST_LIVE_BOARDS = 12

operations = Operations[Hall]()


async def _able_to_play_here(hall: Hall, state: Tournament) -> set[int | None]:
    """By start number."""
    numbers = state.start_numbers
    return {numbers[entrant] for entrant in await hall.hosting.with_accounts(state)}


@operations.add(
    "tournaments.proposal",
    f"GET {ONE}/proposal",
    access=Access.COACH,
    scope=Scope.TOURNAMENTS,
    extra_seconds=SLOW_SECONDS,
)
async def proposal(hall: Hall, caller: Caller, request: shapes.ProposalRequest) -> shapes.RoundProposal:
    """The next round as the rules would pair it, or 409 NO_LEGAL_PAIRING. Nothing is stored."""
    state = await hall.directed_by(caller, request.tournament_id)
    schedule.require_pairable(state)
    if request.by_hand and state.format not in ("knockout", "arena"):
        pairs = schedule.rough_pairs(state)
    elif (legal := await hall.reckoner.answer(propose, state)) is not None:
        pairs = legal
    else:
        raise schedule.NoLegalPairing
    able = await _able_to_play_here(hall, state)
    accounts = {number: entrant for number, entrant in enumerate(state.entrants, start=1) if number in able}
    return shapes.RoundProposal(
        version=state.version,
        round=len(state.rounds) + 1,
        name=schedule.next_round_name(state) or "",
        boards=[shapes.ProposedBoard(*pair, state.settings.on_server and {*pair} <= able) for pair in pairs],
        offline=[number for number, entrant in accounts.items() if not hall.hosting.is_online(entrant)],
        busy=[number for number, entrant in accounts.items() if hall.hosting.is_busy(entrant)],
    )


@operations.add("tournaments.startRound", f"POST {ONE}/rounds", access=Access.COACH, scope=Scope.TOURNAMENTS)
async def start_round(hall: Hall, caller: Caller, request: shapes.StartRoundRequest) -> TournamentSaved:
    """Confirm a proposal's boards, changed or not. Games on the server begin at once, or 409 PLAYERS_BUSY."""
    async with hall.changing(caller, request, everything) as state:
        able, seatings = await _able_to_play_here(hall, state), []
        for board in request.boards:
            is_possible = {board.white, board.black} <= able
            if board.on_server and not is_possible:
                raise InvalidField("boards", "on the server need two players with accounts")
            is_wanted = state.settings.on_server if board.on_server is None else board.on_server
            game_id = str(uuid.uuid4()) if is_wanted and is_possible else None
            seatings.append(Seating(board.white, board.black, game_id))
        room = await hall.room_of(state)
        step = rounds.start_round(state, seatings, room, hall.time.now(), despite_rules=request.despite_rules)
        boards = [board for board in step.state.rounds[-1].boards if board.game_id]
        players = [state.entrant(player) for board in boards for player in board.players]
        if not request.despite_other_games:
            hall.hosting.require_free(players)
        with hall.hosting.pairing.engagements.reserving([player.user_id or "" for player in players]):
            return await hall.arrange(step, caller, await hall.hosting.games_for(step.state, boards))


@operations.add(
    "tournaments.unpair", f"DELETE {ONE}/rounds/last", access=Access.COACH, scope=Scope.TOURNAMENTS
)
async def unpair(hall: Hall, caller: Caller, request: shapes.TournamentChange) -> TournamentSaved:
    """Take back the last round with its results. Its unfinished games on the server are called off."""
    async with hall.changing(caller, request, everything) as state:
        return await hall.arrange(rounds.unpair(state), caller)


@operations.add(
    "tournaments.stopPairing", f"POST {ONE}/stop-pairing", access=Access.COACH, scope=Scope.TOURNAMENTS
)
async def stop_pairing(hall: Hall, caller: Caller, request: shapes.TournamentChange) -> TournamentSaved:
    """End an arena's time now. Games under way still count, and a change of its `minutes` sets it going."""
    async with hall.changing(caller, request) as state:
        return await hall.arrange(arena.stop_pairing(state, hall.time.now()), caller)


@operations.add("tournaments.setResult", f"PUT {BOARD}/result", access=Access.COACH, scope=Scope.TOURNAMENTS)
async def set_result(hall: Hall, caller: Caller, request: shapes.BoardResultRequest) -> TournamentSaved:
    """Enter or correct a result. Only a change to this same board makes your version stale."""
    async with hall.changing(caller, request, one_board(request.board_id)) as state:
        return await hall.save(
            rounds.set_result(state, request.board_id, request.result, hall.time.now()), caller
        )


@operations.add("tournaments.moveBoard", f"PUT {BOARD}/table", access=Access.COACH, scope=Scope.TOURNAMENTS)
async def move_board(hall: Hall, caller: Caller, request: shapes.BoardTableRequest) -> TournamentSaved:
    """Move a game to another table. A game on the server is called off, to be played on wood."""
    async with hall.changing(caller, request, one_board(request.board_id)) as state:
        step = rounds.move_to_table(state, request.board_id, request.table, await hall.room_of(state))
        return await hall.save(step, caller)


@operations.add("tournaments.liveBoards", f"GET {ONE}/live", access=Access.VISITOR, scope=Tokens.ANY)
async def live_boards(
    hall: Hall, caller: Caller, request: shapes.TournamentRequest
) -> shapes.TournamentLiveBoards:
    """The top games that are being played on the server."""
    state, live = await hall.seen_by(caller, request.tournament_id), hall.hosting.pairing.live
    game_ids = [board.game_id for board in state.pending_boards if board.game_id]
    games = await live.load_all(game_ids[:MOST_LIVE_BOARDS])
    return shapes.TournamentLiveBoards([game_views.preview(game.state, live.steady) for game in games])
