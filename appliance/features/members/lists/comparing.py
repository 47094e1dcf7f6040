"""What a rating list would change in the register."""

from typing import Annotated, Any, Literal
from uuid import UUID

from msgspec import Meta

from appliance.features.classes import ListColumn
from appliance.features.classes import Person as Listed
from appliance.features.members.lists.scanning import Scan, Source, id_key
from appliance.features.members.people import Person, Rating, Title, name_key
from appliance.features.members.shapes import ClubMember
from appliance.foundation.core.wire import Reply, Request

_SAME_START = 3


class MemberUpdate(Request, omit_defaults=True):
    """What is left out stays as it is."""

    member_id: UUID
    fide_rating: Rating | None = None
    national_rating: Rating | None = None
    title: Title | None = None
    federation: Annotated[str, Meta(pattern=r"^[A-Z]{3}$", max_length=3)] | None = None
    birth_year: Annotated[int, Meta(ge=1900, le=2099)] | None = None
    sex: Literal["m", "w"] | None = None


class ProposedUpdate(Reply):
    name: str
    update: MemberUpdate
    former_rating: int | None = None
    other_name: Annotated[str, Meta(description="The list's, if it is unlike theirs.")] | None = None


class RatingListRead(Reply):
    source: Source
    rows: int
    columns: Annotated[list[ListColumn], Meta(description="Of a national list.")]
    proposals: list[ProposedUpdate]
    unchanged: int
    unrated: Annotated[list[str], Meta(description="Listed with no rating that can be read.")]
    missing: Annotated[list[str], Meta(description="The list lacks their id.")]
    without_id: Annotated[int, Meta(description="How many members have no id that this list goes by.")]


def compare(members: list[ClubMember], scan: Scan) -> RatingListRead:
    read = RatingListRead(scan.source, scan.rows, scan.columns, [], 0, [], [], 0)
    kinds = {"fide_id"} if scan.source == "fide" else {column.taken_for for column in scan.columns}
    for member in sorted(members, key=lambda one: name_key(one.person.name)):
        person = member.person
        if listed := _row_of(person, scan):
            if not (listed.fide_rating or listed.national_rating):
                read.unrated.append(person.name)
            if proposal := _proposal(member, listed, scan.source):
                read.proposals.append(proposal)
            elif listed.fide_rating or listed.national_rating:
                read.unchanged += 1
        elif (person.fide_id and "fide_id" in kinds) or (person.national_id and "national_id" in kinds):
            read.missing.append(person.name)
        else:
            read.without_id += 1
    return read


def _row_of(person: Person, scan: Scan) -> Listed | None:
    """FIDE's id comes first, as another federation may give out the same national one."""
    return scan.by_fide_id.get(person.fide_id) or scan.by_national_id.get(id_key(person.national_id))


def _proposal(member: ClubMember, listed: Listed, source: Source) -> ProposedUpdate | None:
    """The list knows best about ratings, titles and federations. The rest it only fills in."""
    person = member.person
    said: dict[str, Any] = {
        "fide_rating": listed.fide_rating,
        "national_rating": listed.national_rating,
        "title": listed.title,
        "federation": listed.federation,
        "birth_year": person.birth_year or listed.birth_year,
        "sex": person.sex or ("w" if listed.sex == "f" else listed.sex),
    }
    news = {field: value for field, value in said.items() if value and value != getattr(person, field)}
    if not news:
        return None
    return ProposedUpdate(
        person.name,
        MemberUpdate(UUID(member.member_id), **news),
        former_rating=person.fide_rating if source == "fide" else person.national_rating,
        other_name=None if _could_be_one(person.name, listed.name) else listed.name,
    )


def _could_be_one(name: str, listed_name: str) -> bool:
    """A mistyped id is someone else's. Lists spell names their own way, so one word's start is enough."""

    def starts(text: str) -> set[str]:
        return {word[:_SAME_START] for word in name_key(text).split() if word[1:]}

    return not listed_name or bool(starts(name) & starts(listed_name))
