"""Turns arithmetic that is written for numpy into GLSL, so that a formula stands only once."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

FORMS: dict[np.ufunc, str] = {
    np.add: "({} + {})",
    np.subtract: "({} - {})",
    np.multiply: "({} * {})",
    np.divide: "({} / {})",
    np.remainder: "mod({}, {})",
    np.minimum: "min({}, {})",
    np.maximum: "max({}, {})",
    np.floor: "floor({})",
    np.exp: "exp({})",
    np.sin: "sin({})",
    np.cos: "cos({})",
    np.arctan2: "atan({}, {} + 1e-9)",  # GLSL leaves that of 0 and 0 undefined
}


class Term(NDArrayOperatorsMixin):
    """A float in a shader. Reckoning with it gives the text that does the same there."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **_: Any) -> "Term":
        return Term(
            FORMS[ufunc].format(*(it if isinstance(it, Term) else 1.0 * it for it in inputs))
        )


def terms(*vectors: str) -> Iterator[Any]:
    """The four floats of each vec4."""
    return (Term(f"{vector}.{part}") for vector in vectors for part in "xyzw")
