#!/usr/bin/env python3
"""A small bot for `softwind-tool play`, to copy and improve.

Usage: bot.py [FLAG]...    The flags are those of `play`, such as --seed 7.

It plays one level, finding its own way with `look` and choosing each move by
the forecast. It exits with 0 if it gets down the stairs. It uses no items and
solves no puzzles. softwind-tool(6) describes the commands and the JSON.
"""

import json
import subprocess
import sys
from collections import Counter, deque
from typing import Any

Json = dict[str, Any]
Point = tuple[int, int]

SOLID = {"chest", "decor", "lever", "block", "pit", "dressmaker"}
MOST_MOVES = 2000
FAR = 1000  # more steps than any path has
STEPS_PER_HEALTH = 10  # how far it will go round to save 1 Health


class Game:
    """A running `play`, and the last line that it printed."""

    def __init__(self, flags: list[str]) -> None:
        self.process = subprocess.Popen(
            ["softwind-tool", "play", *flags], encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.line = self.read()

    def read(self) -> Json:
        assert self.process.stdout
        text = self.process.stdout.readline()
        if not text:  # it has said why on the standard error
            sys.exit(self.process.wait() or 1)
        line: Json = json.loads(text)
        return line

    def send(self, command: str) -> Json:
        print(command, file=self.process.stdin, flush=True)
        self.line = self.read()
        return self.line


def place(thing: Json) -> Point:
    return thing["x"], thing["y"]


def beside(point: Point) -> list[Point]:
    x, y = point
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def is_solid(thing: Json) -> bool:
    shut_gate = thing["class"] == "gate" and thing["state"] != "open"
    return shut_gate or thing["class"] in SOLID


def steps_to(goals: list[Point], floor: set[Point]) -> dict[Point, int]:
    """How far each tile is from the nearest goal."""
    steps = {goal: 0 for goal in goals if goal in floor}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for there in beside(here):
            if there in floor and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def plan(look: Json, visits: Counter[Point]) -> dict[Point, int]:
    """The steps to the best sort of goal that she can reach."""
    things = look["objects"] + look["remembered"]
    tiles = {(x, y): letter for y, row in enumerate(look["rows"])
             for x, letter in enumerate(row)}
    floor = {point for point in tiles if tiles[point] == "."}
    floor -= {place(thing) for thing in things if is_solid(thing)}
    stairs = [place(thing) for thing in things
              if thing["class"] == "way-down" and thing["state"] != "barred"]
    keepers = [place(thing) for thing in things
               if thing["class"] == "monster" and "holds" in thing]
    # It gives up on loot that stays put, since her slots may be full.
    loot = [place(thing) for thing in things
            if thing["class"] == "loot" and visits[place(thing)] < 4]
    edges = [point for point in floor if not visits[point]
             and any(tiles.get(there) == " " for there in beside(point))]
    monsters = [place(thing) for thing in things
                if thing["class"] == "monster"]
    barred = [place(thing) for thing in things if thing["state"] == "barred"]
    for goals in stairs, keepers, loot + edges, monsters, barred:
        steps = steps_to(goals, floor)
        if place(look["player"]) in steps:
            return steps
    return {}


def choose(look: Json, visits: Counter[Point]) -> str:
    """Descends if she can, and otherwise takes the cheapest move."""
    if any(thing["class"] == "way-down" and thing["state"] != "barred"
           and place(thing) == place(look["player"])
           for thing in look["objects"]):
        return "descend"
    steps = plan(look, visits)

    # Tiles grow dearer each time that she is on them, which ends any loop.
    def cost(command: str) -> tuple[bool, int]:
        move = look["forecast"][command]
        health = move["most"] - move["kills"] - (move["damage"] > 0)
        return move["lethal"], (STEPS_PER_HEALTH * health + visits[place(move)]
                                + steps.get(place(move), FAR))

    return str(min(look["forecast"], key=cost))


def main() -> int:
    game = Game(sys.argv[1:])
    depth = game.line["depth"]
    visits: Counter[Point] = Counter()
    for _ in range(MOST_MOVES):
        if game.line["state"] != "playing" or game.line["depth"] != depth:
            break
        visits[place(game.line["player"])] += 1
        game.send(choose(game.send("look"), visits))
    game.process.communicate()
    end = game.line
    through = end["state"] == "won" or end["depth"] != depth
    result = "got through" if through else end.get("cause", "gave up")
    print(f"Seed {end['seed_text']}, turn {end['turn']}: {result}")
    return 0 if through else 1


if __name__ == "__main__":
    sys.exit(main())
