#!/usr/bin/env python3
"""Compares engines' speeds through the protocol. Each position goes to a new process."""

import argparse
import re
import shlex
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OPENINGS = ROOT / "src/openings/builtin/freestyle15.txt"
FORCED_WINS = ROOT / "tests/data/forced-wins.txt"
RULES = {"freestyle": 0, "renju": 4, "caro": 9}


def board(moves: str) -> list[str]:
    cells = re.findall(r"([a-z])(\d+)", moves)
    return [
        f"{ord(column) - ord('a')},{int(row) - 1},{1 + (len(cells) - index) % 2}"
        for index, (column, row) in enumerate(cells)
    ]


def ask(engine: str, commands: list[str]) -> tuple[str, float]:
    """What the engine says up to its move, and the seconds from its launch to that."""
    start = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(engine), stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        print(*commands, sep="\n", file=process.stdin, flush=True)
        said = ""
        for line in process.stdout:
            if re.fullmatch(r"\d+,\d+\s*", line):
                seconds = time.perf_counter() - start
                process.communicate("END\n")
                return said, seconds
            said += line
    raise SystemExit(f"speed.py: {engine} made no move")


def nodes_a_second(engine: str, moves: str, threads: int) -> int:
    """As the engine reports it last, in Fivefold's words or Rapfi's."""
    settings = ["START 15", "INFO timeout_turn 1000", f"INFO thread_num {threads}"]
    said, _ = ask(engine, [*settings, "BOARD", *board(moves), "DONE"])
    speeds = re.findall(r"(?:nps|Speed) (\d+)([KM]?)", said)
    if not speeds:
        raise SystemExit(f"speed.py: {engine} reported no speed")
    number, unit = speeds[-1]
    return int(number) * {"": 1, "K": 1_000, "M": 1_000_000}[unit]


def launch_ms(engine: str, moves: str, rule: int) -> float:
    settings = ["START 15", f"INFO rule {rule}", "INFO timeout_turn 0"]
    return 1000 * ask(engine, [*settings, "BOARD", *board(moves), "DONE"])[1]


def announces_win(engine: str, row: str) -> bool:
    rule, size, moves = row.split()
    settings = [f"START {size}", f"INFO rule {rule}", "INFO timeout_turn 250"]
    said, _ = ask(engine, [*settings, "yxboard", *board(moves), "DONE", "yxnbest 1"])
    return re.search(r"[Ee]val \+M", said) is not None


def report(title: str, engines: list[str], figures: list[float]) -> None:
    print(title, flush=True)
    for engine, figure in zip(engines, figures, strict=True):
        print(f"{figure:12,.0f}  {engine}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="+", metavar="ENGINE", help="a command line")
    engines = parser.parse_args().engines
    openings = OPENINGS.read_text().split()[:40]

    # The engines take turns, so that a slow minute of the machine costs them alike.
    runs = [(engine, threads) for engine in engines for threads in (1, 2)]
    speeds = [[nodes_a_second(engine, moves, n) for engine, n in runs] for moves in openings]
    means = [statistics.fmean(column) for column in zip(*speeds, strict=True)]
    report("Nodes a second, one thread", engines, means[0::2])
    report("Nodes a second, two threads", engines, means[1::2])

    rows = FORCED_WINS.read_text().splitlines()
    wins = [[announces_win(engine, row) for engine in engines] for row in rows]
    totals: list[float] = [sum(column) for column in zip(*wins, strict=True)]
    report(f"Forced wins announced in 250 ms, of {len(rows)}", engines, totals)

    for name, rule in RULES.items():
        times = [launch_ms(engines[0], moves, rule) for moves in openings[:15]]
        report(f"Milliseconds to the first move, {name}", engines[:1], [statistics.median(times)])


if __name__ == "__main__":
    main()
