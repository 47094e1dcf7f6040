"""A knockout's bracket. A draw leads to tie-break games, then to Armageddon, where Black wins a draw."""

from typing import NamedTuple

from appliance.features.tournaments.formats.points import MARKS, worth
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import USUAL_SCORING, Board, Round, Tournament
from appliance.words import Message

_LAST_STAGES = [sentences.FINAL, sentences.SEMI_FINALS, sentences.QUARTER_FINALS]


class Match(NamedTuple):
    games: list[Board]
    """The main game or the bye, then any tie-break games."""
    is_decided: bool
    winner: int | None = None
    """Nobody goes through a match that both players lose."""

    @property
    def slot(self) -> int:
        return self.games[0].slot


def stage_count(state: Tournament) -> int:
    return max(len(state.entrants) - 1, 1).bit_length()


def stage_name(state: Tournament, stage: int) -> Message:
    to_go = stage_count(state) - 1 - stage
    if to_go < len(_LAST_STAGES):
        return _LAST_STAGES[to_go]()
    return sentences.EARLIER_STAGE(number=2 ** (to_go + 1))


def is_armageddon(state: Tournament, played: Round) -> bool:
    return played.play_off > state.settings.play_off_games


def matches(state: Tournament, stage: int) -> list[Match]:
    by_slot: dict[int, list[Board]] = {}
    for played in state.rounds:
        if played.stage == stage:
            for board in played.boards:
                by_slot.setdefault(board.slot, []).append(board)
    return [_judge(games, state.settings.play_off_games) for _, games in sorted(by_slot.items())]


def next_round(state: Tournament) -> Round | None:
    """With boards that have no ids yet. None once there is a winner, or nobody left."""
    if not state.rounds:
        return Round(_seeded(state))
    last = state.rounds[-1]
    current = matches(state, last.stage)
    if tied := [match.games[-1] for match in current if not match.is_decided]:
        boards = tuple(Board(0, game.players[1], game.white, slot=game.slot) for game in tied)
        return Round(boards, stage=last.stage, play_off=last.play_off + 1)
    through: dict[int, list[int]] = {}
    for match in current:
        if match.winner is not None:
            through.setdefault(match.slot // 2, []).append(match.winner)
    if sum(map(len, through.values())) < 2:
        return None
    return Round(
        tuple(_board(state, players, slot) for slot, players in through.items()), stage=last.stage + 1
    )


def stages_won(state: Tournament) -> dict[int, int]:
    won = dict.fromkeys(state.start_numbers, 0)
    for stage in range(stage_count(state)):
        for match in matches(state, stage):
            if match.winner is not None:
                won[match.winner] = stage + 1
    return won


def _seeded(state: Tournament) -> tuple[Board, ...]:
    """Seeds 1 and 2 can meet only in the final, and the top seeds get any byes."""
    seeds = [0]
    for _ in range(stage_count(state)):
        seeds = [place for seed in seeds for place in (seed, 2 * len(seeds) - 1 - seed)]
    ids = [entrant.id for entrant in state.entrants]
    boards = []
    for slot in range(len(seeds) // 2):
        players = [ids[seed] for seed in seeds[2 * slot : 2 * slot + 2] if seed < len(ids)]
        boards.append(_board(state, players[::-1] if slot % 2 else players, slot))
    return tuple(boards)


def _board(state: Tournament, players: list[int], slot: int) -> Board:
    """White goes to whoever has had it less."""
    whites = [board.white for board in state.boards() if board.was_played]
    white, *others = sorted(players, key=whites.count)
    return Board(0, white, others[0] if others else None, slot=slot)


def _judge(games: list[Board], play_off_games: int) -> Match:
    players, last = games[0].players, games[-1]
    if last.black is None:
        return Match(games, is_decided=True, winner=last.white)
    if last.is_pending:
        return Match(games, is_decided=False)
    if last.result in ("-/-", "0-0"):
        return Match(games, is_decided=True)
    # A forfeit settles the match, however it stood.
    counted = games if last.was_played else [last]
    scores = dict.fromkeys(players, 0.0)
    for game in counted:
        for player, mark in zip(game.players, MARKS[game.result], strict=True):
            scores[player] += worth(mark, USUAL_SCORING)
    lead = scores[players[0]] - scores[players[1]]
    played_off = len(games) - 1
    games_left = max(play_off_games - played_off, 0) if played_off and last.was_played else 0
    if abs(lead) > games_left:
        return Match(games, is_decided=True, winner=players[0] if lead > 0 else players[1])
    if played_off > play_off_games:
        return Match(games, is_decided=True, winner=last.black)
    return Match(games, is_decided=False)
