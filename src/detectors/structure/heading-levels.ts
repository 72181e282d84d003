import type { Section } from '../../skill/markdown/outline.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { subsectionsOf } from '../../analysis/sections.js';

/** "Step 2: Build", but not "Step 2.1" or "Step 2a". */
const NUMBERED = /^(\p{L}{2,12}) ?(\d{1,2})(?![\da-zA-Z]|[.-]\d)/u;

export const headingLevels = defineDetector({
  id: 'heading-levels',
  detect(skill) {
    const uneven = new Map<Section, Section>();
    for (const [parent, siblings] of subsectionsOf(skill)) {
      const [first, last] = [siblings[0], siblings.at(-1)];
      if (parent && first && last && first.depth !== last.depth) uneven.set(first, last);
    }
    const numbered = new Map<string, Section>();
    for (const section of skill.outline.sections) {
      const [, word, number] = NUMBERED.exec(section.title) ?? [];
      if (!word) continue;
      const previous = numbered.get(`${word} ${Number(number) - 1}`);
      if (previous && previous.depth !== section.depth && number !== '1')
        uneven.set(section, previous);
      numbered.set(`${word} ${Number(number)}`, section);
    }
    return Array.from(uneven, ([{ title, depth, line }, sibling]): Observation => {
      const values = {
        title: quote(title),
        depth,
        sibling: quote(sibling.title),
        other: sibling.depth,
      };
      const message = `${values.title} is a level ${depth} heading, but its sibling ${values.sibling} is level ${sibling.depth}. Give them one level.`;
      return { message, line, values };
    });
  },
});
