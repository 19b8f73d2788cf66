"""A game in the browser against a Python function."""

from __future__ import annotations

import json
import os
import re
import secrets
import subprocess
import sys
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Listener
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, Any
from urllib.request import ProxyHandler, build_opener

from ._native import Game

if TYPE_CHECKING:
    from ._native import _Choose

BOT = "Python"


def play(game: Game, choose: _Choose) -> None:
    """Serves the game until Ctrl-C. `choose` is called on this thread."""
    save, key = game._save_text(BOT), secrets.token_hex()
    relay = f'"{sys.executable}" -I "{Path(__file__).with_name("_relay.py")}"'
    questions: SimpleQueue[tuple[Any, bytes]] = SimpleQueue()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        listener = stack.enter_context(Listener(authkey=key.encode()))
        in_background(accept, listener, questions)
        # The server takes over its process's signals, so it gets a process of its own.
        command = [sys.executable, "-m", "podhradi", "serve", "--port=0", "--no-open"]
        names = {"PODHRADI_RELAY": str(listener.address), "PODHRADI_RELAY_KEY": key}
        server = subprocess.Popen(
            [*command, f"--data={folder}", f"--bot={BOT}=exec:{relay}"],
            stdout=subprocess.PIPE,
            env=os.environ | names,
        )
        stack.enter_context(server)
        stack.callback(server.terminate)
        link = load(server, game.name, save)
        print(f"Play at {link}\nCtrl-C ends the game.", flush=True)
        in_background(webbrowser.open, link)
        while server.poll() is None:
            try:
                connection, line = questions.get(timeout=0.2)
            except Empty:
                continue
            question = json.loads(line)
            index = Game(question["game"], position=question["position"]).ask(choose)
            # The server has ended the relay if the answer is late.
            with suppress(OSError):
                connection.send_bytes(str(index).encode())


def in_background(work: Callable[..., object], *arguments: object) -> None:
    Thread(target=work, args=arguments, daemon=True).start()


def load(server: subprocess.Popen[bytes], game: str, save: str) -> str:
    """Gives the server a save, and returns the address of its table."""
    assert server.stdout
    found = re.search(rb"http://[\w.]+:\d+", server.stdout.readline())
    if not found:
        raise RuntimeError("the server did not start")
    address = f"{found[0].decode()}/{game}/load"
    with build_opener(ProxyHandler({})).open(address, save.encode()) as table:
        return str(table.url)


def accept(listener: Listener, questions: SimpleQueue[tuple[Any, bytes]]) -> None:
    """Each seat has a relay of its own."""

    def listen(connection: Any) -> None:
        with suppress(EOFError, OSError), connection:
            while True:
                questions.put((connection, connection.recv_bytes()))

    with suppress(EOFError, OSError):
        while True:
            in_background(listen, listener.accept())
