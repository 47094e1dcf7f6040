"""The in-process bus that tells sockets and long polls what has been committed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

MOST_MESSAGES_WAITING = 1000


def personal_topic(user_id: str) -> str:
    """For what only that user may hear."""
    return f"user {user_id}"


def signed_in_topic(user_id: str) -> str:
    """The same, for what their personal tokens may not hear, such as pupils' real names."""
    return f"signed-in user {user_id}"


@dataclass(eq=False, slots=True)
class Listener:
    put: Callable[[bytes], None]
    """Must not wait. A listener that cannot keep up cuts itself off."""
    close: Callable[[], None]
    """Called when the server stops."""
    topics: set[str] = field(default_factory=set)


class Inbox:
    """Messages for a stream to read in turn. It ends when the server stops or its reader falls far behind."""

    listener: Listener

    def __init__(self) -> None:
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._is_closed = False

    def put(self, message: bytes) -> None:
        if self._waiting.qsize() >= MOST_MESSAGES_WAITING:
            self.close()
        if not self._is_closed:
            self._waiting.put_nowait(message)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._waiting.put_nowait(None)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (message := await self._waiting.get()) is not None:
            yield message


class Bus:
    def __init__(self) -> None:
        self._listeners: set[Listener] = set()
        self._by_topic: dict[str, list[Listener]] = {}
        self._closed = False

    @contextmanager
    def listener(self, put: Callable[[bytes], None], close: Callable[[], None]) -> Iterator[Listener]:
        listener = Listener(put, close)
        if self._closed:
            close()
        self._listeners.add(listener)
        try:
            yield listener
        finally:
            self._listeners.discard(listener)
            for topic in list(listener.topics):
                self.unsubscribe(listener, topic)

    @contextmanager
    def inbox(self, *topics: str) -> Iterator[Inbox]:
        inbox = Inbox()
        with self.listener(inbox.put, inbox.close) as inbox.listener:
            for topic in topics:
                self.subscribe(inbox.listener, topic)
            yield inbox

    def subscribe(self, listener: Listener, topic: str, *, first: bool = False) -> None:
        """`first` is for a player, who should not hear of a move after a thousand spectators."""
        if topic not in listener.topics:
            listener.topics.add(topic)
            listeners = self._by_topic.setdefault(topic, [])
            listeners.insert(0 if first else len(listeners), listener)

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
