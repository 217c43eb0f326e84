// The compiler's package fetches its own files. Here they come from the page instead, as parts of
// gzip in base64. This must be imported before the package, which keeps the `fetch` that it finds.

/** @type {Record<string, TransformStream>} */
const pipes = {};
const pipe = (/** @type {string} */ file) => (pipes[file] ??= new TransformStream({}, {}, { highWaterMark: Infinity }));

globalThis.fetch = async (/** @type {unknown} */ url) => {
  const bytes = pipe(String(url).split("/").pop() ?? "").readable.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
};

/** @param {{file: string, base64: string, isLast: boolean}} part */
export async function takePart({ file, base64, isLast }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const writer = pipe(file).writable.getWriter();
  await writer.write(bytes);
  if (isLast) await writer.close();
  writer.releaseLock();
}
