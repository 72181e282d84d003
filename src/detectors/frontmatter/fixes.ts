import { hasPhrase } from '../../analysis/language/phrases.js';
import { sentencesOf } from '../../analysis/language/terms.js';
import { endsInColon } from '../../analysis/lines.js';
import { nameFromFolder, nameToOffer } from '../../analysis/names.js';
import { asFix, lineFix, type Fix } from '../../skill/edits.js';
import { writeField } from '../../skill/frontmatter/write.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { countWords, onOneLine } from '../../util/text.js';
import type { Context } from '../detector.js';

// Fixes that write a name or a description. A description is drafted from the skill's opening
// words, which were not written to be one, so such a fix is never safe.

const LEAST_WORDS = 6;
const LONGEST_DESCRIPTION = 400;
/** The opening is under the title, or under the first heading after it. */
const SECTIONS_READ = 3;
/** A line such as "Version: 2", or a label and not a sentence. */
const LABEL = /^[^:：.。]{1,24}[:：]/;

/** Gives a file without frontmatter a name and a description. */
export function addFrontmatter(skill: Skill): Fix | undefined {
  const [name, description] = [nameFromFolder(skill), descriptionField(skill)];
  if (name === undefined || description === undefined) return undefined;
  const lines = ['---', writeField('name', name, { style: 'PLAIN' }), description, '---', ''];
  return lineFix(1, [...lines, skill.lines[0] ?? ''].join('\n'));
}

/** Never safe: even a change of case changes what people type to invoke the skill. */
export function nameFix(skill: Skill, context: Context): Fix | undefined {
  // Where the folder must be renamed too, an edit of the name alone would leave the two different.
  if (skill.folderName !== undefined && !nameFromFolder(skill)) return undefined;
  const name = nameToOffer(skill, context);
  if (name === undefined || name === skill.name) return undefined;
  return asFix(rewriteField(skill, 'name', name), false);
}

export function addName(skill: Skill): Fix | undefined {
  const name = nameFromFolder(skill);
  if (name === undefined || skill.lines[0]?.trimEnd() !== '---') return undefined;
  return lineFix(1, `---\n${writeField('name', name, { style: 'PLAIN' })}`, true);
}

/** Adds a description at the end of the frontmatter. */
export function addDescription(skill: Skill): Fix | undefined {
  const { endLine } = skill.frontmatter;
  const description = descriptionField(skill);
  if (description === undefined || skill.lines[endLine - 1] !== '---') return undefined;
  return lineFix(endLine, `${description}\n---`);
}

function descriptionField({ outline }: Skill): string | undefined {
  const opening = outline.sections
    .slice(0, SECTIONS_READ)
    .flatMap(({ passages }) => passages)
    .find(isSummary);
  let text = '';
  for (const sentence of sentencesOf(onOneLine(opening?.text ?? ''))) {
    if (text.length + sentence.length > LONGEST_DESCRIPTION) break;
    text = `${text} ${sentence.trim()}`.trim();
  }
  return text ? writeField('description', text, { style: 'PLAIN' }) : undefined;
}

function isSummary(passage: Passage): boolean {
  const { kind, item, text, section } = passage;
  return (
    kind === 'paragraph' &&
    !item &&
    (section.depth <= 1 || hasPhrase(section.title, 'summary-heading')) &&
    countWords(text) >= LEAST_WORDS &&
    !endsInColon(passage) &&
    !LABEL.test(text) &&
    !hasPhrase(text, 'persona-opening')
  );
}
