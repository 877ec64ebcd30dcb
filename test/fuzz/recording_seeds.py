"""Writes the first inputs of fuzz_recording, in its own framing, into the folder that is named."""

import struct
import sys
from pathlib import Path

HOOK, SECOND_HOOK, JUMP, KICK, RESPAWN, RESTART = (1 << bit for bit in range(6))


def entry(kind: bytes, body: bytes = b"") -> bytes:
    return kind + struct.pack("<H", len(body)) + body


def text(words: bytes) -> bytes:
    return struct.pack("<I", len(words)) + words


def level(scene: bytes, meshes: list[int]) -> bytes:
    numbers = struct.pack(f"<{len(meshes) + 1}I", len(meshes), *meshes)
    return entry(b"L", text(b"level") + text(scene) + numbers) + entry(b"H", bytes(8))


def step(buttons: int) -> bytes:
    return entry(b"S", struct.pack("<7dI", 1, 0, 0, 0.5, 1, 0, 0.5, buttons))


def tune(field: bytes, value: float) -> bytes:
    return entry(b"T", struct.pack("<I", 0) + text(field) + struct.pack("<d", value))


def rewind(steps: int) -> bytes:
    return entry(b"R", struct.pack("<I", steps)) + entry(b"H", bytes(8))


def main() -> None:
    start = bytes(3) + entry(b"P", struct.pack("<I", 1) + text(b"0.1.0"))
    corners = struct.pack("<12f", 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4)
    triangles = struct.pack("<12I", 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3)
    mesh = entry(b"M", struct.pack("<2I", 4, 4) + corners + triangles)
    play = b"".join([
        step(HOOK), tune(b"range", 20), step(HOOK | SECOND_HOOK), step(KICK | JUMP), rewind(2),
        tune(b"max_bends", 8), step(RESPAWN), step(RESTART), step(HOOK), rewind(1), entry(b"E")])
    roof = (b'{"format":1,"duration":0,"rate":10,"riders":[{"hooks":[{},{}]}],'
            b'"game":{"max_tethers":1},'
            b'"shapes":[{"name":"roof","type":"mesh","file":"a","position":[0,3,-1]},'
            b'{"type":"hull","file":"a"}],')
    seeds = {
        "mesh": mesh + level(b"", [1]),
        "breaking": mesh + level(roof + b'"script":[{"at":0.2,"do":"destroy","name":"roof"}]}',
                                 [1, 1]),
        "props": mesh + level(roof + b'"bodies":[{"position":[1,2,0]}]}', [1, 1]),
    }
    seeds["two-levels"] = seeds["breaking"] + step(HOOK) + seeds["props"]
    for name, levels in seeds.items():
        (Path(sys.argv[1]) / name).write_bytes(start + levels + play)


if __name__ == "__main__":
    main()
