"""Operations on the caller's own puzzles."""

from appliance.features.puzzles.puzzle import ANY_THEME
from appliance.features.puzzles.solving import shapes
from appliance.features.puzzles.solving.service import Solving
from appliance.features.training import DrillCard
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing

operations = Operations[Solving]()

_TURN = "/puzzles/turns/{turnId}"
_RUN = "/puzzles/runs/{mode}"


@operations.add("puzzles.progress", "GET /puzzles/progress", Access.IDENTIFIED, Scope.STUDY_READ)
async def progress(solving: Solving, caller: Caller, request: Nothing) -> shapes.PuzzleProgress:
    """The caller's puzzle rating, how many they have solved, and their best streak and race."""
    return await solving.records.progress(caller)


@operations.add("puzzles.themes", "GET /puzzles/themes", Access.IDENTIFIED, Scope.STUDY_READ)
async def themes(solving: Solving, caller: Caller, request: Nothing) -> shapes.PuzzleThemes:
    """The themes in stock, how the caller does at each, and their weakest."""
    return await solving.records.themes(caller.user.user_id)


@operations.add("puzzles.next", "POST /puzzles/next", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def next_puzzle(
    solving: Solving, caller: Caller, request: shapes.NextPuzzleRequest
) -> shapes.PuzzleTurn:
    """A puzzle that suits the caller. For each theme it is the same one until it is solved or missed."""
    return await solving.records.turn(caller, await solving.next(caller, request.theme or ANY_THEME))


@operations.add("puzzles.turn", f"GET {_TURN}", Access.IDENTIFIED, Scope.STUDY_READ)
async def turn(solving: Solving, caller: Caller, request: shapes.PuzzleTurnRequest) -> shapes.PuzzleTurn:
    """A puzzle that the caller was given. One that is settled can be played again, and changes nothing."""
    return await solving.records.turn(caller, await solving.turn(caller, request.turn_id))


@operations.add("puzzles.answer", f"POST {_TURN}/answer", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def answer(
    solving: Solving, caller: Caller, request: shapes.PuzzleAnswerRequest
) -> shapes.PuzzleMarking:
    """Play a move, and have it marked. The first wrong one is a miss."""
    return await solving.answer(caller, request)


@operations.add("puzzles.hint", f"POST {_TURN}/hint", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def hint(solving: Solving, caller: Caller, request: shapes.PuzzleHelpRequest) -> shapes.PuzzleMarking:
    """Which piece to move. It counts as a miss."""
    return await solving.hint(caller, request)


@operations.add("puzzles.reveal", f"POST {_TURN}/reveal", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def reveal(solving: Solving, caller: Caller, request: shapes.PuzzleHelpRequest) -> shapes.PuzzleMarking:
    """Give up, and see the answer. It counts as a miss."""
    return await solving.reveal(caller, request)


@operations.add("puzzles.makeCard", f"POST {_TURN}/card", Access.IDENTIFIED, Scope.STUDY_WRITE, status=201)
async def make_card(solving: Solving, caller: Caller, request: shapes.PuzzleTurnRequest) -> DrillCard:
    """Turn a puzzle that was missed, or solved, into a card."""
    return await solving.make_card(caller, request.turn_id)


@operations.add("puzzles.run", f"GET {_RUN}", Access.IDENTIFIED, Scope.STUDY_READ)
async def latest_run(
    solving: Solving, caller: Caller, request: shapes.PuzzleRunRequest
) -> shapes.LatestPuzzleRun:
    """The caller's latest streak or race, which may be over."""
    run = await solving.store.latest_run(caller.user.user_id, request.mode)
    return shapes.LatestPuzzleRun(await solving.records.run(caller, run) if run else None)


@operations.add("puzzles.startRun", f"POST {_RUN}", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def start_run(solving: Solving, caller: Caller, request: shapes.PuzzleRunRequest) -> shapes.PuzzleRun:
    """Rising puzzles: a streak until the first miss, or a race of three minutes. One under way goes on."""
    return await solving.records.run(caller, await solving.start_run(caller, request.mode))


@operations.add("puzzles.endRun", f"POST {_RUN}/end", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def end_run(solving: Solving, caller: Caller, request: shapes.PuzzleRunRequest) -> shapes.PuzzleRun:
    """Stop the caller's streak or race. Its score stands."""
    return await solving.records.run(caller, await solving.end_run(caller, request.mode))
