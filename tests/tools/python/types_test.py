"""The type hints, against the service: its calls, their keys and its real answers."""

import inspect
import types
import typing
import unittest
from typing import Literal, get_args, get_origin, get_type_hints

from fivefold import Engine, Error, Game
from fivefold._channel import Channel

WIN = "h8a1i8o1j9a15j10o15"
THREAT = "h8a1i8o1j8"
FIRST_STONES = [{"choice": "add-stones", "moves": ["h8", "h9", "j10"]}]


def listed_after(words, call, keys):
    """The service names its calls, or a call's keys, when it refuses another."""
    try:
        Channel(hash_mb=1).call(call, keys)
    except Error as error:
        return set(str(error).partition(words)[2].replace(",", "").split())
    raise AssertionError(f"{call} took {keys}")


def typed_keys(method):
    keys = set()
    for name, parameter in inspect.signature(method).parameters.items():
        if parameter.kind == parameter.VAR_KEYWORD:
            keys |= get_args(parameter.annotation)[0].__annotations__.keys()
        else:
            keys |= {"text", "base64"} if name == "file" else {name}
    return {key.removesuffix("_") for key in keys} - {"self", "position", "on_progress"}


def faults(value, hint, place):
    origin, arguments = get_origin(hint), get_args(hint)
    if typing.is_typeddict(hint) and isinstance(value, dict):
        hints = get_type_hints(hint)
        yield from (f"{place} lacks {key}" for key in hint.__required_keys__ - value.keys())
        for key, item in value.items():
            yield from faults(item, hints.get(key, "no type"), f"{place}.{key}")
    elif origin is list and isinstance(value, list):
        for item in value:
            yield from faults(item, arguments[0], f"{place}[]")
    elif origin in (typing.Union, types.UnionType):
        of_each = [list(faults(value, one, place)) for one in arguments]
        yield from (fault for found in of_each for fault in found if all(of_each))
    elif origin is Literal:
        yield from [] if value in arguments else [f"{place} is {value!r}"]
    elif type(value) is not hint and not (type(value) is int and hint is float):
        yield f"{place} is {value!r}, but has {hint}"


def examples(engine):
    """For each call, its arguments and keywords."""
    effort = {"nodes": 3000}
    proof = engine.solve(WIN, nodes=1_000_000)["proof"]
    yield "describe", [WIN], {"rule": "renju"}
    yield "describe", ["a1b1a2b2a3b3a4b4a5"], {}
    yield "move", ["h8"], {**effort, "strength": 30}
    yield "analyse", [THREAT], {**effort, "heat_map": True, "threats": True}
    yield "analyse", ["h8h9j10"], {**effort, "opening_rule": "swap2"}
    yield "heat", ["h8"], {}
    yield "review", [f"{THREAT}o15g8"], effort
    yield "season", [[engine.review("h8a1i8a2j8a3k8a4o15", **effort)]], {}
    yield "threats", [THREAT], effort
    yield "solve", [f"{THREAT}o15"], {**effort, "shortest": True, "all": True}
    yield "solve", ["h8"], effort
    yield "defend", [proof], {}
    yield "puzzles", [], {"built_in": True, "count": 2}
    yield "judge", [f"{THREAT}o15"], {**effort, "move": "k8"}
    yield "hint", [f"{THREAT}o15"], effort
    yield "explore", ["h8"], {"games": [Game(moves=WIN)], "file": b"(;B[hh];W[ii])"}
    yield "diagram", ["h8"], {"line": ["i9"], "marks": [], "from_": 1}
    yield "levels", [], {}
    yield "opening", ["rif"], {"choices": FIRST_STONES}
    yield "advise", ["rif"], {**effort, "choices": FIRST_STONES}
    yield "read", ["(;PB[Ann]DT[2020]C[a];B[hh]C[b](;W[ii])(;W[hi]TR[hh]))"], {}
    yield "read", [WIN], {"flat": True}
    yield "write", [WIN], {}
    yield "write", [WIN], {"to": "lib"}
    yield "bench", [], {"depth": 1}
    yield "stop", [], {}


class TypesTest(unittest.TestCase):
    calls = listed_after(" is none of ", "?", {})

    def test_each_call_has_a_method_with_just_its_keys(self):
        self.assertIn("analyse", self.calls)
        for call in self.calls:
            with self.subTest(call):
                served = listed_after(", which has: ", call, {"?": 1})
                self.assertEqual(typed_keys(getattr(Engine, call)), served)

    def test_each_answer_has_its_type(self):
        engine, tried = Engine(hash_mb=4), set()
        for call, arguments, keys in examples(engine):
            with self.subTest(call, keys=keys):
                tried.add(call)
                method = getattr(engine, call)
                hint = inspect.signature(method).return_annotation or type(None)
                self.assertEqual(list(faults(method(*arguments, **keys), hint, call)), [])
        self.assertEqual(tried, self.calls)
