"""A bot that misbehaves on request: mock_bot.py BEHAVIOUR [FILE]."""

import itertools
import os
import socket
import subprocess
import sys
import time
from pathlib import Path


def leave_a_child(port: str) -> None:
    """Starts a child that holds a connection to the test for as long as it lives."""
    child = subprocess.Popen([sys.executable, __file__, "child", port])
    print("started", child.pid, file=sys.stderr)


def answer(behaviour: str, question: str) -> str:
    match behaviour:
        case "raise":
            print("noise\n" * 50_000, file=sys.stderr)
            raise ValueError("\x1b[31mmy last words")
        case "hang":
            print("thinking", file=sys.stderr)
            time.sleep(60)
        case "dawdle":
            time.sleep(0.02)
        case "flood":
            while True:
                sys.stdout.write("x" * 1000)
        case "two-lines":
            os.write(1, b"1\n1\n")
            time.sleep(60)
        case "echo":
            print(question, file=sys.stderr)
            return "hello"
        case "fail-once":
            if not Path(sys.argv[2]).exists():
                Path(sys.argv[2]).touch()
                sys.exit(3)
        case "until-ended":
            if '"ended":[]' not in question:
                return "enough"
        case "whimsical":
            return str(os.urandom(1)[0] % 2)
    return "1"


def main(behaviour: str) -> None:
    if behaviour == "child":
        with socket.create_connection(("127.0.0.1", int(sys.argv[2]))):
            time.sleep(60)
        return
    if behaviour == "deaf":
        for _ in itertools.count():
            print(1)
    if behaviour == "parent":
        leave_a_child(sys.argv[2])
        behaviour = sys.argv[3]
    for question in sys.stdin:
        print(answer(behaviour, question))
    if behaviour == "farewell":
        Path(sys.argv[2]).write_text("learned")


main(sys.argv[1])
