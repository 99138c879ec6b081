"""What Engine adds to the service: arguments, errors, threads and Ctrl-C."""

import locale
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fivefold import Engine, Error, Game

ROOT = Path(__file__).parents[3]
DATA = ROOT / "tests/data"
QUIET = "h8h9j11"


class EngineTest(unittest.TestCase):
    def setUp(self):
        self.engine = self.enterContext(Engine(hash_mb=2))

    def test_every_way_to_give_a_position(self):
        wanted = self.engine.describe(moves="h8i9")
        for position in ("h8 i9", ["h8", "i9"], Game(moves="h8i9"), self.engine.read("h8i9")):
            self.assertEqual(self.engine.describe(position), wanted)

    def test_an_answer_gives_only_its_position(self):
        first = self.engine.analyse(QUIET, rule="caro", depth=1, lines=1)
        second = self.engine.analyse(first, nodes=3000, exclude=[first["lines"][0]["move"]])
        self.assertEqual((second["rule"], len(second["lines"])), ("caro", 3))
        self.assertGreater(second["depth"], 1)
        with self.assertRaisesRegex(Error, "'nodez' is no key"):
            self.engine.analyse(first, nodez=1)

    def test_what_is_no_position_does_not_pass_for_the_empty_board(self):
        for take in (self.engine.describe, Game.from_position):
            with self.assertRaisesRegex(Error, "'move' is no key of a position"):
                take({"move": "h8"})
            with self.assertRaisesRegex(Error, "holds no position"):
                take(self.engine.read("h8", flat=True))
            with self.assertRaises(TypeError):
                take(None)
        with self.assertRaisesRegex(Error, "'rules' is no key of a position"):
            self.engine.explore(games=[{"moves": "h8", "rules": "renju"}])

    def test_a_puzzle_is_judged_by_its_own_kind_of_win(self):
        puzzle = {"format": 1, "moves": "h8a1i8o1j9a15j10o15", "by": "fours"}  # won by threats
        self.assertIsNotNone(self.engine.hint(puzzle["moves"], nodes=100_000)["move"])
        self.assertIsNone(self.engine.hint(puzzle, nodes=100_000)["move"])
        with self.assertRaisesRegex(Error, "by: .*luck"):
            self.engine.judge(puzzle | {"by": "luck"}, move="j8")

    def test_a_game_goes_on_from_an_opening_under_its_rule(self):
        stones = {"choice": "add-stones", "moves": ["h8", "h9", "i9"]}
        game = Game.from_position(self.engine.opening("rif", choices=[stones]))
        self.assertEqual(game.position, Game("renju", moves="h8h9i9").position)

    def test_a_file_reads_and_writes_whole(self):
        path = DATA / "cases/full-header.sgf"
        study = self.engine.read(path)
        self.assertEqual(self.engine.read(path.read_bytes()), study)
        self.assertEqual(self.engine.read(self.engine.write(study)), study)
        self.assertEqual(
            self.engine.read(self.engine.write(self.engine.read(path, flat=True))), study
        )
        self.assertEqual(self.engine.review(study, nodes=10, from_=2)["black"], study["black"])

    def test_errors_name_their_cause(self):
        for work, cause in [
            (lambda: Engine(threads=0), "threads"),
            (lambda: Engine(weights=Path("no-such-file")), "no-such-file"),
            (lambda: self.engine.move("h8h8"), "move 2"),
            (lambda: self.engine.read(Path(__file__)), "engine_test.py"),
            (lambda: self.engine.read(bytes(17 << 20)), "larger than 16 MB"),
        ]:
            with self.assertRaisesRegex(Error, cause):
                work()
        self.engine.close()
        with self.assertRaisesRegex(Error, "closed"):
            self.engine.describe()

    def test_stop_keeps_the_result(self):
        def stop_when_deep(analysis):
            self.assertIs(threading.current_thread(), threading.main_thread())
            if analysis["depth"] >= 4:
                self.engine.stop()

        answer = self.engine.analyse(QUIET, time_ms=0, on_progress=stop_when_deep)
        self.assertGreaterEqual(answer["depth"], 4)

    def test_stop_ends_the_searches_that_have_not_begun(self):
        with ThreadPoolExecutor() as pool, self.engine:
            searches = [pool.submit(self.engine.analyse, QUIET, time_ms=0) for _ in range(3)]
            while [thread.name for thread in threading.enumerate()].count("fivefold") < 3:
                time.sleep(0.001)
            self.engine.stop()
            for search in searches:
                self.assertTrue(search.result(timeout=60)["lines"])
            self.assertGreater(self.engine.analyse(QUIET, nodes=3000)["nodes"], 2000)

    def test_ctrl_c_ends_an_endless_search(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        # The timer's thread could not run if the search held the interpreter's lock.
        for delay in (0.2, 0.01):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(delay, os.kill, (os.getpid(), signal.SIGINT)).start()
                self.engine.analyse(QUIET, time_ms=0)
            self.assertGreater(self.engine.analyse(QUIET, nodes=3000)["nodes"], 2000)

    def test_closing_ends_another_threads_search(self):
        started = threading.Event()
        with ThreadPoolExecutor() as pool:
            search = pool.submit(
                self.engine.analyse, QUIET, time_ms=0, on_progress=lambda _: started.set()
            )
            started.wait()
            self.engine.close()
            self.assertTrue(search.result()["lines"])

    def test_closing_ends_the_searches_that_wait_too(self):
        started = threading.Event()
        with ThreadPoolExecutor() as pool:
            searches = [
                pool.submit(
                    self.engine.analyse, QUIET, time_ms=0, on_progress=lambda _: started.set()
                )
                for _ in range(3)
            ]
            started.wait()
            self.engine.close()
            errors = sorted(str(search.exception()) for search in searches)
        self.assertEqual(errors, ["None", "the engine is closed", "the engine is closed"])

    def test_a_call_from_its_own_progress_is_refused(self):
        with self.assertRaisesRegex(Error, "may stop its engine, but not call it"):
            self.engine.analyse(QUIET, time_ms=0, on_progress=lambda _: self.engine.describe())

    def test_a_review_keeps_the_recorded_result(self):
        game = self.engine.read(DATA / "cases/lost-on-time.sgf")
        self.assertEqual(self.engine.review(game, nodes=100)["winner"], "white")

    def test_threads_may_share_an_engine(self):
        cells = Game().cells[:40]
        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(lambda cell: self.engine.move(cell, nodes=300)["moves"], cells)
            self.assertEqual(tuple(answers), cells)

    def test_an_engine_works_after_a_fork(self):
        self.engine.move(QUIET, nodes=300)
        child = multiprocessing.get_context("fork").Process(
            target=lambda: self.engine.move(QUIET, nodes=300)
        )
        child.start()
        child.join()
        self.assertEqual(child.exitcode, 0)

    def test_a_locale_with_a_decimal_comma_changes_nothing(self):
        wanted = Engine(hash_mb=1).analyse(QUIET, nodes=500)["lines"]
        locale.setlocale(locale.LC_ALL, "de_DE")
        self.addCleanup(locale.setlocale, locale.LC_ALL, "C")
        self.assertEqual(Engine(hash_mb=1).analyse(QUIET, nodes=500.0)["lines"], wanted)

    def test_the_manuals_programs(self):
        manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
        program = "".join(re.findall(r"^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE))
        games = Path(self.enterContext(tempfile.TemporaryDirectory())) / "games"
        games.mkdir()
        shutil.copy(DATA / "cases/one-game.rif", games)
        missed_five = Game(moves="h8a1i8a2j8a3k8a4o15")
        (games / "two.sgf").write_text(2 * self.engine.write(missed_five), encoding="utf-8")
        printed = subprocess.check_output([sys.executable, "-c", program], cwd=games.parent)
        self.assertRegex(printed.decode(), r"(?m)^two.sgf 2 9 o15 \w.*\n(.*\n)*2 -?[01]$")
