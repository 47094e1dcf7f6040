"""Classes: pupils, their sign-in cards and their games."""

from appliance.features.classes.class_list import MAX_NAME, PeopleList, name_problem, read_people, tidy
from appliance.features.classes.draw import Draw, Meeting
from appliance.features.classes.games import ROUNDS_REMEMBERED, ClassGames
from appliance.features.classes.hooks import CALLING_OFF, CLASS_MET, CLASSES_CHANGED, OTHER_MEETINGS, PAUSING
from appliance.features.classes.list_columns import Column, Kind, Person, name_columns, rating_in
from appliance.features.classes.list_details import (
    birth_year_in,
    federation_in,
    plain_number,
    sex_in,
    title_in,
)
from appliance.features.classes.list_preview import ListColumn, ListedPerson, columns_taken
from appliance.features.classes.register import Pupil, Register
from appliance.features.classes.shapes import ClassRequest, UserIds
from appliance.features.classes.store import ClassStore, Group
from appliance.features.classes.tables import COACHED_CLASSES, JOINED_CLASSES, PUPILS
