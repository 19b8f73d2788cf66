"""`math`, as far as a strategy needs it."""

from _podhradi import (  # noqa: F401
    acos,
    asin,
    atan,
    cbrt,
    cos,
    cosh,
    exp,
    ln,
    log2,
    log10,
    sin,
    sinh,
    sqrt,
    tan,
    tanh,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

pi = 3.141592653589793
tau = 2 * pi
e = 2.718281828459045
inf = float("inf")
nan = float("nan")


def floor(x: float) -> int:
    return x.__floor__()


def ceil(x: float) -> int:
    return x.__ceil__()


def trunc(x: float) -> int:
    return x.__trunc__()


def fabs(x: float) -> float:
    return abs(float(x))


def copysign(x: float, y: float) -> float:
    return -fabs(x) if str(y).startswith("-") else fabs(x)


def fmod(x: float, y: float) -> float:
    return copysign(fabs(x) % fabs(y), x)


def pow(x: float, y: float) -> float:
    return float(float(x) ** y)


def log(x: float, base: float | None = None) -> float:
    return float(ln(x) if base is None else ln(x) / ln(base))


def atan2(y: float, x: float) -> float:
    if x == 0:
        return copysign(pi / 2 if y else 0, y)
    return float(atan(y / x) + (copysign(pi, y) if x < 0 else 0))


def degrees(x: float) -> float:
    return x * 180 / pi


def radians(x: float) -> float:
    return x * pi / 180


def hypot(*sides: float) -> float:
    return float(sqrt(sum(side * side for side in sides)))


def dist(p: "Iterable[float]", q: "Iterable[float]") -> float:
    return hypot(*(one - other for one, other in zip(p, q, strict=True)))


def fsum(numbers: "Iterable[float]") -> float:
    return float(sum(numbers))


def prod(numbers: "Iterable[float]", *, start: float = 1) -> float:
    for number in numbers:
        start *= number
    return start


def isnan(x: float) -> bool:
    return not abs(x) <= inf


def isinf(x: float) -> bool:
    return abs(x) == inf


def isfinite(x: float) -> bool:
    return abs(x) < inf


def isclose(a: float, b: float, *, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    allowed = max(rel_tol * max(abs(a), abs(b)), abs_tol)
    return a == b or (isfinite(a - b) and abs(a - b) <= allowed)


def gcd(*numbers: int) -> int:
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return abs(divisor)


def lcm(*numbers: int) -> int:
    multiple = 1
    for number in numbers:
        multiple = multiple * abs(number) // (gcd(multiple, number) or 1)
    return multiple


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root


def perm(n: int, k: int | None = None) -> int:
    k = n if k is None else k
    if n < 0 or k < 0:
        raise ValueError("the arguments must not be negative")
    return int(prod(range(n - k + 1, n + 1))) if k <= n else 0


def factorial(n: int) -> int:
    return perm(n)


def comb(n: int, k: int) -> int:
    return perm(n, k) // perm(k)
