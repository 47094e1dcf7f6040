"""Commands about a league's teams, and who plays for them in a round."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from appliance.features.tournaments import naming
from appliance.features.tournaments.commands import directing, rounds
from appliance.features.tournaments.events.room import Room
from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import TEAM_FORMATS, Board, League, Match, Round, Step, Tournament
from appliance.features.tournaments.teams import fixtures, matches
from appliance.foundation.core.errors import Conflict, InvalidField
from appliance.foundation.core.time_source import Instant
from appliance.words import Message, Wording, say, untranslated

_SET_TEAMS = Wording("tournaments.setTeams", "Set the teams and their rules: {teams, commas}.")
_CHANGED = Wording("tournaments.changedLineUps", "Changed the line-ups of {roundName}.")
_LINE_UP = Wording("tournaments.lineUp", "{team}: {names, commas}.")
_NAMED_TWICE = Wording(
    "tournaments.linedUpTwice", "{name} is on two boards. For another person, add an initial."
)
_OF_ANOTHER_TEAM = Wording(
    "tournaments.ofAnotherTeam",
    "{name} has played for {team}, and can play for no other team. For another person, add an initial.",
)
_IS_AWAY = Wording("tournaments.cannotBeLinedUp", "{name} is withdrawn, or is away for this round.")
_HAS_RESULT = Wording(
    "tournaments.linedUpWithResult",
    "{white} v {black} has a result. Take it away to change that board.",
)


def require_league(state: Tournament) -> None:
    state.require_open()
    if state.format not in TEAM_FORMATS:
        raise Conflict(say("Only a team match or a team league has line-ups."))


def set_teams(state: Tournament, asked: League) -> Step:
    """Once a round has begun, teams can be renamed, and match points changed."""
    require_league(state)
    before, names = state.league, tuple(directing.valid_title(name, "teams") for name in asked.teams)
    if len({name.casefold() for name in names}) < len(names):
        raise InvalidField("teams", say("Two teams have the same name."))
    if state.format == "team_match" and len(names) != 2:
        raise InvalidField("teams", say("A match is between two teams."))
    if asked.win <= asked.draw:
        raise InvalidField("win", untranslated("a win must be worth more than a draw"))
    if state.rounds:
        if len(names) != len(before.teams) or asked.home_colors != before.home_colors:
            raise Conflict(say("The number of teams, the boards and the colours are fixed once play begins."))
        if any(new != old and new in before.teams for old, new in zip(before.teams, names, strict=True)):
            raise Conflict(say("The teams cannot change places once play begins."))
        renamed = dict(zip(before.teams, names, strict=True))
        entrants = tuple(replace(one, team=renamed.get(one.team, one.team)) for one in state.entrants)
        state = replace(state, entrants=entrants)
    return Step(replace(state, league=replace(asked, teams=names)), _SET_TEAMS(teams=list(names)))


def line_up(
    state: Tournament,
    number: int,
    asked: Sequence[Match],
    room: Room,
    now: Instant,
    game_for: Callable[[Board], str | None],
) -> Step:
    """Begins the next round, or changes some matches of the latest. A board whose players stay is kept."""
    require_league(state)
    if number == len(state.rounds):
        opening = _CHANGED(roundName=sentences.ROUND(number=number))
    else:
        state = _begun(state, number, now)
        opening = sentences.STARTED(roundName=sentences.ROUND(number=number))
    before = state.rounds[-1]
    chosen = {(match.home, match.away): match for match in asked}
    lined_up = tuple(chosen.pop((match.home, match.away), match) for match in before.matches)
    if chosen:
        raise Conflict(say("Those teams do not meet in this round."))
    _require_fit(state, lined_up)
    wanted = [
        board
        for match, was in zip(lined_up, before.matches, strict=True)
        for board in _boards(state.league, match, _postponed_boards(before, was))
    ]
    seated = _with_boards(_with_teams(state, lined_up), lined_up, wanted, room, game_for)
    said = [_in_words(state, team, players) for match in asked for team, players in match.line_ups]
    return Step(_without_the_replaced(seated), sentences.together(opening, *filter(None, said)))


def _begun(state: Tournament, number: int, now: Instant) -> Tournament:
    schedule.require_next_round(state)
    coming = fixtures.to_come(state)
    if not coming:
        raise Conflict(say("Name the teams first."))
    if number != len(state.rounds) + 1:
        raise Conflict(say("Only the latest round and the next can be lined up."))
    return replace(state, rounds=(*state.rounds, Round((), started_at=now, matches=tuple(coming[0]))))


def _require_fit(state: Tournament, lined_up: Sequence[Match]) -> None:
    names, size = state.league.teams, len(state.league.home_colors)
    earlier = matches.fielded(state.rounds[:-1])
    seated_already = matches.fielded(state.rounds[-1:])
    seen = set()
    for match in lined_up:
        if not any((*match.home_players, *match.away_players)):
            nobody = say("{home} v {away} has no players.", home=names[match.home], away=names[match.away])
            raise InvalidField("matches", nobody)
        for team, players in match.line_ups:
            if len(players) != size:
                raise InvalidField("matches", untranslated(f"a line-up has {size} places"))
            for entrant in map(state.entrant, filter(None, players)):
                name = naming.player(entrant)
                if entrant.id in seen:
                    raise InvalidField("matches", _NAMED_TWICE(name=name))
                if (own := earlier.get(entrant.id, team)) != team:
                    raise InvalidField("matches", _OF_ANOTHER_TEAM(name=name, team=names[own]))
                if entrant.misses(len(state.rounds)) and entrant.id not in seated_already:
                    raise InvalidField("matches", _IS_AWAY(name=name))
                seen.add(entrant.id)


def _postponed_boards(played: Round, match: Match) -> dict[int, date | None]:
    """The day of each, by its place in the match."""
    outstanding = [board for board in played.boards if board.is_outstanding]
    days = {player: board.postponed_to for board in outstanding for player in board.players}
    return {place: days[player] for place, player in enumerate(match.home_players) if player in days}


def _boards(league: League, match: Match, postponed: Mapping[int, date | None]) -> list[Board]:
    """Whoever faces an empty chair has a board alone. A postponed board stays so, whoever is to play it."""
    boards = []
    seats = zip(league.home_colors, match.home_players, match.away_players, strict=True)
    for place, (color, home, away) in enumerate(seats):
        if home and away:
            board = Board(0, home, away) if color == "w" else Board(0, away, home)
            boards.append(replace(board, is_postponed=place in postponed, postponed_to=postponed.get(place)))
        elif alone := home or away:
            boards.append(Board(0, alone))
    return boards


def _with_teams(state: Tournament, lined_up: tuple[Match, ...]) -> Tournament:
    teams, names = matches.fielded([Round((), matches=lined_up)]), state.league.teams
    entrants = [replace(one, team=names[teams[one.id]]) if one.id in teams else one for one in state.entrants]
    return replace(state, entrants=tuple(entrants))


def _with_boards(
    state: Tournament,
    lined_up: tuple[Match, ...],
    wanted: Sequence[Board],
    room: Room,
    game_for: Callable[[Board], str | None],
) -> Tournament:
    places = {board.players: place for place, board in enumerate(wanted)}
    last = state.rounds[-1]
    for board in last.boards:
        if board.result and board.players not in places:
            raise Conflict(_HAS_RESULT(**naming.opponents(state, board)))
    kept = {board.players: board for board in last.boards if board.players in places}
    new = [replace(board, game_id=game_for(board)) for board in wanted if board.players not in kept]
    last = replace(last, boards=tuple(kept.values()), matches=lined_up)
    state = rounds.add_boards(replace(state, rounds=(*state.rounds[:-1], last)), new, room)
    in_order = sorted(state.rounds[-1].boards, key=lambda board: places[board.players])
    return replace(state, rounds=(*state.rounds[:-1], replace(last, boards=tuple(in_order))))


def _without_the_replaced(state: Tournament) -> Tournament:
    """Such as a mistyped name. Whoever has since joined with their account stays."""
    fielded = matches.fielded(state.rounds)
    staying = (one for one in state.entrants if one.id in fielded or one.user_id or not one.is_from_line_up)
    return replace(state, entrants=tuple(staying))


def _in_words(state: Tournament, team: int, players: Sequence[int | None]) -> Message | None:
    names = [naming.player(state.entrant(player)) for player in players if player]
    return _LINE_UP(team=state.league.teams[team], names=names) if names else None
