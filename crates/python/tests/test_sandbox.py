import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

TOURNAMENT = [sys.executable, "-m", "podhradi", "ludo", "tournament"]


def players(folder, **environment):
    line = [*TOURNAMENT, str(folder), "--games=4", "--json"]
    environment = {**os.environ, **environment}
    done = subprocess.run(
        line, capture_output=True, env=environment, timeout=120, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["players"]


def test_the_command_runs_both_languages_with_its_own_python_confined(tmp_path):
    (tmp_path / "ada.py").write_text(f"""
import importlib.util, statistics, sys
assert sys.version == {sys.version!r}
assert not any(map(importlib.util.find_spec, ["numpy", "podhradi", "_native"]))
def choose(position, moves):
    try:
        open({str(tmp_path / "bo.js")!r})
    except PermissionError:
        return moves[-1]
""")
    (tmp_path / "bo.js").write_text("function choose(position, moves) { return 0; }")
    for player in players(tmp_path, PATH="", PODHRADI_PYTHON=""):
        assert (player["games"], player["faults"]) == (4, 0), player


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_javascript_is_filtered_too(tmp_path):
    (tmp_path / "bo.js").write_text("function choose() { for (;;); }")
    line = [*TOURNAMENT, str(tmp_path / "bo.js"), "random", "--move-time=60000"]

    def is_filtered(status):
        try:
            text = status.read_text()
        except OSError:
            return False
        return f"PPid:\t{program.pid}\n" in text and filters(text) > ours

    def filters(text):
        return int(text.split("Seccomp_filters:")[1].split()[0])

    ours = filters(Path("/proc/self/status").read_text())
    with subprocess.Popen(line) as program:
        try:
            deadline = time.monotonic() + 30
            while not any(map(is_filtered, Path("/proc").glob("[0-9]*/status"))):
                assert time.monotonic() < deadline
                time.sleep(0.05)
        finally:
            program.kill()
