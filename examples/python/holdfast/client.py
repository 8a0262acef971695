"""Sends commands, and sends them again when the connection breaks."""

import secrets
import socket
import time
from collections.abc import Iterator, Sequence

from .commands import Command, hello
from .connection import connect, exchange
from .replies import Refusal, Reply, Result, decode

RETRY_SECONDS = 0.1


class NoAnswer(Exception):
    """The commands after those in `replies` may or may not have taken effect. Send them again, unchanged."""

    def __init__(self, replies: list[Reply]) -> None:
        super().__init__(f"no answer after {len(replies)} replies; send the remaining commands again")
        self.replies = replies


class Client:
    """One connection, for one thread. It opens at the first call; a bad token raises PermissionError."""

    def __init__(self, host: str, port: int, token: str, timeout: float = 10) -> None:
        self._address = host, port
        self._token = token
        self._timeout = timeout
        self._id = secrets.randbits(63)
        self._attempt = 0
        self._connection: socket.socket | None = None

    def call(self, command: Command) -> Reply:
        return self.pipeline([command])[0]

    def pipeline(self, commands: Sequence[Command]) -> list[Reply]:
        """Sends the commands without waiting, and gives up once `timeout` seconds have passed without a reply."""
        frames = [command.frame(request_id) for request_id, command in enumerate(commands, 1)]
        replies: list[Reply] = []
        deadline = time.monotonic() + self._timeout
        while len(replies) < len(frames):
            try:
                for reply in self._exchange(frames[len(replies) :]):
                    replies.append(reply)
                    deadline = time.monotonic() + self._timeout
            except BaseException as failure:
                # Replies may still be on their way, and the next call must not take them for its own.
                self.close()
                if isinstance(failure, PermissionError) or not isinstance(failure, OSError):
                    raise
                if time.monotonic() >= deadline:
                    raise NoAnswer(replies) from failure
                time.sleep(RETRY_SECONDS)
        return replies

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, frames: list[bytes]) -> Iterator[Reply]:
        if self._connection is None:
            self._connection = connect(self._address, self._timeout)
            self._attempt += 1
            (answer,) = exchange(self._connection, [hello(self._id, self._attempt, self._token).frame(1)], self._timeout)
            _, greeting = decode(answer)
            if isinstance(greeting, Refusal):
                failure = PermissionError if greeting.result == Result.UNAUTHENTICATED else ConnectionError
                raise failure(greeting.message)
        for frame in exchange(self._connection, frames, self._timeout):
            request_id, reply = decode(frame)
            if request_id == 0:
                raise ConnectionError(f"the server is closing the connection: {reply}")
            yield reply
