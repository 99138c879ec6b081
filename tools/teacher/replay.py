"""The latest samples of one board size, kept on the training device."""

import torch
from torch import Tensor

from network import CELL_BYTES, NIBBLES, split_nibbles

WINDOW_SHARE = 0.25  # of all samples so far; older ones come from too weak a player


def symmetries(side: int) -> tuple[Tensor, Tensor]:
    """For each of the eight: where each cell comes from, and where each nibble does."""
    cells, nibbles = [], []
    for number in range(8):
        grid = torch.arange(side * side).view(side, side)
        row, column, diagonal, antidiagonal = range(4)
        if number & 1:
            grid, row, column = grid.T, column, row
        for axis in (0, 1):
            if number & (2 << axis):
                grid, diagonal, antidiagonal = grid.flip(axis), antidiagonal, diagonal
        lines = torch.tensor([row, column, diagonal, antidiagonal])
        cells.append(grid.flatten())
        nibbles.append(torch.cat([lines, lines + 4, torch.arange(8, NIBBLES)]))
    return torch.stack(cells), torch.stack(nibbles)


class Replay:
    def __init__(self, side: int, capacity: int, batch: int, device: torch.device) -> None:
        self.side = side
        self.batch = batch
        self.count = 0
        row_bytes = (CELL_BYTES + 1) * side * side + 8
        self.rows = torch.zeros(capacity, row_bytes, dtype=torch.uint8, device=device)
        self.stored = torch.zeros((), dtype=torch.long, device=device)  # `count`, for CUDA graphs
        self.cell_orders, self.nibble_orders = (order.to(device) for order in symmetries(side))

    def add(self, samples: Tensor) -> None:
        rows = samples.view(-1, self.rows.shape[1])
        while len(rows):
            start = self.count % len(self.rows)
            fitting = min(len(rows), len(self.rows) - start)
            self.rows[start : start + fitting].copy_(rows[:fitting])
            self.count += fitting
            rows = rows[fitting:]
        self.stored.fill_(self.count)

    def draw(self) -> tuple[Tensor, Tensor, Tensor]:
        """Random samples, each turned at random: nibbles, policy, and score with draw chance."""
        area, device = self.side**2, self.rows.device
        stored = self.stored.clone()
        window = (WINDOW_SHARE * stored + 100 * self.batch).minimum(stored)
        ages = torch.rand(self.batch, device=device) * window.clamp(max=0.99 * len(self.rows))
        rows = self.rows[(stored - 1 - ages.long()) % len(self.rows)]
        cells, roots, values = rows.split([CELL_BYTES * area, area, 8], 1)

        turn = torch.randint(8, (self.batch,), device=device)
        cell_order = self.cell_orders[turn]
        order = cell_order[:, :, None] * NIBBLES + self.nibble_orders[turn][:, None, :]
        nibbles = split_nibbles(cells).gather(1, order.flatten(1))
        policy = roots.gather(1, cell_order).float().square()
        return (
            nibbles.view(-1, self.side, self.side, NIBBLES),
            policy / policy.sum(1, keepdim=True).clamp(min=1),
            values.contiguous().view(torch.float),
        )
