import { hash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import type { Rubric } from '../rubric/rubric.js';
import type { Finding } from '../rubric/scorecard.js';
import type { Fix } from '../skill/edits.js';
import { inertJson, visible } from './inert.js';
import type { Report } from '../review/report.js';
import { gatingFindings } from '../review/queries.js';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;
/** GitHub refuses a run with more. The most severe are kept. */
const MOST_RESULTS = 25_000;

type Rule = Pick<Finding, 'title' | 'why' | 'advice' | 'severity' | 'dimension'>;

/** SARIF 2.1.0, with a run for each rubric. Waived findings are left out. */
export function renderSarif(report: Report, rubrics: readonly Rubric[]): string {
  const runs = rubrics.map((rubric, index) => runOf(report, rubric, index));
  return `${inertJson({ $schema: SCHEMA, version: '2.1.0', runs })}\n`;
}

function runOf(report: Report, rubric: Rubric, index: number) {
  const ofSkills = report.skills.flatMap((skill) => {
    const findings = index === 0 ? gatingFindings(skill) : skill.scorecards[index]?.findings;
    return (findings ?? []).map((finding) => ({ skillPath: skill.path, finding }));
  });
  // The repository's own findings go with the rubric that gates.
  const ofRepository = index === 0 ? report.findings : [];
  const all = [...ofRepository.map((finding) => ({ skillPath: '', finding })), ...ofSkills];
  const found = Object.keys(LEVELS)
    .flatMap((severity) => all.filter(({ finding }) => finding.severity === severity))
    .slice(0, MOST_RESULTS);
  // The rule of a load error or of the repository may belong to no rubric of this report.
  const rules = new Map<string, Rule>(rubric.criteria.map((each) => [each.id, each]));
  for (const { finding } of found) if (!rules.has(finding.rule)) rules.set(finding.rule, finding);
  const places = new Map([...rules.keys()].map((id, place) => [id, place]));
  return {
    tool: {
      driver: {
        name: manifest.name,
        semanticVersion: manifest.version,
        rules: [...rules].map(([id, rule]) => descriptorOf(id, rule)),
      },
    },
    // GitHub tells the runs of one tool apart by what stands before the last slash.
    automationDetails: { id: `${manifest.name}/${rubric.id}/` },
    columnKind: 'utf16CodeUnits',
    results: found.map(({ skillPath, finding }) =>
      resultOf(skillPath, finding, places.get(finding.rule)),
    ),
    properties: { rubric: rubric.id, resultsLeftOut: all.length - found.length },
  };
}

function descriptorOf(id: string, { title, why, advice, severity, dimension }: Rule) {
  return {
    id,
    shortDescription: textOf(title),
    fullDescription: textOf(why),
    help: textOf(advice ? `${why} ${advice}` : why),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [dimension] },
  };
}

function resultOf(skillPath: string, finding: Finding, ruleIndex: number | undefined) {
  // GitHub needs a line, so a finding about the whole skill takes the first.
  const { rule, severity, line = 1, endLine = line, fix, status } = finding;
  const artifactLocation = { uri: uriOf(finding.path) };
  const identity = hash('sha256', `${skillPath}\n${finding.fingerprint}`);
  return {
    ruleId: rule,
    ruleIndex,
    level: LEVELS[severity],
    message: textOf(finding.message),
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line, endLine } } }],
    partialFingerprints: { 'skillScorecard/v1': identity.slice(0, 32) },
    baselineState: status && (status === 'new' ? 'new' : 'unchanged'),
    fixes: fix && [
      {
        description: textOf(finding.title),
        artifactChanges: [{ artifactLocation, replacements: [replacementOf(fix)] }],
        properties: { safe: fix.safe },
      },
    ],
  };
}

// A region without columns stops before its last line's ending, which a deletion must take too.
function replacementOf({ line, endLine, text }: Fix) {
  return text
    ? { deletedRegion: { startLine: line, endLine }, insertedContent: { text } }
    : { deletedRegion: { startLine: line, startColumn: 1, endLine: endLine + 1, endColumn: 1 } };
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function textOf(words: string): { text: string } {
  const text = visible(words.trim()).replace(/\{\d+\}/g, '{$&}');
  return { text: text.includes('](') ? text.replace(/[[\\\]]/g, '\\$&') : text };
}

function uriOf(path: string): string {
  // The round trip replaces a lone surrogate, which cannot be encoded.
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
