import tracemalloc

import pytest

from appliance.features.classes import Person
from appliance.features.members.lists import scanning
from appliance.features.members.lists.rating_files import scan_file
from appliance.features.members.lists.scanning import Wanted
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from tests.foundation.core.test_text_files import zipped
from tests.support.rating_lists import STANDARD, Rated, fide_text, fide_xml
from tests.support.workbooks import workbook

PLAYERS = [
    Rated("99000011", "O'Hara, Zoë", 2105, "WFM", "F", "2011"),
    Rated("99000022", "Ng, Ben", born="0000"),
    Rated("99000033", "Stranger, Sam", 1800),
]
WANTED = Wanted(frozenset({"99000011", "99000022", "99000099"}), frozenset({"123456A", "77"}))


@pytest.fixture
def scan(tmp_path):
    def scanned(file, name="list"):
        (tmp_path / "upload").write_bytes(file.encode() if isinstance(file, str) else file)
        return scan_file(tmp_path / "upload", name, WANTED)

    return scanned


@pytest.mark.parametrize(
    "file",
    [
        zipped({"players_list_foa.txt": fide_text(PLAYERS)}),
        zipped({"players_list_xml_foa.xml": fide_xml(PLAYERS)}),
        fide_text(PLAYERS, STANDARD),
        fide_text(PLAYERS).replace("Zoë ", "Zoë"),
    ],
    ids=["text", "XML", "standard alone", "padded by bytes"],
)
def test_fides_list_in_each_form(scan, file):
    found = scan(file)
    assert (found.source, found.rows) == ("fide", 3)
    assert found.by_fide_id == {
        "99000011": Person(
            "O'Hara, Zoë", fide_rating=2105, federation="ENG", title="WFM", birth_year=2011, sex="f"
        ),
        "99000022": Person("Ng, Ben", federation="ENG", sex="m"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "ECF_code,full_name,FIDE_no,original_standard,revised_standard,revised_rapid\n"
        '123456A,"Stone, Ava",,1490,1510,1400\n654321B,"Ng, Ben",99000022,900,950,',
        "Stand: Januar\nID;Spielername;FIDE-Elo;DWZ;FIDE-ID\n"
        "123456A;Stone, Ava;1700;1.510;\n5;Ng, Ben;;950;99000022",
        "Licence\tNom\tElo rapide\tElo\tFIDE\r123456a\tStone, Ava\t1400\t1510\rB1\tNg, Ben\t\t950\t99000022",
    ],
)
def test_a_national_list_is_read_by_either_id(scan, text):
    found = scan(text)
    assert (found.source, found.rows) == ("national", 2)
    assert found.by_national_id == {"123456A": Person("Stone, Ava", national_rating=1510)}
    assert found.by_fide_id == {"99000022": Person("Ng, Ben", national_rating=950)}


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("", "neither FIDE's"),
        ("Name,Rating\nAva Stone,1510", "neither FIDE's"),
        ("<html>Not found</html>", "neither FIDE's"),
        ("x" * 100_000, "neither FIDE's"),
        (fide_xml(PLAYERS)[:-40], "cut off"),
        (fide_text(PLAYERS).partition("5  0")[0], "cut off"),
        (zipped({"list.txt": fide_text(PLAYERS)})[:-30], "cut off"),
        (zipped({"blitz_rating_list.txt": fide_text(PLAYERS, STANDARD)}), "rapid or blitz"),
        (workbook(Sheet=[["ID", "DWZ"]]), "Save it as CSV"),
    ],
    ids=range(9),
)
def test_any_other_file_is_refused_with_its_cause(scan, file, said):
    with pytest.raises(InvalidRequest, match=said):
        scan(file)


def test_a_list_with_too_many_rows_is_refused(scan, monkeypatch):
    monkeypatch.setattr(scanning, "MAX_RECORDS", 3)
    assert scan(fide_text(PLAYERS[1:])).rows == 2
    with pytest.raises(TooLarge):
        scan(fide_text(PLAYERS))


@pytest.mark.long
def test_a_long_list_is_not_held_in_memory(scan):
    file = fide_text([*PLAYERS[2:] * 50_000, PLAYERS[1]]).encode()
    scan(fide_text(PLAYERS[1:]))  # So that loading the modules is not counted.
    tracemalloc.start()
    try:
        found = scan(file)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (found.rows, list(found.by_fide_id)) == (50_001, ["99000022"])
    assert peak < len(file) / 4
