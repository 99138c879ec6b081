"""Training: Muon for the convolutions, Adam for the rest, and a running mean that plays."""

import copy

import torch
import torch.nn.functional as F
from torch import Tensor

from job import Job
from network import Network
from replay import Replay

FLAGS_NIBBLE = 8
LOSS_NAMES = ("policy", "score", "draw")
LOSS_WEIGHTS = (1.0, 4.0, 1.0)
MUON_RATE = 0.008
MUON_DECAY = 0.03
ADAM_RATE = 0.002
MOMENTUM = 0.95
PLAYER_LAG_STEPS = 100


def orthogonalise(matrices: Tensor) -> Tensor:
    """Brings every singular value near 1, by Muon's Newton-Schulz iteration."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        x = torch.baddbmm(x, factor, x, beta=3.4445)
    return x


def divergences(network: Network, replay: Replay) -> Tensor:
    """Each loss above that of a perfect answer, added over one batch."""
    nibbles, policy, values = replay.draw()
    policy_logits, value_logits = network(network.embed(nibbles))
    is_left_out = nibbles[..., FLAGS_NIBBLE].flatten(1) & 1 == 0
    log_policy = policy_logits.masked_fill(is_left_out, -1e4).log_softmax(1)
    policy_loss = (policy.xlogy(policy) - policy * log_policy).sum()
    values = values.clamp(0, 1)
    value_losses = F.binary_cross_entropy_with_logits(value_logits, values, reduction="none")
    value_losses = value_losses + values.xlogy(values) + (1 - values).xlogy(1 - values)
    return torch.cat([policy_loss[None], value_losses.sum(0)])


class Learner:
    def __init__(self, network: Network, replays: list[Replay]) -> None:
        device = network.trunk.device
        self.network = network
        self.player = copy.deepcopy(network).requires_grad_(False)
        self.replays = replays
        self.batch = sum(replay.batch for replay in replays)
        self.steps = 0
        self.loss_weights = torch.tensor(LOSS_WEIGHTS, device=device)
        self.recent_losses = torch.zeros(len(LOSS_NAMES), device=device)
        self.momentum = torch.zeros_like(network.trunk)
        # The rates are tensors, so that the recorded graph sees them change.
        self.muon_rate = torch.zeros((), device=device)
        self.adam_rate = torch.zeros((), device=device)
        others = [p for p in network.parameters() if p is not network.trunk]
        options = {"capturable": True, "fused": True} if device.type == "cuda" else {}
        self.adam = torch.optim.AdamW(others, self.adam_rate, (0.9, 0.99), **options)
        self.job = Job(self.step, device)

    def set_pace(self, share: float) -> None:
        """Sets the learning rates to a share of their highest."""
        self.muon_rate.fill_(MUON_RATE * share)
        self.adam_rate.fill_(ADAM_RATE * share)

    def train(self, steps: int) -> None:
        self.job.wait()
        for _ in range(steps):
            self.job.start()
        self.steps += steps

    def step(self) -> None:
        self.network.zero_grad(set_to_none=True)
        # A sum, because the gradients of a mean would be too small for half precision.
        losses = sum(divergences(self.network, replay) for replay in self.replays)
        (losses * self.loss_weights).sum().backward()
        with torch.no_grad():
            for parameter in self.network.parameters():
                parameter.grad.nan_to_num_(0, 0, 0)
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), self.batch)
            self.adam.step()
            self.muon_step()
            pairs = zip(self.player.parameters(), self.network.parameters(), strict=True)
            for mean, parameter in pairs:
                mean.lerp_(parameter, 1 / PLAYER_LAG_STEPS)
            self.recent_losses.lerp_(losses / self.batch, 0.02)

    def muon_step(self) -> None:
        trunk = self.network.trunk
        self.momentum.lerp_(trunk.grad, 1 - MOMENTUM)
        direction = orthogonalise(trunk.grad.lerp(self.momentum, MOMENTUM).flatten(2))
        trunk -= self.muon_rate * (direction.view_as(trunk) + MUON_DECAY * trunk)
