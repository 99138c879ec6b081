"""The teacher's network: a small ResNet over the cell bytes that encoding.h describes."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

CELL_BYTES = 5
NIBBLES = 2 * CELL_BYTES
ONE, SAME = [1, 1], [1, 1]  # stride or dilation, and padding


class FusedConvolution(torch.autograd.Function):
    """Convolution, bias, skip connection and ReLU in one pass over the GPU's memory."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None) -> Tensor:
        if skip is None:
            y = torch.cudnn_convolution_relu(x, weight, bias, ONE, SAME, ONE, 1)
        else:
            y = torch.cudnn_convolution_add_relu(x, weight, skip, 1, bias, ONE, SAME, ONE, 1)
        ctx.save_for_backward(x, weight, y)
        return y

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        x, weight, y = ctx.saved_tensors
        grad = grad.contiguous(memory_format=torch.channels_last)
        grad = torch.ops.aten.threshold_backward(grad, y, 0)
        x_grad, weight_grad, _ = torch.ops.aten.convolution_backward(
            grad, x, weight, None, ONE, SAME, ONE, False, [0, 0], 1, [True, True, False]
        )
        # In two stages, because one sum into so few numbers leaves most of the GPU idle.
        bias_grad = grad.permute(0, 2, 3, 1).sum(0).sum((0, 1))
        return (x_grad, weight_grad, bias_grad, grad if ctx.needs_input_grad[3] else None)


def convolve(x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None = None) -> Tensor:
    if x.is_cuda:
        return FusedConvolution.apply(x, weight, bias, skip)
    y = F.conv2d(x, weight, bias, padding=1)
    return F.relu(y if skip is None else y + skip)


def split_nibbles(cells: Tensor) -> Tensor:
    return torch.stack([cells & 15, cells >> 4], -1).flatten(-2)


def pool(x: Tensor) -> Tensor:
    """The mean and the maximum of each channel over the board."""
    cells = x.permute(0, 2, 3, 1).flatten(1, 2)
    highest = cells.max(1).values if x.requires_grad else cells.amax(1)  # whichever is faster
    return torch.cat([cells.mean(1), highest], 1).float()


class Network(nn.Module):
    """Has no normalisation: each block starts as the identity, and Muon keeps the steps even."""

    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.embedding = nn.Parameter(0.2 * torch.randn(NIBBLES, 16, channels))
        trunk = torch.randn(2 * blocks, channels, 3, 3, channels) * (2 / (9 * channels)) ** 0.5
        trunk[1::2] = 0
        self.trunk = nn.Parameter(trunk)
        self.biases = nn.Parameter(torch.zeros(2 * blocks, channels))
        self.overview = nn.Sequential(
            nn.Linear(2 * channels, channels), nn.ReLU(), nn.Linear(channels, channels)
        )
        self.policy = nn.Parameter(torch.zeros(8, channels))  # tensor cores want 8 rows; 1 is used
        self.value = nn.Sequential(nn.Linear(2 * channels, 128), nn.ReLU(), nn.Linear(128, 2))

    def embed(self, nibbles: Tensor) -> Tensor:
        """As a matrix product, whose gradient is much faster than that of a look-up."""
        dtype = torch.half if nibbles.is_cuda else torch.float
        one_hot = nibbles[..., None] == torch.arange(16, device=nibbles.device, dtype=torch.uint8)
        return F.relu(one_hot.flatten(-2).to(dtype) @ self.embedding.flatten(0, 1).to(dtype))

    def forward(self, embedded: Tensor) -> tuple[Tensor, Tensor]:
        """From [batch, side, side, channels] to logits: of each cell, and of score and draw."""
        x = embedded.permute(0, 3, 1, 2)
        weights = self.trunk.to(x.dtype).permute(0, 1, 4, 2, 3).unbind()
        biases = self.biases.to(x.dtype).unbind()
        for layer in range(0, len(weights), 2):
            inner = convolve(x, weights[layer], biases[layer])
            if layer == len(weights) // 4 * 2:
                x = x + self.overview(pool(inner)).to(x.dtype)[:, :, None, None]
            x = convolve(inner, weights[layer + 1], biases[layer + 1], x)
        policy = F.linear(x.permute(0, 2, 3, 1), self.policy.to(x.dtype))
        return policy[..., 0].flatten(1).float(), self.value(pool(x))

    @torch.no_grad()
    def answer(self, cells: Tensor) -> Tensor:
        """From the search's inputs to the outputs that it reads."""
        if cells.is_cuda:
            from lookup import embed_cells  # Triton comes only with a GPU build of PyTorch

            embedded = embed_cells(cells, self.embedding)
        else:
            embedded = self.embed(split_nibbles(cells))
        policy, values = self(embedded)
        return torch.cat([policy, values.sigmoid()], 1).nan_to_num(0.5)
