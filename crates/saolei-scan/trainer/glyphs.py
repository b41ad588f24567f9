"""Random shapes for what stands in a cell: digits, flags, mines and other marks."""

import math
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]

SIDE = 64

# Skeletons on a 10 x 10 square, for the blocky digits of pixel art, which no font has.
# fmt: off
SKELETONS: dict[str, list[list[list[Point]]]] = {
    "0": [[[(0, 5), (0, 0), (10, 0), (10, 10), (0, 10), (0, 5)]]],
    "1": [[[(2, 3), (5, 0), (5, 0), (5, 10)], [(1.5, 10), (8.5, 10)]],
          [[(2, 2.5), (5, 0), (5, 0), (5, 10)]],
          [[(2, 0), (5, 0), (5, 0), (5, 10)], [(1, 10), (9, 10)]],
          [[(5, 0), (5, 10)]]],
    "2": [[[(0, 2), (0, 0), (10, 0), (10, 4), (0, 8), (0, 10), (0, 10), (10, 10)]],
          [[(0, 0), (10, 0), (10, 5), (0, 5), (0, 10), (0, 10), (10, 10)]]],
    "3": [[[(0, 0), (10, 0), (10, 5), (3, 5)], [(3, 5), (10, 5), (10, 10), (0, 10)]],
          [[(0, 2), (0, 0), (10, 0), (10, 5), (4, 5)],
           [(4, 5), (10, 5), (10, 10), (0, 10), (0, 8)]]],
    "4": [[[(3, 0), (0, 5), (0, 5), (10, 5)], [(8, 0), (8, 10)]],
          [[(0, 0), (0, 5.5), (10, 5.5)], [(10, 0), (10, 10)]],
          [[(7.5, 10), (7.5, 0), (7.5, 0), (0, 7), (0, 7), (10, 7)]]],
    "5": [[[(10, 0), (0, 0), (0, 0), (0, 5), (0, 5), (10, 5), (10, 10), (0, 10)]]],
    "6": [[[(9, 0), (0, 0), (0, 10), (10, 10), (10, 5), (0, 5)]]],
    "7": [[[(0, 0), (10, 0), (10, 0), (10, 3), (5, 10)]], [[(0, 0), (10, 0), (10, 0), (4, 10)]],
          [[(0, 0), (10, 0), (10, 0), (10, 10)]]],
    "8": [[[(5, 5), (0, 5), (0, 0), (10, 0), (10, 5), (5, 5)],
           [(5, 5), (0, 5), (0, 10), (10, 10), (10, 5), (5, 5)]]],
    "9": [[[(1, 10), (10, 10), (10, 0), (0, 0), (0, 5), (10, 5)]]],
}
# fmt: on


@cache
def font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def lettering(path: Path, text: str, stroke: int) -> Image.Image:
    """A tight mask of `text`."""
    mask = Image.new("L", (SIDE * (len(text) + 1), SIDE * 2))
    ImageDraw.Draw(mask).text((16, 16), text, 255, font(path, SIDE), stroke_width=stroke)
    return mask.crop(mask.getbbox())


@cache
def blocky(variant: int, digit: str, weight: int, chamfer: float) -> Image.Image:
    """A tight mask of a digit in straight strokes. A point given twice is a sharp corner."""
    mask = Image.new("L", (SIDE + 16, SIDE + 16))
    pen, rng = ImageDraw.Draw(mask), Random(variant * 100 + weight)
    wide = weight * rng.uniform(1, 1.5)
    for stroke in rng.choice(SKELETONS[digit]):
        points = [stroke[0]]
        for before, corner, after in zip(stroke, stroke[1:], stroke[2:]):
            for other in (before, after):
                sharp = corner in (before, after)
                part = 0 if sharp else min(0.5, chamfer / math.dist(corner, other))
                points.append(between(corner, other, part))
        points.append(stroke[-1])
        for start, end in pairwise(points):
            for step in range(13):
                x, y = (15 + 5 * value for value in between(start, end, step / 12))
                pen.rectangle((x - wide / 2, y - weight / 2, x + wide / 2, y + weight / 2), 255)
    return mask.crop(mask.getbbox())


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def inked(mask: Image.Image, ink: Colour, outline: Colour | None = None) -> Image.Image:
    art = Image.new("RGBA", mask.size, ink)
    art.putalpha(mask)
    if outline is None:
        return art
    halo = Image.new("L", (mask.width + 8, mask.height + 8))
    halo.paste(mask, (4, 4))
    under = inked(halo.filter(ImageFilter.BoxBlur(3)).point(lambda v: min(255, 4 * v)), outline)
    under.alpha_composite(art, (4, 4))
    return under


def flag(rng: Random, cloth: Colour, pole: Colour) -> Image.Image:
    art = Image.new("RGBA", (SIDE * 2, SIDE + 8))
    pen, between_ = ImageDraw.Draw(art), rng.uniform
    x, top, thick = SIDE, between_(2, 7), between_(2, 8)
    reach, drop = between_(24, 54), between_(24, 42)
    shape = rng.random()
    if shape < 0.55:
        tip = top + drop * rng.choice([0.5, 0.5, between_(0.2, 1)])
        points = [(x, top), (x + reach, tip), (x, top + drop)]
    else:
        wave, phase, taper = between_(0, 5), between_(0, 6.3), rng.choice([0, 0, 0, 0.3, 0.45])
        stepped, notch = shape < 0.7, rng.choice([0, 0, 0.3])
        upper, lower = [], []
        for step in range(13):
            part = step / 12
            sway = (6 if part > 0.55 else 0) if stepped else wave * math.sin(phase + 6 * part)
            upper.append((x + reach * part, top + 2 + sway + drop * taper * part))
            lower.append((x + reach * part, top + 2 + sway + drop * (1 - taper * part)))
        points = [*upper, (x + reach * (1 - notch), (upper[-1][1] + lower[-1][1]) / 2)]
        points += reversed(lower)
    pen.rectangle((x - thick, top + rng.choice([-2, 0, drop / 2]), x, SIDE), pole)
    base, half, middle = rng.random(), between_(8, 30), x - thick / 2 + rng.choice([0, 0, 5])
    rise = between_(4, 16)
    if base < 0.25:
        pen.rectangle((middle - half, SIDE - rise / 1.5, middle + half, SIDE), pole)
        pen.rectangle((middle - half / 2, SIDE - rise * 1.2, middle + half / 2, SIDE), pole)
    elif base < 0.4:
        pen.polygon(
            [(middle - half, SIDE), (middle, SIDE - rise * 1.2), (middle + half, SIDE)], pole
        )
    elif base < 0.55:
        pen.ellipse((middle - half, SIDE - rise, middle + half, SIDE), pole)
    elif base < 0.65:
        pen.rectangle((middle - half, SIDE - thick, middle + half, SIDE), pole)
    shift = rng.choice([0, thick])
    points = [(px - shift, py) for px, py in points]
    style = rng.random()
    if style > 0.1:
        pen.polygon(points, cloth)
    if style < 0.25:
        pen.line([*points, points[0]], pole, rng.randint(2, 6))
    if rng.random() < 0.4:
        art = art.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if rng.random() < 0.25:
        art = art.rotate(between_(-25, 25), Image.Resampling.BILINEAR, expand=True)
    return art.crop(art.getbbox())


def mine(rng: Random, ink: Colour) -> Image.Image:
    art = Image.new("RGBA", (SIDE, SIDE))
    pen, middle = ImageDraw.Draw(art), SIDE / 2
    radius, spikes, thick = (
        rng.uniform(17, 26),
        rng.choice([0, 4, 6, 8, 8, 8, 12]),
        rng.randint(3, 10),
    )
    pen.ellipse((middle - radius, middle - radius, middle + radius, middle + radius), ink)
    for spike in range(spikes):
        angle, length = math.tau * spike / spikes, rng.uniform(28, 32)
        end = (middle + length * math.cos(angle), middle + length * math.sin(angle))
        pen.line([(middle, middle), end], ink, thick)
    if rng.random() < 0.6:
        at, size = rng.uniform(20, 27), rng.uniform(5, 11)
        pen.ellipse((at, at, at + size, at + size), (255, 255, 255))
    return art.crop(art.getbbox())


def cross(rng: Random, ink: Colour) -> Image.Image:
    art = Image.new("RGBA", (SIDE, SIDE))
    pen, thick = ImageDraw.Draw(art), rng.randint(4, 12)
    pen.line([(0, 0), (SIDE, SIDE)], ink, thick)
    pen.line([(0, SIDE), (SIDE, 0)], ink, thick)
    return art
