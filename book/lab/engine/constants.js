// A program's string literals and constants. A native program crashes if it writes to them, but WebAssembly has no
// read-only memory, so the page checks afterwards whether they have changed.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;

/**
 * The linker makes them the first segment of the module's data.
 * @param {Uint8Array} module
 * @returns {{address: number, bytes: Uint8Array}}
 */
export function constantsOf(module) {
  let at = HEADER_BYTES;
  const number = () => {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = module[at++];
      value += (byte % 128) * weight;
      if (byte < 128) return value;
    }
  };
  while (at < module.length) {
    const section = module[at++];
    const size = number();
    if (section !== DATA_SECTION) {
      at += size;
      continue;
    }
    number(); // how many segments there are
    at += 2; // the first one's kind, and the instruction i32.const
    const address = number();
    at += 1; // the instruction end
    const length = number();
    return { address, bytes: module.subarray(at, at + length) };
  }
  return { address: 0, bytes: new Uint8Array() };
}

/**
 * @param {ReturnType<typeof constantsOf>} constants
 * @param {WebAssembly.Memory} memory
 */
export function areIntact({ address, bytes }, memory) {
  const now = new Uint8Array(memory.buffer, address, bytes.length);
  return now.every((byte, i) => byte === bytes[i]);
}
