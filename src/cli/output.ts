import { fstatSync, writeFileSync } from 'node:fs';
import type { Output } from './terminal.js';

export function standardOutput(): Output {
  const { stdout } = process;
  // A reader that closes the pipe early, such as `head`, has all that it wants.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (stdout.isTTY) return stdout;
  const target = fstatSync(stdout.fd);
  if (!target.isFile() && !target.isCharacterDevice())
    return { write: (text) => new Promise((resolve) => stdout.write(text, resolve)) };
  // To a file, Node's stream would measure and copy a report of many megabytes before writing it.
  return {
    write(text) {
      writeFileSync(stdout.fd, text);
    },
  };
}
