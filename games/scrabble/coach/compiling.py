"""How this package's inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compiles on the first call, and keeps the machine code for later processes.

    The function may not allocate: leaving out reference counts shortens the first compilation.
    Numba renews its cache only when the function's own file changes, so clear `__pycache__`
    after changing a constant that such a function imports.
    """
    options: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written.
        return cast(Function, numba.njit(**options)(function))
