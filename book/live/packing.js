// Bytes as gzip in base64, which is safe in any page, and a sketch in an address.

export const MOST_SOURCE = 1 << 17;

/** @param {BlobPart} content */
export async function pack(content) {
  const gzipped = new Response(new Blob([content]).stream().pipeThrough(new CompressionStream("gzip")));
  return btoa(Array.from(new Uint8Array(await gzipped.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {BlobPart} gzipped
 * @param {number} most bytes, past which it throws a RangeError
 */
export async function gunzip(gzipped, most = Infinity) {
  const reader = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value); parts.push(part)) {
    if ((size += part.length) > most) throw new RangeError("too large");
  }
  return new Blob(parts).arrayBuffer();
}

/** @type {(packed: string, most?: number) => Promise<ArrayBuffer>} */
export const unpack = async (packed, most) =>
  gunzip(
    Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)),
    most,
  );

/** @type {(name: string, source: string) => Promise<string>} */
export async function linkTo(name, source) {
  const code = (await pack(source)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`sketchbook.html#${new URLSearchParams({ name, code })}`, location.href).href;
}

/** @param {string} code of a link */
export async function sourceIn(code) {
  try {
    return new TextDecoder().decode(await unpack(code.replaceAll("-", "+").replaceAll("_", "/"), MOST_SOURCE));
  } catch (error) {
    const cause = error instanceof RangeError ? "is over the limit of 128 KiB" : "is damaged, or was cut short";
    throw new Error(`The sketch in this link ${cause}. Your own work is as it was.`, { cause: error });
  }
}
