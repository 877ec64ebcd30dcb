"""A fairground of things that move, inside two rings of swinging riders."""
from kit import (BLUE, GOLD, GRASS, PALE, SAND, SLATE, TILE, WOOD, Entry, Level, Point, move,
                 on_circle, player, standing, task)

BAYS = 20
BRIGHT = (TILE, GOLD, "#3fa7a0", BLUE)


def gallery(level: Level, radius: float, height: float, length: float) -> list[Entry]:
    """A ring of beams on posts. Returns the rows of riders that hang from it."""
    rows = []
    for bay in range(BAYS):
        start, end = (on_circle(radius, (bay + step + 0.5) / BAYS, height) for step in (0, 1))
        level.drum((start[0], 0, start[2]), 0.45, height + 1, PALE, sides=8)
        level.lathe((start[0], height + 1, start[2]), ((0, 1.1), (2.4, 0)), BRIGHT[bay % 4], 6)
        level.rod(start, end, 0.3, BRIGHT[bay % 4], sides=8)
        ends = [(a[0] * 0.94 + b[0] * 0.06, height - 0.4, a[2] * 0.94 + b[2] * 0.06)
                for a, b in ((start, end), (end, start))]
        rows.append({"from": ends[0], "to": ends[1], "count": 25, "length": length})
    return rows


def deck(level: Level, x: float, height: float, z: float, half: float) -> Point:
    level.block((x, height - 0.5, z), half, 0.5, half, SAND)
    for corner in range(4):
        level.drum(on_circle(half * 1.2, (corner + 0.5) / 4, 0, x, z), 0.3, height - 0.5, WOOD,
                   sides=8)
    return standing(x, height, z)


def windmill(level: Level, x: float, z: float) -> None:
    level.lathe((x, 0, z), ((0, 6), (24, 4)), PALE, 10)
    level.lathe((x, 24, z), ((0, 5), (6, 0)), TILE, 10)
    level.rod((x, 22, z), (x, 22, z + 7.2), 0.6, WOOD)
    for name, half, depth in (("sail 1", (15, 1.3, 0.15), 7.4), ("sail 2", (1.3, 15, 0.15), 7.75)):
        level.box((x, 22, z + depth), half, TILE, name=name, spin=(0, 0, -0.35))


def build() -> Level:
    level = Level()
    level.lathe((0, 0, 0), ((0, 80), (-1.2, 80)), GRASS, BAYS)
    level.crag((0, -1.2, 0), 80, 60)
    level.drum((0, 0, 0), 44, 0.04, "#93bd62", sides=48)
    crowd = gallery(level, 58, 19, 10) + gallery(level, 68, 33, 11)

    for pole, (x, z, height) in enumerate(((-7, 24, 20), (8, 20, 17), (-15, 14, 15), (17, 27, 13),
                                           (-20, 28, 12))):
        level.drum((x, 0, z), 0.45, height, BRIGHT[pole % 4])
        level.ball((x, height + 0.6, z), 0.9, PALE)
    level.rod((-7, 19, 24), (8, 16.5, 20), 0.25, WOOD)
    first = deck(level, 0, 4, 6, 4)

    level.block((19, 0, -2), 0.6, 15, 0.6, GOLD)
    level.block((15, 15, -2), 7, 0.9, 0.6, GOLD)
    level.block((21, 13.4, -2), 1, 1.6, 1, SLATE)
    for crate, place in enumerate(((10, 0.8, -1), (14, 0.8, 3), (15.8, 0.8, 3.3), (14.9, 2.4, 3.1),
                                   (13, 0.8, -7))):
        level.bodies.append({"name": f"crate {crate + 1}", "half": (0.8, 0.8, 0.8), "mass": 40,
                             "position": place, "colour": "#c08a4a"})

    level.box((-12, 11, -6), (2.5, 0.3, 2.5), BRIGHT[2], name="lift",
              shuttle={"by": (0, 16, 0), "time": 4, "wait": 2})
    level.drum((-12, 0, -9.2), 0.4, 29, SLATE)
    second = deck(level, -21, 15, -6, 4)
    windmill(level, -4, -36)
    last = deck(level, 14, 12, -22, 5)
    for tree in range(9):
        level.tree(on_circle(level.between(37, 43), 0.13 + tree * 0.093), level.between(6, 9))

    level.riders.append(player(standing(0, 0, 42), preset="swing", tuning={"range": 50},
                               hooks=[{"slot": (0, 0.35, 0)}, {"slot": (0, 0.25, 0)}]))
    level.game = {
        "title": "Playground", "goal": "Take the tour, or just play: you have two hooks.",
        "look": (0, 0.2, -1),
        "hint": "Hold a crate with one hook and anything with the other, then kick to tether them.",
        "fall_height": -25, "max_tethers": 8,
        "tasks": [
            task("reach", "Swing between the poles onto the low deck.",
                 [move("swing", aim=(0, 17.8, 22.1), length=12, to=first)], position=first,
                 radius=4),
            task("bring",
                 "Hold the marked crate with one hook and the crane with the other, "
                 "then kick to tether.",
                 [move("walk", to=standing(2.5, 4, 4)), move("hold", target="crate 1"),
                  move("hold", hook=1, aim=(10, 15.2, -1.4)), move("kick")],
                 target="crate 1", position=(10, 12, -2), radius=3, message="Hoisted!"),
            task("reach", "Hook the lift, let it carry you up, and swing to the high deck.",
                 [move("swing", target="lift", length=7, to=second)], position=second, radius=4),
            task("reach", "Catch a sail of the windmill and ride it to the last deck.",
                 [move("swing", aim=(-10, 30, -28.3), target="sail 2", length=10, to=last)],
                 position=last, radius=4, message="That's the tour. Now play!"),
        ],
        "crowd": crowd,
    }
    return level
