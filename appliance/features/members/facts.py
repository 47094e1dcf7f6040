"""What `members` tells and asks the features above it. The facts go through the outbox."""

from collections.abc import Awaitable

from appliance.foundation.core.hooks import Hook

EVERYONE = "all"

MEMBERS_EDITED = "members.edited"
"""Some members' details or ratings have changed. The subject is always `EVERYONE`."""
MEMBER_MERGED = "members.merged"
"""The subject is the id that has gone. `Members.find` gives the member that took its place."""
MEMBER_DELETED = "members.deleted"
"""The subject is the member's id, which entries keep."""
MEMBER_RELINKED = "members.relinked"
"""The member whose id is the subject has another account than before, or none."""

SEEN_TOGETHER = Hook[[str, str], Awaitable[bool]]()
"""Whether something shows those two members to be two people. Asked under `Members.lock`."""
