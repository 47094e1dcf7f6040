"""Each module tells the tests that span every feature about one feature.

- `OPEN_TO`, `ABOUT_THE_CALLER` and `SECRETS` add to those in `tests/web/test_every_role.py`.
- `someone_elses_things` makes things for `owner`, a coach, and gives a value for each required field of the
  feature's operations. `values` holds those made so far.
- `fill` puts a row in each of the feature's tables.
"""

from tests.support.features import doors, library, review, scoresheets, tournaments, training

FEATURES = [review, training, library, scoresheets, tournaments, doors]
