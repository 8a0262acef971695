"""Carries frames over one TCP connection."""

import selectors
import socket
import struct
from collections.abc import Iterator


def connect(address: tuple[str, int], timeout: float) -> socket.socket:
    connection = socket.create_connection(address, timeout)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.setblocking(False)
    return connection


def exchange(connection: socket.socket, frames: list[bytes], timeout: float) -> Iterator[bytes]:
    """Yields a reply for each frame. It reads while it sends, or both sides could wait on full buffers."""
    unsent = memoryview(b"".join(frames))
    received = bytearray()
    awaited = len(frames)
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        while awaited:
            selector.modify(connection, selectors.EVENT_READ | (selectors.EVENT_WRITE if unsent else 0))
            ready = selector.select(timeout)
            if not ready:
                raise TimeoutError("the server is silent")
            if ready[0][1] & selectors.EVENT_READ:
                chunk = connection.recv(1 << 16)
                if not chunk:
                    raise ConnectionError("the server closed the connection")
                received += chunk
            else:
                unsent = unsent[connection.send(unsent) :]
            while len(received) >= 4 and len(received) >= (end := 4 + struct.unpack_from("<i", received)[0]):
                yield bytes(received[4:end])
                del received[:end]
                awaited -= 1
                if not awaited:
                    return
