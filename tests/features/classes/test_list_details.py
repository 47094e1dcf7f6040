import re
from datetime import date
from pathlib import Path

import msgspec
import pytest

import appliance
from appliance.features.classes import ListedPerson, Person, columns_taken
from appliance.features.classes.list_columns import kind_of
from tests.features.classes.test_class_list import english, read_players
from tests.support.workbooks import workbook

AVA = Person("Ava Stone", 2105, 2105, 2050, "99000011", "123456A", "ENG", "WFM", 2011, "f", "Hill School")


@pytest.mark.parametrize(
    "headings",
    [
        "Name;FIDE rating;ECF rating;FIDE ID;ECF code;Federation;Title;Date of birth;Gender;School",
        "Name;Elo;DWZ;FIDE-Nr.;Ident-Nummer;Land;Titel;Geb.-Datum;Geschlecht;Verein",
        "Joueur;Elo FIDE;Elo national;N° FIDE;N° de licence;Fédé;Titre;Né(e) le;Sexe;École",
        "Nombre;FIDE;EloN;Código FIDE;Código nacional;Federación;Título;Fecha de nacimiento;Sexo;Club/Ciudad",
        "Name;Rating int;Rating nat;FIDE-No;ID no; Fed;Title;Birth;Sex;Club",
        "Name;RtgI;RtgN;FideID;ID;FED;;B-Year;sex;Club/City",
    ],
)
def test_headings_in_four_languages_and_from_other_programs(headings):
    found = read_players(f"{headings}\nAva Stone;2105;2050;99000011;123456a;eng;WFM;2011;w;Hill School")
    assert (found.people, found.notes) == ([AVA], [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("First name;Surname;FIDE ID\nCees;van der Berg;99000011", "van der Berg, Cees"),
        ("Name;Vorname;FIDE-ID\nBrandt;Lotte;99000011", "Brandt, Lotte"),
        ("Surname;First name;FIDE ID\nOkafor;;99000011\nLi;Wei;", "Okafor"),
        ("Surname;First name;Rating\nStone;Ava;1500", "Ava Stone"),
    ],
)
def test_a_list_with_fide_ids_keeps_surnames_apart(text, name):
    assert read_players(text).names[0] == name


def test_a_starting_rank_from_chess_results_says_what_each_column_was_taken_for():
    rows = [
        ["Starting rank"],
        ["N°", None, "Nom", "FideID", "FED", "Elo", "Typ", "Club/Ville"],
        [1, "FM", "Stone, Ava", 99000011, "ENG", 2305, "U16", "Hill"],
        [2, "AFM", "Okafor, Ben", 0, "NGR", 0, None, None],
    ]
    found = read_players(file=workbook(Sheet=rows))
    assert found.people == [
        Person("Stone, Ava", 2305, fide_id="99000011", federation="ENG", title="FM", club="Hill"),
        Person("Okafor, Ben", federation="NGR"),
    ]
    taken = [column.taken_for for column in columns_taken(found)]
    assert taken == ["title", "name", "fide_id", "federation", "rating", "club"]
    assert english(found)[1:] == [
        'This column was left out: "Typ".',
        'Left out of "FM", as not understood: "Okafor, Ben: AFM".',
    ]


@pytest.mark.parametrize(
    "born",
    [
        2011,
        "2011.0",
        "4.3.2011",
        "03/04/2011",
        "2011/00/00",
        "4 mars 2011",
        20110304,
        40606,
        date(2011, 3, 4),
    ],
)
def test_a_birth_is_a_year_a_date_or_a_count_of_days(born):
    [person] = read_players(file=workbook(Sheet=[["Name", "Born"], ["Ava Stone", born]])).people
    assert person == Person("Ava Stone", birth_year=2011)


def test_what_cannot_be_understood_is_named_and_not_guessed():
    found = read_players(
        "Name,Born,FIDE id,Title,ID\nAva Stone,4/3/11,9.9E+07,Ms,17\nBen Ng,1960,99000022,Mr,52"
    )
    assert found.people == [
        Person("Ava Stone", national_id="17"),
        Person("Ben Ng", None, None, None, "99000022", "52", birth_year=1960),
    ]
    assert english(found) == [
        'This column was left out: "Title".',
        'Left out of "FIDE id", as not understood: "Ava Stone: 9.9E+07".',
        'Left out of "Born", for want of a year in four figures: "Ava Stone: 4/3/11".',
    ]


def test_a_schools_own_numbers_are_no_national_ids():
    assert read_players("ID,Name\n4711,Ava Stone").people == [Person("Ava Stone")]


@pytest.mark.parametrize(("girl", "boy"), ["FM", "wm", "MH", "MJ", "GB", "FG", ("Mujer", "Hombre")])
def test_an_initial_for_a_sex_is_read_beside_the_others(girl, boy):
    found = read_players(f"Name,Sex\nAva Stone,{girl}\nBen Ng,{boy}")
    assert [person.sex for person in found.people] == ["f", "m"]


def test_someone_with_no_fide_rating_is_seeded_by_their_national_one():
    found = read_players("Name,RtgI,RtgN\nAva Stone,2105,2050\nBen Ng,0,1320")
    assert [person.rating for person in found.people] == [2105, 1320]


def test_the_apis_own_names_are_headings_too():
    """The client writes them when a file is to be changed by hand."""
    headings = "\t".join(field.encode_name for field in msgspec.structs.fields(ListedPerson))
    assert read_players(f"{headings}\n" + "\t".join(map(str, AVA))).people == [AVA]


def test_one_fide_id_for_two_names_is_pointed_out():
    [note] = english(read_players("Name,FIDE\nAva Stone,99000011\nBen Ng,99000011"))
    assert note == 'These have the same FIDE id, which belongs to one person: "Ava Stone", "Ben Ng".'


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_registers_own_labels_are_read_as_headings(language):
    catalogue = (Path(appliance.__file__).parent / f"browser/locales/{language}.po").read_text("utf-8")
    kinds = {
        "Club or school": "club",
        "Year of birth": "birth_year",
        "FIDE id": "fide_id",
        "FIDE rating": "fide_rating",
        "National id": "national_id",
        "National rating": "national_rating",
    }
    for label, kind in kinds.items():
        [translated] = re.findall(rf'^msgid "{label}"\nmsgstr "(.+)"', catalogue, re.MULTILINE)
        assert (kind_of(label), kind_of(translated)) == (kind, kind), translated
