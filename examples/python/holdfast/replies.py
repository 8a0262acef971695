"""Decodes replies. The templates, layouts and codes are those of docs/reference.md."""

import struct
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from enum import IntEnum
from typing import Any

from .commands import NO_INT64

EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


class Result(IntEnum):
    OK = 0
    WAITLISTED = 1
    VARIANCE_OPEN = 2
    INVALID = 10
    CONFLICT = 11
    STALE_REPORT = 12
    UNKNOWN_ORDER = 20
    UNKNOWN_SKU = 21
    UNKNOWN_LOCATION = 22
    UNKNOWN_CAMPAIGN = 23
    UNKNOWN_SUPPLY = 24
    UNKNOWN_LIMIT = 25
    UNKNOWN_ALERT = 26
    UNKNOWN_TRANSFER = 27
    UNKNOWN_CASE = 28
    UNKNOWN_TOKEN = 29
    UNKNOWN_WEBHOOK = 30
    CONFIRMED = 31
    SHIPPED = 32
    CANCELLED = 33
    EXPIRED = 34
    NOT_PAID = 35
    NOT_BACKED = 36
    TOO_MANY = 37
    NO_VARIANCE = 38
    HALTED = 40
    CAMPAIGN_CLOSED = 41
    LIMIT_EXCEEDED = 42
    QUOTA_EXHAUSTED = 43
    OUT_OF_STOCK = 44
    BELOW_FLOOR = 45
    NOT_SUGGESTED = 46
    CAPACITY = 50
    DISK_FULL = 51
    UNAUTHENTICATED = 60
    FORBIDDEN = 61
    UNAVAILABLE = 70
    OUTCOME_UNKNOWN = 71


class State(IntEnum):
    HELD = 1
    CONFIRMED = 2
    SHIPPED = 3
    CANCELLED = 4
    EXPIRED = 5
    WAITLISTED = 6


@dataclass(frozen=True)
class Reply:
    result: Result
    duplicate: bool


@dataclass(frozen=True)
class Shortage:
    sku: str
    quantity: int
    available: int


@dataclass(frozen=True)
class Refusal(Reply):
    shortages: list[Shortage]
    message: str


@dataclass(frozen=True)
class Receipt(Reply):
    on_hand: int


@dataclass(frozen=True)
class ReservedLine:
    sku: str
    quantity: int
    location: str


@dataclass(frozen=True)
class Reservation(Reply):
    state: State
    deadline: datetime | None
    lines: list[ReservedLine]


@dataclass(frozen=True)
class Confirmation(Reply):
    state: State
    reclaimed: bool


@dataclass(frozen=True)
class Cancellation(Reply):
    state: State
    released: int


@dataclass(frozen=True)
class Stock(Reply):
    sku: str
    on_hand: int
    held: int
    committed: int
    available: int
    halted: bool


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def take(self, length: int) -> bytes:
        self._at += length
        return self._data[self._at - length : self._at]

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def text(self) -> str:
        return self.take(*self.unpack("<H")).decode()

    def entries(self, layout: str, texts: int) -> list[tuple[Any, ...]]:
        """Reads a list: for each entry, the fields of its block and then its texts."""
        block_length, count = self.unpack("<HH")
        return [
            struct.unpack_from(layout, self.take(block_length)) + tuple(self.text() for _ in range(texts))
            for _ in range(count)
        ]


def decode(frame: bytes) -> tuple[int, Reply]:
    """Returns the request id and the reply in a frame, which is given without its length."""
    cursor = _Cursor(frame)
    request_id, block_length, template = cursor.unpack("<iHH4x")
    return request_id, _body(template, cursor.take(block_length), cursor)


def _body(template: int, block: bytes, rest: _Cursor) -> Reply:
    head = Result(block[0]), bool(block[1])
    match template:
        case 200:
            shortages = [Shortage(sku, wanted, left) for wanted, left, sku in rest.entries("<2xii", texts=1)]
            return Refusal(*head, shortages, rest.text())
        case 201:
            return Reply(*head)
        case 202:
            return Receipt(*head, *struct.unpack_from("<q", block, 2))
        case 203:
            state, deadline = struct.unpack_from("<Bq", block, 2)
            lines = [ReservedLine(sku, units, location) for units, sku, location in rest.entries("<2xi", texts=2)]
            return Reservation(*head, State(state), _time(deadline), lines)
        case 204:
            return Confirmation(*head, State(block[2]), bool(block[3]))
        case 205:
            return Cancellation(*head, State(block[2]), *struct.unpack_from("<q", block, 3))
        case 220:
            on_hand, held, committed = struct.unpack_from("<qqq", block, 2)
            available, halted = struct.unpack_from("<q?", block, 66)
            return Stock(*head, rest.text(), on_hand, held, committed, available, halted)
    raise ValueError(f"this client does not know replies of template {template}")


def _time(millis: int) -> datetime | None:
    return None if millis == NO_INT64 else EPOCH + timedelta(milliseconds=millis)
