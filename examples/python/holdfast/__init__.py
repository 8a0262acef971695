"""A small client of Holdfast's binary protocol, as docs/protocol.md describes it."""

from .client import Client, NoAnswer
from .commands import Command, Line, cancel, confirm, get_stock, receive, reserve
from .replies import Cancellation, Confirmation, Receipt, Refusal, Reservation, Result, State, Stock

__all__ = [
    "Cancellation", "Client", "Command", "Confirmation", "Line", "NoAnswer", "Receipt", "Refusal", "Reservation",
    "Result", "State", "Stock", "cancel", "confirm", "get_stock", "receive", "reserve",
]
