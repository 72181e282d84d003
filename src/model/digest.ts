import { hash } from 'node:crypto';

export function digestOf(value: unknown, length = 64): string {
  return hash('sha256', JSON.stringify(value)).slice(0, length);
}
