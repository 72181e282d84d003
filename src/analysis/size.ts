import { oncePer, sum } from '../util/collections.js';
import { isMarkdown } from '../util/paths.js';
import type { Section } from '../skill/markdown/outline.js';
import type { BundledFile, Skill } from '../skill/skill.js';
import { estimateTokens } from './language/token-count.js';
import { textOfLines } from './lines.js';
import { reachedDocumentsOf } from './references/documents.js';
import { subsectionsOf } from './sections.js';

export const KILOBYTE = 1024;

export function inKilobytes(bytes: number): number {
  return Math.round((bytes / KILOBYTE) * 10) / 10;
}

/** Counts LF line endings, and one after the last line, so that how a file is saved does not matter. */
function bytesOf({ text = '' }: { text?: string }): number {
  return Buffer.byteLength(text) + (text.endsWith('\n') ? 0 : 1);
}

export const sizeOf = oncePer((skill: Skill) => {
  const references = reachedDocumentsOf(skill);
  const bytes = bytesOf(skill);
  const referenceBytes = sum(references.map((file) => (file.text ? bytesOf(file) : 0)));
  return {
    /** Of the whole SKILL.md. */
    bytes,
    lines: skill.lines.length,
    bodyLines: skill.lines.length - skill.frontmatter.endLine,
    /** How many bundled documents the agent can reach. */
    references: references.length,
    referenceBytes,
    /** The percentage of the skill's text that is not loaded with its SKILL.md. */
    savings: Math.floor((100 * referenceBytes) / (bytes + referenceBytes)),
  };
});

export interface SizedSection {
  section: Section;
  bytes: number;
}

/**
 * The sections that could each move to a file, largest first. A section that is more than half of
 * SKILL.md is replaced by its subsections.
 */
export const movableSectionsOf = oncePer((skill: Skill): SizedSection[] => {
  const inside = (parent: Section | undefined): SizedSection[] =>
    (subsectionsOf(skill).get(parent) ?? []).flatMap((section) => {
      const bytes = Buffer.byteLength(textOfLines(skill, section.line, section.lastLine)) + 1;
      if (bytes <= sizeOf(skill).bytes / 2) return { section, bytes };
      if (subsectionsOf(skill).has(section)) return inside(section);
      return parent || skill.outline.sections.length > 2 ? { section, bytes } : [];
    });
  return inside(undefined).sort((left, right) => right.bytes - left.bytes);
});

/** Estimates: say "about" wherever they are shown. */
export interface TokenCost {
  /** The name and description, which are in every conversation. */
  always: number;
  /** The body, loaded when the skill is chosen. */
  onTrigger: number;
  /** The bundled Markdown, if the agent read all of it. */
  onDemand: number;
}

const SAMPLES = 4;
const SAMPLE_CHARACTERS = 200;

/** Bundled files outweigh the skills and earn no points by their size, so they are only sampled. */
const documentTokens = oncePer(({ path, size, text = '' }: BundledFile): number => {
  if (!isMarkdown(path)) return 0;
  if (text.length <= SAMPLES * SAMPLE_CHARACTERS) return estimateTokens(text);
  const sample = Array.from({ length: SAMPLES }, (_, index) => {
    const start = Math.floor(((index + 0.5) * text.length) / SAMPLES - SAMPLE_CHARACTERS / 2);
    return text.slice(start, start + SAMPLE_CHARACTERS);
  }).join('');
  return Math.round((estimateTokens(sample) * size) / (Buffer.byteLength(sample) || 1));
});

export const tokenCostOf = oncePer((skill: Skill): TokenCost => ({
  always: estimateTokens(`${skill.name ?? ''} ${skill.description ?? ''}`),
  onTrigger: estimateTokens(skill.body),
  onDemand: sum(skill.files.map(documentTokens)),
}));
