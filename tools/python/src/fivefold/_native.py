"""The shared library: the four functions of fivefold.h, and those of referee.cpp."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_void_p
from importlib.resources import files
from typing import Any

_PATH = str(
    files("fivefold") / ("libfivefold.dll" if sys.platform == "win32" else "libfivefold.so")
)
# The first releases the interpreter's lock during a call. The second keeps it, which is quicker
# and lets no two threads change a game at once.
_UNLOCKED = ctypes.CDLL(_PATH)
_LOCKED = ctypes.PyDLL(_PATH)

Listener = ctypes.CFUNCTYPE(None, c_char_p, c_void_p)


def _function(library: ctypes.CDLL, name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    function = library[f"fivefold_{name}"]
    function.restype, function.argtypes = result, arguments
    return function


engine_open = _function(_UNLOCKED, "open", c_void_p, c_char_p, Listener, c_void_p)
engine_call = _function(_UNLOCKED, "call", c_char_p, c_void_p, c_char_p)
engine_stop = _function(_LOCKED, "stop", None, c_void_p)
engine_close = _function(_UNLOCKED, "close", None, c_void_p)

referee_open = _function(_LOCKED, "referee_open", c_void_p, c_char_p)
referee_copy = _function(_LOCKED, "referee_copy", c_void_p, c_void_p)
referee_close = _function(_LOCKED, "referee_close", None, c_void_p)
referee_play = _function(_LOCKED, "referee_play", c_char_p, c_void_p, c_char_p)
referee_undo = _function(_LOCKED, "referee_undo", c_char_p, c_void_p)
referee_status = _function(_LOCKED, "referee_status", c_int, c_void_p)
referee_stones = _function(_LOCKED, "referee_stones", None, c_void_p, c_char_p)
referee_legal_cells = _function(_LOCKED, "referee_legal_cells", c_char_p, c_void_p, c_char_p)
referee_position = _function(_LOCKED, "referee_position", c_char_p, c_void_p)
referee_cell_names = _function(_LOCKED, "referee_cell_names", c_char_p, c_void_p)


class Owned(c_void_p):
    """A pointer that is freed with its last reference, and so never while it is in use."""

    def __init__(self, address: int | None, free: Callable[..., None]) -> None:
        super().__init__(address)
        self._free = free
        if address is None:
            raise MemoryError

    def __del__(self) -> None:
        self._free(self)
