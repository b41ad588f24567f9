"""Trains the network that reads a cell. docs/screenshots.md gives the command and the fonts."""

import argparse
from pathlib import Path

import numpy as np
import samples
from network import Network
from skins import CLASSES, COVERED, EMPTY, OTHER

BATCH = 128
PEAK_RATE = 0.003
# Offsets are learnt in tenths of a cell, which gives them about the weight of the classes.
OFFSET_UNIT = 0.1


def find_fonts(folder: Path) -> list[Path]:
    """Upright fonts, with each family as likely as another."""
    families: dict[str, list[Path]] = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        odd = ("italic", "oblique", "thin", "hair", "extralight", "math", "d050", "symbol", "z003")
        if not path.is_symlink() and not any(word in path.name.lower() for word in odd):
            families.setdefault(path.parent.name, []).append(path)
    most = max(map(len, families.values()))
    return [paths[index % len(paths)] for paths in families.values() for index in range(most)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder to search for fonts")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--boards", type=int, default=9_000)
    parser.add_argument("--steps", type=int, default=24_000)
    args = parser.parse_args()

    fonts, rng = find_fonts(args.fonts), np.random.default_rng(args.seed)
    inputs, classes, offsets = samples.draw(args.seed, args.boards, fonts)
    # The last boards are kept back, to measure the network on skins that it has not seen.
    trained = len(inputs) - min(6_000, len(inputs) // 10)
    network, targets = Network(rng), np.eye(CLASSES, dtype="f4") * 0.99 + 0.01 / CLASSES
    for step in range(1, args.steps + 1):
        batch = rng.integers(trained, size=BATCH)
        image = inputs[batch].astype("f4") / samples.UNIT
        # In negative, a cell is the same cell in another skin.
        image[: BATCH // 4, :, :, 1:] *= -1
        outputs = network.forward(image)
        chances = np.exp(outputs[:, :CLASSES] - outputs[:, :CLASSES].max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        miss = np.clip(outputs[:, CLASSES:] - offsets[batch] / OFFSET_UNIT, -1, 1)
        miss[classes[batch] == OTHER] = 0
        slope = np.hstack([chances - targets[classes[batch]], 0.3 * miss]) / BATCH
        network.learn(slope, PEAK_RATE * min(step / 200, 1 - step / args.steps), step)
        if step % (args.steps // 10) == 0:
            guesses = network.forward(inputs[trained:].astype("f4") / samples.UNIT)[:, :CLASSES]
            # Blank cells are told apart by the board as a whole, not by the network.
            read, true = (np.where(c == COVERED, EMPTY, c) for c in (guesses.argmax(1), classes))
            print(f"step {step}: {(read == true[trained:]).mean():.2%} right", flush=True)
    args.weights.write_bytes(network.packed())


if __name__ == "__main__":
    main()
