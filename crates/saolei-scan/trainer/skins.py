"""Random skins: the colours, faces and lettering of a Minesweeper that nobody wrote."""

import colorsys
from pathlib import Path
from random import Random

import glyphs
from glyphs import Colour
from PIL import Image, ImageDraw

# The network's classes, after the digits 0 to 9. `Class` in src/network.rs has the same order.
EMPTY, COVERED, FLAG, MINE, MARK, OTHER = range(10, 16)
CLASSES = 16

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# fmt: off
USUAL_INKS = [BLACK, (0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0),
              (0, 128, 128), BLACK, (128, 128, 128), BLACK]
# fmt: on
# The heights of digits, in cells, beyond the usual ones.
EXTREMES = [0.26, 0.3, 0.33, 0.36, 0.4, 0.44, 0.48, 0.8, 0.84]


def mix(one: Colour, other: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(one, other))
    return red, green, blue


def any_colour(rng: Random) -> Colour:
    saturation = rng.choice([0, rng.uniform(0, 0.3), rng.random()])
    value = rng.choice([rng.random(), rng.uniform(0.7, 1)])
    red, green, blue = (
        round(255 * v) for v in colorsys.hsv_to_rgb(rng.random(), saturation, value)
    )
    return red, green, blue


def legible(rng: Random, ink: Colour, ground: Colour) -> Colour:
    """`ink`, or another colour if it would not show on `ground`."""
    while abs(sum((a - b) * w for a, b, w in zip(ink, ground, (0.3, 0.55, 0.15)))) < 40:
        ink = any_colour(rng)
    return ink


class Face:
    """How a cell is drawn under its glyph."""

    def __init__(self, rng: Random, style: str, page: Colour) -> None:
        self.style, self.page = style, page
        self.width = rng.uniform(0.02, 0.08) if style != "bevel" else rng.uniform(0.05, 0.16)
        self.radius = rng.choice([0, rng.uniform(0, 0.25), rng.uniform(0, 0.5)])
        self.strength = rng.uniform(0.08, 0.6) if style != "bevel" else rng.uniform(0.2, 0.9)
        self.line = rng.choice([BLACK, BLACK, WHITE])
        self.shade = rng.choice([0, 0, rng.uniform(0, 0.4)])
        self.angle, self.gloss = rng.choice([0, 0, 90, 180, 45]), rng.random() < 0.25
        self.outlined = rng.random() < 0.3
        # Glass, grass and glow: a few random shades, smoothly spread or in streaks.
        grain = rng.choice([2, 3, 4, 6, 10])
        mottle = Image.frombytes("L", (grain, grain), rng.randbytes(grain * grain))
        glow = Image.radial_gradient("L").resize((16, 16))
        self.texture = rng.choice([None, None, None, mottle, mottle, glow])
        self.sheen = (rng.choice([BLACK, WHITE, WHITE]), rng.uniform(0.05, 0.3))
        self.inset = rng.uniform(0.06, 0.2)

    def draw(self, ground: Colour, side: int) -> Image.Image:
        face = Image.new("RGB", (side, side), ground)
        if self.shade:
            slope = Image.linear_gradient("L").resize((side * 2, side * 2)).rotate(self.angle)
            slope = slope.crop((side // 2, side // 2, side // 2 + side, side // 2 + side))
            face.paste(mix(ground, self.line, self.shade), mask=slope)
        if self.texture and self.style != "flat":
            texture = self.texture.resize((side, side), Image.Resampling.BICUBIC)
            face.paste(mix(ground, *self.sheen), mask=texture)
        pen, end = ImageDraw.Draw(face), side - 1
        width, line = max(1, round(self.width * side)), mix(ground, self.line, self.strength)
        if self.gloss and self.style != "flat":
            inset = round(side * self.inset)
            box = (inset, inset, end - inset, end - inset)
            pen.rounded_rectangle(box, side / 10, outline=mix(ground, WHITE, self.strength / 2))
        if self.style == "bevel":
            light, dark = mix(ground, WHITE, self.strength), mix(ground, BLACK, self.strength / 2)
            for k in range(width):
                pen.line([(k, end - k), (end - k, end - k), (end - k, k)], dark)
                pen.line([(k, end - k - 1), (k, k), (end - k - 1, k)], light)
            if self.outlined:
                pen.line([(0, end), (end, end), (end, 0)], mix(ground, BLACK, 0.7))
        elif self.style == "lines":
            pen.rectangle((0, 0, end, width - 1), line)
            pen.rectangle((0, 0, width - 1, end), line)
        elif self.style == "box":
            pen.rectangle((0, 0, end, end), outline=line, width=width)
            if self.outlined:
                pen.rectangle((0, 0, end, end), outline=mix(ground, BLACK, 0.85))
        elif self.style == "dashes":
            pen.rectangle((side / 5, 0, end - side / 5, 0), line)
            pen.rectangle((0, side / 5, 0, end - side / 5), line)
        elif self.style == "tile":
            mask = Image.new("L", (side, side), 255)
            box = (width, width, end - width, end - width)
            ImageDraw.Draw(mask).rounded_rectangle(box, self.radius * side, 0)
            face.paste(self.page, mask=mask)
            if self.outlined:
                pen.rounded_rectangle(box, self.radius * side, outline=line, width=1 + side // 40)
        return face


class Skin:
    def __init__(self, rng: Random, fonts: list[Path]) -> None:
        self.rng, self.side = rng, rng.choice([16, 24, 32, 32, 40])
        self.page, self.open, self.covered = (any_colour(rng) for _ in range(3))
        styles = ["lines", "box", "tile", "tile", "flat", "flat"]
        open_style, covered_style = rng.choice([*styles, "dashes"]), rng.choice([*styles, "bevel"])
        if rng.random() < 0.25:
            grey = rng.randint(160, 230)
            self.open = self.covered = (grey, grey, grey)
            open_style, covered_style = rng.choice(["lines", "lines", "box"]), "bevel"
        self.open_face = Face(rng, open_style, self.page)
        self.covered_face = Face(rng, covered_style, self.page)
        self.chequer = rng.choice([0, 0, 0, rng.uniform(0.02, 0.1)])
        self.font, self.stroke = rng.choice(fonts), rng.choice([0, 0, 0, 1, 2, 3])
        self.blocky = (rng.randint(6, 15), rng.choice([0, 1, 2.2])) if rng.random() < 0.25 else None
        self.height = rng.uniform(0.5, 0.78) if rng.random() < 0.6 else rng.choice(EXTREMES)
        self.stretch = (
            rng.uniform(0.65, 1.1) if self.blocky else rng.choice([1, rng.uniform(0.8, 1.4)])
        )
        self.nudge = (rng.gauss(0, 0.02), rng.gauss(0, 0.03))
        self.outline = any_colour(rng) if rng.random() < 0.08 else None
        self.jagged = self.side <= 24 and self.height > 0.55 and rng.random() < 0.4
        palette, plain = rng.random(), any_colour(rng)
        self.inks = [
            mix(usual, any_colour(rng), rng.uniform(0, 0.4))
            if palette < 0.4
            else (plain if palette < 0.6 else any_colour(rng))
            for usual in USUAL_INKS
        ]
        self.tinted = rng.random() < 0.12
        self.tilt = rng.uniform(-14, 14) if rng.random() < 0.05 else 0
        # A disc or a sign behind each digit: its colour, its margin and its corners' radius.
        plate = (any_colour(rng), rng.uniform(0.06, 0.16), rng.choice([0.5, rng.uniform(0, 0.3)]))
        self.plate = plate if rng.random() < 0.06 and self.height < 0.66 else None

    def cell(self, kind: int, odd: bool) -> Image.Image:
        rng = self.rng
        is_open = kind <= EMPTY or (
            kind != COVERED and rng.random() < (0.6 if kind == MINE else 0.1)
        )
        ground = self.open if is_open else self.covered
        if (self.tinted and kind not in (EMPTY, COVERED)) or rng.random() < 0.04:
            ground = mix(ground, any_colour(rng), rng.uniform(0.3, 1))
        ground = mix(ground, BLACK, self.chequer * odd)
        face = (self.open_face if is_open else self.covered_face).draw(ground, self.side)
        if kind in (COVERED, FLAG, MARK) and rng.random() < 0.08:
            # A solver's highlight, which leaves the border as it was.
            inset = self.side * rng.uniform(0.1, 0.27 if kind == COVERED else 0.15)
            ground = any_colour(rng)
            box = (inset, inset, self.side - 1 - inset, self.side - 1 - inset)
            ImageDraw.Draw(face).rectangle(box, ground)
        elif is_open and rng.random() < 0.1:
            # The shadow or outline of covered neighbours.
            shadow, depth = mix(ground, BLACK, rng.uniform(0.2, 0.6)), self.side * rng.random() / 6
            for box in [(0, 0, self.side, depth), (0, 0, depth, self.side)][: rng.randint(1, 2)]:
                ImageDraw.Draw(face).rectangle(box, shadow)
        if kind in (EMPTY, COVERED):
            return face
        ink, height = legible(rng, rng.choice([BLACK, WHITE, any_colour(rng)]), ground), self.height
        if kind < EMPTY:
            mask = (
                glyphs.blocky(rng.randrange(6), str(kind), *self.blocky)
                if self.blocky
                else glyphs.lettering(self.font, str(kind), self.stroke)
            )
            mask = mask.resize((max(1, round(mask.width * self.stretch)), mask.height))
            if self.tilt:
                mask = mask.rotate(self.tilt, Image.Resampling.BILINEAR, expand=True)
                mask = mask.crop(mask.getbbox())
            if self.plate:
                ground, margin, radius = self.plate
                near, far = self.side * margin, self.side * (1 - margin) - 1
                pen = ImageDraw.Draw(face)
                pen.rounded_rectangle((near, near, far, far), self.side * radius, ground)
            art = glyphs.inked(mask, legible(rng, self.inks[kind], ground), self.outline)
        elif kind == FLAG:
            red = (rng.randint(190, 255), rng.randint(0, 80), rng.randint(0, 60))
            cloth = rng.choice([red, red, ink, any_colour(rng)])
            if max(abs(a - b) for a, b in zip(cloth, ground)) < 60:
                cloth = ink
            art = glyphs.flag(rng, cloth, rng.choice([cloth, ink, ink]))
            height = rng.uniform(0.35, 0.85)
        elif kind == MINE:
            art, height = glyphs.mine(rng, ink), rng.uniform(0.45, 0.88)
        else:
            odds = rng.choice(["{}", "{}", "{}%", ".{}", "{}.5"]).format(rng.randint(10, 99))
            art = glyphs.inked(
                glyphs.lettering(self.font, rng.choice(["?", odds]), self.stroke), ink
            )
            if rng.random() < 0.1:
                art = glyphs.cross(rng, ink)
        scale = self.side * min(height / art.height, 0.86 / art.width)
        size = (max(1, round(art.width * scale)), max(1, round(art.height * scale)))
        art = art.resize(size, Image.Resampling.BILINEAR)
        if self.jagged and kind != MARK and (self.blocky or self.stroke or kind > EMPTY):
            art.putalpha(art.getchannel("A").point(lambda alpha: 255 * (alpha > 100)))
        left, top = (
            round((self.side - length) / 2 + self.side * (nudge + rng.gauss(0, 0.012)))
            for length, nudge in zip(size, self.nudge)
        )
        face.paste(art, (left, top), art)
        return face
