/** Runs in the page before the game, and times it from outside. */
export function probe() {
  const probe = (window.probe = { clicks: [], starts: [], statistics: [], answers: [] });
  const afterFrame = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    requestAnimationFrame(() => port2.postMessage(0));
  };

  // The game listens on the window too, between these two listeners.
  let began;
  addEventListener("mouseup", () => (began = performance.now()), { capture: true });
  const timeClick = ({ target }) => {
    if (target.role !== "gridcell") return;
    const [start, handled] = [began, performance.now() - began];
    let drawn;
    requestAnimationFrame(() => (drawn = target.ariaLabel !== "covered"));
    afterFrame(() => probe.clicks.push({ handled, drawn, frame: performance.now() - start }));
  };

  const watch = (target, options, then) => new MutationObserver(then).observe(target, options);
  watch(document, { subtree: true, attributeFilter: ["data-ready"] }, () => {
    probe.starts.push(performance.now());
    addEventListener("mouseup", timeClick);
    let pressed;
    addEventListener("keydown", () => (pressed = performance.now()), { capture: true });
    const figures = document.getElementById("statistics-figures");
    watch(figures, { childList: true }, () => figures.children.length > 0 && probe.statistics.push(performance.now() - pressed));
  });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    this.addEventListener("message", () => probe.answers.push(performance.now() - sent), { once: true });
    postMessage.call(this, message);
  };
}
