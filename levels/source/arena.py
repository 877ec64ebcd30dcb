"""A ring of arches round towers to launch onto, with enemies on columns and a caged prize."""
from kit import *

BAYS = 20


def ring(level):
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


def tower(level, x, z, half, height):
    level.block((x, 0, z), half + 0.5, 1.2, half + 0.5, ROCK)
    level.block((x, 1.2, z), half, height - 2.7, half, STONE)
    level.block((x, height - 1.5, z), half, 1.2, half, TILE)
    level.block((x, height - 0.3, z), half, 0.3, half, PALE)


def enemy(level, name, x, ground, z):
    if ground:
        level.column((x, 0, z), 1.5, ground)
    level.riders.append({"name": name, "position": (x, ground + 1, z), "mass": 35, "radius": 0.55,
                         "height": 2, "character": {"run_speed": 4}})
    return name


def build():
    level = Level()
    ring(level)
    tower(level, -20, -2, 4.5, 11)
    tower(level, -9, -25, 4.5, 19)
    tower(level, 17, -16, 4.5, 27)
    cage = []
    for side in range(4):
        cage.append(f"cage {side + 1}")
        level.block(on_circle(2.6, side / 4, 27, 17, -16), 2.7, 4.5, 0.1, "slick", turn=side * math.pi / 2,
                    name=cage[-1])
    level.lathe((17, 31.5, -16), ((0, 4.4), (2.5, 0)), "slick", 4, name="cage roof")
    level.rod((8, 19, -39.5), (8, 23, -39), 0.3, WOOD)
    level.ball((8, 24, -39), 1.3, "tug", name="switch")
    level.far_islands(((-85, 10, -50, 15), (80, 18, -70, 17), (10, 30, -110, 14), (90, -4, 30, 13)))

    start = standing(0, 0, 30)
    level.riders.append(player(start, preset="launch", tuning={"hook_radius": 0.25}))

    def beat(hint, *place, before=()):
        name = enemy(level, *place)
        return task("beat", hint, [*before, move("shoot", target=name)], target=name, message="Kicked!")

    def launch(hint, lip, top, before=(), **keys):
        return task("reach", hint, [*before, move("fly", at=lip, to=top)], position=top, **keys)

    level.game = {
        "title": "Arena", "goal": "Kick out the four guards, hook the switch and reach the top.",
        "look": (0, 0.2, -1), "fall_height": -25,
        "tasks": [
            beat("Hook the guard to pull it in, then kick.", "guard 1", 3, 0, 13),
            beat("Pull the next one off its column.", "guard 2", 13, 6, 9, before=[move("walk", to=standing(0, 0, 22))]),
            launch("Hook the red band of the low tower to launch onto it.", (-17, 10.6, 2.5), standing(-20, 11, -2),
                   radius=4),
            beat("Another guard, on the middle column.", "guard 3", 0, 12, 0),
            launch("Launch to the next tower.", (-10, 18.6, -20.5), standing(-9, 19, -25), radius=4),
            beat("The last guard is behind you.", "guard 4", -27, 19, -20),
            task("tug", "Hook the yellow switch on the wall.", [move("shoot", target="switch")], target="switch",
                 opens=[*cage, "cage roof"], message="The cage is open"),
            launch("Launch to the highest tower.", (12.5, 26.6, -17), standing(17, 27, -16), radius=2,
                   message="Champion!"),
        ],
    }
    return level
