"""What an admin sends and is told about the club's imports of reference games."""

from typing import Annotated

from msgspec import Meta

from appliance.features.library.shapes import ImportIdRequest, PastImport
from appliance.foundation.core.text_files import Encoding
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message


class ReferenceImportRequest(Request):
    encoding: Annotated[Encoding, Meta(description="In place of the one that is detected.")] | None = None
    name: Annotated[str, Meta(max_length=255, description="For the list of past imports.")] | None = None


class ReferenceUndoRequest(ImportIdRequest):
    wait: Annotated[bool, Meta(description="Answer only once its games are gone.")] = False


class ReferenceImport(PastImport, kw_only=True):
    is_running: bool = False
    is_being_undone: bool = False


class ReferenceStatus(Reply, kw_only=True):
    games: int
    size_bytes: Annotated[int, Meta(description="On the disk.")]
    imports: Annotated[list[ReferenceImport], Meta(description="Newest first.")]
    max_upload_bytes: int
    refusal: Annotated[Message, Meta(description="Why another file would be refused just now.")] | None = None
    problem: (
        Annotated[Message, Meta(description="Why the file cannot be read, or an undo is stuck.")] | None
    ) = None
