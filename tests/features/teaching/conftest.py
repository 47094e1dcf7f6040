import pytest

from tests.features.classes.room import new_coach, new_room
from tests.features.teaching.classroom import Classroom


@pytest.fixture
async def classroom(club):
    admin = await club.admin()
    room = await new_room(admin, await new_coach(admin, "coach"), "5b")
    return Classroom(room, await room.pupils(3))
