"""Expert Minesweeper in plain NumPy, as a researcher would write it. It is the benchmark's peer.

A step gives what one board of the vector gives: fresh cells, a reward, the end, and a mask.
"""

import numpy as np
from numpy.typing import NDArray

HEIGHT, WIDTH, MINES, COVERED = 16, 30, 99, 9


class NumpyEnv:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.reset()

    def reset(self) -> None:
        self.cells = np.full((HEIGHT, WIDTH), COVERED, np.int8)
        self.mines = np.zeros((HEIGHT, WIDTH), np.bool_)
        self.opened = 0

    def lay(self, y: int, x: int) -> None:
        free = np.ones((HEIGHT, WIDTH), np.bool_)
        free[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2] = False
        self.mines.flat[self.random.choice(np.flatnonzero(free), MINES, replace=False)] = True
        padded = np.zeros((HEIGHT + 2, WIDTH + 2), np.int8)
        padded[1:-1, 1:-1] = self.mines
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        self.numbers = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]

    def flood(self, y: int, x: int) -> None:
        self.cells[y, x] = self.numbers[y, x]
        stack = [(y, x)]
        while stack:
            y, x = stack.pop()
            self.opened += 1
            if self.numbers[y, x] > 0:
                continue
            for row in range(max(y - 1, 0), min(y + 2, HEIGHT)):
                for column in range(max(x - 1, 0), min(x + 2, WIDTH)):
                    if self.cells[row, column] == COVERED:
                        self.cells[row, column] = self.numbers[row, column]
                        stack.append((row, column))

    def step(self, action: int) -> tuple[NDArray[np.int8], float, bool, NDArray[np.bool_]]:
        y, x = divmod(action, WIDTH)
        if self.opened == 0:
            self.lay(y, x)
        lost = bool(self.mines[y, x])
        if not lost and self.cells[y, x] == COVERED:
            self.flood(y, x)
        won = self.opened == HEIGHT * WIDTH - MINES
        return self.cells.copy(), float(won - lost), won or lost, self.cells.ravel() == COVERED
