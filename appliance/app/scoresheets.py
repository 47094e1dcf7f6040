"""Wires `scoresheets` into the app."""

from typing import TYPE_CHECKING

from appliance.app.part import Part

if TYPE_CHECKING:
    from appliance.app import App


class ScoresheetPart(Part):
    def __init__(self, app: "App") -> None:
        self._app = app
