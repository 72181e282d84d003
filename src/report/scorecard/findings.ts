import type { Finding, WaivedFinding } from '../../rubric/scorecard.js';
import { formatNumber, truncate } from '../../text.js';
import {
  code,
  codeBlock,
  emphasis,
  joined,
  list,
  message,
  paragraph,
  strong,
  type Blocks,
  type Inline,
} from '../markdown.js';
import { bundledFileOf, editOf, linesOf, SEVERITY_ICONS, SEVERITY_NAMES } from '../phrases.js';
import type { SkillResult } from '../report.js';
import type { Scene } from './options.js';

/** One skill's part of a scorecard. A list in it stops after `most` items. */
export interface Subject {
  scene: Scene;
  skill: SkillResult;
  most: number;
}

const MOST_FIX_CHARACTERS = 2000;

/** "line 3", "`references/api.md` line 3" or "whole skill". */
export function placeOf(skill: SkillResult, finding: Finding): Inline {
  const { line, endLine } = finding;
  const file = bundledFileOf(skill, finding);
  if (line === undefined) return file ? code(file) : 'whole skill';
  return joined([file && code(file), linesOf({ line, endLine })], ' ');
}

/** Findings with their places. Those that no inline comment explains are explained here. */
export function findingList(subject: Subject, findings: readonly Finding[]): Blocks {
  const { scene, skill, most } = subject;
  const explained = new Set<string>();
  return listUpTo(most, findings, (finding) => {
    const { severity, rule, fix, advice, model } = finding;
    const isInline = scene.isInline?.(skill, finding) ?? false;
    const isWhole = most === Infinity && !isInline;
    const explains = isWhole && severity !== 'info' && !explained.has(rule);
    if (explains) explained.add(rule);
    const place = placeOf(skill, finding);
    return [
      paragraph(
        [SEVERITY_ICONS[severity], ' ', strong(SEVERITY_NAMES[severity]), ', '],
        isInline ? [place, ' (commented inline)'] : scene.linked(finding, place),
        [': ', message(finding.message), ' '],
        explains && [emphasis(message(finding.why)), ' '],
        explains && !fix && advice && ['Guidance: ', message(advice), ' '],
        ['(', code(rule), model && [', from ', code(model)], ')'],
        isWhole && fix && ` ${editOf(fix)}`,
      ),
      isWhole && !!fix?.text && codeBlock(truncate(fix.text, MOST_FIX_CHARACTERS)),
    ];
  });
}

/** Their lines are the base's, so they are not linked. */
export function fixedList({ most }: Subject, findings: readonly Finding[]): Blocks {
  return listUpTo(most, findings, (finding) =>
    paragraph('✅ ', message(finding.message), ' (', code(finding.rule), ')'),
  );
}

export function waivedList(subject: Subject, findings: readonly WaivedFinding[]): Blocks {
  const { scene, skill, most } = subject;
  return listUpTo(most, findings, (finding) => {
    const place = scene.linked(finding, placeOf(skill, finding));
    return paragraph(code(finding.rule), ', ', place, ': ', message(finding.reason));
  });
}

export function listUpTo<Item>(
  most: number,
  items: readonly Item[],
  render: (item: Item) => Blocks,
): Blocks {
  const more = items.length - most;
  const rest = more > 0 && paragraph(`… and ${formatNumber(more)} more`);
  return items.length > 0 && list([...items.slice(0, most).map(render), rest]);
}
