"""Draws boards in random skins, spoils them as screenshots are spoilt, and cuts out their cells."""

import io
import math
import string
from collections.abc import Iterator
from pathlib import Path
from random import Random

import glyphs
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter
from skins import COVERED, EMPTY, FLAG, MARK, MINE, OTHER, Skin, any_colour, legible

# A patch is a cell and a margin, as in src/patch.rs.
CELL, PATCH = 20, 24
BOARD = 5
UNIT = 80
SHARES = [2, 9, 6, 6, 6, 6, 6, 5, 5, 2, 6, 10, 13, 2.5, 3]
FILTERS = [Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]

Pixels = NDArray[np.uint8]
Sample = tuple[Pixels, int, float, float]


def surroundings(rng: Random, skin: Skin, fonts: list[Path]) -> Image.Image:
    """What lies round a board: a frame, panels, words and icons."""
    side, full = skin.side, skin.side * (BOARD + 3)
    scene = Image.new("RGB", (full, full), skin.page)
    pen = ImageDraw.Draw(scene)
    for _ in range(rng.randint(0, 6)):
        x, y, width, height = (rng.uniform(0, full) for _ in range(4))
        shape = rng.choice([pen.rectangle, pen.rectangle, pen.ellipse])
        shape((x - width / 3, y - height / 3, x + width / 3, y + height / 3), any_colour(rng))
    for _ in range(rng.randint(0, 3)):
        gap = side * rng.uniform(0.7, 1.5)
        box = (gap, gap, full - gap, full - gap)
        pen.rectangle(box, outline=any_colour(rng), width=rng.randint(1, side // 3))
    for _ in range(rng.randint(0, 3)):
        words = "".join(rng.choices(string.ascii_letters + string.digits * 3 + "  :", k=12))
        face = glyphs.font(rng.choice(fonts), round(side * rng.uniform(0.3, 0.9)))
        at = (rng.uniform(0, full / 2), rng.choice([0.5, BOARD + 1.5]) * side + rng.gauss(0, 3))
        pen.text(at, words, legible(rng, any_colour(rng), skin.page), face)
    return scene


def spoilt(rng: Random, scene: Image.Image, skin: Skin) -> Image.Image:
    if rng.random() < 0.75:
        smallest = max(11, 6.5 / skin.height)
        side = round(math.exp(rng.uniform(math.log(smallest), math.log(40))) * (BOARD + 3))
        shrinks_much = side < 0.8 * scene.width
        scene = scene.resize((side, side), rng.choice(FILTERS[shrinks_much:]))
    if rng.random() < 0.1:
        scene = scene.filter(ImageFilter.GaussianBlur(scene.width / 400))
    if rng.random() < 0.35:
        file = io.BytesIO()
        scene.save(file, "JPEG", quality=rng.randint(35, 92))
        scene = Image.open(file)
    return scene.convert("L").convert("RGB") if rng.random() < 0.05 else scene


def board(rng: Random, fonts: list[Path]) -> Iterator[Sample]:
    """Patches of one board, each with its class and how far its cell's centre is from its own."""
    skin = Skin(rng, fonts)
    scene = surroundings(rng, skin, fonts)
    kinds = rng.choices([*range(10), EMPTY, COVERED, FLAG, MINE, MARK], SHARES, k=BOARD * BOARD)
    for index, kind in enumerate(kinds):
        y, x = divmod(index, BOARD)
        at = (round((x + 1.5) * skin.side), round((y + 1.5) * skin.side))
        scene.paste(skin.cell(kind, (x + y) % 2 == 1), at)
    scene = spoilt(rng, scene, skin)

    def view(pitch: float) -> Pixels:
        side = round(pitch * (BOARD + 3))
        return np.asarray(scene.resize((side, side), Image.Resampling.BILINEAR))

    def cut(pixels: Pixels, x: float, y: float) -> tuple[Pixels, float, float]:
        limit = len(pixels) - PATCH
        left, top = (min(max(round(centre - PATCH / 2), 0), limit) for centre in (x, y))
        return pixels[top : top + PATCH, left : left + PATCH], left + PATCH / 2, top + PATCH / 2

    # Drawing costs more than cutting, so each cell is seen twice.
    for zoom in (rng.uniform(0.93, 1), rng.uniform(1, 1.07)):
        pixels = view(CELL * zoom)
        pitch = len(pixels) / (BOARD + 3)
        for index, kind in enumerate(kinds):
            y0, x0 = ((step + 2) * pitch for step in divmod(index, BOARD))
            dx, dy = (min(max(rng.gauss(0, 1.1), -3), 3) for _ in range(2))
            patch, x1, y1 = cut(pixels, x0 + dx, y0 + dy)
            yield patch, kind, (x0 - x1) / CELL, (y0 - y1) / CELL

    # What a wrong lattice sees: beyond the board, astride cells, and at a wrong scale.
    others = []
    for _ in range(3):
        along, across = rng.uniform(1, BOARD + 2) * pitch, rng.choice([1, BOARD + 2]) * pitch
        others.append(cut(pixels, *rng.choice([(along, across), (along, across), (across, along)])))
    for _ in range(2):
        steps = [rng.randint(2, BOARD) + rng.uniform(0.36, 0.64), rng.uniform(2, BOARD + 1)]
        rng.shuffle(steps)
        others.append(cut(pixels, steps[0] * pitch, steps[1] * pitch))
    small = view(CELL / rng.choice([2, 2, 3]))
    for _ in range(2):
        middle = [len(small) * rng.uniform(0.35, 0.65) for _ in range(2)]
        others.append(cut(small, middle[0], middle[1]))
    for patch, _, _ in others:
        # A plain patch could as well be a blank cell.
        if np.ptp(patch[7:17, 7:17], axis=(0, 1)).max() > 45:
            yield patch, OTHER, 0, 0


def features(patches: Pixels) -> NDArray[np.int8]:
    """The network's input, in units of 1 / UNIT. It must agree with `Patch::features`."""
    inner = patches[:, 4:20, 4:20]
    ring = np.ones((16, 16), bool)
    ring[2:14, 2:14] = False
    ground = np.sort(inner[:, ring], axis=1)[:, ring.sum() // 2]
    change = patches.astype(np.float32) - ground[:, None, None].astype(np.float32)
    red, green, blue = change[..., 0], change[..., 1], change[..., 2]
    size = (abs(red) + 2 * abs(green) + abs(blue)) / 4
    scale = np.maximum(size[:, 6:18, 6:18].max(axis=(1, 2)), 32)[:, None, None, None]
    planes = np.stack([size, (red + 2 * green + blue) / 4, (red - green) / 2], axis=-1)
    scaled: NDArray[np.int8] = np.rint(np.clip(planes / scale, -1.5, 1.5) * UNIT).astype(np.int8)
    return scaled


def draw(
    seed: int, boards: int, fonts: list[Path]
) -> tuple[NDArray[np.int8], NDArray[np.int64], NDArray[np.float32]]:
    """The inputs, classes and offsets of the patches of so many boards."""
    inputs, classes, offsets = [], [], []
    for index in range(boards):
        samples = list(board(Random(seed << 32 | index), fonts))
        inputs.append(features(np.stack([sample[0] for sample in samples])))
        classes += [sample[1] for sample in samples]
        offsets += [sample[2:] for sample in samples]
    return np.concatenate(inputs), np.array(classes, np.int64), np.array(offsets, np.float32)
