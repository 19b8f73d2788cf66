"""The two things that `dataclasses` asks of `inspect`, which otherwise needs the system."""


def signature(function: object, **_: object) -> str:
    return "(...)"


def unwrap(function: object) -> object:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function
