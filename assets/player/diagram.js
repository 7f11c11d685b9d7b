// HTML or SVG made in Python. Its slots are refilled and its parts restyled at each position.

class DiagramPanel {
  constructor(body, player, report) {
    Object.assign(this, { body, player });
    const choose = (event) => {
      const target = event.target.closest("[data-click]");
      if (!target || (event.key && event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      report(Number(target.dataset.click));
    };
    body.onclick = body.onkeydown = choose;
  }

  load(spec) {
    const focused = this.body.contains(document.activeElement) && document.activeElement.dataset.click;
    this.spec = spec;
    this.body.innerHTML = spec.markup;
    this.slots = [...this.body.querySelectorAll("[data-slot]")];
    this.parts = Map.groupBy(this.body.querySelectorAll("[data-part]"), (part) => part.dataset.part);
    this.marked = {};
    for (const target of this.body.querySelectorAll("[data-click]")) {
      target.setAttribute("role", "button");
      target.setAttribute("tabindex", this.player.options.offline ? -1 : 0);
      target.setAttribute("aria-disabled", Boolean(this.player.options.offline));
      if (target.dataset.click === focused) target.focus();
    }
    this.player.uncover(this.body);
  }

  draw() {
    this.tell(this.player.position);
    // What scrolls must be reachable by keyboard.
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = this.body;
    if (scrollHeight > clientHeight || scrollWidth > clientWidth) this.body.tabIndex = 0;
    else this.body.removeAttribute("tabindex");
  }

  tell(frame) {
    for (const slot of this.slots) setHtml(slot, textAt(this.spec.slots[slot.dataset.slot], frame));
    for (const [style, text] of Object.entries(this.spec.marks)) {
      const [before, now] = [this.marked[style] ?? "", textAt(text, frame)];
      if (before === now) continue;
      for (const part of this.named(before)) part.classList.remove(style);
      for (const part of this.named(now)) part.classList.add(style);
      this.marked[style] = now;
      if (style === "current") this.keepInView(this.named(now)[0]);
    }
  }

  named(names) {
    return names.split(" ").flatMap((name) => this.parts.get(name) ?? []);
  }

  keepInView(row) {
    if (row?.tagName === "TR") this.body.scrollTop = row.offsetTop - this.body.clientHeight / 2;
  }
}
