import * as z from 'zod';
import type { Finding } from '../../rubric/scorecard.js';
import { oneOf } from '../answer.js';
import type { Request } from '../exchange.js';
import { asData, paragraphs, reviewRules } from '../prompts.js';
import type { Material } from './material.js';
import { fill } from '../../util/text.js';

const placeShape = z.object({ file: z.string(), quote: z.string() });

export function claimsShape({ changes }: Material) {
  const claim = z.object({
    kind: oneOf(Object.keys(reviewRules().kinds)),
    place: placeShape,
    otherPlace: placeShape,
    problem: z.string(),
    remedy: z.string(),
    replacement: z.string(),
  });
  const ofChange = claim.extend({ changedLine: z.string() });
  return z.object({ defects: z.array(changes ? ofChange : claim) });
}

/** A defect as the model states it, before any check. */
export type Claim = z.infer<ReturnType<typeof claimsShape>>['defects'][number] & {
  changedLine?: string;
};

export const verdictsShape = z.object({
  verdicts: z.array(
    z.object({
      claim: z.number(),
      reason: z.string(),
      verdict: oneOf(['stands', 'refuted']),
      isReplacementRight: z.boolean(),
    }),
  ),
});

/** `known` is what the detectors have found. */
export function reviewRequest(material: Material, known: readonly Finding[]): Request {
  const wording = reviewRules();
  const kinds = Object.entries(wording.kinds).map(([id, { meaning }]) => `- "${id}": ${meaning}`);
  const values = { ...wording.limits, material: wording.material, kinds: kinds.join('\n') };
  return {
    system: paragraphs(
      fill(wording.reviewer, values),
      material.changes && wording.reviewerOfChange,
    ),
    prompt: describeMaterial(material, known),
  };
}

/** The claims are numbered from 1. */
export function refutationRequest(
  material: Material,
  known: readonly Finding[],
  claims: readonly Claim[],
): Request {
  const wording = reviewRules();
  return {
    system: paragraphs(
      fill(wording.refuter, { material: wording.material }),
      material.changes && wording.refuterOfChange,
    ),
    prompt: paragraphs(
      describeMaterial(material, known),
      ...claims.map((claim, index) => asData(`Claim ${index + 1}`, describeClaim(claim))),
    ),
  };
}

/** The names of files stand inside the tags, since the skill's author chooses them. */
function describeMaterial({ sent, unsent, changes }: Material, known: readonly Finding[]): string {
  const { limits } = reviewRules();
  const names = new Map(sent.map(({ path, name }) => [path, name]));
  const found = known
    .filter(({ path }) => names.has(path))
    .slice(0, limits.known)
    .map(({ path, message }) => `- ${names.get(path) ?? ''}: ${message}`);
  const diff = changes?.map(({ name, action, hunks }) => `==> ${name}: ${action}\n${hunks}`.trim());
  return paragraphs(
    ...sent.map(({ name, text }) => asData('A file', `==> ${name}\n${text}`)),
    unsent.length > 0 && asData('Files that exist and are not shown', listed(unsent, limits.files)),
    diff && asData('The change', diff.join('\n\n')),
    found.length > 0 && asData('What automatic checks have found', found.join('\n')),
  );
}

function listed(names: readonly string[], most: number): string {
  const more = names.length > most ? [`and ${names.length - most} more`] : [];
  return [...names.slice(0, most), ...more].join('\n');
}

function describeClaim({ kind, place, otherPlace, problem, remedy, replacement }: Claim): string {
  return [
    `Kind: ${kind}`,
    `In ${place.file}: ${place.quote}`,
    otherPlace.quote && `And in ${otherPlace.file}: ${otherPlace.quote}`,
    `Problem: ${problem}`,
    `Remedy: ${remedy}`,
    replacement && `Replacement for the first quote: ${replacement}`,
  ]
    .filter(Boolean)
    .join('\n');
}
