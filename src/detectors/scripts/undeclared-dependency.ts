import { builtinModules } from 'node:module';
import { scriptFilesOf } from '../../analysis/scripts/calls.js';
import { packageRules } from '../../analysis/scripts/rules.js';
import { nameOf } from '../../util/paths.js';
import { quote, quotedList } from '../../util/text.js';
import type { TextFile } from '../../skill/skill.js';
import { defineDetector, notApplicable } from '../detector.js';

const MANIFEST =
  /(?:^|\/)(?:requirements[\w-]{0,20}\.txt|pyproject\.toml|package\.json|environment\.ya?ml|Pipfile)$/;
/** Samples and tests, whose imports the agent does not need. */
const NOT_RUN =
  /(?:^|\/)(?:assets|templates?|examples?|tests?|evals|references?)\/|test_|[._]test\./;
const PYTHON_IMPORT = /^(?:import ([a-z]\w*)|from ([a-z]\w*)[\w.]{0,100} import )/gim;
const SCRIPT_IMPORT =
  /(?:^import [^;'"]{0,200}|\brequire\()['"](@[\w-]+\/[\w.-]+|[a-z][\w.-]*)['"/]/gm;
const MOST_NAMED = 5;

export const undeclaredDependency = defineDetector({
  id: 'undeclared-dependency',
  detect(skill) {
    const scripts = scriptFilesOf(skill).filter(
      ({ relativePath }) =>
        /\.(?:py|[cm]?js|ts)$/.test(relativePath) && !NOT_RUN.test(relativePath),
    );
    if (scripts.length === 0) return notApplicable('The skill bundles no script.');
    if (skill.files.some(({ relativePath }) => MANIFEST.test(relativePath))) return [];
    const local = new Set(
      skill.files.flatMap(({ relativePath }) => relativePath.replace(/\.\w+$/, '').split('/')),
    );
    const stated = skill.text.toLowerCase();
    const isStated = (name: string) =>
      [name, name.replaceAll('_', '-'), packageRules().installedAs.get(name) ?? name].some((each) =>
        stated.includes(each.toLowerCase()),
      );
    return scripts.slice(0, 200).flatMap((file) => {
      const missing = [...new Set(importsOf(file))]
        .slice(0, 50)
        .filter((name) => !local.has(name) && !isStated(name));
      if (missing.length === 0) return [];
      const names = quotedList(missing.slice(0, MOST_NAMED));
      const message = `${quote(nameOf(file.path))} imports ${names}, which SKILL.md never mentions. Say what to install.`;
      return [{ message, identity: file.relativePath, values: { names: missing.join(', ') } }];
    });
  },
});

function importsOf({ path, text }: TextFile): string[] {
  if (!path.endsWith('.py')) {
    const names = Array.from(text.matchAll(SCRIPT_IMPORT), ([, name = '']) => name);
    return names.filter((name) => !builtinModules.includes(name));
  }
  // A script that lists its dependencies inline has them installed by its runner.
  if (text.includes('# /// script')) return [];
  const names = Array.from(text.matchAll(PYTHON_IMPORT), ([, plain, from]) => plain ?? from ?? '');
  return names.filter((name) => !packageRules().pythonStandard.has(name));
}
