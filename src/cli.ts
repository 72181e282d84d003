#!/usr/bin/env node
import { run } from './cli/program.js';
import { tuneEngine, tuneEngineFor } from './engine.js';

// A reader that closes the pipe early, such as `head`, has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

tuneEngine();

// Setting the code instead of exiting lets a pipe drain.
process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  tuneFor: tuneEngineFor,
  // Getters, because opening a stream that is never used costs start-up time.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  get stderr() {
    return process.stderr;
  },
});
