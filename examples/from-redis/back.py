#!/usr/bin/env python3
"""Prints a store's stock and orders for redis-cli --pipe, as docs/from-redis.md lays them out: back.py URL TOKEN_FILE"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

STATES = {"HELD": 1, "CONFIRMED": 2}
FINISHED = 3

if len(sys.argv) != 3:
    sys.exit(__doc__)
URL = sys.argv[1]
HEADERS = {"Authorization": "Bearer " + Path(sys.argv[2]).read_text().strip()}


def read(command: str, **fields: object) -> Any:
    with urlopen(Request(f"{URL}/v1/{command}?{urlencode(fields)}", headers=HEADERS), timeout=30) as reply:
        return json.load(reply)


def listed(command: str, field: str) -> Iterator[Any]:
    page = {"cursor": 0}
    while "cursor" in page:
        page = read(command, limit=1000, cursor=page["cursor"])
        yield from page.get(field, [])


def commands() -> Iterator[list[object]]:
    # Holds go on expiring, so the counters are summed from the orders as they were read.
    held: Counter[str] = Counter()
    sold: Counter[str] = Counter()
    for entry in listed("list-orders", "orders"):
        name = entry["order"]
        order = read("get-order", order=name) if entry["state"] in STATES else entry
        if order["state"] == "WAITLISTED":
            sys.exit(f"order {name} is on a waitlist, which the Redis layout lacks: cancel it")
        if order["state"] not in STATES:
            yield ["HSET", "o:" + name, "st", FINISHED]
            continue
        sku, *others = {line["sku"] for line in order["lines"] if line["held"] or line["committed"]}
        if others:
            sys.exit(f"order {name} has several SKUs, and the Redis layout has room for one")
        held[sku] += order["held"]
        sold[sku] += order["committed"]
        units = order["held"] + order["committed"]
        yield ["HSET", "o:" + name, "sku", "stock:" + sku, "q", units, "st", STATES[order["state"]]]
        if order["state"] == "HELD":
            yield ["ZADD", "deadlines", int(datetime.fromisoformat(order["deadline"]).timestamp()), name]
    for stock in listed("list-stock", "stock"):
        sku = stock["sku"]
        policy = read("get-policy", sku=sku)
        if policy["mode"] == "UNLIMITED":
            sys.exit(f"{sku} may be oversold without bound, which the Redis layout lacks: give it a limit")
        limit = policy["limit"] if policy["mode"] == "SOFT" else 0
        yield ["HSET", "stock:" + sku, "onhand", stock["onHand"], "limit", limit, "sold", sold[sku], "held", held[sku]]


# All is read before anything is printed, so that a failure loads nothing.
for command in list(commands()):
    words = [str(word).encode() for word in command]
    sys.stdout.buffer.write(b"*%d\r\n" % len(words) + b"".join(b"$%d\r\n%b\r\n" % (len(w), w) for w in words))
