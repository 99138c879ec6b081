#!/usr/bin/env python3
"""Times the import of many generated games into a book, and then `book show`."""

import argparse
import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

SIDE = 15
LETTERS = "abcdefghijklmno"
POSITIONS = ["", "h8", "h8i9", "h8i9i8", "h8i9i8g8"]
NEAR = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]


def generated_game(number: int, chance: random.Random) -> str:
    """From 20 to 70 moves, each within two steps of an earlier one."""
    cells = [(SIDE // 2, SIDE // 2)]
    taken = set(cells)
    length = chance.randint(20, 70)
    while len(cells) < length:
        (x, y), (dx, dy) = chance.choice(cells), chance.choice(NEAR)
        x, y = x + dx, y + dy
        # Any five cells in a row have every remainder, so a colour that lacks one makes no five.
        is_barred = (x + 2 * y) % 5 == 2 + len(cells) % 2
        if 0 <= x < SIDE and 0 <= y < SIDE and (x, y) not in taken and not is_barred:
            cells.append((x, y))
            taken.add((x, y))
    moves = "".join(f";{'BW'[i % 2]}[{LETTERS[x]}{LETTERS[y]}]" for i, (x, y) in enumerate(cells))
    return f"(;RU[0]PB[Player {number}]RE[{chance.choice(['B+R', 'W+R', '0'])}]{moves})\n"


def timed(command: list[str]) -> tuple[str, float]:
    """The output, and the seconds from the program's launch to its end."""
    start = time.perf_counter()
    out = subprocess.run([*command, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return out.decode(), time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fivefold", help="the program")
    parser.add_argument("--games", type=int, default=150_000)
    options = parser.parse_args()
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        games, book = Path(folder) / "games.sgf", Path(folder) / "games.book"
        games.write_text("".join(generated_game(i, chance) for i in range(options.games)))
        out, seconds = timed([options.fivefold, "book", "import", str(book), str(games)])
        print(f"import: {seconds:.1f} s, {book.stat().st_size / 1e6:.0f} MB, {out}", end="")
        for moves in POSITIONS:
            out, seconds = timed([options.fivefold, "book", "show", str(book), *moves.split()])
            shown = json.loads(out)
            counts = f"{shown['reached']['games']} games, {len(shown['lines'])} moves"
            print(f"show {moves}: {1000 * seconds:.0f} ms, {counts}")


if __name__ == "__main__":
    main()
