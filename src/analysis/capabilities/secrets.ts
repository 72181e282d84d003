import type { Node } from '@babel/types';
import type { Skill, TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { programsIn, type Code } from '../scripts/code.js';
import { javaScriptNodesOf } from '../scripts/javascript.js';
import { dottedNameOf, stringLiteralsOf } from '../scripts/literals.js';
import { distinct, type Capability } from './capability.js';
import { assignmentsOf, commandsByFile, isMeantToRun, type GivenCommand } from './commands.js';
import { workingFilesOf } from './files.js';
import { capabilityRules, hasWord } from './vocabulary.js';

/** Quotes and escapes come first, so that a `$` inside them is passed over. */
const SHELL_VARIABLE = /^'[^']*'$|\\.|\$(?:\{|env:)?([A-Z][A-Z\d_]*)\b/g;
const READS_ENVIRONMENT = /\benviron\b|getenv|\b(?:process|Deno|Bun|meta)\.env\b/;
const ENVIRONMENT_MEMBER = /^(?:process|Bun)\.env\.(\w+)$/;

/** The variables that a skill's commands and scripts read secrets from. */
export const secretsOf = oncePer((skill: Skill): Capability[] => {
  const inFile = (file: TextFile) => [
    ...inCommands(commandsByFile(skill).get(file) ?? []),
    ...programsIn(file).flatMap(inProgram),
  ];
  return distinct(workingFilesOf(skill).flatMap(inFile));
});

function isSecretName(name: string): boolean {
  const { names, except } = capabilityRules().secrets;
  return /^[A-Z][A-Z\d_]{2,80}$/.test(name) && names.test(name) && !hasWord(name, except);
}

/** The commands of one file. A variable that they set themselves is not from the environment. */
function inCommands(commands: readonly GivenCommand[]): Capability[] {
  const own = new Set(commands.flatMap(variablesSetBy));
  return commands.flatMap((command) => {
    const { shell, file } = command;
    const reads = [...shell.assignments, ...shell.words].flatMap(({ source, line }) =>
      [...source.matchAll(SHELL_VARIABLE)].flatMap(({ 1: value = '' }) =>
        isSecretName(value) && !own.has(value) ? { value, path: file.path, line } : [],
      ),
    );
    return reads.length > 0 && isMeantToRun(command) ? reads : [];
  });
}

function variablesSetBy(command: GivenCommand): string[] {
  const { words, shell, origin } = command;
  if (words[0] === 'read' || words[0] === 'for') return words;
  const texts = [...shell.assignments.map(({ text }) => text), ...words];
  const read = new Set(texts.flatMap((text) => text.match(/(?<=\$\{?)\w+/g) ?? []));
  return assignmentsOf(command).flatMap(({ name, value }) => {
    // A document's `export KEY=...` shows the user how to put it in the environment.
    const isSetUp = origin !== 'script' && words[0] === 'export' && !value.includes('$(');
    return read.has(name) || isSetUp ? [] : name;
  });
}

function inProgram(code: Code): Capability[] {
  if (!READS_ENVIRONMENT.test(code.text)) return [];
  // A code block that requests nothing is as a rule a sample of the user's own program.
  if (code.block && !capabilityRules().hosts.libraries.test(code.text)) return [];
  // The name often reaches `getenv` through a constant or a helper, so any string may be one.
  const named = stringLiteralsOf(code).map(({ text, line }) => ({ value: text, line }));
  const nodes = javaScriptNodesOf(code) ?? [];
  const assigned = new Set<Node>(
    nodes.flatMap((node) => (node.type === 'AssignmentExpression' ? node.left : [])),
  );
  const members = nodes
    .filter((node) => !assigned.has(node))
    .flatMap((node) =>
      namesReadBy(node).map((value) => ({ value, line: node.loc?.start.line ?? 1 })),
    );
  return [...members, ...named]
    .filter(({ value }) => isSecretName(value))
    .map((each) => ({ ...each, path: code.path }));
}

/** The variables in `process.env.NAME` and in `const { NAME } = process.env`. */
function namesReadBy(node: Node): string[] {
  if (node.type === 'MemberExpression' && node.object.type === 'MemberExpression') {
    // Naming every link of a long chain would take quadratic time.
    if (node.object.object.type !== 'Identifier') return [];
    return ENVIRONMENT_MEMBER.exec(dottedNameOf(node))?.slice(1) ?? [];
  }
  if (node.type !== 'VariableDeclarator' || node.id.type !== 'ObjectPattern') return [];
  if (!node.init || dottedNameOf(node.init) !== 'process.env') return [];
  return node.id.properties.flatMap((each) =>
    each.type === 'ObjectProperty' ? dottedNameOf(each.key) : [],
  );
}
