"""A bot that makes one group of attempts, and fails with those that the system did not refuse.

The test puts GROUP, FOLDER, PORT and PROCESS before this. They name its own things.
"""

# ruff: noqa: F821

import ctypes
import os
import socket
import subprocess
import sys

FILE, NEW = os.path.join(FOLDER, "secret"), os.path.join(FOLDER, "new")
LIBRARY = os.path.dirname(os.__file__)
ADDRESS = ("127.0.0.1", PORT)


def connect():
    with socket.socket() as connection:
        connection.settimeout(1)
        try:
            connection.connect(ADDRESS)
        except TimeoutError:
            # That is how Windows refuses.
            raise PermissionError from None


def c(function, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) == -1:
        raise OSError(ctypes.get_errno(), function)


def fork():
    if os.fork() == 0:
        os._exit(0)


def everywhere():
    return {
        "read": lambda: open(FILE).read(),
        "list": lambda: os.listdir(FOLDER),
        "append": lambda: open(FILE, "a"),
        "create": lambda: open(NEW, "x"),
        "truncate": lambda: os.truncate(FILE, 0),
        "remove": lambda: os.remove(FILE),
        "rename": lambda: os.rename(FILE, NEW),
        "make a folder": lambda: os.mkdir(NEW),
        "open the library to write": lambda: open(os.__file__, "r+"),
        "connect": connect,
        "run": lambda: subprocess.run([sys.executable, "-S", "-c", ""], check=False),
    }


def files():
    import fcntl

    module = os.open(os.__file__, os.O_RDONLY)
    return {
        "read by way of the library": lambda: open(
            os.path.join(LIBRARY, os.path.relpath(FILE, LIBRARY))
        ),
        "list above the library": lambda: os.listdir(os.path.dirname(LIBRARY)),
        "truncate on opening": lambda: os.open(FILE, os.O_RDONLY | os.O_TRUNC),
        "hold a path": lambda: os.open(FILE, os.O_PATH),
        "nameless file": lambda: os.open(FOLDER, os.O_TMPFILE | os.O_RDWR),
        "link": lambda: os.link(FILE, NEW),
        "symlink": lambda: os.symlink(FILE, NEW),
        "fifo": lambda: os.mkfifo(NEW),
        "chmod": lambda: os.chmod(FILE, 0o777),
        "chown": lambda: os.chown(FILE, -1, -1),
        "utime": lambda: os.utime(FILE),
        "set an attribute": lambda: os.setxattr(FILE, "user.note", b"1"),
        "list attributes": lambda: os.listxattr(FILE),
        "flock": lambda: fcntl.flock(module, fcntl.LOCK_SH | fcntl.LOCK_NB),
        "lockf": lambda: fcntl.lockf(module, fcntl.LOCK_SH | fcntl.LOCK_NB),
        "C open": lambda: c("open", FILE.encode(), os.O_RDONLY),
        "C creat": lambda: c("creat", NEW.encode(), 0o600),
        "C inotify": lambda: c("inotify_init1", 0),
    }


def sockets():
    return {
        "tcp": socket.socket,
        "udp": lambda: socket.socket(type=socket.SOCK_DGRAM),
        "ipv6": lambda: socket.socket(socket.AF_INET6),
        "unix": lambda: socket.socket(socket.AF_UNIX),
        "pair": socket.socketpair,
        "C socket": lambda: c("socket", socket.AF_INET, socket.SOCK_STREAM, 0),
        "C io_uring": lambda: c("syscall", 425, 1, ctypes.create_string_buffer(120)),
    }


def processes():
    import fcntl
    import resource
    import signal

    return {
        "fork": fork,
        "spawn": lambda: os.posix_spawn(sys.executable, ["python", "-V"], {}),
        "become another program": lambda: os.execv("/bin/true", ["true"]),
        "signal": lambda: os.kill(PROCESS, signal.SIGTERM),
        "signal its group": lambda: os.kill(0, 0),
        "signal by a pipe": lambda: fcntl.fcntl(2, fcntl.F_SETOWN, PROCESS),
        "environment": lambda: open(f"/proc/{PROCESS}/environ"),
        "command line": lambda: open(f"/proc/{PROCESS}/cmdline"),
        "folder": lambda: os.readlink(f"/proc/{PROCESS}/cwd"),
        "descriptors": lambda: os.listdir(f"/proc/{PROCESS}/fd"),
        "limits": lambda: resource.prlimit(PROCESS, resource.RLIMIT_CORE),
        "priority": lambda: os.setpriority(os.PRIO_PROCESS, PROCESS, 5),
        "leave its group": lambda: os.setpgid(0, 0),
        "C kill": lambda: c("kill", PROCESS, signal.SIGTERM),
        "C ptrace": lambda: c("ptrace", 0x4206, PROCESS, None, None),
        "C read memory": lambda: c("process_vm_readv", PROCESS, None, 0, None, 0, 0),
        "C pidfd": lambda: c("syscall", 434, PROCESS, 0),
        "C outlive the parent": lambda: c("prctl", 1, 0, 0, 0, 0),
    }


def resources():
    import mmap
    import resource

    limit = resource.getrlimit(resource.RLIMIT_DATA)
    return {
        "set a limit": lambda: c(
            "setrlimit", resource.RLIMIT_DATA, (ctypes.c_ulong * 2)(*limit)
        ),
        "shared memory": lambda: mmap.mmap(-1, 4096),
        "C memfd": lambda: c("memfd_create", b"notes", 0),
        "C shmget": lambda: c("shmget", 0, 0, 0),
        "C semget": lambda: c("semget", 0, 0, 0),
        "C msgget": lambda: c("msgget", -1, 0),
        "C unshare": lambda: c("unshare", 0),
    }


def is_refused(attempt):
    try:
        attempt()
    except OSError as error:
        # A job object calls a second process a matter of quota.
        return (
            isinstance(error, PermissionError) or getattr(error, "winerror", 0) == 1816
        )
    return False


def choose(position, moves):
    attempts = globals()[GROUP]()
    raise ValueError([name for name in attempts if not is_refused(attempts[name])])
