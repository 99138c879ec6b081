#!/usr/bin/env python3
"""Measures the Elo between neighbouring levels, and prints src/service/levels.json."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

# The games of each level against the one before it. A step up makes a game three times as long.
GAMES = {10: 400, 20: 400, 30: 400, 40: 400, 50: 300, 60: 200, 70: 100, 80: 40, 90: 40, 100: 30}
STEP = 10
NODES = 500_000  # for a move, so that no clock plays a part; only level 100 would use more
MOVE_LIMIT = 120


def measure(programs: Path, level: int, games: int) -> dict[str, int | None]:
    """Plays the level against the one before it. A bound is None if the match gives none."""
    command = [str(programs / "fivefold"), "match"]
    for strength in (level, level - STEP):
        command += [shlex.quote(str(programs / "pbrain-fivefold"))]
        command += ["--engine-info", f"strength={strength}", "--engine-info", f"seed={strength}"]
    command += ["--games", str(games), "--nodes", str(NODES), "--move-limit", str(MOVE_LIMIT)]
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "match"
        subprocess.run([*command, "--out", str(out)], check=True, stdout=subprocess.DEVNULL)
        pairing = json.loads((out / "summary.json").read_text())["pairings"][0]
    figures = {"step": pairing["elo"], "step_low": pairing["elo_low"]}
    figures["step_high"] = pairing["elo_high"]
    if figures["step"] is None:
        raise SystemExit(f"levels.py: one side won all games at level {level}; raise --times")
    rounded = {key: None if elo is None else round(elo) for key, elo in figures.items()}
    return {"strength": level, **rounded, "games": games}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder with fivefold and its brain")
    parser.add_argument("--times", type=int, default=1, help="play so many times as many games")
    options = parser.parse_args()
    rows = []
    for level, games in GAMES.items():
        rows.append(json.dumps(measure(options.programs.resolve(), level, options.times * games)))
        print(rows[-1], file=sys.stderr)
    print("[\n" + ",\n".join(rows) + "\n]")


if __name__ == "__main__":
    main()
