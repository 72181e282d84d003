/** An answer other than success. Routes throw it. */
export class Refused extends Error {
  constructor(status, message, errors = undefined) {
    super(message);
    this.answer = { status, body: { message, errors } };
  }
}

export function found(value) {
  if (value === undefined) throw new Refused(404, 'Not Found');
  return value;
}

export function refuseIf(condition, reason) {
  if (condition) throw new Refused(422, 'Unprocessable Entity', [reason]);
}

export function checkBody(body) {
  refuseIf(!body, 'Body cannot be blank');
  refuseIf(body.length > 65_536, 'Body is too long (maximum is 65536 characters)');
}

export const ok = (body) => ({ status: 200, body });
export const created = (body) => ({ status: 201, body });

/** One page: 30 items unless more are asked for, and never over 100. */
export function paged({ url }, items) {
  const size = Math.min(100, +(url.searchParams.get('per_page') ?? 30));
  const page = +(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { ...ok(items.slice((page - 1) * size, page * size)), headers };
}
