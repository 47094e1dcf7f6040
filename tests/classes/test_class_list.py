import pytest

from appliance.classes.class_list import decode, read_class_list
from appliance.core.errors import InvalidField

NAMES = ["Zoë O'Neill", "José García", "Anne-Marie Li"]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë O'Neill\nJosé García\nAnne-Marie Li",
        "\ufeff\r\n  Zoe\u0308\u00a0 O'Neill \r\n\r\nJosé García\rAnne-Marie Li\r\n",
        "1. Zoë O'Neill\n2) José García\n- Anne-Marie Li",
        "Zoë O'Neill, José García, Anne-Marie Li",
        "Name\nZoë O'Neill\nJosé García\nAnne-Marie Li",
        "Zoë,O'Neill,F\nJosé,García,M\nAnne-Marie,Li,F",
        "1\tZoë O'Neill\t5b\n2\tJosé García\t5b\n3\tAnne-Marie Li\t5b",
        "Class 5b;;\n;;\nNo.;Surname;First name\n1;O'Neill;Zoë\n2;García;José\n3;Li;Anne-Marie\n;;",
        'sep=,\n"E-mail","Student Name"\n"z@x.test","Zoë O\'Neill"\nj@x.test,José García\n'
        'a@x.test,"Anne-Marie\nLi"',
        "Student First Name,Legal Surname\nZoë,O'Neill\nJosé,García\nAnne-Marie,Li",
        "1.Zoë O'Neill\n2.José García\n3.Anne-Marie Li",
        "Name;Vorname\nO'Neill;Zoë\nGarcía;José\nLi;Anne-Marie",
    ],
)
def test_a_list_as_people_type_or_save_it(text):
    found = read_class_list(text)
    assert (found.names, found.notes) == (NAMES, [])


def test_what_is_left_out_or_repeated_is_pointed_out():
    found = read_class_list("Name,Year\nAnn,5\n,6\nann,5\n" + "x" * 81 + ",5")
    assert found.names == ["Ann", "ann"]
    assert [note.split(": ")[-1] for note in found.notes] == [
        "it has no name in it.",
        "it is longer than 80 characters.",
        "Ann is listed 2 times. Add an initial to tell them apart.",
    ]


@pytest.mark.parametrize("last_row", ["Total,2", "TOTAL:,", "Total pupils: 2,", "Grand total,2"])
def test_a_spreadsheets_total_is_no_pupil(last_row):
    found = read_class_list(f"Name,Year\nAnn Total,5\nTotalia,6\n{last_row}")
    assert found.names == ["Ann Total", "Totalia"]
    assert found.notes[0].endswith("it is a total, not a name.")


def test_the_coach_can_choose_the_columns():
    assert read_class_list("Li,Ann\nRoy,Bob", [1, 0]).names == ["Ann Li", "Bob Roy"]
    with pytest.raises(InvalidField):
        read_class_list("Li,Ann\nRoy,Bob", [2])


@pytest.mark.parametrize(
    ("saved_as", "chosen"), [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("cp1252", "cp1252")]
)
def test_encodings(saved_as, chosen):
    text, _ = decode("\r\n".join(NAMES).encode(saved_as), chosen)
    assert read_class_list(text).names == NAMES


def test_a_spreadsheets_own_format_is_refused_with_advice():
    with pytest.raises(InvalidField) as refusal:
        decode(b"PK\x03\x04...", None)
    assert "save it as CSV" in refusal.value.details
