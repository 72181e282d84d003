import { fstatSync, writeFileSync } from 'node:fs';
import { terminalWriter, type TerminalWriter } from '../report/terminal/writer.js';

/** What a command may touch, so that tests can run one without a process. */
export interface Terminal {
  cwd: string;
  env: Record<string, string | undefined>;
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: Output;
  readonly stderr: Output;
}

export interface Output {
  /** Await it between large pieces, or a slow reader leaves them all in memory. */
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;

export function wantsColour({ env, stdout }: Terminal): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb';
}

export function writerFor(terminal: Terminal): TerminalWriter {
  return terminalWriter(wantsColour(terminal), terminal.stdout.columns);
}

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
