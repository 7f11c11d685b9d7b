// The bar of controls, the keys and the clock. It moves the player's position and nothing else.

const ICONS = {
  Restart: "M4 4h3v16H4zM20 4v16L8 12z",
  Back: "M17 4v16L5 12z",
  Play: "M6 3v18l15-9z",
  Pause: "M5 4h5v16H5zM14 4h5v16h-5z",
  Step: "M4 4v16l11-8zM16 4h3v16h-3z",
  Next: "M2 5v14l10-7zM12 5v14l10-7z",
};
const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
const LONGEST_CLICKED_RUN = 40;
const WORDS_INTERVAL = 160; // ms: nobody reads faster, and laying out text is most of a frame's cost

function label(button, name) {
  const icon = ICONS[name.split(" ")[0]];
  button.setAttribute("aria-label", name);
  setHtml(button, icon ? `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg><span>${name}</span>` : name);
}

class Transport {
  constructor(parent, player) {
    this.player = player;
    this.bar = element("div", "hl-bar", parent, { role: "group", "aria-label": "Player controls" });
    this.moving = element("div", "hl-moving", this.bar);
    const button = (name, keys, action, inside = this.moving) => {
      const node = element("button", "", inside, { type: "button", title: keys });
      label(node, name);
      node.onclick = action;
      return node;
    };
    this.toggle = button("Play", "Space", () => this.playOrPause());
    this.toggle.className = "hl-primary";
    button("Restart", "Home", () => this.go(0));
    button("Back", "Left arrow", () => this.go(player.position - 1));
    button("Step", "Right arrow", () => this.go(player.position + 1));
    this.jump = button("Next", "Shift and right arrow", () => this.go(this.nextStop()));
    this.slider = element("input", "", this.moving, { type: "range", min: 0, "aria-label": "Position" });
    this.slider.oninput = () => this.go(Number(this.slider.value));
    this.counter = element("span", "hl-counter", this.moving);
    this.speed = element("select", "", this.moving, { "aria-label": "Speed", title: "Speed" });
    for (const speed of SPEEDS) this.speed.add(new Option(`${speed}×`, speed, speed === 1, speed === 1));
    this.speed.onchange = () => this.speed.matches(":hover") && this.speed.blur();
    this.share = button("Share", "A link to this screen", () => player.send("share"), this.bar);
  }

  load({ timeline }, options) {
    this.timeline = timeline;
    this.last = timeline.steps.length - 1;
    this.slider.max = this.last;
    if (!timeline.unit) this.moving.remove();
    else if (!this.moving.isConnected) this.bar.prepend(this.moving);
    this.share.hidden = !options.share;
    label(this.jump, `Next ${timeline.stop_name}`);
  }

  show(frame) {
    const { steps, unit } = this.timeline;
    const text = `${unit} ${steps[frame]} of ${steps[this.last]}`;
    this.slider.value = frame;
    this.slider.setAttribute("aria-valuetext", text);
    this.counter.textContent = text;
  }

  nextStop() {
    return this.timeline.stops.find((stop) => stop > this.player.position) ?? this.last;
  }

  previousStop() {
    return this.timeline.stops.findLast((stop) => stop < this.player.position) ?? 0;
  }

  go(frame) {
    this.pause();
    this.player.show(clamp(frame, 0, this.last));
  }

  playOrPause() {
    if (this.playing) this.go(this.player.position);
    else this.play();
  }

  play() {
    if (this.playing || !this.last) return;
    if (this.player.position === this.last) this.player.show(0);
    let seconds = this.timeline.clock[this.player.position];
    let [before, toldAt, told] = [undefined, 0, this.player.position];
    const tick = (now) => {
      // A hidden tab gets no frames; it should go on from where it was.
      seconds += Math.min((now - (before ?? now)) / 1000, 0.25) * this.speed.value;
      before = now;
      let frame = this.player.position;
      while (frame < this.last && this.timeline.clock[frame + 1] <= seconds) frame++;
      if (frame === this.last) return this.go(frame);
      if (frame !== this.player.position) this.player.showPictures(frame);
      if (frame !== told && now - toldAt >= WORDS_INTERVAL) {
        this.player.showWords();
        [toldAt, told] = [now, frame];
      }
      this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
    this.announce();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.announce();
  }

  announce() {
    label(this.toggle, this.playing ? "Pause" : "Play");
    this.player.caption.setAttribute("aria-live", this.playing ? "off" : "polite");
  }

  // Past either end of the run, a key moves through the guided steps.
  advance(direction, byStops) {
    const { position, options } = this.player;
    if (options.guided && position === (direction > 0 ? this.last : 0)) this.player.send("guide", { direction });
    else if (byStops) this.go(direction > 0 ? this.nextStop() : this.previousStop());
    else this.go(position + direction);
  }

  onKey(event) {
    if (!this.timeline || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const { present, guided } = this.player.options;
    if (!this.timeline.unit && !guided) return;
    const paging = event.key.startsWith("Page");
    if (paging && !present && !guided) return;
    const typing = "textarea, select, input:not([type=checkbox]), [role=dialog], [role=grid], [role=listbox], [role=menu]";
    if (event.target.closest(paging ? "textarea, [role=dialog], [role=listbox]" : `${typing}, [role=slider], [role=tab]`)
      && event.target !== this.slider) return;
    // Someone who tabbed to a control means the key for that control.
    const tabbedTo = !this.player.pointerWasLast && event.target.closest("button, a, summary, input, [role=button]");
    if (tabbedTo && (event.key === " " ? event.target !== this.slider : !paging && event.target.closest("[role=radiogroup]"))) return;
    const long = this.last > LONGEST_CLICKED_RUN;
    const action = {
      " ": () => this.playOrPause(),
      ".": () => this.playOrPause(),
      b: () => this.playOrPause(),
      ArrowRight: () => this.advance(1, event.shiftKey),
      ArrowLeft: () => this.advance(-1, event.shiftKey),
      PageDown: () => this.advance(1, long),
      PageUp: () => this.advance(-1, long),
      Home: () => this.go(0),
      End: () => this.go(this.last),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}
