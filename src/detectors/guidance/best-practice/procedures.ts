import { groupBy, sum } from '../../../util/collections.js';
import type { Passage } from '../../../skill/markdown/outline.js';
import type { Skill } from '../../../skill/skill.js';
import { onOneLine, quote } from '../../../util/text.js';
import { notAssessed, type Observation } from '../../detector.js';
import { partsTitled, withSubsections } from '../../../analysis/sections.js';
import { hasExactSteps, particularProceduresOf } from '../../../analysis/guidance/mechanical.js';
import { givesOrder, proceduresOf } from '../../../analysis/steps.js';
import { isSubstantive } from '../../../analysis/specific-terms.js';
import { substanceOf } from '../../../analysis/substance/estimate.js';
import { readsAsGeneric } from '../../../analysis/substance/marks.js';
import { hasPhrase, matchPhrases } from '../../../analysis/language/phrases.js';
import { bodyLanguage, passagesWith } from '../../../analysis/language/prose.js';
import { uncertain, type CheckResult } from './check-result.js';

/** Unnumbered orders make a procedure once there are this many in a row. */
const LEAST_ORDERS = 3;
const LONGEST_READ = 1000;
/** A column or field held to a written-out value, as in `where region = EMEA`. */
const BINDING =
  /\b(?:[Ww]here|WHERE|[Ff]ilter(?:ed)?(?: by| on| to| for)?|whose) (?:the )?`?[\w.]{1,40}`? ?(?:==?|is|equals) ?[`'"]{0,2}(?!NULL|NOT|TRUE|FALSE|True|False|None)(?:[A-Z]\w|\d{2}|(?<=['"])\w)[\w-]{0,40}/;

export function proceduresNotAnswers(skill: Skill): CheckResult {
  const answers = hardCodedValues(skill);
  if (answers.length > 0) return answers;
  const particular = particularProceduresOf(skill);
  // The longest is the skill's process, where a shorter one may be a matter of setting up.
  const [main] = particular.toSorted((left, right) => right.steps.length - left.steps.length);
  const line = main?.line ?? firstUnnumberedStep(skill)?.line;
  const substance = substanceOf(skill);
  if (line !== undefined) {
    if (!substance.assessed && !particular.some((each) => hasExactSteps(skill, each)))
      return notAssessed(substance.reason);
    const steps = main ? `The ${main.steps.length} steps` : 'The orders';
    return { note: `${steps} that start here are tied to no single case.`, line };
  }
  const [generic] = proceduresOf(skill);
  if (generic) {
    const message = 'These steps would fit any task. Say how this kind of task is approached.';
    return [{ message, line: generic.line, identity: '' }];
  }
  return uncertain('No steps for this kind of task were found. Say how to approach it, in order.');
}

function ordersIn(skill: Skill, { kind, text }: Passage): number {
  if (kind !== 'paragraph' || !givesOrder(skill, text)) return 0;
  const prose = onOneLine(text.slice(0, LONGEST_READ));
  return matchPhrases(prose, 'imperative', bodyLanguage(skill)).length;
}

/** The first of a run of orders in one section: a sentence of clauses, bullets or paragraphs. */
function firstUnnumberedStep(skill: Skill): Passage | undefined {
  const stock = passagesWith(skill, 'platitude');
  for (const { passages } of skill.outline.sections) {
    let [orders, first]: [number, Passage?] = [0];
    for (const passage of passages) {
      const count = stock.has(passage) ? 0 : ordersIn(skill, passage);
      if (count === 0 || !isSubstantive(passage) || readsAsGeneric(skill, passage)) continue;
      first ??= passage;
      if ((orders += count) >= LEAST_ORDERS) return first;
    }
  }
  return undefined;
}

/** Runs of orders that name the values of one case, with no word that opens them to others. */
function hardCodedValues(skill: Skill): Observation[] {
  const language = bodyLanguage(skill);
  const instances = passagesWith(skill, 'one-case');
  const shown = withSubsections(skill, [
    ...partsTitled(skill, 'example-heading'),
    ...partsTitled(skill, 'pitfall-heading'),
  ]);
  const prose = skill.outline.passages.filter(
    ({ kind, inBlockquote, section }) =>
      kind === 'paragraph' && !inBlockquote && !shown.has(section),
  );
  return [...groupBy(prose, (passage) => passage.item?.list ?? passage).values()].flatMap((run) => {
    const fixed = run.find((each) => instances.has(each) || BINDING.test(each.text));
    if (!fixed || !givesOrder(skill, fixed.text)) return [];
    const isOpen = ({ text }: Passage) =>
      /<\w|\{\w|\$[A-Z{]/.test(text) ||
      hasPhrase(text, 'any-case', language) ||
      hasPhrase(text, 'illustration', language);
    const orders = sum(run.map((passage) => ordersIn(skill, passage)));
    if (orders < 2 || run.some(isOpen)) return [];
    const value =
      BINDING.exec(fixed.text)?.[0] ??
      matchPhrases(fixed.text, 'one-case', language)[0]?.text ??
      '';
    const message = `${quote(value)} ties these steps to one case. Say where the value comes from instead.`;
    return [{ message, line: fixed.line, endLine: fixed.endLine, evidence: value }];
  });
}
