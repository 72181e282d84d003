import type { SkillDocument } from './document.js';
import type { LineEdit } from './edits.js';
/**
 * The edit that gives a field another text, keeping its quoting, wrapping and comment where YAML
 * allows. Undefined when the field is absent, or does not have its lines to itself.
 */
export declare function rewriteField({ text, frontmatter }: Pick<SkillDocument, 'text' | 'frontmatter'>, key: string, newValue: string, { keepComment }?: {
    keepComment?: boolean | undefined;
}): LineEdit | undefined;
