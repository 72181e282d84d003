import { codeIn, type Code } from '../../analysis/scripts/code.js';
import { jsonLinesFault, type DataFault } from '../../analysis/scripts/data-syntax.js';
import { languageNamed } from '../../analysis/scripts/languages.js';
import { scriptRules } from '../../analysis/scripts/rules.js';
import { checkSyntax } from '../../analysis/scripts/syntax.js';
import { extensionOf } from '../../skill/file-kinds.js';
import { hasText, type BundledFile } from '../../skill/skill.js';
import { defineDetector, notApplicable } from '../detector.js';
import { faultObservation, isAtPlaceholder, unlessUnchecked } from './syntax-faults.js';

export const dataSyntax = defineDetector({
  id: 'data-syntax',
  detect(skill) {
    // A file over the limit on size is a data set, which a program wrote.
    const codes = skill.files.filter(isData).filter(hasText).flatMap(codeIn);
    if (codes.length === 0) return notApplicable('The skill bundles no JSON or YAML.');
    const checks = checkSyntax(codes);
    const observations = checks.flatMap(({ code, fault }) => {
      if (!fault || isDeliberate(code, fault)) return [];
      return faultObservation(skill, code, fault);
    });
    return unlessUnchecked(skill, observations, checks);
  },
});

function isData({ relativePath }: BundledFile): boolean {
  const language = languageNamed(extensionOf(relativePath));
  return (language === 'json' || language === 'yaml') && !scriptRules().samples.test(relativePath);
}

/** Helm and Jinja put whole lines of their own into YAML, and the fault shows far from them. */
const TEMPLATE_LINE = /^[ \t]{0,80}(?:\{\{|\{%|<%|%\{)/m;

function isDeliberate(code: Code, fault: DataFault): boolean {
  const { language, path, text } = code;
  if (TEMPLATE_LINE.test(text)) return true;
  if (fault.comma !== 'missing' && isAtPlaceholder(code, fault)) return true;
  // A page with frontmatter is not YAML below it.
  if (language === 'yaml') return isPage(text);
  if (fault.comma === 'trailing') return scriptRules().lenientJson.test(path);
  return fault.line === 2 && !jsonLinesFault(text);
}

/** A heading alone could be a comment in a second document, so a fence or a sentence must follow. */
function isPage(text: string): boolean {
  const start = text.startsWith('---\n') ? text.search(/\n---\n+(?:#|```)/) : -1;
  return start >= 0 && /^(?:```|[A-Z][^:\n]{0,200}\.$)/m.test(text.slice(start));
}
