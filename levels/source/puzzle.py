"""Levers in barred booths that only a ricochet can reach, and chasms to haul over."""
import math

from kit import (GOLD, PALE, RED, SLATE, STONE, TILE, Level, Pair, Point, about_y, move, player,
                 standing, task)

GROUND = "#b9a58c"


def terrace(level: Level, x: float, z: float, radius: float) -> None:
    level.island((x, 0, z), radius)


def shield(level: Level, name: str, x: float, z: float, facing: Pair) -> None:
    """A disc on a post, whose face is at (x, z) and looks along `facing`."""
    out_x, out_z = (part / math.hypot(*facing) for part in facing)

    def behind(depth: float, y: float = 2) -> Point:
        return (x - out_x * depth, y, z - out_z * depth)

    level.rod(behind(0), behind(0.3), 2.6, "ricochet", name=name, sides=24)
    level.rod(behind(0.1), behind(0.5), 2.85, GOLD, sides=24)
    level.island(behind(0.6, -2), 2.6, GROUND, depth=6)
    level.drum(behind(0.9, -2), 0.45, 4.5, SLATE)


def lever(level: Level, name: str, x: float, z: float, opening: Pair) -> None:
    """A paddle in a booth that is open only along `opening`, which is along x or z."""
    out_x, out_z = opening
    turn = math.atan2(out_x, out_z)
    level.island((x, -0.4, z), 4.6, GROUND)
    level.block((x - 2.2 * out_x, -0.4, z - 2.2 * out_z), 2.5, 5, 0.1, "slick", turn=turn)
    for side in (-1, 1):
        def along(depth: float, y: float) -> Point:
            return (x + 2.4 * side * out_z + depth * out_x, y,
                    z + 2.4 * side * out_x + depth * out_z)

        # Bars show the lever, and are closer together than the claw is wide.
        for bar in range(12):
            level.block(along(0.48 * bar - 2, -0.4), 0.06, 5, 0.06, "slick")
        level.block(along(0.6, 4.6), 0.16, 0.3, 2.9, "slick", turn=turn)
    level.rod((x - 2 * out_z, 0, z - 2 * out_x), (x + 2 * out_z, 0, z + 2 * out_x), 0.25, SLATE)
    level.bodies.append({
        "name": name, "half": (1.7, 1.8, 0.15), "position": (x, 2.2, z), "rotation": about_y(turn),
        "mass": 30, "colour": RED,
        "hinge": {"point": (x, 0, z), "axis": (out_z, 0, -out_x), "stops": (-0.05, 0.9),
                  "friction_torque": 60}})


def totem(level: Level, name: str, x: float, z: float) -> Point:
    """A post to haul to, inside a shutter called `name`. Returns the place to hook."""
    level.column((x, 0, z), 0.9, 4)
    level.ball((x, 5.3, z), 1.4, GOLD)
    level.drum((x, 0, z), 2.2, 7.5, "slick", name=name)
    return (x, 5.3, z)


def build() -> Level:
    level = Level()
    terrace(level, 0, 6, 9)
    level.block((0, 0, 7), 1, 0.03, 5.5, GROUND)
    level.drum((0, 0, 1), 1.2, 0.05, GOLD)
    for side in (-1, 1):
        level.column((6.5 * side, 0, 7), 0.6, 6)
    shield(level, "shield 1", 0, -14, (-1, 1))
    lever(level, "lever 1", -12, -14, (1, 0))

    terrace(level, 13, -27, 7.5)
    first = totem(level, "shutter 1", 11.5, -28)
    level.drum((16, 0, -31), 1.2, 0.05, GOLD)
    shield(level, "shield 2", 16, -43, (1, 1))
    shield(level, "shield 3", 27, -43, (-1, 1))
    lever(level, "lever 2", 27, -34, (0, -1))

    terrace(level, -2, -64, 13)
    second = totem(level, "shutter 2", 1, -59)
    level.block((-3, 0, -68), 6.5, 0.3, 4.5, PALE)
    for x in (-8, -5, -1, 2):
        for z in (-65, -71):
            level.column((x, 0.3, z), 0.5, 7)
    level.block((-3, 7.3, -68), 6.5, 0.9, 4.3, STONE)
    level.shape("hull", (-3, 8.2, -68), TILE,
                vertices=[(x, y, z) for x, y in ((-7.2, 0), (7.2, 0), (0, 3)) for z in (-4.8, 4.8)])
    for foot, height in (((-11, 0, -60), 8), ((8, 0, -68), 10), ((-12, 0, -68), 11),
                         ((7.5, 0, 3), 6)):
        level.tree(foot, height)
    level.far_islands(((-52, 4, -45, 13), (62, 10, -70, 15), (-30, 16, -112, 14), (55, -8, 0, 11)))

    level.riders.append(player(standing(0, 0, 6), preset="grabber", tuning={"hook_radius": 0.2}))
    middle, goal = standing(14.5, 0, -26), standing(-3, 0.3, -68)
    level.game = {
        "title": "Puzzle", "goal": "Pull both levers and haul yourself to the temple.",
        "look": (0, 0, -1),
        "fall_height": -20,
        "tasks": [
            task("turn",
                 "Stand on the gold disc and fire at the shield: the claw bounces into the booth.",
                 [move("walk", to=standing(0, 0, 1)),
                  move("fire", aim=(0, 1.8, -14), target="lever 1")],
                 target="lever 1", opens=["shutter 1"], message="A shutter opens"),
            task("reach", "Fire at the golden ball to haul yourself over the chasm.",
                 [move("fly", aim=first, to=middle)], position=middle, radius=5),
            task("turn", "This lever takes two bounces.",
                 [move("walk", to=standing(16, 0, -31)),
                  move("fire", aim=(16, 1.6, -43), target="lever 2")],
                 target="lever 2", opens=["shutter 2"], message="The way to the temple is open"),
            task("reach", "Haul over to the temple.",
                 [move("fly", aim=second, to=standing(-3, 0, -59))], position=goal, radius=2.5,
                 message="Solved!"),
        ],
    }
    return level
