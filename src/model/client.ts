import pLimit, { type LimitFunction } from 'p-limit';
import type { Settings } from '../config/settings.js';
import type { ModelUsage } from './behaviour/behaviour.js';
import { addressOf, endpointOf, type Access } from './access.js';
import { Budget } from './budget.js';
import { AnswerCache, cacheFolder } from './cache.js';
import { ModelConnection } from './connection.js';
import { digestOf } from './digest.js';
import type { Reply, Request } from './exchange.js';
import { ModelFailure } from './failure.js';

export interface ClientOptions extends Access {
  settings: Settings;
  cwd: string;
  /** Answers from the cache alone, which shows how much of a run is already done. */
  isOffline?: boolean;
}

/** Parses a reply, or throws a `ModelFailure`. A reply that fails is not cached. */
type Reader<Answer> = (reply: Reply) => Answer;

/** Every request of a run goes through one client, which holds the cache and the caps. */
export class ModelClient {
  private readonly budget: Budget;
  private readonly cache: AnswerCache;
  private readonly limit: LimitFunction;
  private readonly connections = new Map<string, ModelConnection | ModelFailure>();
  private readonly pending = new Map<string, Promise<Reply>>();

  constructor(private readonly options: ClientOptions) {
    const { settings, cwd, env } = options;
    this.budget = new Budget(settings);
    this.cache = new AnswerCache(cacheFolder(settings['model-cache'], cwd, env));
    this.limit = pLimit(settings['model-concurrency']);
  }

  get usage(): ModelUsage {
    return { ...this.budget.usage };
  }

  get notes(): string[] {
    return this.cache.problem ? [this.cache.problem] : [];
  }

  /** The models that could not be asked at all, or are asked no more, each with the reason. */
  get givenUp(): Map<string, string> {
    return new Map(
      [...this.connections].flatMap(([model, connection]) => {
        const failure = connection instanceof ModelFailure ? connection : connection.givenUp;
        return failure ? [[model, failure.message]] : [];
      }),
    );
  }

  async ask<Answer>(model: string, request: Request, read: Reader<Answer>): Promise<Answer> {
    const key = digestOf([model, addressOf(model, this.options), request]);
    // Identical requests share one answer. The cache keeps only one, and the next run must agree.
    const reply =
      this.pending.get(key) ??
      this.replyTo(model, request, key, read).finally(() => this.pending.delete(key));
    this.pending.set(key, reply);
    return read(await reply);
  }

  private async replyTo(
    model: string,
    request: Request,
    key: string,
    check: Reader<unknown>,
  ): Promise<Reply> {
    const cached = await this.cache.read(key);
    if (cached) {
      this.budget.usage.cached++;
      return cached;
    }
    if (this.options.isOffline) throw new ModelFailure('it has not been asked yet');
    const connection = this.connectionTo(model);
    return this.limit(async () => {
      const reply = await connection.ask(request);
      check(reply);
      await this.cache.write(key, reply);
      return reply;
    });
  }

  private connectionTo(model: string): ModelConnection {
    const connection = this.connections.get(model) ?? this.connect(model);
    this.connections.set(model, connection);
    if (connection instanceof ModelFailure) throw connection;
    return connection;
  }

  private connect(model: string): ModelConnection | ModelFailure {
    const endpoint = endpointOf(model, this.options);
    if (endpoint instanceof ModelFailure) return endpoint;
    return new ModelConnection(endpoint, this.options.settings, this.budget);
  }
}
