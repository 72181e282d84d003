#!/usr/bin/env node
import { run } from './cli/program.js';
import { tuneEngine } from './cli/engine.js';
import { standardOutput } from './cli/terminal.js';

const stdout = standardOutput();

tuneEngine();

// Setting the code instead of exiting lets a pipe drain.
process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  // Getters, because opening a stream that is never used costs start-up time.
  get stdin() {
    return process.stdin;
  },
  stdout,
  get stderr() {
    return process.stderr;
  },
});
