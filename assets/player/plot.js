// A Plotly figure, drawn once. A live one is uncovered by a curtain that slides with the position.

// Our own reference: st.plotly_chart would overwrite window.Plotly.
function loadPlotly(address) {
  return (window.hopfieldPlotly ??= new Promise((resolve, reject) => {
    const script = element("script", "", document.head, { src: address });
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => {
      delete window.hopfieldPlotly;
      reject(new Error("Plotly did not load"));
    };
  }));
}

function themed(value, colourOf) {
  if (typeof value === "string") return colourOf(value);
  if (Array.isArray(value)) return value.map((item) => themed(item, colourOf));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, themed(item, colourOf)]));
}

class PlotPanel {
  constructor(body, player, report) {
    Object.assign(this, { body, player, report, heads: [] });
    this.figure = element("div", "hl-figure", body, { role: "img" });
    this.curtain = element("div", "hl-curtain");
    this.sheet = element("div", "", this.curtain);
    this.rail = element("div", "hl-rail", body);
    this.readouts = element("div", "hl-readouts", body.parentElement);
  }

  load(spec) {
    this.spec = spec;
    this.figure.setAttribute("aria-label", this.body.parentElement.firstChild.textContent);
    this.readouts.replaceChildren();
    this.lines = spec.figure.data.slice(0, spec.live);
    this.readouts.classList.toggle("hl-single", spec.live === 1);
    this.values = this.lines.map((line) => {
      const entry = element("span", "", this.readouts);
      const dashes = line.line.dash === "solid" ? "" : line.line.dash;
      entry.innerHTML = `<svg viewBox="0 0 22 8" aria-hidden="true"><path d="M0 4H22" stroke-width="3"
        style="stroke:${line.line.color};stroke-dasharray:${dashes}"/></svg>${line.name}`;
      return element("b", "", entry).appendChild(new Text());
    });
  }

  async draw() {
    const plotly = await loadPlotly(this.player.options.plotly);
    const { clientWidth: width, clientHeight: height } = this.body;
    if (!width || !height) return;
    const { data, layout } = themed(this.spec.figure, (colour) => this.player.colour(colour));
    const style = getComputedStyle(this.body);
    const zoom = parseFloat(style.fontSize) / 14;
    for (const side in layout.margin) layout.margin[side] = Math.round(layout.margin[side] * zoom);
    for (const trace of data) if (trace.line?.width) trace.line.width *= zoom * zoom;
    Object.assign(layout, { width, height, font: { family: style.fontFamily, size: 13 * zoom, color: style.color } });
    for (const axis of [layout.xaxis, layout.yaxis]) axis.title.font = layout.font;
    layout.yaxis.nticks ??= Math.max(4, Math.round(height / (32 * zoom)));
    await plotly.react(this.figure, data, layout, { staticPlot: this.spec.live > 0, displayModeBar: false });
    this.figure.removeAllListeners("plotly_click");
    this.figure.on("plotly_click", ({ points }) => Number.isInteger(points[0].customdata) && this.report(points[0].customdata));
    this.hangCurtain(layout);
    this.show(this.player.position);
  }

  hangCurtain({ margin, width, height, xaxis, yaxis }) {
    this.curtain.remove();
    this.rail.replaceChildren();
    this.heads = [];
    if (!this.spec.live) return;
    const [inner, tall] = [width - margin.l - margin.r, height - margin.t - margin.b];
    const share = (value, { range: [low, high], type }) => ((type === "log" ? Math.log10(value) : value) - low) / (high - low);
    this.place = (x, y) => [share(x, xaxis) * inner, (1 - share(y, yaxis)) * tall];
    this.curtain.style.cssText = `left:${margin.l}px;top:${margin.t}px;width:${inner + 1}px;height:${tall}px`;
    // Between Plotly's two layers: above the curves, below the targets.
    this.figure.querySelector(".main-svg").after(this.curtain);
    Object.assign(this.rail.style, { left: `${margin.l}px`, top: `${margin.t}px` });
    this.heads = this.lines.map((line) => element("i", "hl-head", this.rail, { style: `background:${line.line.color}` }));
  }

  show(frame) {
    this.heads.forEach((head, index) => {
      const line = this.lines[index];
      if (!line) return;
      const [x, y] = this.place(line.x[frame], line.y[frame]);
      moveTo(head, 0, y);
      if (index > 0) return;
      moveTo(this.rail, x, 0);
      moveTo(this.sheet, x + 1, 0);
    });
  }

  tell(frame) {
    this.lines.forEach((line, index) => {
      const text = printed(line.y[frame]);
      if (this.values[index].data !== text) this.values[index].data = text;
    });
  }

  remove() {
    window.hopfieldPlotly?.then((plotly) => plotly.purge(this.figure));
  }
}
