import { hasPhrase } from '../../analysis/language/phrases.js';
import { namedFilesIn } from '../../analysis/references/named-files.js';
import { isOptional, mayBeOptional } from '../../analysis/references/optional-files.js';
import { isRun } from '../../analysis/references/reference-context.js';
import { referencesIn } from '../../analysis/references/references.js';
import { groupBy } from '../../util/collections.js';
import { isMarkdown } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

export const emptyFile = defineDetector({
  id: 'empty-file',
  detect(skill) {
    const empty = new Set(
      skill.files.flatMap(({ path, relativePath, text }) =>
        text !== undefined && !/\S/.test(text) && !hasPhrase(relativePath, 'state-file')
          ? path
          : [],
      ),
    );
    if (empty.size === 0) return [];
    return inCheckedFiles(skill, (file) => {
      const references = [...referencesIn(skill, file), ...namedFilesIn(skill, file)].filter(
        ({ path }) => empty.has(path),
      );
      return [...groupBy(references, ({ path }) => path)].flatMap(([path, all]) => {
        const first = all.find((each) => isMarkdown(path) || each.form === 'link' || isRun(each));
        if (!first || all.some((each) => isOptional(each) || mayBeOptional(each))) return [];
        empty.delete(path);
        const { target, line } = first;
        const message = `${quote(target, 120)} is empty. Write it, or remove what depends on it.`;
        return { message, line, evidence: target, identity: target };
      });
    });
  },
});
