import type { Report, SkillResult } from '../../review/report.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { Finding } from '../../rubric/scorecard.js';
import { groupBy } from '../../util/collections.js';
import { folderOf } from '../../util/paths.js';
import { truncate } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import type { Override } from '../verdict.js';

type Permalink = (path: string, line?: number, endLine?: number) => string;

/** What stands on a finding's own lines in the diff. A suggestion is applied with one click. */
export type InlineKind = 'comment' | 'suggestion';

export interface ScorecardOptions extends Override {
  rubrics: readonly Rubric[];
  /** The most bytes of UTF-8 that the result may have. */
  maxBytes: number;
  permalink?: Permalink;
  /** The same at the base, for what a change removes. */
  basePermalink?: Permalink;
  /** The folder of the pages that explain the rules. */
  rulesUrl?: string;
  inlineOf?: (skill: SkillResult | undefined, finding: Finding) => InlineKind | undefined;
  /** Set for the pull request's comment. If that has no skills, a later push undid the change. */
  isComment?: boolean;
  /** Set for the whole report, whose folds list every finding, the old ones too. */
  isFull?: boolean;
  /** Set for a report that is saved as a file, which an agent can read as it is. */
  omitsAgentPrompt?: boolean;
  commit?: string;
  /** Where the whole report can be read. */
  detailsUrl?: string;
}

/** What every part of a scorecard is drawn from. */
export interface RenderContext extends ScorecardOptions {
  report: Report;
  isFull: boolean;
  /** Whether there is a base to compare with. */
  isChange: boolean;
  /** How many items a list inside another may have. */
  mostNested: number;
  /** A skill's name, or its folder where another has the same name. */
  labelOf: (skill: SkillResult) => string;
  /** Content, linked to its place in a file if there are permalinks. */
  linked: (place: Pick<Finding, 'path' | 'line' | 'endLine'>, content: md.Inline) => md.Inline;
}

const NAME_CHARACTERS = 64;
const MOST_NESTED = { short: 5, full: 50 };

export function renderContext(report: Report, options: ScorecardOptions): RenderContext {
  const byName = groupBy(report.skills, ({ name }) => name);
  const { permalink, isFull = false, maxBytes } = options;
  return {
    ...options,
    report,
    isFull,
    isChange:
      report.skills.some(({ change }) => change) || report.findings.some(({ status }) => status),
    mostNested: maxBytes === Infinity ? Infinity : MOST_NESTED[isFull ? 'full' : 'short'],
    labelOf: ({ name, path }) =>
      byName.get(name)?.length === 1 && name.trim()
        ? truncate(name, NAME_CHARACTERS)
        : folderOf(path) || path,
    linked: ({ path, line, endLine }, content) =>
      permalink ? md.link(permalink(path, line, endLine), content) : content,
  };
}
