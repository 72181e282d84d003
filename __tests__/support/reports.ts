// Reports made by hand, so that a renderer's tests do not move when a rule is tuned.

export const RUBRIC = {
  id: 'house',
  grades: ['A', 'B', 'C', 'D', 'F'].map((name, index) => ({
    name,
    percent: [90, 80, 70, 60, 0][index],
  })),
  dimensions: [],
  criteria: [
    { id: 'trigger', dimension: 'discovery', severity: 'warning', title: 'Say when', why: 'Why.' },
  ],
};

export function finding(parts = {}) {
  return {
    rule: 'trigger',
    dimension: 'discovery',
    severity: 'warning',
    path: 'skills/pdf/SKILL.md',
    line: 3,
    endLine: 3,
    title: 'Say when to use the skill',
    message: 'The `description` gives no occasion.',
    why: 'An agent chooses by it.',
    excerpt: ['description: Reads PDFs'],
    fingerprint: `${parts.rule}:${parts.line}`,
    ...parts,
  };
}

export function card(score = 86, parts = {}) {
  return {
    rubric: 'house',
    score,
    max: 100,
    grade: 'ABCD'[Math.max(0, Math.ceil((90 - score) / 10))] ?? 'F',
    criteria: 10,
    assessed: 10,
    provisional: false,
    dimensions: [
      { id: 'discovery', name: 'Discovery', score: score - 40, max: 60 },
      { id: 'safety', name: 'Safety', score: 40, max: 40 },
    ],
    findings: [],
    waived: [],
    improvements: [],
    outcomes: {},
    notAssessed: {},
    measures: {},
    ...parts,
  };
}

/** A skill that, short of full marks, has one warning to mend. It fails below 70. */
export function skill(name = 'pdf', score = 86, parts = {}) {
  const path = `skills/${name}/SKILL.md`;
  const faults = score < 100 && {
    findings: [finding({ path })],
    improvements: [{ rules: ['trigger'], gain: 100 - score }],
  };
  return {
    path,
    name,
    passed: score >= 70,
    threshold: 'C',
    failures: score >= 70 ? [] : ['below C'],
    scorecards: [card(score, faults)],
    loadErrors: [],
    tokens: { always: 30, onTrigger: 1200, onDemand: 0 },
    competitors: [],
    ...parts,
  };
}

export function report(skills = [skill()], parts = {}) {
  return {
    version: 1,
    passed: skills.every(({ passed }) => passed),
    gate: 'threshold',
    threshold: 'C',
    rubrics: ['house'],
    language: 'en',
    skills,
    removed: [],
    skipped: [],
    listings: [],
    findings: [],
    waived: [],
    notes: [],
    ...parts,
  };
}

/** A report with `text` wherever a skill, a file name, a waiver or a model has a say. */
export function reportSaying(text, skills = 2) {
  const said = (parts) =>
    finding({
      path: `skills/${text}/${text}.md`,
      title: text,
      message: text,
      why: text,
      advice: text,
      excerpt: [text],
      ...parts,
    });
  const fix = { line: 3, endLine: 3, text, safe: false };
  const whole = card(50, {
    provisional: true,
    findings: [said({ status: 'new', fix }), said({ rule: 'other', status: 'existing' })],
    waived: [said({ reason: text })],
    improvements: [{ rules: ['trigger'], gain: 5 }],
    notAssessed: { judgement: text },
  });
  const effects = [
    { kind: 'description', change: 'modified', before: 'Was', value: `x${text}x` },
    { kind: 'host', change: 'added', value: text },
    { kind: 'prohibition', change: 'removed', value: text },
  ].map((effect) => ({ ...effect, path: text, line: 3 }));
  const parts = (index) => ({
    path: `skills/${text}/${index}/SKILL.md`,
    scorecards: [whole],
    loadErrors: [said({ rule: 'load', severity: 'error', status: 'new' })],
    competitors: [text],
    change: { status: 'renamed', previousPath: text, before: [card(90)], fixed: [said()], effects },
    opinion: {
      model: text,
      notes: [text],
      scorecards: [card(60, { findings: [said({ model: text, fix })] })],
    },
  });
  return report(
    Array.from({ length: skills }, (_, index) =>
      skill(text + (index || ''), index ? 90 : 50, parts(index)),
    ),
    { removed: [text], skipped: [{ path: text, reason: text }], notes: [text] },
  );
}

export const OPTIONS = {
  rubrics: [RUBRIC],
  maxBytes: 60_000,
  permalink: (path, line) =>
    `https://github.test/blob/${Buffer.from(path).toString('base64url')}${line ? `#L${line}` : ''}`,
};
