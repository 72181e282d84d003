import { namesOf, targetedAgents } from '../../analysis/agents.js';
import { isSerious } from '../../review/queries.js';
import { builtInRubric, builtInRubricIds, DEFAULT_RUBRIC } from '../../rubric/load.js';
import { repositoryRules } from '../../rubric/repository-rules.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { Finding } from '../../rubric/scorecard.js';
import { groupBy } from '../../util/collections.js';
import { formatNumber, plural, truncate } from '../../util/text.js';
import * as md from '../markdown/nodes.js';
import { bundledFileOf, describeEdit, linesOf, SEVERITY_ICONS } from '../phrases.js';
import type { RenderContext } from './context.js';
import { causeOf, type OwnedFinding } from './triage.js';

export type FindingGroup = [OwnedFinding, ...OwnedFinding[]];

const MOST_MESSAGE_CHARACTERS = 1000;
const MOST_FIX_CHARACTERS = 600;
const MOST_PLACES = 3;

export function byRule(findings: readonly OwnedFinding[]): FindingGroup[] {
  const groups = groupBy(findings, ({ finding }) => `${finding.severity} ${finding.rule}`);
  return [...groups.values()] as FindingGroup[];
}

export function findingList(context: RenderContext, findings: readonly OwnedFinding[]): md.Blocks {
  return listUpTo(context.mostNested, byRule(findings), (group) => ruleItem(context, group));
}

/** One rule's findings as an item of a list: the change to make, then each cause with its places. */
export function ruleItem(context: RenderContext, group: FindingGroup, lead?: md.Inline): md.Blocks {
  const [{ finding }] = group;
  const causes = [...groupBy(group, causeOf).values()] as FindingGroup[];
  const title = [lead, titleOf(finding)];
  // A rule with no page to link to is explained here.
  const explains = isSerious(finding) && !urlOfRule(context, finding.rule);
  const rule = [
    explains && [md.emphasis(md.message(finding.why)), ' '],
    md.small(ruleOf(context, finding), finding.model && [', from ', md.code(finding.model)]),
  ];
  if (causes.length === 1) {
    const place = placeOf(context, group[0]);
    const fault = [place && [' (', place, ')'], ': ', faultOf(context, group)];
    return [md.paragraph(title, fault, ' ', rule), fixOf(context, group)];
  }
  return [
    md.paragraph(title, ' ', rule),
    listUpTo(context.mostNested, causes, (cause) => {
      const place = placeOf(context, cause[0]);
      return [md.paragraph(place && [place, ': '], faultOf(context, cause)), fixOf(context, cause)];
    }),
  ];
}

export function titleOf({ severity, title }: Finding): md.Inline {
  return [severity !== 'info' && `${SEVERITY_ICONS[severity]} `, md.strong(md.message(title))];
}

export function ruleOf(context: RenderContext, { rule }: Finding): md.Inline {
  const url = urlOfRule(context, rule);
  return url ? md.link(url, rule) : md.code(rule);
}

/** "`pdf` line 3", linked. Nothing for a finding about the whole of the only skill. */
export function placeOf(context: RenderContext, { skill, finding }: OwnedFinding): md.Inline {
  const { line, endLine } = finding;
  const name = skill && context.report.skills.length > 1 && context.labelOf(skill);
  const file = skill ? bundledFileOf(skill, finding) : finding.path;
  const isOutside = file === finding.path;
  const where = [!isOutside && name, file].filter(Boolean).join('/');
  const words = [where && md.code(where), line !== undefined && linesOf({ line, endLine })];
  return words.some(Boolean) && context.linked(finding, md.joined(words, ' '));
}

function faultOf(context: RenderContext, [first, ...others]: FindingGroup): md.Inline {
  const { skill, finding } = first;
  const places = others
    .slice(0, context.isFull ? context.mostNested : MOST_PLACES)
    .map((each) => placeOf(context, each));
  const more = others.length > places.length && '…';
  return [
    md.message(truncate(finding.message, MOST_MESSAGE_CHARACTERS)),
    agentsOf(first),
    context.inlineOf?.(skill, finding) === 'suggestion' && ' A fix is suggested on the line.',
    others.length > 0 && [
      ` The same in ${plural(others.length, 'other place')}`,
      places.some(Boolean) && [': ', md.joined([...places, more])],
      !more && '.',
    ],
  ];
}

/** Which agents an error concerns, unless its message says so. */
function agentsOf({ skill, finding }: OwnedFinding): md.Inline {
  const { severity, rule, agents, message } = finding;
  // A file over this tool's own limits is no fault in any agent.
  if (severity !== 'error' || rule === 'file-readable') return false;
  if (!agents?.length) return skill && ' It concerns every agent.';
  const concerned = targetedAgents({ agents });
  return (
    !concerned.some(({ name }) => message.includes(name)) && ` It concerns ${namesOf(concerned)}.`
  );
}

/** A long fix is left out and never cut, since a reader would copy the part as if it were all. */
function fixOf(context: RenderContext, [{ skill, finding }]: FindingGroup): md.Blocks {
  const { fix } = finding;
  if (!fix || fix.text.length > MOST_FIX_CHARACTERS || context.inlineOf?.(skill, finding))
    return [];
  return [md.paragraph(describeEdit(fix)), fix.text !== '' && md.codeBlock(fix.text)];
}

export function listUpTo<Item>(
  most: number,
  items: readonly Item[],
  render: (item: Item) => md.Blocks,
): md.Blocks {
  const more = items.length - most;
  const rest = more > 0 && md.paragraph(`… and ${formatNumber(more)} more`);
  return md.list([...items.slice(0, most).map(render), rest]);
}

export function titled(title: string, content: md.Blocks): md.Blocks {
  return content && [md.paragraph(md.strong(title)), content];
}

/** Where a rule of the first rubric is explained. A team's own rule has no page. */
function urlOfRule({ rulesUrl, rubrics }: RenderContext, rule: string): string | undefined {
  const page = rulesUrl && pageOf(rule, rubrics[0]);
  return page ? `${rulesUrl}/${page}.md#${rule}` : undefined;
}

function pageOf(rule: string, rubric: Rubric | undefined): string | undefined {
  const criterionIn = (among?: Rubric) => among?.criteria.find(({ id }) => id === rule);
  const own = criterionIn(rubric);
  if (!rubric || !own) {
    if (repositoryRules().some(({ criterion }) => criterion.id === rule)) return 'repository';
    // The rules on loading come from the default rubric, whichever one gates.
    return criterionIn(builtInRubric(DEFAULT_RUBRIC)) && DEFAULT_RUBRIC;
  }
  if (builtInRubricIds().includes(rubric.id)) return rubric.id;
  return builtInRubricIds().find((id) => criterionIn(builtInRubric(id))?.why === own.why);
}
