// `node main.mjs peg_corpus.wasm FILE...` does what `main.rs` does, in WebAssembly.

import { readFileSync } from "node:fs";

const [wasm, ...paths] = process.argv.slice(2);
const compiled = new WebAssembly.Module(readFileSync(wasm));

function verdict(replay) {
  // A panic leaves an instance unusable, so each replay has its own.
  const { memory, buffer, judge } = new WebAssembly.Instance(compiled).exports;
  const shared = (length) => {
    // This can grow the memory, which replaces `memory.buffer`, so it comes first.
    const address = buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  shared(replay.length).set(replay);
  return new TextDecoder().decode(shared(judge()));
}

for (const path of paths) {
  let said;
  try {
    said = verdict(readFileSync(path));
  } catch (error) {
    said = String(error);
  }
  console.log(`${path}: ${said}`);
  if (said !== "verified") process.exitCode = 1;
}
