import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../config/settings.js';
import type { Endpoint } from './access.js';
import type { Budget } from './budget.js';
import type { Reply, Request } from './exchange.js';
import { ModelFailure, orFailure, type Quirk } from './failure.js';
import { estimateRequestTokens, send } from './send.js';

const MOST_RETRIES = 3;
const FIRST_DELAY = 500;
const LONGEST_DELAY = 60_000;
/** After this many requests in a row have gone unanswered, the rest are not made. */
const MOST_OUTAGES = 3;

/** Sends requests to one model. It retries, drops options that the model refuses, and gives up. */
export class ModelConnection {
  private readonly quirks = new Set<Quirk>();
  /** A server that refuses one schema, as too large for example, may accept the next. */
  private readonly refusedSchemas = new Set<string>();
  private outages = 0;
  /** Why no more requests are made, once that is so. */
  givenUp: ModelFailure | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly settings: Settings,
    private readonly budget: Budget,
  ) {}

  async ask(request: Request): Promise<Reply> {
    const schema = JSON.stringify(request.schema ?? {});
    for (let retries = 0; !this.givenUp;) {
      const quirks = new Set(this.quirks);
      if (this.refusedSchemas.has(schema)) quirks.add('no-schema');
      const result = await orFailure(this.attempt(request, quirks));
      if (!(result instanceof ModelFailure)) {
        this.outages = 0;
        return result;
      }
      const { remedy } = result;
      if (
        remedy.kind === 'adapt' &&
        !quirks.has(remedy.quirk) &&
        this.helps(remedy.quirk, request)
      ) {
        if (remedy.quirk === 'no-schema') this.refusedSchemas.add(schema);
        else this.quirks.add(remedy.quirk);
        continue;
      }
      if (remedy.kind === 'retry' && retries < MOST_RETRIES) {
        const delay = remedy.afterMilliseconds ?? FIRST_DELAY * 2 ** retries;
        retries++;
        if (delay <= LONGEST_DELAY) {
          await sleep(delay);
          continue;
        }
      }
      const isOutage = remedy.kind === 'retry' || remedy.kind === 'timeout';
      if (remedy.kind === 'give-up' || (isOutage && ++this.outages >= MOST_OUTAGES))
        this.givenUp = result;
      throw result;
    }
    throw this.givenUp;
  }

  private attempt(request: Request, quirks: ReadonlySet<Quirk>): Promise<Reply> {
    const { endpoint, settings, budget } = this;
    return budget.spend(estimateRequestTokens(request), () =>
      send(request, { endpoint, quirks, settings, budget }),
    );
  }

  private helps(quirk: Quirk, { temperature, schema, tools }: Request): boolean {
    if (quirk === 'no-max-tokens') return this.endpoint.provider.startsWith('openai');
    if (quirk === 'no-temperature') return temperature !== undefined;
    if (quirk === 'no-schema') return schema !== undefined;
    return tools !== undefined && this.endpoint.provider === 'openai';
  }
}
