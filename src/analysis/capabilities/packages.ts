import type { Skill, TextFile } from '../../skill/skill.js';
import { oncePer, takeUntil } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { lineNumberAt } from '../lines.js';
import { distinct, type Capability } from './capability.js';
import { givenCommandsOf, isMeantToRun, type GivenCommand } from './commands.js';
import { workingFilesOf } from './files.js';
import { stringsInJson } from './servers.js';
import { capabilityRules } from './vocabulary.js';

/** Its `value` is as written, with its version. */
interface PackageUse extends Capability {
  name: string;
  pinned: boolean;
}

const NAME = String.raw`@?[a-z\d][\w.+-]*(?:/[\w.+-]+)*`;
const EXTRAS = String.raw`(?:\[[\w, -]+\])?`;
const VERSION = String.raw`[@:=<>~!^][\w.*^~<>=!,:@+ -]+`;
const SPECIFIER = new RegExp(`^(${NAME})${EXTRAS} ?(${VERSION})?$`, 'i');
const FROM_GIT = /^((?:git\+\w+:\/\/|github:)[\w./-]+)([@#][\w./-]+)?$/;
const EXACT_VERSION = /^(?:[@:]v?\d+\.\d+\.\d[\w.+-]*|={1,3} ?\d[\w.+-]*)$|[@#:][\da-f]{40,}$/;
const LOCAL_FILE = /\.(?:txt|whl|t?gz|zip|deb|rpm|toml|ya?ml|json|py|sh|[cm]?ts)$/;
const INLINE_DEPENDENCIES = /^# dependencies = \[((?:"[^"\n]*"|'[^'\n]*'|[^\]"']){0,2000})\]/m;

/** The packages that a skill's commands install or run, and those that its manifests ask for. */
export const packagesOf = oncePer((skill: Skill): PackageUse[] => {
  const inCommands = givenCommandsOf(skill).flatMap((command) => {
    const { file, line } = command;
    const uses = specifiersIn(command).flatMap((each) => useOf(each, file.path, line));
    return uses.length > 0 && isMeantToRun(command) ? uses : [];
  });
  return distinct([...inCommands, ...workingFilesOf(skill).flatMap(inManifest)]);
});

function useOf(value: string, path: string, line: number): PackageUse[] {
  const [, name, version = ''] = FROM_GIT.exec(value) ?? SPECIFIER.exec(value) ?? [];
  if (!name || LOCAL_FILE.test(name) || capabilityRules().packages.standIns.test(name)) return [];
  // A word of only capitals or digits is a placeholder or a stray number.
  if (!/[a-z]/.test(name)) return [];
  return [{ value, path, line, name: name.toLowerCase(), pinned: EXACT_VERSION.test(version) }];
}

function specifiersIn({ words, text }: GivenCommand): string[] {
  const { installers, runners, containers, packageFlags, valueFlags, containerSwitches } =
    capabilityRules().packages;
  const argumentsAfter = (start: RegExp) => {
    const matched = start.exec(text)?.[0];
    return matched === undefined ? undefined : words.slice(matched.split(' ').length);
  };
  const container = argumentsAfter(containers);
  if (container) {
    const [image = ''] = operandsOf(container, (flag) => !containerSwitches.test(flag));
    // An image with neither an owner nor a tag is as a rule one that was just built.
    return /[/:]/.test(image) ? [image] : [];
  }
  const takesValue = (flag: string) => valueFlags.test(flag) || packageFlags.test(flag);
  const installed = argumentsAfter(installers);
  if (installed) return untilProse(operandsOf(installed, takesValue));
  const run = argumentsAfter(runners);
  const rest = run ?? argumentsAfter(/^uv run\b/) ?? [];
  const [program] = operandsOf(rest, (flag) => takesValue(flag) || flag === '-p');
  const own = rest
    .slice(0, program === undefined ? undefined : rest.lastIndexOf(program))
    .flatMap((word) => (word.startsWith('--') ? word.split(/(?<=^[\w-]{1,40})=/) : word));
  const flagged = (flag: RegExp) => own.filter((_, index) => flag.test(own[index - 1] ?? ''));
  const providers = flagged(/^(?:--from|--package|--spec|-p)$/);
  const fetched = providers.length > 0 ? providers : [program ?? ''];
  const isLocalOnly = own.includes('--no-install') || own.includes('--no');
  return [...(run && !isLocalOnly ? fetched : []), ...flagged(/^--with$/)];
}

/** The arguments that are neither flags nor their values. */
function operandsOf(words: readonly string[], takesValue: (flag: string) => boolean): string[] {
  const isValue = (flag = '') => flag.startsWith('-') && !flag.includes('=') && takesValue(flag);
  return words.filter((word, index) => !word.startsWith('-') && !isValue(words[index - 1]));
}

/** In a block with no label, a remark may follow a command with nothing to mark it. */
function untilProse(words: readonly string[]): string[] {
  return takeUntil(words, (word) => /^(?:or|and|if|to|for|then|[^\w@.$~/<{"']+)$/.test(word));
}

function inManifest(file: TextFile): PackageUse[] {
  const { path, text } = file;
  const name = nameOf(path);
  if (name === 'package.json') {
    return stringsInJson({ text, firstLine: 1 }).flatMap(({ keys: [list, key], value, line }) =>
      list === 'dependencies' ? useOf(`${String(key)}@${value}`, path, line) : [],
    );
  }
  if (/^requirements[\w-]*\.txt$/.test(name)) {
    return text
      .split('\n')
      .flatMap((line, index) => useOf(line.replace(/[#;\\].*/, '').trim(), path, index + 1));
  }
  // A Python script may list what `uv run` is to install for it (PEP 723).
  const list = name.endsWith('.py') ? INLINE_DEPENDENCIES.exec(text) : null;
  if (!list) return [];

  return [...list[0].matchAll(/["']([^"';\n]+)(?:;[^"\n]*)?["']/g)].flatMap(
    ({ 1: value = '', index }) => useOf(value.trim(), path, lineNumberAt(file, list.index + index)),
  );
}
