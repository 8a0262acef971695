#!/usr/bin/env python3
"""Tests the client against a running server that has not seen these tests: test_client.py DATA_DIRECTORY"""

import json
import re
import socket
import sys
import threading
import unittest
from contextlib import suppress
from pathlib import Path

from holdfast import Client, Line, NoAnswer, Result, State, cancel, confirm, get_stock, receive, reserve

DATA = Path(sys.argv.pop(1))
PORT = json.loads((DATA / "server.json").read_text())["port"]
TOKEN = (DATA / "admin.token").read_text().strip()


class BreakingRelay:
    """Passes each connection on to the server, and breaks it after so many bytes of replies."""

    def __init__(self, reply_bytes: int) -> None:
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self._reply_bytes = reply_bytes
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                with self.listener.accept()[0] as client, socket.create_connection(("127.0.0.1", PORT)) as server:
                    threading.Thread(target=self._copy, args=(client, server, sys.maxsize), daemon=True).start()
                    self._copy(server, client, self._reply_bytes)

    @staticmethod
    def _copy(source: socket.socket, target: socket.socket, left: int) -> None:
        with suppress(OSError):
            while left and (chunk := source.recv(min(left, 1 << 16))):
                target.sendall(chunk)
                left -= len(chunk)
            target.shutdown(socket.SHUT_RDWR)


class ClientTest(unittest.TestCase):
    def client(self, port: int = PORT, token: str = TOKEN, timeout: float = 30) -> Client:
        client = Client("127.0.0.1", port, token, timeout)
        self.addCleanup(client.close)
        return client

    def relay(self, reply_bytes: int) -> int:
        relay = BreakingRelay(reply_bytes)
        self.addCleanup(relay.listener.close)
        return relay.port

    def test_an_order_of_two_lines_is_held_and_cancelled(self) -> None:
        shop = self.client()
        shop.pipeline([receive("py-cup", "茶杯", 5), receive("py-pot", "python-pot", 1)])
        held = shop.call(reserve("py-1", Line("茶杯", 2, price=450), Line("python-pot", 1), hold_seconds=60, buyer="u"))
        self.assertEqual([("茶杯", 2), ("python-pot", 1)], [(line.sku, line.quantity) for line in held.lines])
        self.assertEqual(3, shop.call(cancel("py-1")).released)
        self.assertEqual(Result.CANCELLED, shop.call(confirm("py-1")).result)
        self.assertEqual(5, shop.call(get_stock("茶杯")).available)

    def test_a_malformed_command_is_refused_and_the_connection_goes_on(self) -> None:
        invalid, unknown = self.client().pipeline([reserve("py-2", Line("x", 0)), get_stock("python-none")])
        self.assertIn("quantity", invalid.message)
        self.assertEqual([Result.INVALID, Result.UNKNOWN_SKU], [invalid.result, unknown.result])

    def test_a_wrong_token_is_not_tried_again(self) -> None:
        with self.assertRaisesRegex(PermissionError, "wrong or revoked"):
            self.client(token="wrong").call(get_stock("mug"))

    def test_a_pipeline_may_be_larger_than_the_buffers(self) -> None:
        sku = "p" * 128
        replies = self.client().pipeline([receive("py-long", sku, 1)] + [get_stock(sku)] * 50_000)
        self.assertEqual([1] * 50_001, [reply.on_hand for reply in replies])

    def test_commands_whose_replies_were_lost_take_effect_once(self) -> None:
        self.client().call(receive("py-resent", "python-resent", 1000))
        orders = [reserve(f"py-resent-{n}", Line("python-resent", 1)) for n in range(500)]
        replies = self.client(self.relay(reply_bytes=10_000)).pipeline(orders)
        self.assertEqual([State.HELD] * 500, [reply.state for reply in replies])
        self.assertTrue(any(reply.duplicate for reply in replies))
        self.assertEqual(500, self.client().call(get_stock("python-resent")).held)

    def test_a_write_with_no_answer_can_be_sent_again(self) -> None:
        delivery = receive("py-unknown", "python-unknown", 7)
        only_the_greeting = 18
        with self.assertRaises(NoAnswer):
            self.client(self.relay(only_the_greeting + 1), timeout=0.2).call(delivery)
        self.assertEqual(7, self.client().call(delivery).on_hand)

    def test_the_codes_are_those_of_the_reference(self) -> None:
        reference = (Path(__file__).parent / "../../docs/reference.md").read_text(encoding="utf-8")
        for heading, codes in ("Result", Result), ("OrderState", State):
            table = reference.split(f"### {heading}\n")[1].split("###")[0]
            listed = {name: int(code) for code, name in re.findall(r"\| (\d+) \| `(\w+)`", table)}
            self.assertEqual(listed, {code.name: code.value for code in codes})


unittest.main()
