"""The tables of the register. A person's archive has what it says of them."""

from appliance.features.members.people import Person
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import ANYONE, READER, own


class OwnMember(TableSection[Item]):
    name = "members"
    columns = ", ".join(["id", *Person.__struct_fields__])

    async def erase(self, user_id: str) -> None:
        """Someone who gives up their account is still in the club. Only a purge takes the member too."""


_ROLE = f"(SELECT role FROM users WHERE id = {READER})"
_KEPT = f"id IN (SELECT member_id FROM member_keepers WHERE user_id = {READER})"

TABLES = {
    "members": f"{own('user_id')} OR {_ROLE} = 'admin' OR ({_ROLE} = 'coach' AND (is_shared OR {_KEPT}))",
    "member_keepers": own("user_id"),
    "member_merges": ANYONE,
}
ARCHIVE = (OwnMember,)
