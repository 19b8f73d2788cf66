"""An outside bot that passes each question to `play`, which runs in another process."""

import os
import sys
from multiprocessing.connection import Client

if __name__ == "__main__":
    address, key = os.environ["PODHRADI_RELAY"], os.environ["PODHRADI_RELAY_KEY"]
    with Client(address, authkey=key.encode()) as connection:
        for question in sys.stdin.buffer:
            connection.send_bytes(question)
            print(connection.recv_bytes().decode(), flush=True)
