import { packageRules } from '../../analysis/scripts/rules.js';
import { lineFix, type Fix } from '../../skill/edits.js';
import { splitLines, type TextFile } from '../../skill/skill.js';

const PLAIN_IMPORT = /^import \w[\w.]*$/;

/** Imports the names above the file's first plain import, if all are used as standard modules. */
export function importFix({ text }: TextFile, names: readonly string[]): Fix | undefined {
  const { pythonStandard, mostlyImportedFrom } = packageRules();
  const isModule = (name: string) =>
    pythonStandard.has(name) &&
    text.includes(`${name}.`) &&
    (!mostlyImportedFrom.has(name) || text.includes(`${name}.${name === 'time' ? 'sleep' : name}`));
  const lines = splitLines(text);
  const line = lines.findIndex((each) => PLAIN_IMPORT.test(each)) + 1;
  if (line === 0 || !names.every(isModule)) return undefined;
  const imports = [...names.map((name) => `import ${name}`), lines[line - 1]].sort();
  return lineFix(line, imports.join('\n'));
}
