// Cells on a canvas. The run arrives as the first colours and a list of changes.

class GridPanel {
  constructor(body, player, report) {
    Object.assign(this, { body, player, report, focused: 0 });
    this.sides = element("div", "hl-row-labels", body, { "aria-hidden": "true" });
    this.board = element("div", "hl-board", body);
    this.canvas = element("canvas", "", this.board);
    [this.chosen, this.cursor, this.focus] = ["chosen", "cursor", "focus"].map((name) => element("i", `hl-${name}`, this.board));
    this.spoken = element("span", "hl-unseen", this.board, { "aria-live": "polite" });
    this.source = document.createElement("canvas");
    this.board.onclick = (event) => this.pick(cellUnder(event, this.canvas, ...this.spec.shape));
    this.board.onkeydown = (event) => this.onKey(event);
  }

  load(spec) {
    this.spec = spec;
    const [rows, columns] = spec.shape;
    Object.assign(this.source, { width: columns, height: rows });
    this.image = new ImageData(columns, rows);
    this.cells = Uint32Array.from(spec.changes.start);
    this.applied = 0;
    this.focused = Math.min(this.focused, rows * columns - 1);
    this.sides.innerHTML = spec.row_labels.map((label) => `<span>${label}</span>`).join("");
    const live = spec.clickable && !this.player.options.offline;
    const title = this.body.parentElement.firstChild.textContent;
    this.board.classList.toggle("hl-clickable", live);
    this.board.setAttribute("role", live ? "application" : "img");
    this.board.setAttribute("aria-label", live ? `${title}. Arrow keys move, Enter chooses.` : title);
    this.board.tabIndex = live ? 0 : -1;
  }

  pick(cell) {
    if (this.spec.clickable) this.report((this.focused = cell));
  }

  onKey(event) {
    if (!this.spec.clickable) return;
    const columns = this.spec.shape[1];
    const moved = movedCell(this.focused, event.key, ...this.spec.shape);
    if (moved !== undefined) this.focused = moved;
    else if (event.key === "Enter") this.pick(this.focused);
    else return;
    event.preventDefault();
    this.spoken.textContent = cellName(this.focused, columns);
    this.outlineFocus();
  }

  outlineFocus() {
    const columns = this.spec.shape[1];
    this.outline(this.focus, [Math.floor(this.focused / columns), this.focused % columns, 1, 1]);
  }

  outline(node, box) {
    if (!box || box[0] < 0) return moveTo(node, NaN, NaN);
    const [row, column, rows, columns] = box;
    const [width, height] = [`${columns * this.wide}px`, `${rows * this.tall}px`];
    if (node.shownSize !== width + height) Object.assign(node.style, { width, height });
    node.shownSize = width + height;
    moveTo(node, column * this.wide, row * this.tall);
  }

  draw() {
    const [rows, columns] = this.spec.shape;
    this.wide = Math.max(this.body.clientWidth - this.sides.offsetWidth - 4, 1) / columns;
    this.tall = Math.max(this.body.clientHeight - 4, 1) / rows;
    if (this.spec.square) this.wide = this.tall = Math.min(this.wide, this.tall);
    const [width, height] = [this.wide * columns, this.tall * rows];
    this.board.style.cssText = `width:${width}px;height:${height}px`;
    this.sides.style.height = `${height}px`;
    Object.assign(this.canvas, { width: Math.ceil(width * devicePixelRatio), height: Math.ceil(height * devicePixelRatio) });
    this.colours = this.spec.palette.length ? this.paletteAsPixels() : null;
    this.outline(this.chosen, this.spec.chosen);
    this.outlineFocus();
    this.stale = true;
    this.show(this.player.position);
    this.tell(this.player.position);
  }

  paletteAsPixels() {
    const pen = new OffscreenCanvas(this.spec.palette.length, 1).getContext("2d", { willReadFrequently: true });
    this.spec.palette.forEach(({ colour }, index) => {
      pen.fillStyle = this.player.colour(colour);
      pen.fillRect(index, 0, 1, 1);
    });
    return new Uint32Array(pen.getImageData(0, 0, this.spec.palette.length, 1).data.buffer);
  }

  show(frame) {
    const { start, ends, cells, colours } = this.spec.changes;
    const end = ends[Math.min(frame, ends.length - 1)];
    this.stale ||= end !== this.applied;
    if (end < this.applied) {
      this.cells.set(start);
      this.applied = 0;
    }
    for (; this.applied < end; this.applied++) this.cells[cells[this.applied]] = colours[this.applied];
    if (this.stale) this.paint();
    this.stale = false;
  }

  // The cursor marks the neuron that the caption speaks of.
  tell(frame) {
    this.outline(this.cursor, this.spec.cursor?.subarray(4 * frame, 4 * frame + 4));
  }

  paint() {
    const pixels = new Uint32Array(this.image.data.buffer);
    if (this.colours) for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = this.colours[this.cells[cell]];
    else pixels.set(this.cells);
    this.source.getContext("2d").putImageData(this.image, 0, 0);
    const pen = this.canvas.getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
    if (this.colours && Math.min(this.wide, this.tall) >= 4) this.paintMarks(pen);
  }

  // Crosses and dashes say in shape what the colours say.
  paintMarks(pen) {
    const { shape: [rows, columns], palette } = this.spec;
    const [wide, tall] = [this.canvas.width / columns, this.canvas.height / rows];
    const arm = Math.min(wide, tall) * 0.28;
    if (Math.min(this.wide, this.tall) >= 12) {
      pen.fillStyle = "#8884";
      for (let column = 1; column < columns; column++) pen.fillRect(Math.round(column * wide), 0, 1, this.canvas.height);
      for (let row = 1; row < rows; row++) pen.fillRect(0, Math.round(row * tall), this.canvas.width, 1);
    }
    pen.lineWidth = clamp(arm / 2, 1, 3 * devicePixelRatio);
    const stroke = (x, y, rise) => {
      pen.moveTo(x - arm, y - rise);
      pen.lineTo(x + arm, y + rise);
    };
    for (const mark of ["cross", "dash"]) {
      pen.beginPath();
      this.cells.forEach((colour, cell) => {
        if (palette[colour].mark !== mark) return;
        const [x, y] = [((cell % columns) + 0.5) * wide, (Math.floor(cell / columns) + 0.5) * tall];
        for (const rise of mark === "cross" ? [arm, -arm] : [0]) stroke(x, y, rise);
      });
      pen.strokeStyle = mark === "cross" ? "#000" : "#fff";
      pen.stroke();
    }
  }
}
