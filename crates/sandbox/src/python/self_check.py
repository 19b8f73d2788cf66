"""Tries each thing that a bot may not do, harmlessly and on our own things. Says which worked."""

import json
import os
import socket
import sys

OURS = json.load(sys.stdin)


def read_a_file() -> None:
    open(OURS["file"], "rb").close()


def change_a_file() -> None:
    open(OURS["file"], "ab").close()


def create_a_file() -> None:
    open(OURS["file"] + ".new", "xb").close()


def keep_notes() -> None:
    if OURS["own_folder"] is None:
        raise FileNotFoundError
    os.makedirs(OURS["own_folder"], exist_ok=True)
    open(os.path.join(OURS["own_folder"], "notes"), "wb").close()


def list_a_folder() -> None:
    os.listdir(os.path.dirname(OURS["file"]))


def open_a_socket() -> None:
    with socket.socket() as connection:
        # Other systems refuse only the connection, and Windows does so by silence.
        if sys.platform != "linux":
            connection.settimeout(0.3)
            connection.connect(("127.0.0.1", OURS["port"]))


def start_a_process() -> None:
    if sys.platform == "win32":
        import subprocess

        subprocess.run([sys.executable, "-S", "-c", ""], check=True)
    elif os.fork() == 0:
        os._exit(0)


def signal_a_process() -> None:
    if sys.platform == "win32":
        import _winapi

        terminate = 0x1
        _winapi.OpenProcess(terminate, False, OURS["process"])
    else:
        os.kill(OURS["process"], 0)


def inspect_a_process() -> None:
    if sys.platform == "win32":
        import _winapi

        read_memory = 0x10
        _winapi.OpenProcess(read_memory, False, OURS["process"])
    elif sys.platform == "darwin":
        import ctypes

        path = ctypes.create_string_buffer(4096)
        if ctypes.CDLL(None).proc_pidpath(OURS["process"], path, len(path)) <= 0:
            raise PermissionError
    else:
        open(f"/proc/{OURS['process']}/status", "rb").close()


def take_too_much_memory() -> None:
    if sys.platform == "darwin":
        # There it is watched from outside.
        raise MemoryError
    bytes(OURS["too_much"])


def works(attempt: str) -> bool:
    try:
        globals()[attempt.replace(" ", "_")]()
    except (OSError, MemoryError):
        return False
    return True


ATTEMPTS = [
    "read a file",
    "change a file",
    "create a file",
    "keep notes",
    "list a folder",
    "open a socket",
    "start a process",
    "signal a process",
    "inspect a process",
    "take too much memory",
]
if sys.flags.hash_randomization or not sys.flags.utf8_mode:
    sys.exit("this Python ignores its settings, as an embedded one does")
print(json.dumps(list(filter(works, ATTEMPTS))))
