"""The pieces that the levels are built from. Lengths are metres and y is up."""
import json
import math
import random
from collections.abc import Sequence

Point = tuple[float, float, float]
Pair = tuple[float, float]
Entry = dict[str, object]  # An object in a scene file.

GRASS, LEAF, PINE = "#7fae52", "#5d9a48", "#3f7a52"
ROCK, STONE, PALE, SAND = "#8d7462", "#cdb998", "#ece2cc", "#dcc08a"
WOOD, TILE, GOLD, SLATE = "#8a5a38", "#c2573c", "#e8b33c", "#56657a"
RED, BLUE = "#cf4638", "#3c72cf"


def standing(x: float, ground: float, z: float) -> Point:
    """The centre of a rider who stands here."""
    return (x, ground + 0.9, z)


def about_y(angle: float) -> tuple[float, float, float, float]:
    return (0, math.sin(angle / 2), 0, math.cos(angle / 2))


def on_circle(radius: float, turns: float, y: float = 0, x: float = 0, z: float = 0) -> Point:
    angle = 2 * math.pi * turns
    return (x + radius * math.sin(angle), y, z + radius * math.cos(angle))


def player(position: Point, character: Entry | None = None, **keys: object) -> Entry:
    character = {"run_speed": 8, "air_speed": 4, "jump_speed": 6, **(character or {})}
    return {"name": "player", "position": position, "slot": (0, 0.3, 0), "character": character,
            **keys}


def task(verb: str, hint: str, demo: Sequence[Entry], **keys: object) -> Entry:
    return {"do": verb, **keys, "hint": hint, "demo": demo}


def move(verb: str, **keys: object) -> Entry:
    return {"do": verb, **keys}


def _rounded(value: object) -> object:
    if isinstance(value, float):
        value = round(value, 3)
        return int(value) if value == int(value) else value
    if isinstance(value, dict):
        return {key: _rounded(part) for key, part in value.items() if part is not None}
    if isinstance(value, (list, tuple)):
        return [_rounded(part) for part in value]
    return value


def _text(value: object, indent: str = "") -> str:
    """JSON with one line for each entry of a list of objects."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_text(part, inner)}" for key, part in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + json.dumps(part) for part in value) + f"\n{indent}]"
    return json.dumps(value)


class Level:
    def __init__(self) -> None:
        self.shapes: list[Entry] = []
        self.bodies: list[Entry] = []
        self.points: list[Entry] = []
        self.riders: list[Entry] = []
        self.tethers: list[Entry] = []
        self.game: Entry = {}
        self.chance = random.Random(1)

    def text(self) -> str:
        lists = {"riders": self.riders, "bodies": self.bodies, "tethers": self.tethers,
                 "points": self.points, "shapes": self.shapes}
        scene = {"$schema": "../schema/scene.schema.json", "format": 1, "duration": 5,
                 "about": self.game["goal"], "game": self.game}
        scene.update({key: part for key, part in lists.items() if part})
        return _text(_rounded(scene)) + "\n"

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.chance.random()

    def shape(self, kind: str, position: Point, look: str, **keys: object) -> None:
        """`look` is a colour, or a surface that the sandbox has its own colour for."""
        self.shapes.append({"type": kind, "position": position, **keys,
                            "colour" if look.startswith("#") else "surface": look})

    def box(self, centre: Point, half: Point, look: str, turn: float = 0, **keys: object) -> None:
        self.shape("box", centre, look, half=half, rotation=about_y(turn) if turn else None, **keys)

    def block(self, foot: Point, half_x: float, height: float, half_z: float, look: str,
              turn: float = 0, **keys: object) -> None:
        x, y, z = foot
        self.box((x, y + height / 2, z), (half_x, height / 2, half_z), look, turn, **keys)

    def drum(self, foot: Point, radius: float, height: float, look: str, **keys: object) -> None:
        x, y, z = foot
        self.shape("cylinder", (x, y + height / 2, z), look, radius=radius, half_height=height / 2,
                   **keys)

    def ball(self, centre: Point, radius: float, look: str, **keys: object) -> None:
        self.shape("sphere", centre, look, radius=radius, **keys)

    def rod(self, start: Point, end: Point, radius: float, look: str, kind: str = "cylinder",
            **keys: object) -> None:
        length = math.dist(start, end)
        x, y, z = ((b - a) / length for a, b in zip(start, end))
        if y < 0:
            x, y, z = -x, -y, -z
        size = math.hypot(z, x, 1 + y)
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, (start[2] + end[2]) / 2)
        self.shape(kind, middle, look, radius=radius, half_height=length / 2,
                   rotation=(z / size, 0, -x / size, (1 + y) / size), **keys)

    def lathe(self, foot: Point, rings: Sequence[Pair], look: str, sides: int = 8,
              squash: float = 1, **keys: object) -> None:
        """The hull of rings given as (height, radius), with z scaled by `squash`."""
        vertices = []
        for y, radius in rings:
            for side in range(sides if radius else 1):
                x, _, z = on_circle(radius, (side + 0.5) / sides)
                vertices.append((x, y, z * squash))
        self.shape("hull", foot, look, vertices=vertices, **keys)

    def crag(self, top: Point, radius: float, depth: float, look: str = ROCK,
             squash: float = 1) -> None:
        """The rock that hangs under an island."""
        vertices = [(self.between(-1, 1), -depth, self.between(-1, 1))]
        for share, width, sides in ((0, 0.97, 10), (0.35, 0.8, 7), (0.7, 0.45, 5)):
            for side in range(sides):
                rough = self.between(0.85, 1.1) if share else 1
                x, y, z = on_circle(radius * width * rough, (side + 0.5) / sides,
                                    -depth * share * rough)
                vertices.append((x, y, z * squash))
        self.shape("hull", top, look, vertices=vertices)

    def island(self, top: Point, radius: float, look: str = GRASS, squash: float = 1,
               depth: float | None = None) -> None:
        x, y, z = top
        self.lathe(top, ((0, radius), (-0.8, radius)), look, 10, squash)
        self.crag((x, y - 0.8, z), radius, depth or 1.5 * radius, squash=squash)

    def tree(self, foot: Point, height: float) -> None:
        x, y, z = foot
        self.drum(foot, height / 22, height * 0.3, WOOD, sides=8)
        look = PINE if self.chance.random() < 0.6 else LEAF
        self.lathe((x, y + height * 0.22, z), ((0, height * 0.27), (height * 0.55, 0)), look, 7)
        self.lathe((x, y + height * 0.52, z), ((0, height * 0.19), (height * 0.48, 0)), look, 7)

    def column(self, foot: Point, radius: float, height: float, look: str = PALE,
               trim: str = STONE) -> None:
        x, y, z = foot
        self.block(foot, radius * 1.3, 0.6, radius * 1.3, trim)
        self.drum((x, y + 0.6, z), radius, height - 1.2, look)
        self.block((x, y + height - 0.6, z), radius * 1.3, 0.6, radius * 1.3, trim)

    def turret(self, foot: Point, radius: float, height: float, roof: str,
               look: str = STONE) -> None:
        x, y, z = foot
        self.lathe(foot, ((0, radius * 1.2), (height, radius)), look)
        self.lathe((x, y + height, z), ((-1.2, radius), (0, radius * 1.35), (1.6, radius * 1.35)),
                   PALE)
        self.lathe((x, y + height + 1.6, z), ((0, radius * 1.6), (radius * 3, 0)), roof)

    def mark(self, position: Point) -> None:
        self.points.append({"position": position})

    def lantern(self, point: Point, drop: float = 1.2) -> None:
        """A marked point under a gold boss, which hangs from a beam `drop` above the point."""
        x, y, z = point
        self.lathe(point, ((0.15, 0), (0.6, 0.45), (drop + 0.05, 0.15)), GOLD, 6)
        self.mark((x, y, z))

    def far_islands(self, places: Sequence[tuple[float, float, float, float]]) -> None:
        """Scenery, each as (x, y, z, radius)."""
        for x, y, z, radius in places:
            self.island((x, y, z), radius)
            for tree in range(3):
                foot = on_circle(radius * self.between(0.3, 0.65), tree / 3 + self.between(0, 0.2),
                                 y, x, z)
                self.tree(foot, self.between(6, 11))
