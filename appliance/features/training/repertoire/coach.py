"""The coach, which stops a player who is about to stray from their repertoire against the computer."""

from dataclasses import dataclass

import chess

from appliance.features.play import Attendance, FairPlay, GameState, LiveGames
from appliance.features.training.notes import MoveNote
from appliance.features.training.repertoire import store
from appliance.features.training.repertoire.book import LEARNED_PLIES, Entry
from appliance.features.training.repertoire.shapes import CoachCheckRequest, CoachPrompt
from appliance.features.training.repertoire.store import Owner, RepertoireStore
from appliance.foundation.core.access import Caller, Identity
from appliance.foundation.core.boards import requested_move
from appliance.rules.position_key import position_key
from appliance.rules.sides import side_of
from appliance.words import say

PROMPTS_A_GAME = 3
HOLD_SECONDS = 600


@dataclass
class Coach:
    store: RepertoireStore
    live: LiveGames
    fair_play: FairPlay
    attendance: Attendance

    async def check(self, caller: Caller, request: CoachCheckRequest) -> CoachPrompt | None:
        user, game = caller.user, await self.live.get_for_a_player(str(request.game_id), caller.user)
        if not _may_speak(game.state, user, request.ply) or self.fair_play.is_playing(user.user_id):
            return None
        board = game.state.board.copy(stack=False)
        move, key = requested_move(board, request.move), position_key(board)
        owner = Owner(user.user_id, side_of(board.turn))
        entries = await self.store.at(owner, [key])
        prompt = _objection(board, move, entries[key])
        if prompt is None or self.fair_play.is_in_play(board):
            return None
        prompt.note = MoveNote.of((await self.store.notes_at(owner, [key])).get((key, prompt.move or "")))
        held = await self.store.prompts(user.user_id, game.id)
        if key in held:
            # The same question may be asked again, as after a reload, but no second one.
            return prompt if held[key] == move.uci() else None
        if len(held) >= PROMPTS_A_GAME:
            return None
        noted = [store.add_prompt(user.user_id, game.id, key, move.uci())]
        await self.attendance.hold_for_advice(
            game, request.ply, HOLD_SECONDS, noted, is_engines=prompt.reason == "refused"
        )
        return prompt


def _may_speak(state: GameState, user: Identity, ply: int) -> bool:
    record, turn = state.record, state.line.turn
    is_against_computer = record.human_colors == [turn] and record.seat(turn).is_held_by(user)
    is_open = not (record.ending or record.is_rated or record.is_paused or record.chess960)
    return is_against_computer and is_open and ply == state.ply_count + 1 <= LEARNED_PLIES


def _objection(board: chess.Board, move: chess.Move, entries: list[Entry]) -> CoachPrompt | None:
    played = next((entry for entry in entries if entry.uci == move.uci()), None)
    main = next((entry for entry in entries if entry.standing == "main"), None)
    if played and played.standing == "refused":
        if main is None:
            message = say("{move, move} is a mistake. Look for another move.", move=played.san)
            return CoachPrompt("refused", message.english, message)
        message = say(
            "{move, move} is a mistake. Your move here is {main, move}.", move=played.san, main=main.san
        )
        return CoachPrompt("refused", message.english, message, main.uci, main.san)
    if main and not (played and played.is_in_book):
        message = say(
            "Your move here is {main, move}, not {move, move}.", main=main.san, move=board.san(move)
        )
        return CoachPrompt("forgotten", message.english, message, main.uci, main.san)
    return None
