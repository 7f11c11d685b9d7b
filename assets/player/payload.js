// Reads what ui/payload.py wrote, and fills in the templates of lessons/scene.py.

function splitJson(bytes, reviver) {
  const end = bytes.indexOf(10);
  const rest = bytes.slice(end + 1);
  const text = new TextDecoder().decode(bytes.subarray(0, end));
  return [JSON.parse(text, reviver && ((_, value) => reviver(value, rest.buffer))), rest];
}

async function unpackScene(packed) {
  const types = { uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, int32: Int32Array, float64: Float64Array };
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return splitJson(bytes, (value, arrays) =>
    value?.$array ? new types[value.$array](arrays, value.offset, value.length) : value)[0];
}

// Python has already rounded the value; this only prints it.
function printed(value) {
  if (typeof value === "string") return value;
  return Number.isNaN(value) ? "–" : String(Number(value.toPrecision(12))).replaceAll("-", "−");
}

function textAt(text, frame) {
  const choice = text.choice ? text.choice[frame] : Math.min(frame, text.templates.length - 1);
  return text.templates[choice].replace(/\{(\w+)\}/g, (_, name) => printed(text.columns[name][frame]));
}
