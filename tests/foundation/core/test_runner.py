import asyncio

import pytest

from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import NotFound, StorageUnavailable
from appliance.foundation.core.runner import LONGEST_PAUSE_SECONDS, Again, Runner
from appliance.words import untranslated
from tests.support.client import eventually
from tests.support.fake_time import FakeTime


@pytest.fixture
async def background():
    background = Background(FakeTime())
    background.time.freeze()
    yield background
    await background.close()


def scripted(background, **outcomes):
    """A runner whose work gives or raises each subject's outcomes in turn, and the subjects that it took."""
    taken = []

    async def work(subject):
        taken.append(subject)
        outcome = outcomes[subject].pop(0) if outcomes.get(subject) else None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    return Runner("Testing", work, background), taken


async def test_a_failing_subject_rests_alone_twice_as_long_each_time(background):
    runner, taken = scripted(background, bad=[NotFound(untranslated("Gone."))] * 15)
    runner.add("bad")
    runner.add("good")
    time, pauses = background.time, []
    while await eventually(lambda: runner.is_idle) and time.timers:
        (rest,) = time.timers
        pauses.append(round(rest.due - time.monotonic(), 3))
        time.advance(pauses[-1])
        await eventually(lambda: len(taken) == len(pauses) + 2)
    assert pauses == [*(2**power for power in range(-1, 12)), *[LONGEST_PAUSE_SECONDS] * 2]
    assert taken == ["bad", "good", *["bad"] * 15]


async def test_an_outage_costs_a_subject_neither_its_place_nor_a_longer_pause(background):
    runner, taken = scripted(background, first=[StorageUnavailable()] * 3)
    runner.add("first")
    runner.add("second")
    for attempts in (1, 2, 3):
        await eventually(lambda count=attempts: len(taken) >= count and background.time.timers)
        background.time.advance(1)
    await eventually(lambda: runner.is_idle)
    assert taken == [*["first"] * 4, "second"]


async def test_subjects_with_more_to_do_take_turns_and_are_never_idle_between(background):
    runner, taken = scripted(background, long=[Again()] * 3, short=[Again()])
    runner.add("long")
    runner.add("short")
    while not runner.is_idle:  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert taken == ["long", "short", "long", "short", "long", "long"]


async def test_a_subject_added_while_in_hand_is_done_once_more_afterwards(background):
    steps, may_end = [], asyncio.Event()

    async def work(subject):
        steps.append("begun")
        await may_end.wait()
        steps.append("ended")

    runner = Runner("Testing", work, background, at_once=4)
    runner.add("game")
    await eventually(lambda: steps)
    runner.add("game")
    runner.add("game")
    await asyncio.sleep(0)
    may_end.set()
    await eventually(lambda: runner.is_idle)
    assert steps == ["begun", "ended"] * 2
