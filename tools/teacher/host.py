"""The games and their searches, which run in C++ behind host.h."""

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_int64, c_uint64, c_void_p
from pathlib import Path

import torch
from torch import Tensor

from job import Job
from network import CELL_BYTES, Network

THREADS_A_LANE = 8


class Tally(ctypes.Structure):
    _fields_ = [
        (name, c_int64)
        for name in ("games", "draws", "moves", "labels", "open_labels", "wild_labels")
    ]


class Host:
    def __init__(self, library: Path, candidates: int, visits: int, seed: int) -> None:
        self.library = ctypes.CDLL(str(library.resolve()))
        for name, result, arguments in [
            ("create", c_void_p, [c_int, c_int, c_uint64]),
            ("destroy", None, [c_void_p]),
            ("add_lane", c_int, [c_void_p, c_int, c_int, c_int, c_void_p, c_void_p]),
            ("start", None, [c_void_p, c_int]),
            ("finish", c_int64, [c_void_p, c_int, c_char_p, POINTER(c_void_p)]),
            ("tally", POINTER(Tally), [c_void_p]),
        ]:
            function = getattr(self.library, "teacher_" + name)
            function.restype, function.argtypes = result, arguments
        self.handle = self.library.teacher_create(candidates, visits, seed)

    def tally(self) -> dict[str, int]:
        totals = self.library.teacher_tally(self.handle).contents
        return {name: getattr(totals, name) for name, *_ in Tally._fields_}

    def close(self) -> None:
        """Waits for the threads, which write to the lanes' memory."""
        self.library.teacher_destroy(self.handle)


class Lane:
    """One batch, which goes back and forth between the search and the network."""

    def __init__(self, host: Host, player: Network, side: int, rows_each: int) -> None:
        device = player.trunk.device
        pinned = device.type == "cuda"
        self.host = host
        self.side = side
        self.rows = THREADS_A_LANE * rows_each
        shape = (self.rows, side, side, CELL_BYTES)
        inputs = torch.zeros(shape, dtype=torch.uint8, pin_memory=pinned)
        outputs = torch.zeros(self.rows, side * side + 2, pin_memory=pinned)
        self.number = host.library.teacher_add_lane(
            host.handle, side, THREADS_A_LANE, rows_each, inputs.data_ptr(), outputs.data_ptr()
        )

        def evaluate() -> None:
            outputs.copy_(player.answer(inputs.to(device, non_blocking=True)), non_blocking=True)

        self.job = Job(evaluate, device)

    def start_search(self) -> None:
        self.job.wait()
        self.host.library.teacher_start(self.host.handle, self.number)

    def start_network(self, folder: Path) -> Tensor:
        """Saves the games that have ended, and returns their samples, good until the next call."""
        address = c_void_p()
        size = self.host.library.teacher_finish(
            self.host.handle, self.number, bytes(folder), ctypes.byref(address)
        )
        if size < 0:
            raise OSError(f"cannot save games in {folder}")
        self.job.start()
        if size == 0:
            return torch.empty(0, dtype=torch.uint8)
        memory = (ctypes.c_uint8 * size).from_address(address.value)
        return torch.frombuffer(memory, dtype=torch.uint8)
