// Timers that run inside the page, for benchmarks/browser.py.
window.probes = {
  frame: () => new Promise(requestAnimationFrame),

  // A message posted from an animation frame arrives after that frame has been painted.
  async painted() {
    await this.frame();
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  },

  button: (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name),

  // Milliseconds from a click on Step until the text at `selector` has changed and is painted.
  async step(selector) {
    const text = () => document.querySelector(selector)?.textContent;
    await new Promise((resolve) => setTimeout(resolve, 40 + 17 * Math.random()));
    const [before, start] = [text(), performance.now()];
    this.button("Step").click();
    while (text() === before && performance.now() < start + 5000) await this.frame();
    await this.painted();
    return performance.now() - start;
  },

  // Frames a second while playing. With a selector, only frames in which its text changed count.
  async framesPerSecond(seconds, selector) {
    const start = await this.frame();
    let [now, frames, before] = [start, 0];
    while (now < start + 1000 * seconds) {
      if (!selector) this.button("Play")?.click();
      now = await this.frame();
      const text = selector ? document.querySelector(selector)?.textContent : now;
      frames += text !== before;
      before = text;
    }
    return (1000 * frames) / (now - start);
  },

  // Milliseconds from a new address until its scene is painted.
  async change(query) {
    const scene = () => document.querySelector(".hl-player")?.dataset.scene;
    const [before, start] = [scene(), performance.now()];
    history.pushState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
    while ((scene() ?? before) === before && performance.now() < start + 60000) await this.frame();
    await this.painted();
    return performance.now() - start;
  },
};

new MutationObserver((_, observer) => {
  if (!document.querySelector(".hl-player[data-scene]")) return;
  observer.disconnect();
  window.firstPicture = probes.painted().then(() => performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-scene"] });
