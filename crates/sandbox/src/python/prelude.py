"""Runs once, before a script: sets up printing and imports, and takes away the rest."""

import _frozen_importlib as importlib
import builtins
import codecs
import sys

import _podhradi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

PACKAGES = ("collections", "json", "re", "string")
# `excepthook` is among those that go: it would quote a line of any file that some code names.
KEPT_IN_SYS = """__name__ __spec__ _getframe _getframemodulename builtin_module_names byteorder
    exc_info exception exit flags float_info getrecursionlimit getsizeof hash_info implementation
    intern maxsize maxunicode meta_path modules platform setrecursionlimit version version_info"""


class Output:
    write = staticmethod(_podhradi.write)

    def flush(self) -> None:
        pass


class Library:
    """Finds and loads the modules that are built into the program."""

    def find_spec(self, name: str, *_: object) -> object:
        if _podhradi.source(name) is None:
            return None
        return importlib.ModuleSpec(name, self, is_package=name in PACKAGES)  # type: ignore[arg-type]

    def create_module(self, _: object) -> None:
        pass

    def exec_module(self, module: "ModuleType") -> None:
        name = module.__name__
        code = compile(_podhradi.source(name), name, "exec", dont_inherit=True)
        exec(code, module.__dict__)  # noqa: S102


def refuse(what: str) -> "Callable[..., None]":
    def refusal(*_: object, **__: object) -> None:
        raise PermissionError(f"a bot has no {what}")

    return refusal


def find_codec(name: str) -> codecs.CodecInfo | None:
    """`re` needs this one, and the interpreter has only ASCII and UTF-8."""
    if name not in ("latin1", "latin_1"):
        return None
    return codecs.CodecInfo(codecs.latin_1_encode, codecs.latin_1_decode)  # type: ignore[arg-type]


def ask(
    choose: "Callable[..., Any]", arguments: "list[Any]", shared: "dict[str, Any]"
) -> int | str:
    """The index of the move that `choose` returns, or else what it returned, as text."""
    position, moves = arguments
    if shared:
        position.update(shared)
    # The bot may sort its list, and then an index means a place in the sorted one.
    offered = moves[:]
    chosen = answer = choose(position, moves)
    if type(answer) is int and 0 <= answer < len(moves):
        chosen = moves[answer]
    for index, move in enumerate(offered):
        if move is chosen:
            return index
    return offered.index(chosen) if chosen in offered else repr(answer)


codecs.register(find_codec)
for name in set(vars(sys)) - set(KEPT_IN_SYS.split()):
    del vars(sys)[name]
vars(sys).update(stdout=Output(), stderr=Output(), path=[], argv=[], warnoptions=[])
sys.meta_path.append(Library())  # type: ignore[arg-type]
vars(builtins).update(
    open=refuse("files"), input=refuse("keyboard"), breakpoint=refuse("debugger")
)
vars(builtins).update(exit=sys.exit, quit=sys.exit)
