"""Runs one bot, and answers the requests of `script/protocol.rs`.

Nothing here confines the bot, which can reach all of it. The system does that, and
the parent measures the time. This side makes the bot feel at home, and finds its lines.
"""

from __future__ import annotations

import _thread
import builtins
import faulthandler
import gc
import io
import json
import marshal
import os
import random
import signal
import site
import sys
import time
from collections import deque
from collections.abc import Iterator
from types import CodeType, FrameType, ModuleType

# Importing `typing` would cost every start several milliseconds.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    Stack = list[tuple[FrameType, int]]

FILE = "bot.py"
OUTPUT_BYTES = 64 << 10
MOST_VISITS = 100_000
# What there is room to tell when the memory is full.
SPARE_VISITS = 4000
# Between the two looks at a bot that is out of time, in seconds.
LOOK = 0.02
HAS_TIMER = hasattr(signal, "setitimer")

# Bound now, since a bot may replace them in their modules.
decode = json.JSONDecoder().raw_decode
encode = json.JSONEncoder().encode
real_import, real_sleep, real_seed = __import__, time.sleep, random.Random.seed

requests = open(os.dup(0), "rb")  # noqa: SIM115
answers = open(os.dup(1), "wb")  # noqa: SIM115


class Call:
    """The request under way."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.slept = 0.0
        self.room = OUTPUT_BYTES
        self.output: list[tuple[int | None, bytearray]] = []
        # A column and a row for each call of `visit`.
        self.visits = bytearray()
        # Where the bot was when its time ran out.
        self.overdue: Stack | None = None


class Fault(BaseException):
    """With the fields of a `FaultReason`."""


call = Call(0)


def own(frames: Stack) -> Stack:
    return [
        (frame, line or frame.f_code.co_firstlineno)
        for frame, line in frames
        if frame.f_code.co_filename == FILE
    ]


def stack(frame: FrameType | None) -> Stack:
    """The bot's calls that are under way, outermost first."""
    frames = []
    while frame:
        frames.append((frame, frame.f_lineno))
        frame = frame.f_back
    return own(frames[::-1])


def answer(result: dict[str, Any], frames: Stack) -> None:
    calls = [
        {"function": frame.f_code.co_name.replace("<module>", ""), "line": line}
        for frame, line in frames[:50] + frames[50:][-50:]
    ]
    output = [
        {"line": line, "text": text.decode(errors="replace").removesuffix("\n")}
        for line, text in call.output
    ]
    fields = {"result": result, "calls": calls, "output": output, "slept": call.slept}
    if call.visits:
        fields["visits"] = list(zip(call.visits[::2], call.visits[1::2]))
    answers.write(encode(fields).encode() + b"\n")
    answers.flush()


def report(reason: dict[str, Any], frames: Stack) -> None:
    answer({"Err": {"line": frames[-1][1] if frames else None, **reason}}, frames)


def stop(code: str, frames: Stack) -> NoReturn:
    """Ends the process, since a bot could catch an exception."""
    report({"code": code, "milliseconds": 0}, frames)
    os._exit(1)


def look(_: int, frame: FrameType | None) -> None:
    """Blames the innermost call that lasts from one look to the next: it holds the loop."""
    now = stack(frame)
    if call.overdue is None:
        call.overdue = now
        return
    lasting = [this for this, then in zip(now, call.overdue) if this[0] is then[0]]
    stop("endless", lasting or now[:1])


def watch(main: int) -> None:
    """Stands in for the timer on Windows, which has none for processor time."""
    watched, began = call, time.process_time()
    while True:
        real_sleep(LOOK)
        if call is not watched:
            watched, began = call, time.process_time()
        elif time.process_time() - began > call.seconds:
            look(0, sys._current_frames()[main])


def sleep(seconds: float) -> None:
    """Counts against the bot's time."""
    left = max(call.seconds - call.slept, 0)
    real_sleep(min(seconds, left))
    call.slept += min(seconds, left)
    if seconds > left:
        stop("endless", stack(sys._getframe()))


def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    """Takes a missing seed from the run's, and not from the system."""
    real_seed(self, random.getrandbits(64) if a is None else a, version)


def visit(x: int, y: int) -> None:
    """Notes a cell that a maze solver looks at. One outside every maze is no mistake."""
    if 0 <= x < 256 and 0 <= y < 256 and len(call.visits) < 2 * MOST_VISITS:
        call.visits.extend((x, y))


class Printer(io.RawIOBase):
    """Keeps each printed line with the line of the bot that began it."""

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        for text in io.BytesIO(data[: call.room]):
            if not call.output or call.output[-1][1].endswith(b"\n"):
                call.output.append((frame.f_lineno if frame else None, bytearray()))
            call.output[-1][1].extend(text)
        call.room -= len(data)
        if call.room < 0:
            stop("too-much-output", stack(frame))
        return len(data)


def open_streams() -> None:
    """New for each game, since a bot may detach or wrap them."""
    for name in ("stdout", "stderr"):
        printer: Any = Printer()
        stream = io.TextIOWrapper(
            printer, "utf-8", "backslashreplace", "\n", write_through=True
        )
        vars(sys).update({name: stream, f"__{name}__": stream})
    vars(sys).update(stdin=io.StringIO(), __stdin__=io.StringIO())


class Modules:
    """Undoes what a bot has stored in imported modules, so that no game depends on another."""

    def __init__(self) -> None:
        self.saved: dict[ModuleType | type, dict[str, Any]] = {}
        self.lists: list[tuple[list[Any], list[Any]]] = []
        self.frozen = 0

    def save(self, module: ModuleType) -> None:
        if module in self.saved or module.__name__ in ("bot", "__main__"):
            return
        self.saved[module] = vars(module).copy()
        for name, value in self.saved[module].items():
            if type(value) is type and value.__module__ == module.__name__:
                self.saved[value] = vars(value).copy()
            elif type(value) is list and not name.startswith("_"):
                self.lists.append((value, value[:]))

    def importing(self, name: str, *arguments: Any, **named: Any) -> ModuleType:
        module = real_import(name, *arguments, **named)
        if sys._getframe(1).f_code.co_filename == FILE:
            # They differ after `import os.path`.
            for imported in (module, sys.modules.get(name)):
                if type(imported) is ModuleType:
                    self.save(imported)
        return module

    def restore(self) -> None:
        for owner, saved in self.saved.items():
            names = vars(owner)
            if names == saved:
                continue
            for name in names.keys() - saved.keys():
                if f"{owner.__name__}.{name}" in sys.modules:
                    saved[name] = names[name]
                else:
                    delattr(owner, name)
            for name, value in saved.items():
                if names.get(name, saved) is not value:
                    setattr(owner, name, value)
        for items, first in self.lists:
            items[:] = first
        # These two keep their settings deeper.
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if logging := sys.modules.get("logging"):
            logging.root.manager.loggerDict.clear()
            logging.root.handlers.clear()
            logging.disable(logging.NOTSET)
            logging.root.setLevel(logging.WARNING)

    def collect(self) -> None:
        """Frees the last game's cycles. Leaving the modules out makes that quick."""
        gc.enable()
        gc.collect()
        if self.frozen != len(sys.modules):
            self.frozen = len(sys.modules)
            gc.freeze()


class Bot:
    def __init__(self, source: str) -> None:
        self.source = source.removeprefix("\ufeff")
        self.code: CodeType | None = None
        self.globals: dict[str, Any] = {}
        # Packed, so that each position gets a copy that the bot may change.
        self.shared = b""
        self.modules = Modules()
        vars(builtins).update(__import__=self.modules.importing)
        self.modules.save(builtins)
        self.modules.save(sys)

    def start(self, run_seed: int) -> None:
        self.modules.restore()
        self.globals.clear()
        module = sys.modules["bot"] = ModuleType("bot")
        self.globals = vars(module)
        self.globals["__file__"] = FILE
        self.modules.collect()
        open_streams()
        sys.setrecursionlimit(1000)
        random.seed(run_seed)
        self.code = self.code or compile(self.source, FILE, "exec", dont_inherit=True)
        exec(self.code, self.globals)  # noqa: S102

    def function(self, name: str) -> Any:
        found = self.globals.get(name)
        if not callable(found):
            raise Fault({"code": "no-function", "name": name})
        return found

    def choose(self, position: Any, moves: list[Any]) -> int:
        if self.shared:
            position.update(marshal.loads(self.shared))
        # The bot may sort its list, and then an index means a place in the sorted one.
        offered = moves[:]
        chosen = returned = self.function("choose")(position, moves)
        if type(returned) is int and 0 <= returned < len(moves):
            chosen = moves[returned]
        for index, move in enumerate(offered):
            if move is chosen:
                return index
        if chosen in offered:
            return offered.index(chosen)
        raise Fault({"code": "not-a-move", "text": shown(repr(returned))})

    def obey(self, request: dict[str, Any], data: Any) -> Any:
        task = request["task"]
        if task == "choose":
            return self.choose(*data)
        if type(task) is dict:
            returned = self.function(task["call"])(*data)
            is_list = isinstance(returned, (list, tuple, deque, Iterator))
            return [plain(item) for item in returned] if is_list else plain(returned)
        self.shared = marshal.dumps(data) if data else b""
        if task == "start":
            self.start(request["seed"])
        return callable(self.globals.get("ended"))


def shown(text: str) -> str:
    """JSON cannot carry half of a surrogate pair."""
    return text.encode(errors="backslashreplace").decode()


def plain(value: Any) -> Any:
    if value is None or (isinstance(value, (int, float)) and abs(value) < 1 << 63):
        return value
    return shown(value if isinstance(value, str) else repr(value))


def suggestion(error: BaseException) -> str:
    """Python's "Did you mean…", which is part of no exception until it is displayed."""
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return ""
    stderr, display = sys.stderr, io.StringIO()
    sys.stderr = display
    sys.__excepthook__(type(error), error, error.__traceback__)
    sys.stderr = stderr
    return display.getvalue().rpartition(str(error))[2].strip()


def explain(error: BaseException) -> None:
    frames, link = [], error.__traceback__
    while link:
        frames.append((link.tb_frame, link.tb_lineno))
        link = link.tb_next
    reason: dict[str, Any] = {"code": "raised", "kind": type(error).__name__}
    if isinstance(error, Fault):
        reason = error.args[0]
    elif isinstance(error, MemoryError):
        reason = {"code": "out-of-memory"}
    elif isinstance(error, RecursionError):
        reason = {"code": "too-deep"}
    elif isinstance(error, SyntaxError) and error.filename == FILE:
        reason.update(message=shown(error.msg), line=error.lineno)
    else:
        try:
            reason["message"] = shown(str(error) + suggestion(error))
        except Exception:  # noqa: BLE001
            reason["message"] = ""
    report(reason, own(frames))


def prepare() -> None:
    os.close(0)
    os.dup2(2, 1)
    sys.argv = [FILE]
    site.setquit()
    site.sethelper()
    open_streams()
    vars(builtins).update(visit=visit)
    vars(time).update(sleep=sleep)
    random.Random.seed = seed  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed)
    faulthandler.enable(2)
    if HAS_TIMER:
        signal.signal(signal.SIGPROF, look)
        faulthandler.register(signal.SIGPROF, 2, chain=True)
    else:
        _thread.start_new_thread(watch, (_thread.get_ident(),))


def serve() -> None:
    global call
    prepare()
    bot = Bot(json.loads(requests.readline())["source"])
    # Given up when the memory is full, so that there is room to say so.
    spare = [bytes(1 << 20)]
    for line in requests:
        text = line.decode()
        request, end = decode(text)
        call = Call(request["time"])
        try:
            if HAS_TIMER:
                signal.setitimer(signal.ITIMER_PROF, min(call.seconds, 1e6), LOOK)
            value = bot.obey(request, decode(text, end + 1)[0])
            if sys.stdout is not sys.__stdout__ and hasattr(sys.stdout, "flush"):
                sys.stdout.flush()
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, MemoryError):
                spare.clear()
                del call.visits[SPARE_VISITS:]
            explain(error)
            continue
        if call.overdue:
            stop("endless", call.overdue)
        if type(value) is int and not call.output and not call.slept:
            answers.write(b'{"result":{"Ok":%d}}\n' % value)
            answers.flush()
        else:
            answer({"Ok": value}, [])
    os._exit(0)


serve()
