import { booleanOf } from '../../../analysis/fields.js';
import { claudeHookEvents } from '../../../analysis/hooks.js';
import {
  MANIFEST_KINDS,
  manifestFormats,
  type ManifestFieldRule,
  type ManifestKind,
  type ManifestValueType,
} from '../../../analysis/manifests/formats.js';
import { fieldOf, type ManifestValue } from '../../../analysis/manifests/parse.js';
import type { Fix } from '../../../skill/edits.js';
import type { TextFile } from '../../../skill/skill.js';
import { nameOf } from '../../../util/paths.js';
import { compareText, listOf, nearest, quote } from '../../../util/text.js';
import { defineRepositoryDetector, type RepositoryObservation } from '../../repository-detector.js';
import { placeIn, replacing, sourceOf } from '../text-edits.js';
import { parsedManifests, readsManifests } from './reading.js';
import { valueFaultsOf } from './values.js';

const [ITEM, EVENT] = ['[]', 'EVENT'];
const TYPE_NAMES: Record<ManifestValueType, string> = {
  text: 'text',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  object: 'an object',
  null: 'null',
};

/** A value, with the words for it in a message. */
interface Place {
  value: ManifestValue;
  label: string;
}

export const manifestField = defineRepositoryDetector({
  ...readsManifests,
  id: 'manifest-field',
  detect: (view) =>
    [
      ...MANIFEST_KINDS.flatMap((kind) =>
        parsedManifests(view, kind).flatMap(({ file, root }) => shapeFaultsOf(file, kind, root)),
      ),
      ...valueFaultsOf(view),
    ].sort(
      (left, right) => compareText(left.path, right.path) || (left.line ?? 0) - (right.line ?? 0),
    ),
});

function shapeFaultsOf(
  file: TextFile,
  kind: ManifestKind,
  root: ManifestValue,
): RepositoryObservation[] {
  // In YAML, a key with nothing after it is as good as no key.
  const isJudged = ({ value }: Place) => kind !== 'codex' || value.type !== 'null';
  const top = { value: root, label: quote(nameOf(file.path)) };
  if (root.type !== 'object')
    return isJudged(top) ? [wrongType(file, top, { type: ['object'], required: true })] : [];

  const { fields, requiredByType } = manifestFormats();
  const placesAt = (keys: string[]) =>
    keys.reduce<Place[]>((places, key) => places.flatMap((each) => descend(each, key)), [top]);
  const listed = Object.entries(fields[kind]).flatMap(([path, rule]) => {
    const keys = path.split('.');
    const mistyped = placesAt(keys).filter(
      (place) => isJudged(place) && !rule.type.includes(place.value.type),
    );
    const parents = rule.required ? placesAt(keys.slice(0, -1)) : [];
    return [
      // A list with one item of the wrong kind usually has them all so.
      ...mistyped
        .slice(0, keys.at(-1) === ITEM ? 1 : undefined)
        .map((place) => wrongType(file, place, rule)),
      ...parents.flatMap((parent) => missing(file, parent, keys.at(-1) ?? '', rule) ?? []),
    ];
  });
  const byType = (keys: string[], typeKey: string, needs: Record<string, string>) =>
    placesAt(keys).flatMap((place) => {
      const type = fieldOf(place.value, typeKey)?.text ?? '';
      const key = Object.hasOwn(needs, type) ? needs[type] : undefined;
      return (key && missing(file, place, key, {})) || [];
    });
  if (kind === 'hooks')
    return [
      ...listed,
      ...byType(['hooks', EVENT, ITEM, 'hooks', ITEM], 'type', requiredByType.hook),
    ];
  if (kind === 'marketplace')
    return [...listed, ...byType(['plugins', ITEM, 'source'], 'source', requiredByType.source)];
  return listed;
}

/** The values one key, or one list item, further down. */
function descend({ value, label }: Place, key: string): Place[] {
  if (key === ITEM) {
    const items = value.type === 'list' ? value.children : [];
    return items.map((item) => {
      const name = fieldOf(item, 'name')?.text;
      const isPlugin = name && label === quote('plugins');
      return { value: item, label: isPlugin ? `The plugin ${quote(name)}` : `An item of ${label}` };
    });
  }
  const names = key === EVENT ? claudeHookEvents() : [key];
  return names.flatMap((name) => {
    const field = fieldOf(value, name);
    return field ? { value: field, label: quote(name) } : [];
  });
}

function missing(
  file: TextFile,
  { value: parent, label }: Place,
  key: string,
  { unless, example }: Partial<ManifestFieldRule>,
): RepositoryObservation | undefined {
  if (parent.type !== 'object' || (unless && fieldOf(parent, unless))) return undefined;
  const field = fieldOf(parent, key);
  const fault = (at: number, message: string, fix?: Fix) => ({
    ...placeIn(file, at),
    message,
    identity: `${label} ${key}`,
    fix,
  });
  if (field) return field.text === '' ? fault(field.offset, `${quote(key)} is empty.`) : undefined;

  const lacks = `${label} has no ${quote(key)}, which is required.`;
  const typo = parent.children.find((each) => nearest(each.key?.name ?? '', [key], 1))?.key;
  if (typo) {
    const fix = replacing(file, typo, JSON.stringify(key));
    return fault(typo.offset, `${lacks} Is ${quote(typo.name)} a slip for it?`, fix);
  }
  return fault(parent.offset, example ? `${lacks} Add it, as in ${quote(example)}.` : lacks);
}

function wrongType(
  file: TextFile,
  { value, label }: Place,
  { type, example }: ManifestFieldRule,
): RepositoryObservation {
  const wanted = type.includes('number') && type.includes('text') ? type.slice(0, 1) : type;
  const names = wanted.map((each) => TYPE_NAMES[each]);
  const written = sourceOf(file, value);
  const found = value.type === 'boolean' ? quote(written) : TYPE_NAMES[value.type];
  const converted = convert(value, written, type);
  return {
    ...placeIn(file, value.key?.offset ?? value.offset),
    message: `${label} must be ${listOf(names, 'or')}, not ${found}.${example ? ` Write it as in ${quote(example)}.` : ''}`,
    identity: `${label} type`,
    fix: converted === undefined ? undefined : replacing(file, value, converted),
  };
}

/** The same value in an accepted type, where there is one plain way to write it. */
function convert(
  value: ManifestValue,
  written: string,
  types: readonly ManifestValueType[],
): string | undefined {
  const { type, text = '', key } = value;
  if (types.includes('boolean') && booleanOf(text) !== undefined) return String(booleanOf(text));
  if (types.includes('number') && /^[1-9]\d*$/.test(text)) return text;
  if (text && (key?.name === 'author' || key?.name === 'owner')) return `{ "name": ${written} }`;
  if (type === 'number' && key?.name === 'version') return JSON.stringify(written);
  const inner = fieldOf(value, 'url')?.text;
  return inner && key?.name === 'repository' ? JSON.stringify(inner) : undefined;
}
