"""A lesson as it is given: the coach's board, which the class follows, and its questions."""

from appliance.features.teaching.shapes import CoachsLesson, ProjectedLesson, PupilsLesson
