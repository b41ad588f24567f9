// Real touch events, through the browser's own input pipeline.

export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const hand = {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
    /** Slides each finger in `from` to its place in `to`. */
    async slide(from, to, steps = 6) {
      for (let step = 1; step <= steps; step++) {
        await hand.move(...from.map((point, i) => point.map((start, axis) => start + ((to[i][axis] - start) * step) / steps)));
      }
    },
  };
  return hand;
}
