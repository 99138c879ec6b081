#!/usr/bin/env python3
"""Prints the figures of docs/openings.md that depend on the network."""

import argparse
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

BUILT_IN = Path(__file__).resolve().parent.parent / "src/openings/builtin"
EVEN = (0.38, 0.62)


def ask(fivefold: Path, *arguments: str) -> Any:
    return json.loads(subprocess.check_output([fivefold, *arguments, "--json"]))


def count_even(fivefold: Path, league: Path, count: int, nodes: int) -> int:
    """How many of the first openings in the file are even. Its name is its rule and size."""
    rule, size = re.findall(r"\D+|\d+", league.stem)
    flags = ["--rule", rule, "--size", size, "--lines", "1", "--nodes", str(nodes)]

    def is_even(moves: str) -> bool:
        chance: float = ask(fivefold, "analyse", moves, *flags)["lines"][0]["win_chance"]
        return EVEN[0] <= chance <= EVEN[1]

    with ThreadPoolExecutor() as pool:
        return sum(pool.map(is_even, league.read_text().split()[:count]))


def chance_of_black(fivefold: Path, moves: str, nodes: int) -> float:
    answer = ask(fivefold, "analyse", moves, "--opening-rule", "rif", "--nodes", str(nodes))
    chances: dict[str, float] = {row["choice"]: row["win_chance"] for row in answer["choices"]}
    return chances["take-black"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", type=Path, help="the program")
    parser.add_argument("--count", type=int, default=100, help="openings of each league")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="for each of those")
    parser.add_argument("--named-nodes", type=int, default=4_000_000, help="for a renju opening")
    options = parser.parse_args()
    fivefold = options.fivefold.resolve()
    for league in sorted(BUILT_IN.glob("*.txt")):
        even = count_even(fivefold, league, options.count, options.nodes)
        print(f"{league.stem}: {even} of {options.count} are even", flush=True)
    for opening in ask(fivefold, "openings", "--named")["openings"]:
        chance = chance_of_black(fivefold, opening["moves"], options.named_nodes)
        print(f"{opening['name']}: {chance:.0%}", flush=True)


if __name__ == "__main__":
    main()
