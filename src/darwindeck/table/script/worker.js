// The engine's thread. It is sent the WebAssembly, and then questions, which it answers in order.
"use strict";
const BAD_FILE = 8, NOT_SUPPORTED = 52; // WASI's error numbers
const THINKING_MS = 550, FIRST_ITERATIONS = 24, MOST_ITERATIONS = 4000;
let engine;

// All that Go's runtime asks of a system: a clock and random bytes. There are no files, arguments or environment.
function system(memory) {
  const view = () => new DataView(memory().buffer);
  const none = (count, size) => (view().setUint32(count, 0, true), view().setUint32(size, 0, true), 0);
  const calls = {
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield: () => 0,
    clock_time_get: (clock, precision, at) => (view().setBigUint64(at, BigInt(Date.now()) * 1000000n, true), 0),
    random_get: (at, size) => (crypto.getRandomValues(new Uint8Array(memory().buffer, at, size)), 0),
    poll_oneoff: (subscriptions, events, count, at) => (view().setUint32(at, 0, true), 0),
    proc_exit: (code) => { throw new Error(`the engine stopped with code ${code}`); },
  };
  return new Proxy(calls, { get: (_, name) => calls[name] ?? (() => (name.startsWith("fd_") ? BAD_FILE : NOT_SUPPORTED)) });
}

async function load(bytes) {
  let memory;
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system(() => memory) });
  memory = instance.exports.memory;
  instance.exports._initialize();
  return instance.exports;
}

function describe(exports, question) {
  const bytes = new TextEncoder().encode(JSON.stringify(question));
  const at = exports.reserve(bytes.length);
  new Uint8Array(exports.memory.buffer, at, bytes.length).set(bytes);
  const size = exports.describe(), from = exports.answer();
  return JSON.parse(new TextDecoder().decode(new Uint8Array(exports.memory.buffer, from, size)));
}

// A search grows for as long as the next, larger one is likely to end in time on this device.
function search(exports, question) {
  const began = performance.now();
  for (let iterations = FIRST_ITERATIONS; ; ) {
    const before = performance.now();
    const answer = describe(exports, { ...question, adviser: { ...question.adviser, iterations } });
    const took = Math.max(1, performance.now() - before), left = THINKING_MS - (performance.now() - began);
    const next = Math.floor(Math.min(MOST_ITERATIONS, 12 * iterations, (iterations * left) / took));
    if (answer.error || next < 1.5 * iterations) return answer;
    iterations = next;
  }
}

onmessage = async ({ data }) => {
  if (data.wasm) {
    engine = load(data.wasm);
    return;
  }
  try {
    postMessage((data.searches ? search : describe)(await engine, data.question));
  } catch (error) {
    postMessage({ error: String(error.message) });
  }
};
