"""Network.embed as one GPU kernel, for play, where no gradient is needed."""

import torch
import triton
import triton.language as tl
from torch import Tensor

CELLS_A_PROGRAM = 64


@triton.jit
def add_rows(
    cells: tl.tensor,
    table: tl.tensor,
    out: tl.tensor,
    count: tl.tensor,
    BYTES: tl.constexpr,
    CHANNELS: tl.constexpr,
    CELLS: tl.constexpr,
) -> None:
    cell = (tl.program_id(0) * CELLS + tl.arange(0, CELLS))[:, None]
    channel = tl.arange(0, CHANNELS)[None, :]
    total = tl.zeros((CELLS, CHANNELS), tl.float32)
    for byte in tl.static_range(BYTES):
        row = tl.load(cells + cell * BYTES + byte, cell < count, 0).to(tl.int32) + 256 * byte
        total += tl.load(table + row * CHANNELS + channel)
    tl.store(out + cell * CHANNELS + channel, tl.maximum(total, 0).to(tl.float16), cell < count)


def embed_cells(cells: Tensor, embedding: Tensor) -> Tensor:
    byte_table = (embedding[1::2, :, None] + embedding[0::2, None, :]).half().contiguous()
    channels = embedding.shape[-1]
    out = torch.empty(*cells.shape[:-1], channels, dtype=torch.half, device=cells.device)
    count = out.numel() // channels
    add_rows[(triton.cdiv(count, CELLS_A_PROGRAM),)](
        cells, byte_table, out, count, cells.shape[-1], channels, CELLS_A_PROGRAM
    )
    return out
