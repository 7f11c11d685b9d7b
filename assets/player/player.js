// Shows a scene at a position. It knows no lesson and does no mathematics.

const PANELS = { Plot: PlotPanel, Grid: GridPanel, Diagram: DiagramPanel };
const SMALLEST_HEIGHT = 440;

class Player {
  constructor(parent) {
    this.root = element("div", "hl hl-player", parent);
    this.stage = element("div", "hl-stage", this.root);
    this.desk = element("div", "hl-desk", this.root);
    this.caption = element("div", "hl-caption", this.desk, { "aria-live": "polite", "aria-atomic": "true" });
    [this.said, this.verdict] = ["hl-said", "hl-verdict"].map((name) => element("div", name, this.caption));
    this.transport = new Transport(this.desk, this);
    Object.assign(this, { panels: new Map(), revealed: new Set(), position: 0, listening: new AbortController() });

    const { signal } = this.listening;
    document.addEventListener("pointerdown", () => (this.pointerWasLast = true), { signal, capture: true });
    document.addEventListener("keydown", (event) => {
      if (event.key === "Tab") this.pointerWasLast = false;
      if (!event.target.matches(".hl-board, .hl-pad")) this.transport.onKey(event);
    }, { signal, capture: true });
    window.addEventListener("resize", () => this.scene && this.layOut(), { signal });
    // A click must not move the focus into a panel, or the arrow keys would stop stepping.
    this.stage.onmousedown = (event) => {
      if (!event.target.closest(".hl-board, [data-click]")) return;
      event.preventDefault();
      document.activeElement.blur();
    };
    this.root.addEventListener("click", (event) => this.reveal(event.target.closest(".covered")));
    // When something above the player grows, as widgets do while they load, one of its ancestors grows too.
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.scene && this.root.isConnected && this.layOut()));
    for (let node = this.stage; node; node = node.parentElement) this.sizes.observe(node);
  }

  async update(bytes, send) {
    const [options, packed] = splitJson(bytes);
    const turn = (this.turn = Symbol());
    const scene = options.scene === this.options?.scene ? this.scene : await unpackScene(packed);
    if (turn !== this.turn) return;
    const before = this.options;
    Object.assign(this, { options, colours: new Map() });
    this.send = (kind, detail) => send({ kind, position: this.position, run: options.run, ...detail });
    this.root.classList.toggle("hl-present", Boolean(options.present));
    this.root.classList.toggle("hl-offline", Boolean(options.offline));

    const newRun = options.run !== before?.run;
    const last = scene.timeline.steps.length - 1;
    this.transport.load(scene, options);
    if (newRun || (options.seek && options.seek.count !== before.seek?.count)) {
      this.transport.pause();
      const wanted = options.seek?.position ?? 0;
      this.position = wanted < 0 ? last : wanted;
    }
    this.position = Math.min(this.position, last);
    if (scene !== this.scene) this.load(scene);
    this.layOut();
    this.show(this.position);
    if (newRun && options.autoplay && !matchMedia("(prefers-reduced-motion)").matches) this.transport.play();
    this.root.dataset.scene = options.scene;
    if (options.report_arrival && !before?.report_arrival) this.send("arrival");
  }

  load(scene) {
    this.scene = scene;
    this.drawnFor = "";
    this.stage.className = `hl-stage ${scene.style}`;
    const sizes = (shares) => shares.map((share) => (share ? `minmax(0,${share}fr)` : "auto")).join(" ");
    this.stage.style.cssText = `--areas:${scene.layout.map((row) => `"${row}"`).join(" ")};
      --widths:${sizes(scene.widths)};--heights:${sizes(scene.heights)}`;
    this.caption.style.setProperty("--lines", scene.caption_lines + (scene.verdict ? 1 : 0));
    for (const [name, panel] of this.panels) {
      if (scene.panels[name]?.$kind === panel.spec.$kind) continue;
      panel.remove?.();
      panel.body.parentElement.remove();
      this.panels.delete(name);
    }
    Object.entries(scene.panels).forEach(([name, spec], order) => {
      if (!this.panels.has(name)) this.addPanel(name, spec.$kind);
      const panel = this.panels.get(name);
      const frame = panel.body.parentElement;
      frame.style.order = order;
      frame.classList.toggle("hl-square", Boolean(spec.square));
      setHtml(frame.firstChild, spec.title);
      setHtml(frame.lastChild, spec.note);
      panel.load(spec);
    });
  }

  addPanel(name, kind) {
    const frame = element("div", `hl-panel hl-${kind.toLowerCase()}`, this.stage, { "data-panel": name, style: `--area:${name}` });
    element("div", "hl-title", frame);
    const report = (index) => this.options.offline || this.send("click", { panel: name, index });
    this.panels.set(name, new PANELS[kind](element("div", "hl-body", frame), this, report));
    element("div", "hl-note", frame);
  }

  // Fill the window down to its lower edge, so that nothing needs scrolling.
  fit() {
    let top = this.root.getBoundingClientRect().top;
    for (let node = this.root; node; node = node.parentElement) top += node.scrollTop;
    const room = Math.max(innerHeight - top - (this.options.margin ?? 8), SMALLEST_HEIGHT);
    this.root.style.setProperty("--height", `${Math.floor(this.options.height || room)}px`);
  }

  layOut() {
    this.fit();
    const { color, fontSize, colorScheme } = getComputedStyle(this.root);
    const look = [this.stage.clientWidth, this.stage.clientHeight, color, fontSize].join();
    if (look === this.drawnFor) return;
    this.drawnFor = look;
    // Streamlit's popovers lie outside the element that carries its light or dark scheme.
    document.body.style.colorScheme = colorScheme;
    for (const panel of this.panels.values()) panel.draw();
  }

  colour(name) {
    if (!this.colours.has(name)) this.colours.set(name, themeColour(this.stage, name));
    return this.colours.get(name);
  }

  show(frame) {
    this.showPictures(frame);
    this.showWords();
  }

  showPictures(frame) {
    this.position = frame;
    for (const panel of this.panels.values()) panel.show?.(frame);
  }

  showWords() {
    const frame = this.position;
    for (const panel of this.panels.values()) panel.tell?.(frame);
    const { caption, verdict, timeline: { steps, unit } } = this.scene;
    const skipped = frame ? steps[frame] - steps[frame - 1] - 1 : 0;
    const thinned = skipped ? ` <small>(Long run: ${skipped} ${unit}${skipped > 1 ? "s" : ""} skipped before this one.)</small>` : "";
    setHtml(this.said, textAt(caption, frame) + thinned);
    setHtml(this.verdict, frame === steps.length - 1 ? verdict : "");
    if (this.revealed.size) this.uncover(this.caption);
    this.transport.show(frame);
  }

  reveal(entry) {
    if (!entry) return;
    this.revealed.add(entry.dataset.entry);
    this.uncover(this.root);
  }

  uncover(inside) {
    for (const entry of inside.querySelectorAll(".covered")) {
      if (!this.revealed.has(entry.dataset.entry)) continue;
      entry.className = "revealed";
      entry.removeAttribute("aria-label");
    }
  }

  remove() {
    this.turn = null;
    this.transport.pause();
    this.listening.abort();
    this.sizes.disconnect();
    for (const panel of this.panels.values()) panel.remove?.();
    this.root.remove();
  }
}

// Streamlit calls this again on every change of data or theme, so the player lives on the node.
export default function mount({ data, parentElement, setTriggerValue }) {
  const player = (parentElement.player ??= new Player(parentElement));
  player.update(data, (event) => setTriggerValue("event", event));
  return () => {
    player.remove();
    delete parentElement.player;
  };
}
