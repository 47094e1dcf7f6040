"""Each module in `FEATURES` tells the tests that span every feature about one feature, by all of these.

- `OPEN_TO` gives, for a rank in `tests/doors/web/test_every_role.py`, the operations that it is the lowest
  to be let into, as in `{"player": "diary.write diary.list"}`. Any that is left out must be for admins alone.
- `ABOUT_THE_CALLER` is the set of those by which a stranger may rightly change what is stored.
- `SECRETS` lists text that no reply to a stranger may hold.
- `async someone_elses_things(club, owner, values)` makes things for `owner`, a coach, and gives a value for
  each required field of the feature's operations. `values` has the common ones, such as `gameId`.
- `async fill(club, admin, ann)` puts a row in each of the feature's tables: one of Ann's, if it is private.

The features up to `classes` are described in that test itself, and in `tests/support/full_club.py`.
"""

from tests.support.features import (
    course,
    doors,
    homework,
    lessons,
    library,
    members,
    minigames,
    puzzles,
    review,
    room,
    scoresheets,
    teaching,
    term,
    tournaments,
    training,
    upkeep,
    worksheets,
)

FEATURES = [
    review,
    training,
    library,
    scoresheets,
    course,
    puzzles,
    lessons,
    homework,
    minigames,
    teaching,
    worksheets,
    term,
    room,
    members,
    tournaments,
    doors,
    upkeep,
]
"""In order: `tournaments` leaves Ann playing a person, and from then on she may not use the engine."""
