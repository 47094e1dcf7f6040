import io
import zipfile

import pytest

from appliance.features.classes.class_list import read_people
from appliance.foundation.core.errors import InvalidField, TooLarge
from appliance.foundation.core.tables import read_table
from tests.foundation.core.test_text_files import zipped
from tests.support.workbooks import workbook

NAMES = ["Zoë O'Neill", "José García", "Anne-Marie Li"]


def read_class_list(text, chosen=None):
    return read_people(read_table(text, None), chosen)


def read_players(text=None, file=None, encoding=None):
    return read_people(read_table(text, file, encoding), with_details=True)


def rated(found):
    return [(person.name, person.rating) for person in found.people]


def english(found):
    return list(map(str, found.notes))


@pytest.mark.parametrize(
    "text",
    [
        "Zoë O'Neill\nJosé García\nAnne-Marie Li",
        "\ufeff\r\n  Zoe\u0308\u00a0 O'Neill \r\n\r\nJosé García\rAnne-Marie Li\r\n",
        "1. Zoë O'Neill\n2) José García\n- Anne-Marie Li",
        "Zoë O'Neill, José García, Anne-Marie Li",
        "Zoë O'Neill; José García; Anne-Marie Li",
        "Girls:\nZoë O'Neill\nBoys:\nJosé García\nGirls who joined late:\nAnne-Marie Li",
        "Preferred name,Legal forename,Surname\n,Zoë,O'Neill\nPepe,José,García\nAnnie,Anne-Marie,Li",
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
    assert read_class_list(text).names == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Surname\nAva,Stone\nBen,Okafor", ["Ava Stone", "Ben Okafor"]),
        ("Surname;First name(s)\nStone;Ava May\nOkafor;Ben", ["Ava May Stone", "Ben Okafor"]),
        ("First name,Middle name,Last name\nAva,May,Stone\nBen,,Okafor", ["Ava May Stone", "Ben Okafor"]),
        ("Surname,Known as\nStone,Ava\nOkafor,Ben", ["Ava Stone", "Ben Okafor"]),
        ("Name of pupil\nAva Stone\nBen Okafor", ["Ava Stone", "Ben Okafor"]),
        ("Name\nStone, Ava\nOkafor, Ben", ["Stone, Ava", "Okafor, Ben"]),
        (
            "Voornaam;Tussenvoegsel;Achternaam\nJan;de;Vries\nEva;van der;Berg",
            ["Jan de Vries", "Eva van der Berg"],
        ),
        ("Jan;de;Vries\nEva;van der;Berg\nTim;;Bos", ["Jan de Vries", "Eva van der Berg", "Tim Bos"]),
        ("Pupil 101\nPupil 102", ["Pupil 101", "Pupil 102"]),
        ("Cognome;Nome\nRossi;Mario\nNeri;Anna", ["Mario Rossi", "Anna Neri"]),
        ("Ava\tStone\nTom\tStone\nMia\tStone", ["Ava Stone", "Tom Stone", "Mia Stone"]),
        ("García López, José\nRuiz Díaz, Ana", ["García López, José", "Ruiz Díaz, Ana"]),
        ('"Ava Stone\nBen Okafor', ['"Ava Stone', "Ben Okafor"]),
    ],
)
def test_every_part_of_a_name_is_kept(text, names):
    found = read_class_list(text)
    assert (found.names, found.notes) == (names, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ava\tStone\t5B", 'This column was left out: "5B".'),
        ("Ava,Stone,Blue", 'This column was left out: "Blue".'),
        ("Ava Stone 1510", 'The numbers beside the names were left out: "1510".'),
        ("Name,Surname\nAva Stone,Stone", 'This column was left out: "Surname".'),
        ("Club night\nName\nAva Stone", 'What stands above the headings was left out: "Club night".'),
        ("Year 5:\nAva Stone", '"Year 5:" was left out: it is a heading, not a name.'),
        ("Oppilas;Luokka\nAva Stone;5", '"Oppilas Luokka" was taken for the headings.'),
    ],
)
def test_nothing_is_left_out_in_silence(text, said):
    found = read_class_list(text)
    assert (found.names, str(found.notes[0])) == (["Ava Stone"], said)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee 1500\nZoë O'Hara\n\nBen Ng (950)",
        "Ann Lee \u2013 1500\nZoë O'Hara\nBen Ng \u2013 950",
        "Ann Lee 1500\nZoë O'Hara unrated\nBen Ng 950",
        "Ann Lee (1500)\nZoë O'Hara (UNR)\nBen Ng (950)",
        "1500 Ann Lee\nZoë O'Hara\n950 Ben Ng",
        "1. Ann Lee, 1500\r\n2. Zoë O'Hara\r\n3. Ben Ng, 950\r\n",
        "Club night\nFirst name\tSurname\tBorn\tElo\nAnn\tLee\t2011\t1,500\n"
        "Zoë\tO'Hara\t2012\t\nBen\tNg\t2010\t950",
        "Player;Rating\nAnn Lee;1.500\nZoë O'Hara;0\nBen Ng;950,0",
        "Name,USCF\nAnn Lee,1500\nZoë O'Hara,unr.\nBen Ng,950",
        "Name,Grade,Rating\nAnn Lee,5,1500\nZoë O'Hara,4,\nBen Ng,3,950",
        "Name,Year of birth,Strength\nAnn Lee,2011,1500\nZoë O'Hara,2012,\nBen Ng,2010,950",
    ],
)
def test_players_keep_their_ratings(text):
    assert rated(read_players(text)) == [("Ann Lee", 1500), ("Zoë O'Hara", None), ("Ben Ng", 950)]


@pytest.mark.parametrize("comma", ["", ","])
def test_surnames_typed_first_keep_their_given_names_and_ratings(comma):
    found = read_players(f"Stone, Ava{comma} 1510\nStone, Tom{comma} 900\nBen Okafor{comma} 1320")
    assert (rated(found), found.notes) == (
        [("Stone, Ava", 1510), ("Stone, Tom", 900), ("Ben Okafor", 1320)],
        [],
    )


def test_two_players_of_one_name_both_stay():
    found = read_players("Sam Lee 1510\nAva Stone 1320\nSam Lee 900")
    assert rated(found) == [("Sam Lee", 1510), ("Ava Stone", 1320), ("Sam Lee", 900)]
    assert english(found) == ["Sam Lee is listed 2 times. Add an initial to tell them apart."]


def test_numbers_that_may_not_be_ratings_are_named_and_not_guessed():
    found = read_players("Ann Lee,2011,1500\nBen Ng,2010,950")
    assert rated(found) == [("Ann Lee", None), ("Ben Ng", None)]
    assert english(found) == ['These columns were left out: "2011", "1500".']


def test_what_is_left_out_or_repeated_is_pointed_out():
    found = read_class_list("Name,Year\nAnn,5\n,6\nann,5\n" + "x" * 81 + ",5")
    assert found.names == ["Ann", "ann"]
    assert [note.split(": ")[-1] for note in english(found)] == [
        '"Year".',
        "it has no name in it.",
        "it is longer than 80 characters.",
        "Ann is listed 2 times. Add an initial to tell them apart.",
    ]


@pytest.mark.parametrize("last_row", ["Total,2", "TOTAL:,", "Total pupils: 2,", "Grand total,2"])
def test_a_spreadsheets_total_is_no_pupil(last_row):
    found = read_class_list(f"Name,Year\nAnn Total,5\nTotalia,6\n{last_row}")
    assert found.names == ["Ann Total", "Totalia"]
    assert english(found)[-1].endswith("it is a total, not a name.")


def test_the_coach_can_choose_the_columns():
    assert read_class_list("Li,Ann\nRoy,Bob", [1, 0]).names == ["Ann Li", "Bob Roy"]
    with pytest.raises(InvalidField):
        read_class_list("Li,Ann\nRoy,Bob", [2])


@pytest.mark.parametrize(
    ("saved_as", "chosen"), [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("cp1252", "cp1252")]
)
def test_encodings(saved_as, chosen):
    assert read_players(file="\r\n".join(NAMES).encode(saved_as), encoding=chosen).names == NAMES


def test_polish_letters_are_detected_and_a_wrong_choice_is_pointed_out():
    file = "First name;Last name\nŁukasz;Wójcik\nMałgorzata;Dąbrowska\nPaweł;Zieliński".encode("cp1250")
    assert read_players(file=file).names == ["Łukasz Wójcik", "Małgorzata Dąbrowska", "Paweł Zieliński"]
    assert "try another alphabet" in english(read_players(file=file, encoding="utf_8"))[0]


def test_a_workbook_is_read_from_its_first_sheet_with_anything_on_it():
    rows = [[], [None, "Surname", "Name", "Elo"], [None, "Wójcik", "Łukasz", 1510.0], [None, "Li", "Ann"]]
    found = read_players(file=workbook(Empty=[], Juniors=rows, Seniors=[[], [None, "Ed"]], Sheet3=[]))
    assert rated(found) == [("Łukasz Wójcik", 1510), ("Ann Li", None)]
    assert english(found) == ['Only one sheet was read, and not "Seniors".']


def changed_workbook(old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(Sheet=[["Ann Li"]]))) as parts:
        return zipped({name: parts.read(name).replace(old, new) for name in parts.namelist()})


@pytest.mark.parametrize(
    "file",
    [
        b"PK\x03\x04...",
        b"\xd0\xcf\x11\xe0...",
        zipped({"word/document.xml": "<document/>"}),
        changed_workbook(b"<worksheet ", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet '),
    ],
    ids=["cut off", "old Excel", "Word", "entities"],
)
def test_a_file_that_is_no_workbook_is_refused_with_advice(file):
    with pytest.raises(InvalidField) as refusal:
        read_players(file=file)
    assert "save it as .xlsx or CSV" in str(refusal.value)


def test_a_small_workbook_cannot_make_much_work():
    for bulk in (b"a" * 9_000_000, b"<a/>" * 500_000):
        with pytest.raises(TooLarge):
            read_players(file=changed_workbook(b"Ann Li", bulk))
    with pytest.raises(InvalidField) as refusal:
        read_players(file=changed_workbook(b'<row r="1"', b'<row r="999999999"'))
    assert "over 2000 rows" in str(refusal.value)
