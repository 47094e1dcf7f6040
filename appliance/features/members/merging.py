"""Two members who turn out to be one person."""

from msgspec.structs import replace

from appliance.features.members.people import Member, name_key


def merged(kept: Member, duplicate: Member) -> Member:
    """Whoever saw the name that stays sees the result, and nobody else."""
    named, other = (duplicate, kept) if kept.is_only_an_account else (kept, duplicate)
    key = name_key(named.person.name)
    is_same_name = key == name_key(other.person.name)
    # A private name must not become something that every coach can find by typing it.
    keeps_other_name = not other.is_only_an_account and other.is_shared >= named.is_shared
    seen_through = named.seen_through
    if is_same_name:
        owner_ids = {
            *named.keeper_ids.difference(named.seen_through),
            *other.keeper_ids.difference(other.seen_through),
        }
        both = other.seen_through | named.seen_through
        seen_through = {user_id: through for user_id, through in both.items() if user_id not in owner_ids}
    return replace(
        kept,
        person=named.person.filled_from(other.person),
        user_id=kept.user_id or duplicate.user_id,
        is_shared=named.is_shared or (is_same_name and other.is_shared),
        keeper_ids=named.keeper_ids | other.keeper_ids if is_same_name else named.keeper_ids,
        seen_through=seen_through,
        is_automatic=False,
        other_names=(named.other_names | other.name_keys if keeps_other_name else named.other_names) - {key},
    )
