"""Trains the teacher on its own games for a set time, and saves them with their labels."""

import argparse
import itertools
import sys
import time
from pathlib import Path
from typing import NoReturn

import numpy
import torch

from host import Host, Lane
from learner import LOSS_NAMES, Learner
from network import Network
from replay import Replay

CHECKPOINT_VERSION = 1
LANE_SIDES = (15, 15, 15, 20) * 2
SEARCHING_LANES = 3
WARM_UP_STEPS = 200
# Over the share of the time that has passed. Learning comes first, and labelling last.
PROGRESS = (0.0, 0.15, 0.55, 0.65, 1.0)
PACE = (1.0, 1.0, 0.1, 0.05, 0.02)
USES_OF_A_SAMPLE = (4.0, 3.0, 3.0, 0.8, 0.4)


def refuse(reason: str) -> NoReturn:
    print(f"teach.py: {reason}", file=sys.stderr)
    sys.exit(2)


def positive(text: str) -> int:
    if int(text) <= 0:
        raise argparse.ArgumentTypeError("must be above 0")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("library", type=Path, help="the built fivefold-teacher library")
    add("folder", type=Path, help="where games and checkpoints go")
    add("--seconds", type=positive, default=1500, help="length of the whole schedule")
    add("--part-seconds", type=positive, default=20, help="time for each subfolder of games")
    add("--blocks", type=positive, default=8, help="residual blocks")
    add("--channels", type=int, choices=(16, 32, 64, 128, 256), default=64, help="their width")
    add("--candidates", type=positive, default=5, help="moves searched at the root")
    add("--visits", type=positive, default=20, help="new visits for each move")
    add("--rows", type=positive, default=512, help="positions from each thread in a batch")
    add("--batch", type=positive, default=1024, help="samples in a training step")
    add("--replay", type=positive, default=6_000_000, help="samples kept, about 1.6 KB each")
    add("--seed", type=positive, default=1, help="for the first weights and the openings")
    return parser.parse_args()


class Run:
    """Goes on from the folder's checkpoint if there is one."""

    def __init__(self, options: argparse.Namespace) -> None:
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.options = options
        self.checkpoint = options.folder / "teacher.pt"
        self.part = 0
        network = Network(options.blocks, options.channels).to(device)
        if self.checkpoint.exists():
            self.load(network)
        self.replays = {}
        for side in sorted(set(LANE_SIDES)):
            share = LANE_SIDES.count(side) / len(LANE_SIDES)
            capacity, batch = (max(1, int(share * n)) for n in (options.replay, options.batch))
            self.replays[side] = Replay(side, capacity, batch, device)
        self.learner = Learner(network, list(self.replays.values()))
        seed = options.seed << 20 | self.part
        self.host = Host(options.library, options.candidates, options.visits, seed)
        self.lanes = [Lane(self.host, self.learner.player, n, options.rows) for n in LANE_SIDES]
        self.steps_due = 0.0
        self.evaluations = 0

    def play(self) -> None:
        try:
            for lane in self.lanes[:SEARCHING_LANES]:
                lane.start_search()
            while self.part * self.options.part_seconds < self.options.seconds:
                before = self.totals()
                self.play_part()
                self.part += 1
                self.save()
                self.report({name: total - before[name] for name, total in self.totals().items()})
        finally:
            self.host.close()

    def play_part(self) -> None:
        folder = self.options.folder / f"part-{self.part:04}"
        start = time.monotonic()
        while (elapsed := time.monotonic() - start) < self.options.part_seconds:
            progress = (self.part * self.options.part_seconds + elapsed) / self.options.seconds
            warmth = min(1, self.learner.steps / WARM_UP_STEPS)
            self.learner.set_pace(warmth * float(numpy.interp(progress, PROGRESS, PACE)))
            self.turn_lanes(folder, float(numpy.interp(progress, PROGRESS, USES_OF_A_SAMPLE)))

    def turn_lanes(self, folder: Path, uses: float) -> None:
        """Takes every lane through the search and the network once, and trains on the way."""
        later_lanes = itertools.islice(itertools.cycle(self.lanes), SEARCHING_LANES, None)
        for lane, later_lane in zip(self.lanes, later_lanes, strict=False):
            replay = self.replays[lane.side]
            count = replay.count
            replay.add(lane.start_network(folder))
            later_lane.start_search()
            self.evaluations += lane.rows
            self.steps_due += uses * (replay.count - count) / self.learner.batch
        if all(replay.count >= 10 * replay.batch for replay in self.replays.values()):
            self.learner.train(int(self.steps_due))
        self.steps_due %= 1

    def load(self, network: Network) -> None:
        try:
            saved = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            version, self.part, weights = saved["version"], saved["parts"], saved["weights"]
        except Exception:  # unpickling can raise nearly anything
            refuse(f"{self.checkpoint} is damaged or not a checkpoint")
        if version != CHECKPOINT_VERSION:
            refuse(f"{self.checkpoint} is from a later release")
        if weights["trunk"].shape != network.trunk.shape:
            layers, channels = weights["trunk"].shape[:2]
            refuse(f"{self.checkpoint} needs --blocks {layers // 2} --channels {channels}")
        network.load_state_dict(weights)

    def save(self) -> None:
        unfinished = self.checkpoint.with_suffix(".tmp")
        saved = {"version": CHECKPOINT_VERSION, "parts": self.part}
        torch.save({**saved, "weights": dict(self.learner.player.state_dict())}, unfinished)
        unfinished.replace(self.checkpoint)

    def totals(self) -> dict[str, int]:
        return {**self.host.tally(), "evaluations": self.evaluations, "steps": self.learner.steps}

    def report(self, made: dict[str, int]) -> None:
        games, labels = max(1, made["games"]), max(1, made["labels"])
        losses = zip(LOSS_NAMES, self.learner.recent_losses.tolist(), strict=True)
        print(
            f"part {self.part - 1}: {made['evaluations'] // self.options.part_seconds} evals/s,",
            f"{made['steps']} steps, {made['labels']} labels",
            f"({made['open_labels'] / labels:.0%} open, {made['wild_labels'] / labels:.1%} wild),",
            f"{made['moves'] / games:.1f} moves, {made['draws'] / games:.1%} draws;",
            *(f"{name} {loss:.4f}" for name, loss in losses),
            flush=True,
        )


def main() -> None:
    options = parse_options()
    if not options.library.is_file():
        refuse(f"there is no library at {options.library}")
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.backends.cudnn.benchmark = True
    torch.backends.cuda.matmul.allow_tf32 = True
    try:
        Run(options).play()
    except OSError as error:
        sys.exit(f"teach.py: {error}")


if __name__ == "__main__":
    main()
