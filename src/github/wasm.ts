import { setFlagsFromString } from 'node:v8';

// The HTTP parser is WebAssembly, and optimising it for a few dozen requests costs 0.15 s of CPU.
// It is compiled when the toolkit loads, so this is imported first.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
