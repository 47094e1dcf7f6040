"""Requests and replies about classes."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.features.accounts import Language, NewPassword, QrCode, Secret, Username
from appliance.features.classes.class_list import MAX_NAME
from appliance.features.classes.odds import Odds
from appliance.features.play import Preview, TermsRequest
from appliance.foundation.core.tables import MAX_COLUMNS
from appliance.foundation.core.text_files import Encoding
from appliance.foundation.core.wire import Reply, Request
from appliance.foundation.host.network import Unreachable
from appliance.words import Message

MAX_MEMBERS = 200
MAX_COACHES = 2

Name = Annotated[str, Meta(max_length=MAX_NAME)]
UserIds = Annotated[list[UUID], Meta(max_length=MAX_MEMBERS)]
EraseAccounts = Annotated[
    bool,
    Meta(description="Also delete player accounts that this class looks after, if they are in no other."),
]


class CreateClassRequest(Request):
    name: Name
    language: Language | None = None


class ClassRequest(Request):
    class_id: UUID


class RenameClassRequest(ClassRequest):
    name: Name


class SetClassLanguageRequest(ClassRequest):
    language: Language | None = None


class DeleteClassRequest(ClassRequest):
    erase_accounts: EraseAccounts = False


class PreviewListRequest(Request):
    text: str | None = None
    file: Annotated[bytes, Meta(description="In place of `text`: a file's bytes, in base64.")] | None = None
    encoding: Encoding | None = None
    columns: Annotated[list[Annotated[int, Meta(ge=0, lt=MAX_COLUMNS)]], Meta(max_length=4)] | None = None


class AddPupilsRequest(ClassRequest):
    names: Annotated[list[Name], Meta(min_length=1, max_length=MAX_MEMBERS)]


class ReprintRequest(ClassRequest):
    user_ids: UserIds


class MovePupilsRequest(ClassRequest):
    to_class_id: UUID
    user_ids: Annotated[UserIds, Meta(description="Else every member.")] | None = None


class SetCoachesRequest(ClassRequest):
    usernames: Annotated[list[Username], Meta(min_length=1, max_length=MAX_COACHES)]


class MemberRequest(ClassRequest):
    user_id: UUID


class RemoveMemberRequest(MemberRequest):
    erase_account: EraseAccounts = False


class RenameMemberRequest(MemberRequest):
    real_name: Name


class SetPupilLanguageRequest(MemberRequest):
    language: Language | None = None


class SetPupilPasswordRequest(MemberRequest):
    password: NewPassword


class InviteRequest(ClassRequest):
    username: Username
    real_name: Name = ""


class PairRequest(TermsRequest, kw_only=True):
    class_id: UUID
    user_ids: Annotated[UserIds, Meta(description="Else every member who is here.")] | None = None
    fen: Annotated[str, Meta(max_length=200, description="A position to start from.")] | None = None
    odds: (
        Annotated[
            Odds,
            Meta(description="What the stronger of each pair, as White, does without. Equals give none."),
        ]
        | None
    ) = None


class SimulRequest(ClassRequest):
    user_ids: Annotated[UserIds, Meta(description="Else every member who is here.")] | None = None
    odds: Annotated[Odds, Meta(description="What the caller does without.")] | None = None


class CardRequest(Request):
    code: Secret


class ClassSummary(Reply):
    class_id: str
    name: str
    part: Annotated[
        Literal["coach", "member", "invited"], Meta(description="The caller's. An admin is a coach.")
    ]
    member_count: int
    coaches: list[str]
    coach: Annotated[str, Meta(description="The first of `coaches`.")] | None = None


class ClassIndex(Reply):
    classes: list[ClassSummary]


class Member(Reply):
    user_id: str
    username: str
    real_name: str
    accepted: bool
    is_here: bool
    is_managed: Annotated[bool, Meta(description="The class may print its card and set its password.")]
    suspended: Annotated[bool, Meta(description="Only a coach is told.")] = False
    is_in_another_class: Annotated[
        bool, Meta(description="Another class would take over this account. Only a coach is told.")
    ] = False
    language: Annotated[str, Meta(description="Of a managed account. Only a coach is told.")] | None = None


class ClassDetails(ClassSummary, kw_only=True):
    members: list[Member]
    language: Language | None = None


class OwnPupil(Reply):
    user_id: str
    username: str
    real_name: str
    class_name: str


class OwnPupils(Reply):
    pupils: list[OwnPupil]


class ListPreview(Reply):
    names: list[str]
    columns: list[str]
    chosen_columns: list[int]
    notes: Annotated[list[str], Meta(description="`noteMessages`, in English.")]
    note_messages: list[Message]
    encoding: Encoding | None = None


class Card(Reply):
    user_id: str
    username: str
    real_name: str
    code: str
    language: Language | None = None
    url: str | None = None
    qr: QrCode | None = None


class Cards(Reply):
    cards: list[Card]
    already_in_class: list[str]
    unreachable: Annotated[Unreachable, Meta(description="Why the cards have no link.")] | None = None


class Pairings(Reply):
    game_ids: list[str]
    unpaired: Annotated[list[str], Meta(description="User ids: the odd one out, and anyone still in a game.")]


class ClassBoards(Reply):
    boards: list[Preview]
    paused: bool


class Simul(Reply):
    class_id: str
    boards: Annotated[list[Preview], Meta(description="Finished ones too. The coach is White.")]
    waiting: Annotated[list[str], Meta(description="Game ids: those that wait for the coach, longest first.")]
