// Helpers for the player and the drawing pad. ui/bundle.py joins these files into one module,
// so they share a scope and need no imports.

function element(tag, className, parent, attributes = {}) {
  const node = document.createElement(tag);
  node.className = className;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  parent?.append(node);
  return node;
}

function setHtml(node, html) {
  if (node.shownHtml !== html) node.innerHTML = node.shownHtml = html;
}

// In whole pixels, so that most frames have nothing to restyle. A place that is no number hides the node.
function moveTo(node, x, y) {
  const transform = Number.isFinite(x + y) ? `translate(${Math.round(x)}px,${Math.round(y)}px)` : "scale(0)";
  if (node.shownAt !== transform) node.style.transform = node.shownAt = transform;
}

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

// Canvas and Plotly cannot read CSS variables, so the browser resolves them first.
function themeColour(inside, colour) {
  if (!colour.startsWith("var(")) return colour;
  inside.style.outlineColor = colour;
  return getComputedStyle(inside).outlineColor;
}

// Where an arrow key takes the keyboard's cell in a grid; undefined for other keys.
function movedCell(cell, key, rows, columns) {
  const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[key];
  if (!move) return undefined;
  const row = clamp(Math.floor(cell / columns) + move[0], 0, rows - 1);
  return row * columns + clamp((cell % columns) + move[1], 0, columns - 1);
}

function cellUnder(event, canvas, rows, columns) {
  const box = canvas.getBoundingClientRect();
  const row = clamp(Math.floor(((event.clientY - box.top) / box.height) * rows), 0, rows - 1);
  const column = clamp(Math.floor(((event.clientX - box.left) / box.width) * columns), 0, columns - 1);
  return row * columns + column;
}

const cellName = (cell, columns) => `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
