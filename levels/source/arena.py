"""A ring of arches round towers to launch onto, with enemies on columns and a caged prize."""
import math
from collections.abc import Sequence

from kit import (GOLD, PALE, RED, ROCK, SAND, STONE, TILE, WOOD, Entry, Level, Pair, Point, move,
                 on_circle, player, standing, task)

BAYS = 20


def ring(level: Level) -> None:
    level.lathe((0, 0, 0), ((0, 46), (-1.5, 46)), SAND, BAYS)
    level.crag((0, -1.5, 0), 46, 40)
    level.drum((0, 0, 0), 13, 0.06, TILE, sides=40)
    level.drum((0, 0, 0), 11.5, 0.12, SAND, sides=40)
    for bay in range(BAYS):
        turns = (bay + 0.5) / BAYS
        # The upper storey has fallen on the near side, which lets the sun in.
        for storey in range(2 if 4 <= bay <= 15 else 1):
            level.column(on_circle(41, turns, 9.5 * storey), 1.1 - 0.2 * storey, 8)
        for storey in range(2 if 4 < bay <= 15 else 1):
            middle = on_circle(40.5, bay / BAYS, 8 + 9.5 * storey)
            level.block(middle, 6.7, 1.5 - 0.02 * (bay % 2), 1.8, TILE if storey else STONE,
                        turn=2 * math.pi * bay / BAYS)
        level.block(on_circle(43.5, bay / BAYS), 7, 2.5 + 0.02 * (bay % 2), 0.6, STONE,
                    turn=2 * math.pi * bay / BAYS)


def tower(level: Level, x: float, z: float, height: float, seen_from: Pair) -> Point:
    """A tower with a target on a wall at its back. Returns the target's place."""
    turn = math.atan2(seen_from[0] - x, seen_from[1] - z)

    def back(depth: float, y: float) -> Point:
        return (x - depth * math.sin(turn), y, z - depth * math.cos(turn))

    level.block((x, 0, z), 5, 1.2, 5, ROCK, turn=turn)
    level.block((x, 1.2, z), 4.2, height - 2.7, 4.2, STONE, turn=turn)
    level.block((x, height - 1.5, z), 4.5, 1.2, 4.5, TILE, turn=turn)
    level.block((x, height - 0.3, z), 4.8, 0.3, 4.8, PALE, turn=turn)
    level.block(back(4, height), 4.2, 8, 0.4, PALE, turn=turn)
    level.block(back(4, height + 8), 4.6, 0.6, 0.7, TILE, turn=turn)
    for ring, colour in enumerate((RED, PALE, GOLD)):
        level.rod(back(3.7, height + 4.8), back(3.55 - 0.04 * ring, height + 4.8),
                  2.6 - 0.85 * ring, colour, sides=20)
    return back(3.45, height + 4.8)


def enemy(level: Level, name: str, x: float, ground: float, z: float) -> None:
    if ground:
        level.column((x, 0, z), 1.5, ground)
    level.riders.append({"name": name, "position": (x, ground + 1, z), "mass": 10, "radius": 0.55,
                         "height": 2, "character": {"run_speed": 4}})


def build() -> Level:
    level = Level()
    ring(level)
    low = tower(level, -20, -2, 10, (0, 22))
    middle = tower(level, -9, -25, 18, (-20, -2))
    high = tower(level, 17, -16, 25, (-9, -25))
    level.lathe((17, 25, -16), ((0, 3.3), (6, 3.3), (8, 0)), "slick", name="cage")
    level.rod((-24, 19, -32.6), (-24, 23, -32.6), 0.3, WOOD)
    level.ball((-24, 24, -32.6), 1.3, "tug", name="switch")
    level.far_islands(((-85, 10, -50, 15), (80, 18, -70, 17), (10, 30, -110, 14), (90, -4, 30, 13)))

    start = standing(0, 0, 30)
    level.riders.append(player(start, preset="launch", tuning={"hook_radius": 0.25}))

    def beat(hint: str, name: str, place: Point, before: Sequence[Entry] = ()) -> Entry:
        enemy(level, name, *place)
        return task("beat", hint, [*before, move("fire", target=name)], target=name,
                    message="Kicked!")

    def launch(hint: str, target: Point, top: Point, before: Sequence[Entry] = (),
               **keys: object) -> Entry:
        return task("reach", hint, [*before, move("fly", aim=target, to=top)], position=top, **keys)

    level.game = {
        "title": "Arena", "goal": "Kick out the four guards, hook the switch and reach the top.",
        "look": (0, 0.2, -1), "fall_height": -25,
        "tasks": [
            beat("Hook the guard to pull it in, then kick.", "guard 1", (3, 0, 13)),
            beat("Pull the next one off its column.", "guard 2", (13, 6, 9),
                 before=[move("walk", to=standing(0, 0, 22))]),
            launch("Hook the target on the low tower to launch onto it.", low,
                   standing(-20, 10, -2), radius=4.5),
            beat("Another guard, on the middle column.", "guard 3", (0, 11, 0)),
            launch("Launch to the next tower.", middle, standing(-9, 18, -25), radius=4.5),
            beat("The last guard is behind you.", "guard 4", (-27, 18, -18)),
            task("tug", "Hook the yellow switch on the wall.", [move("fire", target="switch")],
                 target="switch", opens=["cage"], message="The cage is open"),
            launch("Launch to the highest tower.", high, standing(17, 25, -16), radius=2.5,
                   message="Champion!"),
        ],
    }
    return level
