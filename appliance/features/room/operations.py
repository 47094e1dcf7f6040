"""A coach's glance round the room."""

from dataclasses import dataclass

from appliance.features.classes import ClassGames, ClassRequest
from appliance.features.lobby import Presence
from appliance.features.minigames import MiniGames
from appliance.features.play import Engagements, GameState
from appliance.features.room import shapes
from appliance.features.room.work import Work, Workbook
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import SECOND, TimeSource
from appliance.rules.sides import side_of

STUCK_AFTER_MISSES = 3
STUCK_AFTER_SECONDS = 120


@dataclass
class Room:
    games: ClassGames
    mini_games: MiniGames
    engagements: Engagements
    presence: Presence
    workbook: Workbook
    time: TimeSource

    def desks(self, member_ids: set[str], *, with_tasks: bool) -> list[shapes.Desk]:
        games = self._latest_games(member_ids)
        desks = []
        for user_id in sorted(filter(self.presence.find, member_ids)):
            work, game = self.workbook.of(user_id) if with_tasks else None, games.get(user_id)
            if game and (work is None or work.at < game.changed_at):
                desks.append(shapes.Desk(user_id, game=self.games.live.preview(game)))
            elif work:
                desks.append(shapes.Desk(user_id, task=self._task(work)))
            else:
                mini_game_ids = (mini_game.id for mini_game in self.mini_games.being_played_by(user_id))
                desks.append(shapes.Desk(user_id, mini_game_id=next(mini_game_ids, None)))
        return desks

    def _latest_games(self, member_ids: set[str]) -> dict[str, GameState]:
        """By user id: against the computer, a classmate or anyone else."""
        states = [game.state for game in self.games.games_under_way(member_ids)]
        states += [
            game.state
            for user_id in member_ids
            for game in self.engagements.games_of(user_id)
            if not game.state.is_correspondence
        ]
        states.sort(key=lambda state: state.changed_at)
        return {holder: state for state in states for holder in state.record.holders}

    def _task(self, work: Work) -> shapes.TaskAtHand:
        news, task = work.news, work.news.task
        moves = () if news.outcome == "failed" else news.moves
        board = task.board(moves)
        free_board = task.goal.free_board(board)
        quiet_seconds = max(0, self.time.now() - work.at) // SECOND
        has_stalled = quiet_seconds >= STUCK_AFTER_SECONDS and not work.is_finished
        return shapes.TaskAtHand(
            heading=news.heading,
            prompt=task.prompt,
            fen=board.fen(),
            side=side_of(task.board().turn),
            last_move=moves[-1] if moves else task.last_move,
            targets=free_board.targets if free_board else [],
            wrong_moves=work.wrong_moves,
            is_solved=news.outcome == "right",
            is_given_up=news.outcome == "shown",
            solved=work.solved,
            misses=work.misses,
            quiet_seconds=quiet_seconds,
            is_stuck=has_stalled or work.misses >= STUCK_AFTER_MISSES,
        )


operations = Operations[Room]()


@operations.add("room.glance", "GET /classes/{classId}/room", Access.COACH, Tokens.NONE)
async def glance(room: Room, caller: Caller, request: ClassRequest) -> shapes.Glance:
    """What each pupil who is here is doing. An admin who does not coach the class sees only games."""
    group = await room.games.register.coached_by(caller, request.class_id)
    member_ids = await room.games.member_ids(group)
    return shapes.Glance(room.desks(member_ids, with_tasks=group.is_coached_by(caller)))
