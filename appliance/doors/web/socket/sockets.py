"""The WebSocket's route, and the sockets that are open."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

import msgspec
from aiohttp import web

from appliance.doors.web.callers import Callers
from appliance.doors.web.socket.conversation import Conversation, Partners
from appliance.doors.web.socket.messages import Refused
from appliance.doors.web.socket.outlet import Outlet
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.foundation.core.limits import Limits
from appliance.words import untranslated

_SWEEP_SLICE = 200
TOO_MANY_SOCKETS = 4413
MAX_SOCKETS_EACH = 20
MAX_STRANGERS_SOCKETS = 400
"""For each address, since that is all that tells callers without a token apart."""

# A frame that is merely too long gets an error first. One past this is cut off unread.
_MAX_READ_BYTES = 64 * 1024


@dataclass
class Sockets:
    partners: Partners
    callers: Callers
    limits: Limits
    background: Background
    _by_owner: defaultdict[str, set[Conversation]] = field(default_factory=lambda: defaultdict(set))

    @property
    def open_count(self) -> int:
        return sum(map(len, self._by_owner.values()))

    async def handle(self, request: web.Request) -> web.StreamResponse:
        visit = await self.callers.identify(request, writes=True)
        self.partners.admit("games.get", visit.caller)
        user = visit.caller.identity
        owner, most = (
            (user.user_id, MAX_SOCKETS_EACH) if user else (visit.caller.address, MAX_STRANGERS_SOCKETS)
        )
        socket = web.WebSocketResponse(
            max_msg_size=_MAX_READ_BYTES,
            compress=False,
            autoping=False,
            decode_text=False,
        )
        if not socket.can_prepare(request) or request.transport is None:
            raise InvalidRequest(untranslated("This route is a WebSocket."))
        if len(self._by_owner.get(owner, ())) >= most and not self.limits.lifted:
            # After the upgrade, because a page cannot see why an upgrade was refused.
            refusal = TooLarge(
                untranslated(f"You have {most} pages or programs connected. Close some first.")
            )
            await socket.prepare(request)
            outlet = Outlet(socket, request.transport)
            outlet.send(msgspec.json.encode(Refused.of(refusal)))
            await outlet.finish(TOO_MANY_SOCKETS)
            return socket

        conversation = Conversation(self.partners, socket, request.transport, visit)
        self._by_owner[owner].add(conversation)
        try:
            await socket.prepare(request)
            # In a task of its own, each message resumes three frames and not all of the request's.
            await asyncio.create_task(conversation.run())
        finally:
            self._by_owner[owner].remove(conversation)
            if not self._by_owner[owner]:
                del self._by_owner[owner]
        return socket

    async def sweep(self) -> None:
        """Finds clients that have gone without a word. One sweep costs less than a timer for each."""
        conversations = [conversation for owned in self._by_owner.values() for conversation in owned]
        for count, conversation in enumerate(conversations):
            conversation.check_pulse()
            if not count % _SWEEP_SLICE:
                await asyncio.sleep(0)

    def recheck(self, owner: str) -> None:
        """Close at once any of that user's sockets whose session has ended."""
        for conversation in self._by_owner.get(owner, ()):
            self.background.spawn("Rechecking a socket", conversation.close_if_unwelcome())

    def recheck_all(self) -> None:
        for owner in self._by_owner:
            self.recheck(owner)
