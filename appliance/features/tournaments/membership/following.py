"""What follows for tournaments when the register changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.features.members import Members, name_key
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Step, Tournament
from appliance.foundation.core.access import as_the_server
from appliance.foundation.storage import Database, Writer


@dataclass
class Following:
    tournaments: Tournaments
    members: Members
    database: Database
    writer: Writer

    async def find_members(self, _: str) -> None:
        """For those older than the register. Public ones go first, for private ones to match with."""
        sql = "SELECT id FROM tournaments ORDER BY is_public DESC, created_at DESC"
        await self._bring_up_to_date(await self.database.column(sql), keeps_ratings=True)

    async def refresh_open(self, _: str) -> None:
        await self._bring_up_to_date(
            await self.database.column("SELECT id FROM tournaments WHERE NOT is_closed")
        )

    async def follow(self, member_id: str) -> None:
        async with self.tournaments.lock:  # An entry may be on its way to the disk.
            tournament_ids = await self.ids_with(member_id)
        await self._bring_up_to_date(tournament_ids)

    async def tidy(self, _: str) -> None:
        async with self.tournaments.lock:
            rows = await self.database.fetch("SELECT members, is_public FROM tournaments")
            used = {member_id for ids, _ in rows for member_id in ids.split()}
            public = {member_id for ids, is_public in rows if is_public for member_id in ids.split()}
            await self.members.tidy(used, public)

    async def hide(self, subject: str) -> None:
        """From someone who no longer directs a tournament, unless another of theirs names the member."""
        tournament_id, user_id = subject.split()
        async with self.tournaments.lock:
            ids = await self.database.column(
                "SELECT id FROM tournaments WHERE people LIKE $1", f"%{user_id}%"
            )
            theirs = [one for one in await self.tournaments.find_all(ids) if user_id in one.director_ids]
            still_shown = {
                member.id: state.id
                for state in theirs
                for entrant in state.entrants
                if (member := self.members.find(entrant.member_id))
                and name_key(entrant.name) in member.name_keys
            }
            await self.members.stop_showing(user_id, tournament_id, still_shown)

    async def ids_with(self, member_id: str) -> list[str]:
        return await self.database.column(
            "SELECT id FROM tournaments WHERE members LIKE $1", f"%{member_id}%"
        )

    async def seen_together(self, one_id: str, other_id: str) -> bool:
        with as_the_server():
            both = set(await self.ids_with(one_id)).intersection(await self.ids_with(other_id))
            states = await self.tournaments.find_all(list(both))
        return any(_are_two_people(state, one_id, other_id) for state in states)

    async def _bring_up_to_date(self, tournament_ids: Sequence[str], *, keeps_ratings: bool = False) -> None:
        tournaments = self.tournaments
        for tournament_id in tournament_ids:
            async with tournaments.lock:
                if state := await tournaments.find(tournament_id):
                    linked, statements = await tournaments.linking.linked(state, keeps_ratings=keeps_ratings)
                    if linked is not state:
                        step = Step(linked, sentences.FOLLOWED_REGISTER())
                        statements += await tournaments.saving(step, by=None, is_linked=True)
                    if statements:
                        await self.writer.commit(statements)


def _are_two_people(state: Tournament, *member_ids: str) -> bool:
    """Both were paired in one round, or both may be yet. One person's two entries follow one another."""
    members = {one.id: one.member_id for one in state.entrants if one.member_id in member_ids}
    still_in = {one.member_id for one in state.entrants if one.id in members and not one.is_withdrawn}
    if len(still_in) == 2 and not state.is_closed:
        return True
    for played in state.rounds:
        paired = {members[player] for board in played.boards for player in board.players if player in members}
        if len(paired) == 2:
            return True
    return False
