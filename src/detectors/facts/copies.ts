import type { SkillDocument } from '../../skill/document.js';
import { identifyLanguage } from '../wording/identify.js';

/** A folder that holds one agent's copy of the skills, or one language's. */
const EDITION_FOLDER =
  /^(?:(?:\.|dot-).+|(?:claude|codex|cursor|copilot|gemini|opencode|openclaw|hermes|windsurf|kiro)(?:[-_].+)?|i18n|locales?|translations?|(?:en|zh|ja|ko|de|fr|es|pt|ru|it|tr|vi)(?:[-_][a-z]{2,4})?)$/i;

/** Whether two skills are editions of one, for different agents or languages, and never meet. */
export function areEditions(one: SkillDocument, other: SkillDocument): boolean {
  const [mine, theirs] = [one.folder.split('/'), other.folder.split('/')];
  const apart = [
    ...mine.filter((part) => !theirs.includes(part)),
    ...theirs.filter((part) => !mine.includes(part)),
  ];
  if (apart.some((part) => EDITION_FOLDER.test(part))) return true;
  return (
    identifyLanguage(one.description ?? '', one.body) !==
    identifyLanguage(other.description ?? '', other.body)
  );
}

/** The folder that is installed as a whole: down to the first one called `skills`. */
export function collectionOf({ folder }: SkillDocument): string {
  return /^(?:.*?\/)?skills(?=\/)/.exec(folder)?.[0] ?? '';
}
