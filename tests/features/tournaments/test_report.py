"""What a TRF says of the event, and the checklist for it."""

from datetime import date

import pytest
from gacrux.trf2json import trf2json
from msgspec.structs import replace

from appliance.features.tournaments.state import FideDetails
from appliance.features.tournaments.trf.reading import read_trf
from appliance.features.tournaments.trf.writing import for_export
from tests.features.homework.classroom import on_sqlite
from tests.features.tournaments.test_files import SAMPLE
from tests.support.director import Director

DATES = f"{'132':91}26/04/11  26/04/18"
DETAILS = {
    "city": "Bergen",
    "federation": "nor",
    "chiefArbiter": "Chief Arbiter 1500999",
    "deputies": ["Deputy\nArbiter", " "],
    "timeControl": "90 + 30",
}


async def faults_of(director):
    names = {one["entrantId"]: one["name"] for one in (await director.read())["entrants"]}
    faults = (await director.read("report"))["faults"]
    return {fault["kind"]: [names[one["entrantId"]] for one in fault["players"]] for fault in faults}


def test_the_days_of_rounds_are_read_only_if_they_fit_the_start():
    def days_in(line):
        return read_trf(f"{SAMPLE}{line}".encode()).state.round_days

    assert (
        days_in(DATES) == days_in("132 2026/04/11 2026/04/18") == {1: date(2026, 4, 11), 2: date(2026, 4, 18)}
    )
    assert days_in(f"{'132':101}26/04/18") == {2: date(2026, 4, 18)}
    assert days_in(f"{'132':91}11/04/26") == days_in("132 26/13/40") == {}


@on_sqlite
async def test_the_checklist_shrinks_as_the_report_is_filled_in(club):
    file = SAMPLE.replace("022 Bergen\n", "").replace("XXR 5", f"XXR 3\n{DATES}")
    director, _ = await Director.importing(await club.admin(), file.encode())
    without_ids = ["Brown, Tom", "Lefèvre, Zoé", "Okafor, Ben"]
    assert await faults_of(director) == {
        **{kind: [] for kind in ("unfinished", "city", "federation", "chief_arbiter", "round_days")},
        "fide_id": without_ids,
        "time_control": [],
        "details": without_ids,
    }
    assert (await director.client.get(f"{director.path}/trf")).status == 200

    (await director.change("POST", "close")).ok()
    assert (await director.change("PUT", "report", details={"federation": "Norway"})).status == 400
    (await director.change("PUT", "report", details=DETAILS)).ok()
    assert await faults_of(director) == {"fide_id": without_ids[:2], "details": without_ids[:2]}

    reader, text = trf2json(), (await director.client.get(f"{director.path}/trf")).text
    reader.parse_file(text, 0)
    event, tournament = reader.chessjson["event"], reader.get_tournament(1)
    assert reader.get_status() == 0
    said = event["eventInfo"] | tournament["tournamentInfo"]
    assert (said["site"], said["federation"], said["endDate"]) == ("Bergen", "NOR", "2026-04-18")
    assert [one["startTime"] for one in tournament["rounds"]] == ["2026-04-11", "2026-04-18"]
    assert {1500999, 24600001, 1500002} <= {one["fideId"] for one in event["profiles"]}
    assert "\r\n112 Deputy Arbiter\r\n122 90 + 30\r\n" in text
    assert "\r\n222 5400+30\r\n" in text


@on_sqlite
@pytest.mark.long
async def test_an_evening_needs_no_dates_typed(club):
    director = await Director.create(await club.admin(), ["Ann", "Lee, Ben"], rounds=1, onServer=False)
    assert {"no_games", "round_days", "no_ratings"} <= (await faults_of(director)).keys()
    await director.play_round()
    faults = await faults_of(director)
    assert not faults.keys() & {"no_games", "unfinished", "round_days"}
    assert faults["name_order"] == ["Ann"]

    late = {"name": "Roe, Cy", "sex": "f", "title": "WFM", "fideId": "400041", "birthYear": 1990}
    (await director.change("POST", "entrants", players=[late])).ok()
    text = (await director.client.get(f"{director.path}/trf")).text
    assert f"wWFM {'Roe, Cy':47} 400041 1990/00/00" in text


def test_ids_and_titles_go_out_and_come_back():
    details = FideDetails("w", "WFM", "ENG", "400041", "1990/00/00", "A123")
    state = read_trf(f"{SAMPLE}032 ENG".encode()).state
    text = for_export(state.with_entrant(replace(state.entrants[1], details=details)), {})
    reader = trf2json()
    reader.parse_file(text, 0)
    profile = reader.chessjson["event"]["profiles"][1]
    assert reader.get_status() == 0
    assert (profile["lastName"], profile["fideId"], profile["fideTitle"]) == ("Søndergård", 400041, "WFM")
    assert read_trf(text.encode()).state.entrants[1].details == details
