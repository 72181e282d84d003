import type { Finding } from '../../rubric/scorecard.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import { reviewRules } from '../prompts.js';
import type { FileChange } from './change.js';
import type { Material, SentFile } from './material.js';
import type { Claim } from './requests.js';
import { overlap } from '../../analysis/lines.js';
import { uniqueBy } from '../../util/collections.js';
import { flatten, occurrencesOf } from '../quotes.js';

/** A quote, found in its file. */
export interface Located extends LineRange {
  file: SentFile;
  quote: string;
  /** Whether the quote stands nowhere else in that file. */
  isUnique: boolean;
  /** Whether the change under review touches these lines. */
  isTouched: boolean;
}

export interface PlacedClaim {
  claim: Claim;
  place: Located;
  otherPlace?: Located;
}

/** Finds a claim's quotes, or gives a clause that says why it is set aside. */
export function placeClaim(material: Material, claim: Claim): PlacedClaim | string {
  const hasOther = flatten(claim.otherPlace.quote) !== '';
  const place = locate(material, claim.place);
  const otherPlace = hasOther ? locate(material, claim.otherPlace) : undefined;
  if (!place || (hasOther && !otherPlace)) return 'a quote is not in the file that it names';
  if (!flatten(claim.problem)) return 'it does not say what would go wrong';
  const isSecond =
    otherPlace && (otherPlace.file !== place.file || otherPlace.quote !== place.quote);
  if (isSecond) return { claim, place, otherPlace };
  const needsTwo = reviewRules().kinds[claim.kind]?.places === 2;
  return needsTwo ? 'it quotes only one side of a disagreement' : { claim, place };
}

function locate({ sent, changes }: Material, given: Claim['place']): Located | undefined {
  const file = sent.find(({ name }) => name === given.file.trim().replace(/^\.\//, ''));
  if (!file) return undefined;
  const touched = changes?.find(({ name }) => name === file.name)?.touched ?? [];
  const found = occurrencesOf(file, given.quote);
  const inChange = found.find((range) => touched.some((lines) => overlap(lines, range)));
  const range = inChange ?? found[0];
  if (!range) return undefined;
  const quote = flatten(given.quote);
  return { ...range, file, quote, isUnique: found.length === 1, isTouched: inChange !== undefined };
}

/** A change can break lines that it leaves alone, and then the claim must quote what it did. */
export function concernsChange({ claim, place, otherPlace }: PlacedClaim, { changes }: Material) {
  if (!changes || place.isTouched || otherPlace?.isTouched) return true;
  const cause = flatten(claim.changedLine ?? '');
  return cause !== '' && changes.some((change) => alteredText(change).includes(cause));
}

function alteredText({ name, action, hunks }: FileChange): string {
  if (!hunks) return `==> ${name}: ${action}`;
  const altered = hunks.split('\n').filter((line) => /^[-+]/.test(line));
  return flatten(altered.map((line) => line.slice(1)).join('\n'));
}

/** An error is certain and will be mended first, so its line needs no second comment. */
export function repeatsError({ place }: PlacedClaim, known: readonly Finding[]): boolean {
  return known.some(
    ({ severity, path, line }) =>
      severity === 'error' &&
      path === place.file.path &&
      line !== undefined &&
      overlap(place, { line, endLine: line }),
  );
}

/** Keeps the first of the claims that quote the same places, in either order. */
export function withoutRepeatedClaims(claims: readonly PlacedClaim[]): PlacedClaim[] {
  const keyOf = ({ place, otherPlace = place }: PlacedClaim) =>
    [place, otherPlace]
      .map(({ file, quote }) => `${file.name} ${quote}`)
      .sort()
      .join('\n');
  return uniqueBy(claims, keyOf);
}
