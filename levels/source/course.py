"""A chain of floating islands, with gates to swing from and ledges to zip onto."""
from kit import GOLD, PALE, SLATE, STONE, TILE, Level, Point, move, player, standing, task

ZIP = 1


def gate(level: Level, point: Point, ground: float) -> None:
    """A red gate on two islets, with a marked point under its middle."""
    x, y, z = point
    for side in (-1, 1):
        level.island((x + 11 * side, ground, z), 3.2, depth=7)
        level.drum((x + 11 * side, ground, z), 1, 0.8, SLATE)
        level.rod((x + 11 * side, ground, z), (x + 10 * side, y + 4, z), 0.6, TILE)
    level.block((x, y + 1.2, z), 12, 0.8, 0.4, TILE)
    level.block((x, y + 2, z), 0.5, 1.8, 0.3, GOLD)
    level.block((x, y + 3.8, z), 13.5, 0.7, 0.6, TILE)
    level.block((x, y + 4.5, z), 14.5, 0.4, 0.9, SLATE)
    level.lantern(point)


def ledge(level: Level, top: Point, half: float, height: float) -> Point:
    """A tower on an islet, with a marked point on its near lip, which it returns."""
    x, y, z = top
    level.island((x, y - height, z), half * 1.8)
    level.block((x, y - height, z), half - 0.3, height - 0.7, half - 0.3, STONE)
    level.block((x, y - 0.7, z), half, 0.7, half, PALE)
    level.block((x, y - 0.75, z + half), 1.2, 0.78, 0.12, GOLD)
    point = (x, y + 0.25, z + half + 0.2)
    level.mark(point)
    return point


def build() -> Level:
    level = Level()
    level.island((0, 0, 2), 11)
    for foot, height in (((-7, 0, 0), 8), ((7.5, 0, -1), 6.5), ((-5.5, 0, 8), 5)):
        level.tree(foot, height)
    first = ledge(level, (0, 6, -24), 4.5, 10)
    gate(level, (0, 20, -41), -2)
    level.island((0, 5, -59), 8)
    level.tree((-6, 5, -60), 7)
    gate(level, (0, 21, -77), 0)
    gate(level, (0, 21, -105), 0)
    level.island((0, 4, -121), 9)
    level.tree((6.5, 4, -120), 8)
    gate(level, (0, 31, -133), 8)
    level.island((0, 20, -145), 5.5, depth=9)
    gate(level, (0, 31, -162), 6)
    level.island((0, 5, -180), 8)
    level.tree((6, 5, -181), 7)
    second = ledge(level, (-9, 14, -203), 4, 12)
    last = ledge(level, (5, 25, -226), 6, 22)
    for x in (0.5, 9.5):
        for z in (-221.5, -230.5):
            level.column((x, 25, z), 0.5, 6)
    level.lathe((5, 31, -226), ((0, 9.5), (5, 0)), TILE, 4)
    level.far_islands(((-42, -6, -30, 12), (44, 4, -62, 14), (-48, 12, -112, 15),
                       (40, -4, -150, 11), (-44, 2, -196, 13), (52, 16, -232, 16)))

    level.riders.append(player(standing(0, 0, 5), hooks=[{"preset": "swing"}, {"preset": "zip"}]))
    stops = [standing(*stop) for stop in
             ((0, 6, -25), (0, 5, -59), (0, 4, -121), (0, 20, -145), (0, 5, -180), (5, 25, -226))]
    level.game = {
        "title": "Course", "goal": "Cross the islands to the shrine.", "look": (0, 0.2, -1),
        "fall_height": -22,
        "tasks": [
            task("reach", "Zip to the marked ledge with the second hook.",
                 [move("fly", hook=ZIP, aim=first, to=stops[0])], position=stops[0], radius=4),
            task("reach", "Hold the first hook on the lantern, run off, and let go on the way up.",
                 [move("swing", aim=(0, 20, -41), length=15, to=stops[1])], position=stops[1],
                 radius=5),
            task("reach", "Two gates: let go of one and catch the next. Push forward to pump.",
                 [move("swing", aim=(0, 21, -77), length=15, to=(0, 8, -94), lands=False),
                  move("swing", aim=(0, 21, -105), length=14.5, to=stops[2])], position=stops[2],
                 radius=5),
            task("reach",
                 "Reel in to climb, then pump to and fro until you can drop onto the island.",
                 [move("swing", aim=(0, 31, -133), length=8, to=stops[3])], position=stops[3],
                 radius=4),
            task("reach", "Reel out as you swing, to come in low.",
                 [move("swing", aim=(0, 31, -162), length=23, to=stops[4])], position=stops[4],
                 radius=5),
            task("reach", "Zip up the towers to the shrine.",
                 [move("fly", hook=ZIP, aim=second, to=standing(-9, 14, -203)),
                  move("fly", hook=ZIP, aim=last, to=stops[5])],
                 position=stops[5], radius=3, message="You made it!"),
        ],
    }
    return level
