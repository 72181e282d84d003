import type { Skill, TextFile } from '../../../skill/skill.js';
import { oncePer } from '../../../util/collections.js';
import { isMarkdown, nameOf } from '../../../util/paths.js';
import { lineAt } from '../../safety/lines.js';
import { isToBeRun } from '../../safety/mention.js';
import { programsIn, type Code } from '../../scripts/code.js';
import { distinct, type Capability } from '../capability.js';
import { commandsByFile } from '../commands.js';
import { hooksOf } from '../declared.js';
import { workingFilesOf } from '../files.js';
import { serversIn } from '../servers.js';
import { capabilityRules } from '../vocabulary.js';
import { hostAt, hostOf } from './address.js';
import { hostsInCommands } from './in-commands.js';
import { hostsInData, hostsInOtherScript, hostsInProgram } from './in-programs.js';

const LONGEST_CUE = 80;

/**
 * The hosts that a skill's commands and scripts contact. A part that varies is written `*`. It
 * needs `prepareJavaScript`.
 */
export const hostsOf = oncePer((skill: Skill): Capability[] => {
  const files = workingFilesOf(skill);

  // One file often holds the addresses that another one requests.
  const scripts = files.filter(({ path }) => !isMarkdown(path) && !path.endsWith('.json'));
  const isOnline = scripts.some(({ text }) => capabilityRules().hosts.libraries.test(text));
  const isRead = ({ path, block }: Code) =>
    !block && isOnline && scripts.some(({ text }) => text.includes(nameOf(path)));
  const inCode = (code: Code, file: TextFile) => [
    ...serversIn(code).flatMap(({ url = '', line }) => hostAt(code.path, line, hostOf(url))),
    ...hostsInProgram(code, file, isOnline),
    ...(code.language === 'json' && isRead(code) ? hostsInData(code) : []),
  ];
  const inHooks = hooksOf(skill)
    .filter(({ action }) => action === 'url')
    .flatMap(({ text, path, line }) => hostAt(path, line, hostOf(text)));
  const inFiles = files.flatMap((file) => [
    ...hostsInCommands(commandsByFile(skill).get(file) ?? []),
    ...programsIn(file).flatMap((code) => inCode(code, file)),
    ...(isMarkdown(file.path) ? inProse(file) : hostsInOtherScript(file)),
  ]);
  return distinct([...inHooks, ...inFiles]);
});

/** The addresses that a sentence tells the agent to fetch or to send to. A link alone is none. */
function inProse(file: TextFile): Capability[] {
  const { path, text } = file;
  return [...text.matchAll(/https?:\/\/[^\s`"')\]]+/g)].flatMap(({ 0: address, index }) => {
    const before = text.slice(Math.max(0, index - LONGEST_CUE), index);
    const lead = before
      .replace(/^[\s\S]*\n\s*(?:\n|[-*+] |\d+[.)] )/, '')
      .replace(/[\s*]+/g, ' ')
      .replace(/[\s`:<("']{1,8}$/, '');
    if (!capabilityRules().hosts.fetchCues.test(lead.trim())) return [];
    const line = lineAt(file, index);
    const isOrder = line.kind !== 'code' && isToBeRun(file, { start: index, end: index + 1 });
    return isOrder ? hostAt(path, line.number, hostOf(address)) : [];
  });
}
