// A grid to draw on with a mouse, a finger or the keys. It reports its cells as a string of 0 and 1.

class Pad {
  constructor(parent) {
    this.root = element("div", "hl", parent);
    this.canvas = element("canvas", "hl-pad", this.root, { role: "application", tabindex: 0 });
    this.spoken = element("span", "hl-unseen", this.root, { "aria-live": "polite" });
    Object.assign(this, { focused: 0, sent: [], background: new Image() });
    this.background.onload = this.canvas.onfocus = this.canvas.onblur = () => this.paint();
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.focused = this.under(event);
      this.ink = 1 - this.cells[this.focused];
      this.strokeTo(this.focused);
    };
    this.canvas.onpointermove = (event) => this.ink !== undefined && this.strokeTo(this.under(event));
    this.canvas.onpointerup = this.canvas.onpointercancel = () => this.lift();
    this.canvas.onkeydown = (event) => this.onKey(event);
  }

  update(data, send) {
    Object.assign(this, { data, send });
    // An echo of an earlier stroke must not undo the strokes made since.
    const echo = this.sent.indexOf(data.cells);
    const waiting = echo < 0 ? data.cells === this.received : echo < this.sent.length - 1;
    this.sent = echo < 0 && !waiting ? [] : this.sent.slice(echo + 1);
    if (this.ink === undefined && !(waiting && this.sent.length)) this.cells = [...data.cells].map(Number);
    this.received = data.cells;
    this.focused = Math.min(this.focused, data.cells.length - 1);
    this.canvas.setAttribute("aria-label", `${data.label}. Arrow keys move, space draws or erases, shift and an arrow draws a line.`);
    if (data.background && this.background.src !== data.background) this.background.src = data.background;
    this.paint();
  }

  under(event) {
    return cellUnder(event, this.canvas, this.data.rows, this.data.columns);
  }

  // Fill the cells between two pointer events too, or a quick drag would leave gaps.
  strokeTo(cell) {
    const { rows, columns, brush } = this.data;
    const [[row0, column0], [row1, column1]] = [this.focused, cell].map((at) => [Math.floor(at / columns), at % columns]);
    const length = Math.max(Math.abs(row1 - row0), Math.abs(column1 - column0), 1);
    for (let along = 0; along <= length; along++) {
      const top = Math.round(row0 + ((row1 - row0) * along) / length) - (brush >> 1);
      const left = Math.round(column0 + ((column1 - column0) * along) / length) - (brush >> 1);
      for (let row = Math.max(top, 0); row < Math.min(top + brush, rows); row++)
        this.cells.fill(this.ink, row * columns + Math.max(left, 0), row * columns + Math.min(left + brush, columns));
    }
    this.focused = cell;
    this.paint();
  }

  lift() {
    if (this.ink === undefined) return;
    this.ink = undefined;
    this.sent.push(this.cells.join(""));
    this.send(this.sent.at(-1));
  }

  onKey(event) {
    const moved = movedCell(this.focused, event.key, this.data.rows, this.data.columns);
    if (moved === undefined && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (moved === undefined || event.shiftKey) {
      this.ink = moved === undefined ? 1 - this.cells[this.focused] : this.cells[this.focused];
      this.strokeTo(moved ?? this.focused);
      this.lift();
    } else this.focused = moved;
    this.spoken.textContent = `${cellName(this.focused, this.data.columns)}: ${this.cells[this.focused] ? "on" : "off"}`;
    this.paint();
  }

  paint() {
    const { rows, columns, background, ink } = this.data;
    const side = Math.ceil(560 / Math.max(rows, columns));
    Object.assign(this.canvas, { width: columns * side, height: rows * side });
    const pen = this.canvas.getContext("2d");
    const box = (cell) => [(cell % columns) * side, Math.floor(cell / columns) * side, side, side];
    const [on, off, firing] = [ink, "var(--hl-off)", "var(--hl-firing)"].map((colour) => themeColour(this.root, colour));
    pen.fillStyle = off;
    pen.fillRect(0, 0, columns * side, rows * side);
    pen.imageSmoothingEnabled = false;
    if (background && this.background.complete) pen.drawImage(this.background, 0, 0, columns * side, rows * side);
    Object.assign(pen, { fillStyle: on, strokeStyle: "#8886" });
    this.cells.forEach((value, cell) => {
      if (value) pen.fillRect(...box(cell));
      if (!background) pen.strokeRect(...box(cell));
    });
    Object.assign(pen, { strokeStyle: firing, lineWidth: 6 });
    if (this.canvas.matches(":focus-visible")) pen.strokeRect(...box(this.focused));
  }
}

export default function mount({ data, parentElement, setTriggerValue }) {
  (parentElement.pad ??= new Pad(parentElement)).update(data, (cells) => setTriggerValue("drawn", cells));
}
