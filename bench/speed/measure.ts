import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Cost {
  /** Seconds, user and system, over all threads. */
  cpu: number;
  wall: number;
  /** MiB. */
  peak: number;
}

export interface Run {
  command: string[];
  env?: Record<string, string | undefined>;
  cwd?: string;
}

/** Runs a whole process under GNU time. Exit code 1 is a verdict; anything higher is a fault. */
export async function measure({ command, env, cwd }: Run): Promise<Cost> {
  const scratch = mkdtempSync(join(tmpdir(), 'measure-'));
  const output = join(scratch, 'time');
  const child = spawn('time', ['-q', '-o', output, '-f', '%U %S %e %M', ...command], {
    env,
    cwd,
    stdio: 'ignore',
  });
  const [code] = await once(child, 'close');
  const [user, system, wall, kibibytes] = readFileSync(output, 'utf8')
    .trim()
    .split(' ')
    .map(Number);
  rmSync(scratch, { recursive: true });
  if (code > 1) throw new Error(`${command.join(' ')} exited with ${code}`);
  return { cpu: user + system, wall, peak: kibibytes / 1024 };
}

/** Runs each job in turn, round after round, so that a slow spell of the machine touches all alike. */
export async function medians(jobs: Record<string, () => Promise<Cost>>, rounds: number) {
  const costs = new Map(Object.keys(jobs).map((name) => [name, [] as Cost[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) costs.get(name)?.push(await job());
  }
  const median = (values: number[]) =>
    values.sort((left, right) => left - right)[values.length >> 1];
  return new Map(
    [...costs].map(([name, all]): [string, Cost] => [
      name,
      {
        cpu: median(all.map(({ cpu }) => cpu)),
        wall: median(all.map(({ wall }) => wall)),
        peak: median(all.map(({ peak }) => peak)),
      },
    ]),
  );
}
