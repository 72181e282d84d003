import { setFlagsFromString } from 'node:v8';

// V8 is tuned for servers. In a run of a few seconds, optimising every warm function costs more CPU
// than it saves. Only the two executables import this; the library leaves its host alone.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
// Strings come in many representations, which would push every scanning loop onto its slow path.
setFlagsFromString('--max-valid-polymorphic-map-count=12');
setFlagsFromString('--semi-space-growth-factor=8');
// On a large machine the heap would otherwise grow fourfold between collections.
setFlagsFromString('--heap-growing-percent=50');
// What is read of one skill is garbage by the next, so none of it belongs in the old generation.
setFlagsFromString('--no-allocation-site-pretenuring');
// Phrase lists make long expressions, which would be compiled twice: as bytecode, then as machine code.
setFlagsFromString('--no-regexp-tier-up');
// Later versions replaced this flag with a cheaper tier of their own.
if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=500000');
// The HTTP parser is WebAssembly, and not worth optimising for a few dozen requests.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
