"""Work that is repeated on the same tensors."""

from collections.abc import Callable

import torch


class Job:
    """On a GPU, a CUDA graph with a stream of its own. On a CPU, a plain call."""

    def __init__(self, work: Callable[[], None], device: torch.device) -> None:
        self.work = work
        self.graph = None
        if device.type != "cuda":
            return
        self.stream = torch.cuda.Stream()
        self.done = torch.cuda.Event(blocking=True)
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            for _ in range(2):  # cuDNN picks its kernels, and the optimiser makes its state
                work()
        self.graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self.graph, stream=self.stream):
            work()

    def start(self) -> None:
        if self.graph is None:
            self.work()
            return
        with torch.cuda.stream(self.stream):
            self.graph.replay()
            self.done.record()

    def wait(self) -> None:
        if self.graph is not None:
            self.done.synchronize()
