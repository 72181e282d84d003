import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { messageOf } from '../util/errors.js';
import { quote } from '../util/text.js';
import { replySchema, type Reply } from './exchange.js';

const entrySchema = z.object({ version: z.literal(1), reply: replySchema });

/** By default outside the checkout, where a pull request cannot plant answers. */
export function cacheFolder(
  configured: string | undefined,
  cwd: string,
  env: Record<string, string | undefined>,
): string {
  const home = env.HOME ?? homedir();
  const expanded = configured?.replace(/^~(?=\/)/, () => home);
  if (expanded) return resolve(cwd, expanded);
  const { XDG_CACHE_HOME: caches = '' } = env;
  return resolve(cwd, caches || join(home, '.cache'), 'skill-scorecard');
}

/** One file an answer, written as soon as it arrives, so an interrupted run loses none. */
export class AnswerCache {
  /** Why answers are not being kept, if they are not. */
  problem: string | undefined;

  constructor(private readonly folder: string) {}

  /** An entry that was left half written, or is of another version, is a miss. */
  async read(key: string): Promise<Reply | undefined> {
    try {
      return entrySchema.parse(JSON.parse(await readFile(this.pathOf(key), 'utf8'))).reply;
    } catch {
      return undefined;
    }
  }

  async write(key: string, reply: Reply): Promise<void> {
    try {
      await mkdir(this.folder, { recursive: true });
      await writeFile(this.pathOf(key), JSON.stringify({ version: 1, reply }));
    } catch (error) {
      this.problem ??= `The model's answers could not be cached, so the next run will ask again: ${quote(messageOf(error), 200)}.`;
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
