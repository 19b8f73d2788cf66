"""`warnings`, for the library's sake. A bot has nobody to warn."""


def warn(*_: object, **__: object) -> None:
    pass


_deprecated = warn
