"""A bronze giant with one foot on a rock, a dish in one hand and a spear over its head."""
from collections.abc import Sequence

from kit import GOLD, PALE, ROCK, STONE, WOOD, Level, Point, move, on_circle, player, standing, task

BRONZE, DARK = "#62a894", "#47826f"


def limb(level: Level, name: str, joints: Sequence[Point], radii: Sequence[float]) -> None:
    for part, radius in enumerate(radii):
        level.rod(joints[part], joints[part + 1], radius, BRONZE, "capsule",
                  name=f"{name} {part + 1}", sides=16)


def perch(level: Level, top: Point, radius: float) -> Point:
    level.lathe(top, ((0, radius), (-0.4, radius), (-1.8, radius * 0.55)), GOLD, 12)
    return standing(*top)


def giant(level: Level) -> None:
    limb(level, "left leg", ((4.5, 36, 0), (6, 21, 1), (6.5, 7, 0)), (3.6, 2.7))
    limb(level, "right leg", ((-4, 35, 0), (-8, 27, 13), (-8, 14, 12)), (3.6, 2.7))
    for foot in ((6.5, 4, 2), (-8, 11, 14)):
        level.lathe(foot, ((0, 3.2), (1.5, 3.1), (3.5, 1.8)), DARK, squash=1.7)
    level.lathe((0, 31, 0), ((0, 9.6), (9, 6.4)), DARK, 12, 0.62, name="kilt")
    level.lathe((0, 39.5, 0), ((0, 6.9), (1.8, 6.7)), GOLD, 12, 0.64, name="belt")
    level.lathe((0, 41, 0), ((0, 6.2), (9, 9.2), (13, 9), (15.5, 4)), BRONZE, 12, 0.56,
                name="chest")
    level.rod((0, 51, 4.6), (0, 51, 5.4), 2.2, GOLD)
    limb(level, "right arm", ((-10, 53, 0), (-17, 45, 5), (-19, 44, 18)), (2.7, 2.2))
    limb(level, "left arm", ((10, 53, 0), (18, 61, 2), (14, 73, 5)), (2.7, 2.2))
    level.ball((14, 74.5, 5.3), 2.8, BRONZE, name="fist")
    level.ball((10, 53.5, 0), 3.7, DARK)
    level.ball((-10, 53, 0), 3.7, DARK)
    level.drum((0, 55, 0), 2.3, 4, BRONZE, name="neck")
    level.lathe((0, 57.5, 0.5), ((0, 2.2), (2.5, 4), (6, 4.4), (8.5, 4.2)), BRONZE, 10, name="head")
    level.shape("hull", (0, 61, 4.4), DARK,
                vertices=((-0.8, 0, 0), (0.8, 0, 0), (0, 0, 1.3), (0, 2.8, 0)))
    for side in (-1, 1):
        level.box((1.8 * side, 63.2, 4.3), (0.9, 0.3, 0.35), PALE, turn=0.3 * side)
    level.box((0, 59.7, 4), (1.3, 0.16, 0.4), DARK)
    level.lathe((0, 65, 0.5), ((0, 4.6), (2, 5.2)), GOLD, 10, name="crown")
    for ray in range(5):
        x, _, z = on_circle(1, 0.3 + 0.1 * ray)
        level.shape("hull", (4.6 * x, 66.5, 0.5 + 4.6 * z), GOLD,
                    vertices=((-z, 0, x), (z, 0, -x), (x, -1, z), (3.5 * x, 5, 3.5 * z)))
    level.rod((28, 73.2, 3), (-22, 78, 11), 0.7, WOOD, name="spear")
    level.shape("hull", (-22, 78, 11), GOLD,
                vertices=((1, -0.1, -0.2), (-2, 2.2, 0.3), (-2, -1.8, 0.3), (-2, 0.2, 1.1),
                          (-2, 0.2, -0.5), (-9, 0.9, 1.4)))


def build() -> Level:
    level = Level()
    level.island((0, 0, 12), 62, depth=55)
    level.block((0, 0, 5), 19, 2, 19, STONE)
    level.block((0, 2, 5), 16, 2, 16, PALE)
    level.lathe((-8, 4, 14), ((0, 7.5), (7, 6)), ROCK, 7)
    giant(level)
    for step in range(4):
        for side in (-1, 1):
            level.column((24 * side, 0, 50 - 14 * step), 0.9, 9 if (step + side) % 3 else 4)
    for tree in range(14):
        level.tree(on_circle(level.between(42, 54), 0.13 + tree * 0.057, 0, 0, 12),
                   level.between(7, 12))
    level.lathe((2, 0, 49), ((0, 9), (11, 6.5)), ROCK, 7)
    level.lathe((2, 11, 49), ((0, 7), (1, 7)), PALE)
    level.far_islands(((-105, 22, -40, 17), (100, 40, -60, 15), (-20, 8, -115, 20),
                       (110, 6, 40, 14)))

    knee = perch(level, (-8, 31, 14.5), 4)
    dish = perch(level, (-19, 47.4, 20), 5)
    shoulder = perch(level, (-10, 57.4, 0), 3.8)
    crown = standing(0, 67, 0.5)
    level.riders.append(player(standing(2, 12, 49), preset="redirect", tuning={"range": 60}))
    level.game = {
        "title": "Statue", "goal": "Climb the giant and stand on its crown.",
        "look": (-0.08, 0.5, -1),
        "fall_height": -25, "hurt": (9, 22),
        "tasks": [
            task("reach", "Hook high, reel in, and swing onto the golden knee.",
                 [move("swing", aim=(-3, 47, 4.5), length=16, to=knee)], position=knee, radius=4),
            task("reach", "Hook the spear. The rope wraps the arm and brings you up to the dish.",
                 [move("swing", aim=(-20, 77.8, 10.7), length=27, to=dish)], position=dish,
                 radius=4.5),
            task("reach", "Swing across to the shoulder. A catch straight below the hook hurts.",
                 [move("swing", aim=(-12, 77, 9.4), length=18, to=shoulder)], position=shoulder,
                 radius=4),
            task("reach", "One more: hook the spear above the crown.",
                 [move("swing", aim=(-2, 76.1, 7.8), length=8, to=crown)], position=crown, radius=3,
                 message="On top of the world!"),
        ],
    }
    return level
