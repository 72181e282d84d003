import { DEFECT_RULE } from '../../config/model-settings.js';
import type { Severity } from '../../rubric/schema.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Fix } from '../../skill/edits.js';
import { splitLines } from '../../skill/skill.js';
import { escapeRegExp, quote, truncateAround } from '../../util/text.js';
import { digestOf } from '../digest.js';
import { tryRewrite } from '../judge/check-rewrite.js';
import { judgeRules, reviewRules } from '../prompts.js';
import type { Located, PlacedClaim } from './claims.js';
import type { Defect, QuotedPlace } from './defect.js';
import type { Material } from './material.js';
import { flatten, tidyModelText } from '../quotes.js';

const QUOTED_CHARACTERS = 240;
const EXCERPT_LINES = 3;

interface Reviewed {
  scored: Scored;
  material: Material;
  model: string;
  severity: Severity;
}

/** Turns the claims that survived into findings. */
export function defectsOf(reviewed: Reviewed, claims: readonly PlacedClaim[]): Defect[] {
  const { scored, material, model, severity } = reviewed;
  const identities: string[] = [];
  return claims.map(withChangedPlaceFirst).map(({ claim, place, otherPlace }) => {
    const { title = '', why = '' } = reviewRules().kinds[claim.kind] ?? {};
    const words = (text: string) => tidyModelText(material.redactor.mask(text));
    // The model's wording and the extent of its quote vary from run to run. The line does not.
    const identity = `${place.file.name}\n${flatten(linesAt(place)[0] ?? '')}`;
    const occurrence = identities.filter((each) => each === identity).length;
    identities.push(identity);
    const fix = fixOf(reviewed, place, claim.replacement);
    return {
      rule: DEFECT_RULE,
      kind: claim.kind,
      dimension: 'review',
      severity,
      ...quotedPlaceOf(place),
      ...(otherPlace && { related: quotedPlaceOf(otherPlace) }),
      title,
      message: words(claim.problem) + (otherPlace ? pointerTo(otherPlace, place) : ''),
      why,
      ...(flatten(claim.remedy) && { advice: words(claim.remedy) }),
      ...(fix && { fix }),
      fingerprint: digestOf([DEFECT_RULE, identity, occurrence], 16),
      ...(scored.scoring.base && { status: 'new' as const }),
      model,
    };
  });
}

/** A comment can stand only on the diff. The replacement was written for the other place. */
function withChangedPlaceFirst(placed: PlacedClaim): PlacedClaim {
  const { claim, place, otherPlace } = placed;
  if (place.isTouched || !otherPlace?.isTouched) return placed;
  return { claim: { ...claim, replacement: '' }, place: otherPlace, otherPlace: place };
}

function linesAt({ file, line, endLine }: Located): string[] {
  return splitLines(file.text).slice(line - 1, endLine);
}

function quotedPlaceOf(place: Located): QuotedPlace {
  const { file, line, endLine } = place;
  const shortened = (text: string) => truncateAround(text, place.quote, QUOTED_CHARACTERS);
  const excerpt = linesAt(place).slice(0, EXCERPT_LINES).map(shortened);
  return { path: file.path, line, endLine, evidence: shortened(place.quote), excerpt };
}

function pointerTo(other: Located, from: Located): string {
  const file = other.file === from.file ? '' : ` of ${quote(other.file.name)}`;
  return ` Compare line ${other.line}${file}: ${quote(other.quote, QUOTED_CHARACTERS)}.`;
}

/** The quote's lines with the replacement in its place, if that passes the checks on a rewrite. */
function fixOf({ scored }: Reviewed, place: Located, replacement: string): Fix | undefined {
  const { file, line, endLine, isUnique } = place;
  const isShort = endLine - line < judgeRules().limits.rewriteLines;
  if (!replacement.trim() || !isUnique || !isShort) return undefined;
  const words = place.quote.split(' ').map(escapeRegExp);
  const text = linesAt(place)
    .join('\n')
    .replace(new RegExp(words.join('\\s+')), () => replacement.replace(/\r\n?/g, '\n').trim());
  const fix = { line, endLine, text, safe: false };
  return typeof tryRewrite(scored, file.path, fix) === 'string' ? undefined : fix;
}
