"""A five-in-a-row engine, and a referee for freestyle, standard, renju and caro.

>>> game = Game(rule="renju", size=15, moves="h8i9")
>>> game.play(Engine().move(game, time_ms=100)["lines"][0]["move"])
"""

from importlib.metadata import version

from . import answers, requests
from ._channel import Error
from ._engine import Engine
from ._game import Game

__all__ = ["Engine", "Error", "Game", "answers", "requests"]
__version__ = version("fivefold")
