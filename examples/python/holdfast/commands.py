"""Encodes commands. The templates and layouts are those of docs/reference.md."""

import struct
from dataclasses import dataclass

SCHEMA = VERSION = 1
MAX_FRAME = 1 << 20
MAX_NAME = 128
NO_INT32, NO_INT64, NO_FLAG = -(2**31), -(2**63), 255


@dataclass(frozen=True)
class Command:
    template: int
    block: bytes
    rest: bytes

    def frame(self, request_id: int) -> bytes:
        header = struct.pack("<iHHHH", request_id, len(self.block), self.template, SCHEMA, VERSION)
        message = header + self.block + self.rest
        if 4 + len(message) > MAX_FRAME:
            raise ValueError("a command is at most 1 MiB")
        return struct.pack("<i", len(message)) + message


@dataclass(frozen=True)
class Line:
    sku: str
    quantity: int
    price: int | None = None
    campaign: str | None = None


def hello(client: int, attempt: int, token: str) -> Command:
    return Command(1, struct.pack("<qq", client, attempt), _names(token))


def receive(key: str, sku: str, quantity: int) -> Command:
    return Command(10, struct.pack("<iq", quantity, NO_INT64), _names(sku, None, None, key))


def reserve(order: str, *lines: Line, hold_seconds: int | None = None, buyer: str | None = None) -> Command:
    block = struct.pack("<i4B", NO_INT32 if hold_seconds is None else hold_seconds, *[NO_FLAG] * 4)
    entries = [
        struct.pack("<iqq", line.quantity, NO_INT64 if line.price is None else line.price, NO_INT64)
        + _names(line.sku, None, line.campaign)
        for line in lines
    ]
    return Command(20, block, _list(20, entries) + _names(order, buyer, None, None))


def confirm(order: str) -> Command:
    return Command(21, bytes([NO_FLAG]), _names(order, None))


def cancel(order: str) -> Command:
    """Cancels the whole order."""
    return Command(22, b"", _list(4, []) + _names(order, None))


def get_stock(sku: str) -> Command:
    return Command(80, b"", _names(sku, None))


def _list(block_length: int, entries: list[bytes]) -> bytes:
    return struct.pack("<HH", block_length, len(entries)) + b"".join(entries)


def _names(*names: str | None) -> bytes:
    encoded = b""
    for name in names:
        utf8 = b"" if name is None else name.encode()
        if name is not None and not 0 < len(utf8) <= MAX_NAME:
            raise ValueError(f"a name has 1 to {MAX_NAME} bytes of UTF-8, not {len(utf8)}")
        encoded += struct.pack("<H", len(utf8)) + utf8
    return encoded
