"""Says which Python this is and what it needs to run, as one line of JSON.

An old Python must get as far as its version, so the syntax here is that of Python 3.6.
"""

import json
import os
import sys


def memory() -> int:
    if sys.platform != "linux":
        return 0
    with open("/proc/self/status", "rb") as status:
        return int(status.read().split(b"VmData:")[1].split()[0]) << 10


def load_extensions(library: "list[str]") -> None:
    """Has the system load the shared libraries that the standard library needs."""
    for folder in filter(os.path.isdir, library):
        for name in os.listdir(folder):
            if name.endswith(".so") and not name.startswith(("_test", "_xx", "xx")):
                try:
                    __import__(name.split(".")[0])
                except ImportError:
                    pass


def binaries(library: "list[str]") -> "list[str]":
    """The executable, and then the shared libraries."""
    if sys.platform == "linux":
        load_extensions(library)
        with open("/proc/self/maps", "rb") as maps:
            rows = [line.rstrip(b"\n").split(None, 5) for line in maps]
        code = {os.fsdecode(row[5]) for row in rows if b"x" in row[1] and row[5:]}
        return [os.path.realpath(sys.executable), *filter(os.path.isabs, sorted(code))]
    if sys.platform == "darwin":
        import ctypes

        load_extensions(library)
        # In a framework, sys.executable only starts the first of these.
        loader = ctypes.CDLL(None)
        loader._dyld_get_image_name.restype = ctypes.c_char_p
        images = map(loader._dyld_get_image_name, range(loader._dyld_image_count()))
        paths = (os.path.realpath(os.fsdecode(image)) for image in images)
        # The system's own are no files, but parts of its cache.
        return list(filter(os.path.isfile, paths))
    # In a virtual environment, sys.executable only starts this one.
    found = [getattr(sys, "_base_executable", sys.executable)]
    # The second is where conda keeps them.
    for folder in sys.base_prefix, os.path.join(sys.base_prefix, "Library", "bin"):
        names = os.listdir(folder) if os.path.isdir(folder) else []
        found += [os.path.join(folder, name) for name in names if name.endswith(".dll")]
    return found


def describe() -> "dict[str, object]":
    own_memory = memory()
    # Windows also has the whole installation on the path.
    places = [path for path in sys.path if path != sys.base_prefix]
    library = [os.path.realpath(path) for path in places if os.path.exists(path)]
    executable, *shared = binaries(library)
    prefixes = [sys.base_prefix] + [sys.base_exec_prefix] * (os.name != "nt")
    return {
        "executable": executable,
        "home": os.pathsep.join(map(os.path.realpath, prefixes)),
        "library": library,
        "binaries": [executable, *shared],
        "memory": own_memory,
    }


if sys.implementation.name != "cpython":
    sys.exit("it is " + sys.implementation.name + ", not CPython")
if sys.version_info < (3, 10):  # noqa: UP036
    answer: object = {"old": sys.version.split()[0]}
else:
    answer = {"usable": describe()}
print("\n" + json.dumps(answer))
