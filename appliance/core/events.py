"""The in-process bus that tells sockets and long polls what has been committed."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

MAX_QUEUED_BYTES = 1024 * 1024


def personal_topic(user_id: str) -> str:
    """For what only that user may hear."""
    return f"user {user_id}"


class Listener:
    """A bounded queue of encoded messages. One that falls behind is cut off, and never waited for."""

    def __init__(self, cut_off: Callable[[], None] | None) -> None:
        self.topics: set[str] = set()
        self._cut_off = cut_off
        self._is_closed = False
        self._messages: deque[bytes] = deque()
        self._queued_bytes = 0
        self._arrived = asyncio.Event()

    def put(self, message: bytes) -> None:
        if self._is_closed:
            return
        if self._queued_bytes > MAX_QUEUED_BYTES:
            self._messages.clear()
            self.close()
            if self._cut_off:
                self._cut_off()
            return
        self._messages.append(message)
        self._queued_bytes += len(message)
        self._arrived.set()

    async def next(self) -> bytes | None:
        """The next message, or None once the listener is closed and empty."""
        while not self._messages:
            if self._is_closed:
                return None
            self._arrived.clear()
            await self._arrived.wait()
        message = self._messages.popleft()
        self._queued_bytes -= len(message)
        return message

    def close(self) -> None:
        self._is_closed = True
        self._arrived.set()


class Bus:
    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._by_topic: dict[str, set[Listener]] = {}
        self._closed = False

    @contextmanager
    def listener(self, cut_off: Callable[[], None] | None = None) -> Iterator[Listener]:
        listener = Listener(cut_off)
        if self._closed:
            listener.close()
        self._listeners.add(listener)
        try:
            yield listener
        finally:
            self._listeners.discard(listener)
            for topic in list(listener.topics):
                self.unsubscribe(listener, topic)

    def subscribe(self, listener: Listener, topic: str) -> None:
        listener.topics.add(topic)
        self._by_topic.setdefault(topic, set()).add(listener)

    def unsubscribe(self, listener: Listener, topic: str) -> None:
        if topic not in listener.topics:
            return
        listener.topics.remove(topic)
        self._by_topic[topic].remove(listener)
        if not self._by_topic[topic]:
            del self._by_topic[topic]

    def is_heard(self, topic: str) -> bool:
        """Lets a publisher skip encoding a message that nobody would get."""
        return topic in self._by_topic

    def publish(self, topic: str, message: bytes) -> None:
        for listener in self._by_topic.get(topic, ()):
            listener.put(message)

    def close(self) -> None:
        """Let go of everyone who is waiting, so that the server can drain."""
        self._closed = True
        for listener in self._listeners:
            listener.close()
