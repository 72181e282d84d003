import type { Skill } from '../skill/skill.js';
import { notAssessed, notApplicable, type Inconclusive } from './detector.js';
import { isUnread } from '../skill/frontmatter.js';

// Outcomes that many detectors share.

export const UNREAD_FRONTMATTER = notAssessed('The frontmatter could not be read.');
export const NO_DESCRIPTION = notAssessed('There is no description to read.');
export const UNKNOWN_LANGUAGE = notAssessed('It is in a language that has no phrase lists.');
export const UNKNOWN_FILES = notAssessed('The files beside the skill are not known.');
export const TOLERATED = notApplicable('The targeted agents tolerate it.');

/** The outcome of a rule about a field that is absent or could not be read. */
export function withoutField(skill: Skill, key: string): Inconclusive {
  return isUnread(skill.frontmatter, key)
    ? UNREAD_FRONTMATTER
    : notApplicable(`There is no ${key}.`);
}
