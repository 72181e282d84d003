import { quote } from '../../util/text.js';
import { matchPhrases } from '../../analysis/language/phrases.js';
import { findPhrases, maskQuoted, passagesWith } from '../../analysis/language/prose.js';
import { sectionsUnder } from '../../analysis/sections.js';
import { atField, defineDetector, type Observation } from '../detector.js';

export const placeholder = defineDetector({
  id: 'placeholder',
  // Markers such as TODO are the same in every language, so this is always assessed.
  detect(skill) {
    const leftIn = (text: string) =>
      `${quote(text)} was left in. Write the missing text, or remove it.`;
    const [inDescription] = matchPhrases(maskQuoted(skill.description ?? ''), 'placeholder');
    const templates = sectionsUnder(skill, 'template-heading');
    // A list that explains markers such as TODO has not left them in.
    const legends = new Set(
      [...passagesWith(skill, 'marker-legend')].map(({ item }) => item?.list),
    );
    const inBody = findPhrases(skill, 'placeholder')
      .filter(({ passage }) => passage.kind === 'paragraph' && !passage.inBlockquote)
      .filter(({ passage }) => !templates.has(passage.section))
      .filter(({ passage: { item } }) => !item || !legends.has(item.list))
      .map(({ text, line }): Observation => ({ message: leftIn(text), line }));
    if (!inDescription) return inBody;
    return [{ message: leftIn(inDescription.text), ...atField(skill, 'description') }, ...inBody];
  },
});
