import { profiles } from '../../analysis/agents.js';
import { booleanOf, valueAt } from '../../analysis/fields.js';
import { tokenCostOf } from '../../analysis/size.js';
import type { SkillDocument } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { folderOf, nameOf } from '../../util/paths.js';
import { onOneLine } from '../../util/text.js';
import type { Effect } from './effect.js';
import { effectRules } from './rules.js';

type Placed = Pick<Effect, 'value' | 'path' | 'line'>;

const CODEX_POLICY = 'allow_implicit_invocation: false';

/** How a change alters when a skill is used. */
export function effectsOnUse(
  after: Skill,
  before: Skill | undefined,
  newCompetitors: readonly string[],
): Effect[] {
  const [settings, earlier] = [settingsOf(after), before ? settingsOf(before) : undefined];
  const keys = new Set([...settings.keys(), ...(earlier?.keys() ?? [])]);
  const description = compared('description', descriptionOf(after), descriptionOf(before));
  // When only the neighbour has changed, its own list says so.
  const competitors = (description.length > 0 ? newCompetitors : []).map((path): Effect => ({
    kind: 'competitor',
    change: 'added',
    ...atKey(after, 'description', nameOf(folderOf(path)) || path),
  }));
  return [
    ...(before ? compared('name', nameIn(after), nameIn(before)) : []).filter(
      ({ change }) => change === 'modified',
    ),
    ...description,
    ...[...keys].flatMap((key) => compared('invocation', settings.get(key), earlier?.get(key))),
    ...competitors,
  ];
}

/** The tokens that a skill costs, where a change moves them enough to matter. */
export function effectsOnCost(after: Skill, before: Skill | undefined): Effect[] {
  const places = [
    ['always', 'tokens-always', atKey(after, 'description', '').line],
    ['onTrigger', 'tokens-on-trigger', Math.min(after.frontmatter.endLine + 1, after.lines.length)],
  ] as const;
  return places.flatMap(([part, kind, line]) => {
    const [now, was] = [tokenCostOf(after)[part], before && tokenCostOf(before)[part]];
    const placed = (count: number) => ({ value: String(count), path: after.path, line });
    if (was === undefined) return compared(kind, placed(now), undefined);
    const { tokens, share, regardless } = effectRules().costs[part];
    const least = Math.min(regardless, Math.max(tokens, share * was));
    return Math.abs(now - was) >= least ? compared(kind, placed(now), placed(was)) : [];
  });
}

function compared(kind: Effect['kind'], now?: Placed, was?: Placed): Effect[] {
  if (!now) return was ? [{ kind, change: 'removed', ...was }] : [];
  if (!was) return [{ kind, change: 'added', ...now }];
  // Wrapping Chinese or Japanese puts spaces where there were none.
  const isSame = now.value.replace(/\s/g, '') === was.value.replace(/\s/g, '');
  return isSame ? [] : [{ kind, change: 'modified', ...now, before: was.value }];
}

function atKey({ path, frontmatter }: SkillDocument, key: string, value: string): Placed {
  return { value, path, line: frontmatter.fields.get(key)?.line ?? 1 };
}

function nameIn(skill: Skill): Placed | undefined {
  const name = skill.name ?? skill.folderName;
  return name === undefined ? undefined : atKey(skill, 'name', name);
}

function descriptionOf(skill: Skill | undefined): Placed | undefined {
  return skill?.description ? atKey(skill, 'description', skill.description) : undefined;
}

/** The invocation settings that are not at their defaults, each written as `key: value`. */
function settingsOf(skill: Skill): Map<string, Placed> {
  const settings = new Map<string, Placed>();
  for (const key of effectRules().invocationKeys) {
    const [top = '', ...inner] = key.split('.');
    const value = valueAt(skill.frontmatter, top, ...inner);
    const setting = booleanOf(value) ?? textOf(value);
    if (setting !== '' && setting !== profiles().defaults[key])
      settings.set(key, atKey(skill, top, `${key}: ${String(setting)}`));
  }
  const policy = skill.files.find(({ relativePath }) => relativePath === 'agents/openai.yaml');
  const index = policy?.text?.split('\n').findIndex((line) => line.trim().startsWith(CODEX_POLICY));
  if (policy && index !== undefined && index >= 0)
    settings.set(CODEX_POLICY, { value: CODEX_POLICY, path: policy.path, line: index + 1 });
  return settings;
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (value === undefined || value === null) return '';
  return onOneLine(typeof value === 'string' ? value.trim() : JSON.stringify(value));
}
