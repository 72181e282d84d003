import * as z from 'zod';
import { textOfLines } from '../../analysis/lines.js';
import type { Assessment } from '../../rubric/assess.js';
import { redactorFor } from '../../rubric/redact.js';
import type { Finding } from '../../rubric/scorecard.js';
import { bySeverity, type Scored } from '../../rubric/verify-fixes.js';
import { withoutOverlaps } from '../../skill/edits.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy } from '../../util/collections.js';
import type { Request } from '../exchange.js';
import { asData, judgeRules, paragraphs } from '../prompts.js';
import { flatten } from '../quotes.js';
import { checkRewrite } from './check-rewrite.js';
import { describeSkill } from './questions.js';
import type { Discard } from './verdicts.js';

const DESCRIPTION = 'description';

/** Lines that have faults and no computed fix. */
interface RewriteTarget extends LineRange {
  id: string;
  text: string;
  /** Most severe first. */
  findings: Finding[];
}

interface Rewrites {
  description?: string;
  passages?: Record<string, string>;
}

/** The description first, then the passages with the most severe findings. */
export function targetsOf(skill: Skill, assessments: readonly Assessment[]): RewriteTarget[] {
  const { rewrites, rewriteLines } = judgeRules().limits;
  const field = skill.frontmatter.fields.get(DESCRIPTION);
  const rangeOf = ({ line = 0, endLine = line, severity }: Finding): LineRange | undefined => {
    if (field && line >= field.line && endLine <= field.endLine) return field;
    // Only prose is reworded. An error in it, such as a missing file, cannot be fixed by rewording.
    const isProse = (at: number) =>
      skill.outline.passages.some((each) => each.line <= at && at <= each.endLine);
    const isFit = severity !== 'error' && endLine - line < rewriteLines;
    return isFit && isProse(line) && isProse(endLine) ? { line, endLine } : undefined;
  };
  // An estimate is about a whole text, so rewording the line that it quotes mends nothing.
  const open = assessments
    .filter(({ criterion }) => !criterion.drifts)
    .flatMap(({ findings }) => findings)
    .filter(({ fix, path }) => !fix && path === skill.path)
    .sort(bySeverity)
    .flatMap((finding) => {
      const range = rangeOf(finding);
      if (!range) return [];
      return { finding, range, id: range === field ? DESCRIPTION : `line-${range.line}` };
    });
  const targets = [...groupBy(open, ({ id }) => id)].map(([id, members]): RewriteTarget => {
    const line = members[0]?.range.line ?? 0;
    const endLine = Math.max(...members.map(({ range }) => range.endLine));
    const text = textOfLines(skill, line, endLine);
    return { id, line, endLine, text, findings: members.map(({ finding }) => finding) };
  });
  // The model sees a credential masked, and would write the mask back in its place.
  const redactor = redactorFor([skill]);
  const clean = withoutOverlaps(targets.filter(({ text }) => !redactor.reveals(text)));
  return [...clean.filter(isDescription), ...passagesAmong(clean).slice(0, rewrites)];
}

export function rewritesShape(targets: readonly RewriteTarget[]): z.ZodType<Rewrites> {
  const ids = passagesAmong(targets).map(({ id }) => id);
  const own: z.ZodRawShape = targets.some(isDescription) ? { description: z.string() } : {};
  const passages = z.object(Object.fromEntries(ids.map((id) => [id, z.string()])));
  const others: z.ZodRawShape = ids.length > 0 ? { passages } : {};
  return z.object({ ...own, ...others });
}

export function rewriteRequest(skill: Skill, targets: readonly RewriteTarget[]): Request {
  const wording = judgeRules();
  const describe = ({ id, text, findings }: RewriteTarget) => {
    const faults = findings.map(({ title, message, advice = '' }) =>
      `- ${title}: ${message} ${advice}`.trim(),
    );
    return paragraphs(asData(id, text), asData(`The faults of ${id}`, faults.join('\n')));
  };
  return {
    system: paragraphs(
      wording.rewriter,
      targets.some(isDescription) && wording.description,
      passagesAmong(targets).length > 0 && wording.passages,
    ),
    prompt: paragraphs(describeSkill(skill), ...targets.map(describe)),
  };
}

/** Maps each finding that a rewrite fixes to a copy of it that carries the fix. */
export function rewrittenFindings(
  repeatable: Scored,
  targets: readonly RewriteTarget[],
  { description, passages }: Rewrites,
  model: string,
  discard: Discard,
): Map<Finding, Finding> {
  const rewritten = new Map<Finding, Finding>();
  for (const target of targets) {
    const { id, line, endLine, findings } = target;
    const text = isDescription(target) ? flatten(description ?? '') : passages?.[id];
    if (!text?.trim()) continue;
    const edit = isDescription(target)
      ? rewriteField(repeatable.skill, DESCRIPTION, text)
      : { line, endLine, text: text.replace(/\r\n?/g, '\n').trimEnd() };
    const fix = edit && { ...edit, safe: false };
    const result = fix ? checkRewrite(repeatable, fix, findings) : 'it cannot be written as YAML';
    if (typeof result === 'string') discard(id, result);
    else rewritten.set(result, { ...result, fix, model });
  }
  return rewritten;
}

function isDescription({ id }: RewriteTarget): boolean {
  return id === DESCRIPTION;
}

function passagesAmong(targets: readonly RewriteTarget[]): RewriteTarget[] {
  return targets.filter((each) => !isDescription(each));
}
