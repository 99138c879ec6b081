"""Game, against the service's referee."""

import copy
import pickle
import random
import unittest
from xml.etree import ElementTree

from fivefold import Engine, Error, Game

RULES = ("freestyle", "standard", "renju", "caro", "caro-overline")
DOUBLE_THREE = "h8a1i8o1j9a15j10o15"  # at j8


class GameTest(unittest.TestCase):
    def assert_as_described(self, game, engine):
        described = engine.describe(game)
        stones = [stone for row in game.board for stone in row]
        empty = [cell for cell, stone in zip(game.cells, stones, strict=True) if not stone]
        forbidden = [foul["cell"] for foul in described["forbidden"]]
        legal = [] if described["over"] else [cell for cell in empty if cell not in forbidden]
        self.assertEqual(
            (game.over, game.winner, game.to_move, game.legal_moves()),
            (described["over"], described["winner"], described["to_move"], legal),
            game,
        )
        return len(forbidden)

    def test_random_moves_passes_and_undos(self):
        engine, chance, fouls, winners = Engine(hash_mb=1), random.Random(1), 0, set()
        for rule in (*RULES, *["renju"] * 8):
            size = (chance.randint(5, 12), chance.randint(5, 12))
            game = Game(rule, size, rows=chance.choice(["top", "bottom"]))
            while not game.over:
                draw = chance.random()
                if draw < 0.15 and game.moves:
                    game.undo()
                else:
                    game.play("pass" if draw > 0.97 else chance.choice(game.legal_moves()))
                fouls += self.assert_as_described(game, engine)
            winners.add(game.winner)
            game.undo()
            self.assert_as_described(game, engine)
        self.assertGreater(fouls, 0)
        self.assertLessEqual({"black", "white"}, winners)

    def test_a_game_longer_than_the_fast_board_follows(self):
        engine, game, chance = Engine(hash_mb=1), Game("renju", 32), random.Random(2)
        while len(game.moves) < 260:
            game.play(chance.choice(game.legal_moves()))
            if game.over:
                game.undo()
        for _ in range(100):
            self.assert_as_described(game, engine)
            game.undo()

    def test_a_refused_move_names_its_cause_and_changes_nothing(self):
        game = Game("renju", moves=DOUBLE_THREE)
        before = game.position
        for move, cause in [
            ("j8", "forbidden: double three"),
            ("h8", "occupied"),
            ("p1", "off the 15x15 board"),
            ((-1, 0), "off the 15x15 board"),
            ("a2a3", "one move"),
            ("", "one move"),
            ("a2\0a3", "not a move"),
            ("浦月", ""),
        ]:
            with self.assertRaisesRegex(Error, cause):
                game.play(move)
            self.assertEqual(game.position, before)

    def test_what_else_is_refused(self):
        for work, cause in [
            (lambda: Game("chess"), "chess"),
            (lambda: Game(size=4), "width"),
            (lambda: Game(moves=["h8", "h8"]), "move 2"),
            (lambda: Game(set_up={"Black": "h8", "to_move": "white"}), "'Black' is no key"),
            (Game().undo, "no move"),
            (lambda: Game(moves="a1b1a2b2a3b3a4b4a5").play("h8"), "after the end"),
        ]:
            with self.assertRaisesRegex(Error, cause):
                work()

    def test_names_pairs_and_the_board_agree(self):
        game = Game(size=(6, 5), rows="bottom")
        game.play((1, 0))
        game.play("F1")
        self.assertEqual(game.moves, ["b5", "f1"])
        self.assertEqual((game.board[0][1], game.board[4][5], game.cells[1]), (1, 2, "b5"))
        self.assertEqual(str(game).splitlines()[1].split(), [*"5.X...."])

    def test_copies_are_equal_and_independent(self):
        game = Game("renju", set_up={"black": "h8", "white": "", "to_move": "white"}, moves="i9")
        for make in (Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))):
            twin = make(game)
            self.assertEqual(twin.position, game.position)
            twin.undo()
            self.assertEqual((twin.moves, game.moves), ([], ["i9"]))

    def test_a_notebook_gets_a_picture(self):
        self.assertRegex(ElementTree.fromstring(Game(moves="h8i9")._repr_svg_()).tag, "svg$")
        self.assertNotEqual(Game(moves="h8i9")._repr_svg_(), Game(moves="h8")._repr_svg_())
