"""The register of the club's people, with or without accounts."""

from appliance.features.members.entering import Audience, Entry
from appliance.features.members.facts import (
    MEMBER_DELETED,
    MEMBER_MERGED,
    MEMBER_RELINKED,
    MEMBERS_EDITED,
    SEEN_TOGETHER,
)
from appliance.features.members.lists.listed import person_from_list
from appliance.features.members.people import (
    Member,
    Person,
    Rating,
    Sex,
    Title,
    is_respelling,
    name_key,
    tidied,
)
from appliance.features.members.service import Members
