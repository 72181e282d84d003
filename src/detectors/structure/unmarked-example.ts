import type { Passage } from '../../skill/markdown/outline.js';
import { defineDetector, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { contentOf, sectionsTitled } from '../../analysis/sections.js';

/** Code, a quotation, an arrow, or a label such as "Before:". */
const MARKED = /[`"“「→]|->|^[^.。:：]{1,24}[:：]/;

export const unmarkedExample = defineDetector({
  id: 'unmarked-example',
  detect(skill) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const isRunningText = ({ kind, item, inBlockquote, text }: Passage) =>
      kind === 'paragraph' && !item && !inBlockquote && !MARKED.test(text);
    const linking = new Set(skill.outline.links.map(({ passage }) => passage));
    return sectionsTitled(skill, 'examples-only-heading').flatMap((section): Observation[] => {
      const { passages, codeBlocks } = contentOf(skill, [section]);
      const [first] = passages;
      if (!first || codeBlocks.length > 0) return [];
      if (!passages.every((each) => isRunningText(each) && !linking.has(each))) return [];
      const message =
        'This example is running text. Put it in a code block, or label its before and after.';
      return [{ message, line: first.line }];
    });
  },
});
