"""Carries requests to one engine of the library, in a way that Ctrl-C can interrupt."""

import json
import operator
import os
import queue
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, cast

from . import _native

_CLOSED = "the engine is closed"


class Error(ValueError):
    """Fivefold has refused a request or a move. The message names the cause."""


def _plain(value: Any) -> Any:
    """For what JSON lacks: a path, or an integer of NumPy's."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "__index__"):
        return operator.index(value)
    raise TypeError(f"Fivefold cannot take a value of the type {type(value).__name__}")


def encode(message: Mapping[str, Any]) -> bytes:
    return json.dumps(message, default=_plain, allow_nan=False).encode()


class _Call(threading.Thread):
    """Python handles a signal only between two of its own steps, so the caller must not be the one
    that waits inside the library. A thread for each call also survives a fork, as no pool would."""

    def __init__(self, engine: _native.Owned, turn: threading.Lock, request: bytes) -> None:
        super().__init__(name="fivefold")
        self.engine, self.turn, self.request = engine, turn, request
        self.events: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.caller = threading.current_thread()
        self.is_wanted = True
        self.is_stopped = False
        self.is_running = False
        self.ending = threading.Lock()  # keeps a stop from reaching the next call

    def run(self) -> None:
        with self.turn:
            self.is_running = True
            reply = _native.engine_call(self.engine, self.request) if self.is_wanted else b""
            with self.ending:
                self.is_running = False
        self.events.put(reply or encode({"error": _CLOSED}))

    def next_event(self) -> dict[str, Any]:
        while True:
            if self.is_stopped:
                self.repeat_stop()
            try:  # On Windows, no signal ends a wait.
                return cast("dict[str, Any]", json.loads(self.events.get(timeout=0.1)))
            except queue.Empty:
                continue

    def abandon(self) -> None:
        self.is_wanted = False
        while self.is_running:
            self.repeat_stop()
            time.sleep(0.001)

    def repeat_stop(self) -> None:
        """The library forgets a stop that comes before the call."""
        with self.ending:
            if self.is_running:
                _native.engine_stop(self.engine)


def _hear(event: bytes, _context: None) -> None:
    cast("_Call", threading.current_thread()).events.put(event)


_LISTENER = _native.Listener(_hear)


class Channel:
    def __init__(self, **settings: Any) -> None:
        address = _native.engine_open(encode(settings), _LISTENER, None)
        self._engine: _native.Owned | None = _native.Owned(address, _native.engine_close)
        self._turn = threading.Lock()
        self._calls: set[_Call] = set()  # those that run or wait
        self.call("stop", {})  # raises what is wrong with the settings

    def call(
        self, name: str, keys: Mapping[str, Any], on_progress: Callable[[Any], object] | None = None
    ) -> Any:
        if (engine := self._engine) is None:
            raise Error(_CLOSED)
        if any(other.caller is threading.current_thread() for other in self._calls.copy()):
            raise Error("on_progress may stop its engine, but not call it")
        request = encode({**keys, "call": name, "progress": on_progress is not None})
        call = _Call(engine, self._turn, request)
        try:
            self._calls.add(call)
            if self._engine is None:  # closed since the look above
                raise Error(_CLOSED)
            call.start()
            while "progress" in (event := call.next_event()) and on_progress is not None:
                on_progress(event["progress"])
        finally:
            self._calls.discard(call)
            call.abandon()
        if "error" in event:
            raise Error(event["error"])
        return event["answer"]

    def stop(self) -> None:
        for call in self._calls.copy():
            call.is_stopped = True
        _native.engine_stop(self._engine)

    def close(self) -> None:
        self._engine = None
        calls = self._calls.copy()
        for call in calls:  # first all, or one that waits would start as the running one ends
            call.is_wanted = False
        for call in calls:
            call.abandon()
