import type { Finding } from '../../rubric/scorecard.js';
import { plural, truncate } from '../../util/text.js';
import { inert } from '../inert.js';
import * as md from '../markdown/nodes.js';
import { describeEdit, locationOf, SEVERITY_ICONS, SEVERITY_NAMES } from '../phrases.js';

// Together these keep a comment under GitHub's limit, whatever the skill holds.
const MOST_FIX_BYTES = 20_000;
const MOST_CHARACTERS = 1000;
const MOST_PLACES = 12;

const FIXED = '✅ **Fixed.**';
const SUGGESTION_FENCE = /^([ >]*(?:`{3,}|~{3,}) *)suggestion\b.*/gim;

/**
 * An inline comment. With `suggest`, it must be anchored on exactly the lines of the fix. It also
 * stands for the findings in `alike`.
 */
export function renderFindingComment(
  finding: Finding,
  { suggest, alike = [] }: { suggest: boolean; alike?: readonly Finding[] },
): string {
  const { severity, title, rule, fix, advice, model } = finding;
  const words = (text: string) => md.message(truncate(text, MOST_CHARACTERS));
  const footer = [
    ['Rule ', md.code(rule)],
    model && ['from the model ', md.code(model)],
    fix && !fix.safe && 'this fix may change the meaning, so read it first',
  ];
  return md.serialise(
    md.paragraph(
      SEVERITY_ICONS[severity],
      ' ',
      md.strong(SEVERITY_NAMES[severity], ': ', words(title)),
    ),
    md.paragraph(words(finding.message)),
    md.paragraph(md.strong('Why it matters:'), ' ', words(finding.why)),
    fixOf(finding, suggest),
    otherPlaces(alike),
    !fix && advice !== undefined && md.paragraph(md.strong('Guidance:'), ' ', words(advice)),
    md.paragraph(md.small(md.joined(footer, ' · '))),
  );
}

function fixOf({ fix }: Finding, suggest: boolean): md.Blocks {
  if (!fix) return [];
  if (Buffer.byteLength(fix.text) > MOST_FIX_BYTES) {
    return md.paragraph('The fix is too long to show here; it is in the JSON report.');
  }
  if (suggest) return md.verbatimBlock(fix.text, 'suggestion');
  return [md.paragraph(describeEdit(fix)), fix.text !== '' && md.verbatimBlock(fix.text, 'text')];
}

function otherPlaces(alike: readonly Finding[]): md.Blocks {
  if (alike.length === 0) return [];
  const places = alike
    .slice(0, MOST_PLACES)
    .map((each) => md.code(truncate(locationOf(each), MOST_CHARACTERS)));
  const more = alike.length - places.length;
  const command = `skill-scorecard fix${alike.every(({ fix }) => fix?.safe) ? '' : ' --unsafe'}`;
  return md.paragraph(
    md.strong(`The same in ${plural(alike.length, 'other place')}:`),
    ' ',
    md.joined([...places, more > 0 && `and ${more} more`], ', '),
    '.',
    alike.every(({ fix }) => fix) && [' ', md.code(command), ' corrects them all.'],
  );
}

/** An earlier comment, collapsed under "Fixed", with its suggestion turned into plain code. */
export function renderFixedComment(earlierBody: string): string {
  if (earlierBody.startsWith(FIXED)) return earlierBody;
  const earlier = earlierBody.trim().replace(SUGGESTION_FENCE, '$1text');
  return `${FIXED}\n\n<details><summary>What this comment said</summary>\n\n${earlier}\n\n</details>`;
}

/** A finding as plain text, for an annotation. Each of its lines is inert. */
export function describeFinding({ message, why, fix, advice, model }: Finding): string {
  const lines = [message, `Why it matters: ${why}`];
  if (fix)
    lines.push(
      describeEdit(fix),
      ...(fix.text ? truncate(fix.text, MOST_CHARACTERS).split('\n') : []),
    );
  else if (advice) lines.push(`Guidance: ${advice}`);
  if (model) lines.push(`From the model ${model}.`);
  return lines.map((line) => inert(truncate(line, MOST_CHARACTERS))).join('\n');
}
