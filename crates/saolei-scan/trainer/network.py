"""The network of src/network.rs, with its gradients."""

import struct

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from skins import CLASSES

Floats = NDArray[np.float32]

# Window, stride, channels in and channels out. The last two outputs are the cell's offset.
SHAPES = [(4, 2, 3, 16), (3, 2, 16, 32), (3, 1, 32, 48), (3, 1, 48, 96), (1, 1, 96, CLASSES + 2)]


class Layer:
    """A convolution without padding, trained by AdamW."""

    def __init__(self, rng: np.random.Generator, shape: tuple[int, int, int, int]) -> None:
        self.window, self.stride, channels, outputs = shape
        inputs = self.window * self.window * channels
        self.weights: Floats = rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)).astype("f4")
        self.biases: Floats = np.zeros(outputs, "f4")
        self.moments = [
            np.zeros((2, *values.shape), "f4") for values in (self.weights, self.biases)
        ]

    def forward(self, image: Floats) -> Floats:
        count, side, _, channels = self.shape = image.shape
        # Each row of a window is one run of memory, which makes the copy quick.
        rows = image.reshape(count, side, side * channels)
        size = (count, self.window, self.window * channels)
        windows = sliding_window_view(rows, size)[0, :: self.stride, :: self.stride * channels]
        self.columns = windows.transpose(2, 0, 1, 3, 4).reshape(-1, len(self.weights))
        result: Floats = self.columns @ self.weights
        result += self.biases
        return result.reshape(count, len(windows), len(windows), -1)

    def backward(self, slope: Floats) -> Floats:
        count, side, _, outputs = slope.shape
        flat, span = slope.reshape(-1, outputs), self.stride * side
        weights = self.weights.reshape(self.window, self.window, -1, outputs)
        before = np.zeros(self.shape, "f4")
        for y, x in np.ndindex(self.window, self.window):
            part = (flat @ weights[y, x].T).reshape(count, side, side, -1)
            before[:, y : y + span : self.stride, x : x + span : self.stride] += part
        return before

    def learn(self, slope: Floats, rate: float, step: int) -> None:
        flat = slope.reshape(-1, slope.shape[-1])
        gradients = (self.columns.T @ flat, np.ones(len(flat), "f4") @ flat)
        self.weights *= 1 - 0.05 * rate
        for values, gradient, moments in zip((self.weights, self.biases), gradients, self.moments):
            # The floor keeps the moments of idle units from becoming denormal, which is slow.
            gradient += 1e-12
            moments[0] += 0.1 * (gradient - moments[0])
            moments[1] += 0.01 * (gradient * gradient - moments[1])
            values -= rate * moments[0] / (np.sqrt(moments[1] / (1 - 0.99**step)) + 1e-7)

    def packed(self) -> bytes:
        """Each output's scale, each output's bias, and then the weights as signed bytes."""
        scales = np.maximum(abs(self.weights).max(axis=0), 1e-9) / 127
        head = struct.pack(f"<{2 * len(scales)}f", *scales, *self.biases)
        return head + bytes(np.rint(self.weights / scales).astype(np.int8).tobytes())


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        self.layers = [Layer(rng, shape) for shape in SHAPES]
        self.layers[-1].weights *= 0.1

    def forward(self, image: Floats) -> Floats:
        self.active = []
        for layer in self.layers[:-1]:
            image = layer.forward(image)
            self.active.append(image > 0)
            image *= self.active[-1]
        return self.layers[-1].forward(image)[:, 0, 0]

    def learn(self, slope: Floats, rate: float, step: int) -> None:
        """One step down, given the slope of the loss at the outputs of the last `forward`."""
        slope = slope[:, None, None]
        for layer, active in zip(self.layers[:0:-1], self.active[::-1]):
            before = layer.backward(slope)
            layer.learn(slope, rate, step)
            slope = before * active
        self.layers[0].learn(slope, rate, step)

    def packed(self) -> bytes:
        return b"".join(layer.packed() for layer in self.layers)
