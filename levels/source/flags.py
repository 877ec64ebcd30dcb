"""Two keeps across a chasm, under beams to swing from, with walls to run along."""
from kit import (BLUE, GOLD, GRASS, PALE, RED, ROCK, SAND, STONE, TILE, WOOD, Entry, Level, player,
                 standing, task)

MELON = "#3f9d3a"


def gantry(level: Level, z: float, ground: float, colour: str) -> None:
    for side in (-1, 1):
        level.turret((17 * side, ground, z), 2.2, 24 - ground, colour)
    level.block((0, 21.2, z), 15.2, 1, 0.6, WOOD)
    for lantern_x in (-7, 0, 7):
        level.lantern((lantern_x, 20, z))
    for x in (-11.5, 11.5):
        level.block((x, 16.2, z), 1.1, 5, 0.06, colour)


def half(level: Level, way: int, team: str, colour: str, bots: int) -> Entry:
    level.block((0, -0.8, 41 * way), 27, 0.8, 28, GRASS)
    level.shape("hull", (0, -0.8, 41 * way), ROCK,
                vertices=[(x * width, y, z * width)
                          for y, width in ((0, 0.99), (-12, 0.8), (-32, 0.25))
                          for x in (-27, 27) for z in (-28, 28)])
    level.block((0, 0, 34 * way), 2.5, 0.04, 21, SAND)
    level.lathe((0, 0, 58 * way), ((0, 7), (0.8, 4.5)), colour, 12)
    level.block((0, 0, 67 * way), 13, 8, 1.2, STONE)
    for x in range(-10, 11, 4):
        level.block((x, 8, 67 * way), 1, 1.2, 1.2, PALE)
    for side in (-1, 1):
        level.turret((14 * side, 0, 65.5 * way), 2.6, 14, colour)
        level.tree((23 * side, 0, 54 * way), 9)
        level.tree((23.5 * side, 0, 33 * way), 7)
    gantry(level, 22 * way, 0, colour)
    gantry(level, 43 * way, 0, colour)
    level.bodies.append({"name": f"{team} melon", "radius": 0.5, "mass": 6,
                         "position": (6 * way, 0.5, 48 * way), "colour": MELON})
    names = [f"{team} {bot + 1}" for bot in range(bots)]
    for name, x in zip(names, (-7, 7, 0)):
        level.riders.append({**level.riders[0], "name": name,
                             "position": standing(x, 0, (63 if x else 50) * way),
                             "tuning": {"aim_cone": 0.15, "max_speed": 15},
                             "character": {"run_speed": 6, "air_speed": 4}})
    return {"base": standing(0, 0.8, 58 * way), "riders": names}


def build() -> Level:
    level = Level()
    level.riders.append(player(standing(0, 0, 50), preset="elastic",
                               tuning={"aim_cone": 0.15, "pull_mass": 10},
                               character={"wall_run_time": 4}))
    red = half(level, 1, "red", RED, 2)
    blue = half(level, -1, "blue", BLUE, 3)
    gantry(level, 0, -3, GOLD)
    for side in (-1, 1):
        level.island((17 * side, -3, 0), 3.6, depth=9)
        level.block((26 * side, -4, 0), 0.6, 11, 19, STONE)
        level.block((26 * side, 7, 0), 0.9, 0.6, 19.3, TILE)
    level.bodies.append({"name": "melon", "radius": 1.4, "mass": 150, "position": (-3.5, 14, 0),
                         "colour": MELON})
    level.tethers.append({"from": "melon", "from_point": (-3.5, 15.4, 0),
                          "to_point": (-3.5, 21.15, 0)})
    level.far_islands(((-70, 6, -30, 14), (72, 14, 10, 16), (-66, -6, 52, 12), (40, 20, -115, 17)))
    level.game = {
        "title": "Flags", "goal": "Bring the blue flag home three times before Blue takes yours.",
        "hint": "Kick a carrier to send the flag back. Jump along a wall to run on it. "
                "Melons burst.",
        "look": (0, 0.2, -1), "fall_height": -22, "captures": 3, "red": red, "blue": blue,
        "breakable": ["melon", "red melon", "blue melon"],
        "tasks": [task("reach",
                       "Hook a lantern and reel in from the ground: the rope is a slingshot.", [],
                       position=standing(0, 0, 28), radius=6)],
    }
    return level
