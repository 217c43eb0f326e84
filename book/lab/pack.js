// node pack.js FOLDER WORKER: writes the compiler there as plain scripts, and the licences.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { createTar, parseTar } from "nanotar";

const [folder, worker] = argv.slice(2);
const beside = (/** @type {string} */ path) => new URL(path, import.meta.url);
const packaged = (/** @type {string} */ file) => readFileSync(beside(`node_modules/@yowasp/clang/gen/${file}`));
const PART_BYTES = 3 << 19;

/** @type {(name: string, value: unknown) => void} */
const writePart = (name, value) =>
  writeFileSync(`${folder}/${name}.js`, `labParts["${name}"]=${JSON.stringify(value)}\n`);

// Only C, and only for WebAssembly.
const forC =
  /^include\/(wasm32-wasip1(?!\/c\+\+)|(__std|std|float|int|iso|limits|tgmath)[^/]*\.h$)|^lib\/[^/]*\/(crt1-|libc\.a|libclang_rt\.builtins)/;
const system = parseTar(new Uint8Array(packaged("llvm-resources.tar")))
  .filter(({ name, type }) => type === "file" && forC.test(name))
  .map(({ name, data }) => ({ name: `usr/${name}`, data, attrs: { mtime: 0 } }));
const files = new Map([
  ["system", createTar(system)],
  ["llvm", new Uint8Array(packaged("llvm.core.wasm"))],
]);

let parts = 0;
for (const [file, bytes] of files) {
  const packed = await promisify(gzip)(bytes);
  for (let at = 0; at < packed.length; at += PART_BYTES) {
    const base64 = packed.subarray(at, at + PART_BYTES).toString("base64");
    writePart(`compiler-${parts++}`, { file, base64, isLast: at + PART_BYTES >= packed.length });
  }
}
const lock = readFileSync(beside("package-lock.json"), "utf8");
writePart("compiler", {
  worker: readFileSync(worker, "utf8"),
  parts,
  version: createHash("sha1").update(lock).digest("hex"),
});

const notices = Object.entries(JSON.parse(lock).packages).flatMap(([path, { version }]) =>
  (path ? readdirSync(beside(path)) : [])
    .filter((file) => /^LICENSE(-MIT|\.txt|\.md)?$/.test(file))
    .map((file) => `${path.replace("node_modules/", "")} ${version}\n\n${readFileSync(beside(`${path}/${file}`))}`),
);
writeFileSync(
  `${folder}/LICENSES.txt`,
  [readFileSync(beside("compiler-licence.txt")), ...notices].join(`\n${"=".repeat(79)}\n`),
);
