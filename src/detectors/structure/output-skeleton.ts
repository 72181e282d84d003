import { quote } from '../../util/text.js';
import {
  atField,
  defineDetector,
  NO_DESCRIPTION,
  notApplicable,
  UNKNOWN_LANGUAGE,
} from '../detector.js';
import { isShell } from '../../analysis/commands.js';
import { matchPhrases } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { contentOf, sectionsTitled } from '../../analysis/sections.js';

const TEMPLATE_FILE = /template|format|schema|^assets\//i;

export const outputSkeleton = defineDetector({
  id: 'output-skeleton',
  detect(skill) {
    if (!skill.description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const [promise] = matchPhrases(skill.description, 'promised-document', language);
    if (!promise) return notApplicable('The description promises no structured output.');
    const templates = contentOf(skill, sectionsTitled(skill, 'template-heading'));
    const hasSkeleton =
      skill.outline.codeBlocks.some((block) => !block.language || !isShell(block)) ||
      skill.files.some(({ relativePath }) => TEMPLATE_FILE.test(relativePath)) ||
      templates.passages.some(({ kind }) => kind === 'table-header');
    if (hasSkeleton) return [];
    const phrase = quote(promise.text);
    const message = `The description promises ${phrase}, and the body shows no skeleton of it. Add one in a code block.`;
    return [
      { message, ...atField(skill, 'description'), evidence: promise.text, values: { phrase } },
    ];
  },
});
