"""The `podhradi` command."""

import signal
import sys
from pathlib import Path

from . import _native

# A bot's process gets no environment, so it is told where the package is.
SANDBOX = """
import sys
sys.path.insert(0, sys.argv[1])
import _native
sys.exit(_native.run(["podhradi", "sandbox"]))
"""


def main() -> int:
    # Python's handler would only note Ctrl-C, for when the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # On Windows, a virtual environment's Python would start the real one as a further process.
    python = getattr(sys, "_base_executable", sys.executable)
    _native.install_sandbox(
        python, ["-I", "-S", "-c", SANDBOX, str(Path(__file__).parent)]
    )
    return _native.run(["podhradi", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
