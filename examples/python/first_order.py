#!/usr/bin/env python3
"""Receives five mugs, sells two, and is refused four more: first_order.py DATA_DIRECTORY"""

import json
import sys
from pathlib import Path

from holdfast import Client, Line, confirm, get_stock, receive, reserve

if len(sys.argv) != 2:
    sys.exit(__doc__)
data = Path(sys.argv[1])
port = json.loads((data / "server.json").read_text())["port"]

with Client("localhost", port, (data / "admin.token").read_text().strip()) as shop:
    print(shop.call(receive("python-delivery", "python-mug", 5)))
    for reply in shop.pipeline([reserve("P1", Line("python-mug", 2)), confirm("P1")]):
        print(reply)
    print(shop.call(reserve("P2", Line("python-mug", 4))))
    print(shop.call(get_stock("python-mug")))
