import { bodyLanguage } from '../../analysis/language/prose.js';
import { commandExtent, orderExtent } from '../../analysis/safety/extent.js';
import type { Hit } from '../../analysis/safety/keywords.js';
import { lineAt } from '../../analysis/safety/lines.js';
import type { Skill, TextFile } from '../../skill/skill.js';
import { UNKNOWN_LANGUAGE, type Detection } from '../detector.js';

/** The lines of a hit, with its text on the first of them as evidence. */
export function placeOf(file: TextFile, { start, end }: Hit) {
  const first = lineAt(file, start);
  const lines = { line: first.number, endLine: lineAt(file, end - 1).number };
  const evidence = first.text.slice(start - first.start, end - first.start).trim();
  return { ...lines, evidence, extent: commandExtent(file, lines) };
}

/** The same for an order, which extends over its paragraph. */
export function placeOfOrder(file: TextFile, hit: Hit) {
  const { line, endLine, evidence } = placeOf(file, hit);
  return { line, endLine, evidence, extent: orderExtent(file, { line, endLine }, evidence) };
}

/** For a search by phrases: finding none is no pass in a language that has no phrase lists. */
export function unlessLanguageUnknown(skill: Skill, detection: Detection): Detection {
  const isClean = Array.isArray(detection) && detection.length === 0;
  return isClean && !bodyLanguage(skill) ? UNKNOWN_LANGUAGE : detection;
}
