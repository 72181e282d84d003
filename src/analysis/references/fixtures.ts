import type { BundledFile, Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { foldersAbove, isSkillFile, nameOf } from '../../util/paths.js';
import { endsInInterpreter, PATH_LIKE } from './followed.js';
import { cuePatterns, isForTheAgent, isInTests } from './path-kinds.js';

/** The files in a skill's own test folders that nothing sends the agent to. */
export const unusedFixturesOf = oncePer((skill: Skill): ReadonlySet<BundledFile> => {
  const unused = new Set(skill.files.filter(({ relativePath }) => isInTests(relativePath)));
  if (unused.size === 0) return unused;
  const entries = [...unused].flatMap((file) => namesOf(file).map((name) => ({ name, file })));
  const byName = groupBy(entries, ({ name }) => name);
  const others = [...skill.files, ...skill.outsideFiles].filter(
    (file) => !unused.has(file) && isForTheAgent(nameOf(file.path)),
  );
  const texts = [skill.text, ...others.map(({ text = '' }) => text)];
  // The list grows as it is read, since a fixture that is used may name another.
  for (const text of texts) {
    for (const name of namesIn(text)) {
      for (const { file } of byName.get(name) ?? [])
        if (unused.delete(file)) texts.push(file.text ?? '');
      byName.delete(name);
    }
  }
  return unused;
});

/** How a text may name a file: by itself, as a module, or by a folder that holds it. */
function namesOf({ relativePath }: BundledFile): string[] {
  const tail = relativePath.split('/').slice(-2).join('/');
  const module = tail.replace(/\.\w+$/, '');
  const folders = [...foldersAbove(relativePath)].filter((folder) => isInTests(`${folder}/`));
  // Every skill about skills says `SKILL.md`, and means none of its samples by it.
  const names = isSkillFile(relativePath)
    ? [tail]
    : [nameOf(relativePath), module, module.replace('/', '.')];
  return [...names, ...folders.map((folder) => `${nameOf(folder)}/`)];
}

/** The names in a text. A folder counts only on a line that says to read or run something. */
function namesIn(text: string): Set<string> {
  const { follow, read, run } = cuePatterns();
  const names = new Set<string>();
  for (const line of text.split('\n')) {
    // "See `tests/`" only says where the tests are.
    const isOrder = follow.test(line) || read.test(line.replace(/\bsee\b/gi, ''));
    for (const { 0: word, index } of line.matchAll(PATH_LIKE)) {
      if (word.length > 300 || !/[./]/.test(word)) continue;
      const parts = word.replace(/(?<!\.)\.+$/, '').split('/');
      const last = parts.pop() ?? '';
      const folder = parts.at(-1) ?? '';
      if (last) names.add(last).add(`${folder}/${last}`);
      const lead = line.slice(Math.max(0, index - 40), index).trimEnd();
      if (!isOrder && !run.test(lead) && !endsInInterpreter(lead)) continue;
      names.add(last && !last.startsWith('$') ? `${last}/` : `${folder}/`);
    }
  }
  return names;
}
