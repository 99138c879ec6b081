"""Usage: measure.py PATH/TO/fivefold

Measures the installed package: its search against that program's, two engines against one, and
the referee. Each figure is the best of several rounds, because other work can only slow one down.
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from fivefold import Engine, Game

ROUNDS = 5
MOVES = "h8h9j11"
NODES = 1_000_000
HASH_MB = 16


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def native_seconds(program: str, count: int) -> float:
    """Of the slowest of that many processes, as it reports them, and so without its start."""
    flags = ["--json", "--lines", "1", "--nodes", str(NODES), "--hash-mb", str(HASH_MB)]
    with ThreadPoolExecutor(count) as pool:
        outputs = pool.map(subprocess.check_output, count * [[program, "analyse", MOVES, *flags]])
        return max(float(json.loads(output)["time_ms"]) for output in outputs) / 1000


def python_seconds(count: int) -> float:
    """Until that many engines, each on a thread, have all returned the same search."""
    engines = [Engine(hash_mb=HASH_MB) for _ in range(count)]
    for engine in engines:
        engine.analyse(MOVES, nodes=1)  # arranges the network
    search = partial(Engine.analyse, position=MOVES, lines=1, nodes=NODES)
    with ThreadPoolExecutor(count) as pool:
        return seconds(lambda: list(pool.map(search, engines)))


def random_games(rule: str) -> list[Game]:
    games = [Game(rule) for _ in range(300)]
    choose = random.Random(1).choice
    for game in games:
        while not game.over:
            game.play(choose(game.legal_moves()))
    return games


def replay(rule: str, records: list[list[str]]) -> None:
    for record in records:
        game = Game(rule)
        for move in record:
            game.play(move)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    ways: tuple[Callable[[int], float], ...] = (
        partial(native_seconds, sys.argv[1]),
        python_seconds,
    )
    rounds = [[way(count) for way in ways for count in (1, 2)] for _ in range(ROUNDS)]
    native, native_two, one, two = map(min, zip(*rounds, strict=True))
    print(f"a search: {native:.3f} s natively and {one:.3f} s here, or {native / one:.1%} as fast")
    print(f"two engines on two threads: {2 * one / two:.2f} times one")
    print(f"two native processes: {2 * native / native_two:.2f} times one")
    for rule in ("freestyle", "renju"):
        records = [game.moves for game in random_games(rule)]
        uses: dict[str, Callable[[], object]] = {
            "play alone": partial(replay, rule, records),
            "with over and legal_moves": partial(random_games, rule),
        }
        for name, work in uses.items():
            speed = sum(map(len, records)) / min(seconds(work) for _ in range(3))
            print(f"Game, {rule}, {name}: {speed:,.0f} moves a second")


if __name__ == "__main__":
    main()
