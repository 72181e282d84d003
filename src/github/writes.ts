import { isRefusal } from '../source/github-failure.js';
import { listOf } from '../util/text.js';
import type { Log } from './log.js';
import type { Pull } from './pull.js';

type Permission = 'pull-requests' | 'statuses' | 'checks';

/** Makes the writes of a run. One that fails is reported, and never changes the verdict. */
export class Writes {
  private readonly refused = new Set<Permission>();

  constructor(private readonly log: Log) {}

  /** Whether `write` succeeded. `what` completes "Could not". */
  async attempt(what: string, permission: Permission, write: () => Promise<unknown>) {
    if (this.refused.has(permission)) return false;
    try {
      await write();
      return true;
    } catch (error) {
      if (isRefusal(error)) this.refused.add(permission);
      else this.log.annotate('warning', `Could not ${what}. ${this.log.describe(error)}`);
      return false;
    }
  }

  /** Gives one notice that names the permissions that the refused writes need. */
  explainRefusals(pull: Pull | undefined): void {
    if (this.refused.size === 0) return;
    const permissions = listOf([...this.refused].map((name) => `"${name}: write"`));
    const remedy = pull?.isFork
      ? "A fork's token is read-only: to get comments and the status, add the workflow_run workflow in skill-scorecard's docs/required-checks.md."
      : `To post the result too, give the job ${permissions} under "permissions".`;
    this.log.annotate(
      'notice',
      `GitHub refused a write. The result is in the job summary, and the job's own result carries the gate. ${remedy}`,
    );
  }
}
