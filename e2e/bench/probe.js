/** Runs in the page before the game, and times it from outside. It works on the last release's page too. */
export function probe() {
  const probe = (window.probe = { clicks: [], starts: [], shown: [], answers: [], requests: [] });
  const afterFrame = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    requestAnimationFrame(() => port2.postMessage(0));
  };

  // The game listens on the window too, between these two listeners.
  let began;
  for (const type of ["mouseup", "keydown", "paste"]) addEventListener(type, () => (began = performance.now()), { capture: true });
  const timeClick = ({ target }) => {
    if (target.role !== "gridcell") return;
    const [start, handled] = [began, performance.now() - began];
    let drawn;
    requestAnimationFrame(() => (drawn = target.ariaLabel !== "covered"));
    afterFrame(() => probe.clicks.push({ handled, drawn, frame: performance.now() - start }));
  };

  /** Calls `then` once, as soon as the element that `selector` finds has text that matches `pattern`. */
  const when = (selector, pattern, then) => {
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element || !pattern.test(element.textContent)) return;
      observer.disconnect();
      then();
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  };
  when("[role=gridcell]", /^/, () => {
    afterFrame(() => probe.starts.push(performance.now()));
    addEventListener("mouseup", timeClick);
  });
  /** Times the next key, click or paste, until its answer is in the document. */
  probe.await = (selector, pattern) => when(selector, new RegExp(pattern), () => probe.shown.push(performance.now() - began));

  // This listener comes before the page's, so the time that the page then takes is not counted.
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", () => probe.answers.push(performance.now() - this.sent));
    }

    postMessage(message) {
      probe.requests.push(() => this.postMessage(message));
      this.sent = performance.now();
      super.postMessage(message);
    }
  };
}
