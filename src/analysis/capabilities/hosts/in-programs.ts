import { fileKindOf } from '../../../skill/file-kinds.js';
import type { TextFile } from '../../../skill/skill.js';
import { oncePer } from '../../../util/collections.js';
import { lineNumbered } from '../../safety/lines.js';
import { isToBeRun } from '../../safety/mention.js';
import type { Code } from '../../scripts/code.js';
import { languageOfFile } from '../../scripts/languages.js';
import { stringLiteralsOf, type StringLiteral } from '../../scripts/literals.js';
import type { Capability } from '../capability.js';
import { stringsInJson } from '../servers.js';
import { capabilityRules, hasWord } from '../vocabulary.js';
import { hostAt, hostOf, isEndpointName, ONLY_HOST, VARIABLE } from './address.js';

const CALLEE = String.raw`(?<![\w.])([\w.]{1,80})\(\s{0,40}`;
/** The variable that a call's first argument is, or that its template starts with. */
const FIRST_VARIABLE = new RegExp(
  String.raw`${CALLEE}(?:url=)?(?:f?["'\x60]\$?\{)?([\w.]{1,80})`,
  'g',
);
const HOST_NAME = /(?:^|_)host(?:name)?$/i;
const COMMENT_OR_OUTPUT = /^\s*(?:#|\/\/|--|\*|puts|print|echo|warn|throw|write-)/i;

/** The hosts that Python or JavaScript contacts. `isOnline` says whether any script of the skill can. */
export function hostsInProgram(code: Code, file: TextFile, isOnline: boolean): Capability[] {
  const { libraries, connectionCalls, commonDomains } = capabilityRules().hosts;
  const canRequest = code.block ? libraries.test(code.text) : isOnline;
  if (!canRequest && !code.text.includes('socket')) return [];
  return stringLiteralsOf(code).flatMap((literal) => {
    const { text, call, key, variable, line } = literal;
    const isNamedHost =
      HOST_NAME.test(key ?? variable ?? '') && (commonDomains.test(text) || text.includes('://'));
    const isHostName = connectionCalls.test(call?.name ?? '') || isNamedHost;
    const host = hostOf(text) ?? (isHostName ? hostOf(text, ONLY_HOST) : undefined);
    const isContacted = host && (isHostName || isRequested(literal, code));
    return isContacted && (!code.block || isLineMeant(file, line))
      ? hostAt(code.path, line, host)
      : [];
  });
}

/** In a script that can make requests, an address is taken to be for one unless the code shows otherwise. */
function isRequested({ text, call, key, variable, isOperand }: StringLiteral, code: Code): boolean {
  const { requestCalls, textCalls, linkNames, recordKeys } = capabilityRules().hosts;
  const callee = call?.name ?? '';
  if (isOperand || /\s/.test(text.replace(VARIABLE, '').trim())) return false;
  if (!key && (requestCalls.test(callee) || variablesRequested(code).has(variable))) return true;
  if (hasWord(key, linkNames) || hasWord(variable, linkNames) || textCalls.test(callee))
    return false;
  if (key && recordKeys.test(key))
    return isEndpointName(variable) || (key === 'url' && requestCalls.test(callee));
  return isEndpointName(key) || isEndpointName(variable) || !code.block;
}

const variablesRequested = oncePer(({ text }: Code): Set<string | undefined> => {
  const calls = [...text.matchAll(FIRST_VARIABLE)];
  const requests = calls.filter(([, callee = '']) =>
    capabilityRules().hosts.requestCalls.test(callee),
  );
  return new Set(requests.map(([, , variable]) => variable));
});

function isLineMeant(file: TextFile, number: number): boolean {
  const line = lineNumbered(file, number);
  return !line || isToBeRun(file, { start: line.start, end: line.start + line.text.length });
}

/** A script in a language that has no parser here: its quoted addresses, outside comments. */
export function hostsInOtherScript(file: TextFile): Capability[] {
  const { path, text } = file;
  const { libraries, linkNames } = capabilityRules().hosts;
  const isScript = fileKindOf(path) === 'script' || text.startsWith('#!');
  if (!isScript || languageOfFile(file) || !libraries.test(text)) return [];
  return text.split('\n').flatMap((line, index) => {
    const address = /(?<=["'])https?:\/\/[^\s"']+/.exec(line);
    if (!address || COMMENT_OR_OUTPUT.test(line)) return [];
    const isLink = hasWord(line.slice(0, address.index), linkNames);
    return isLink ? [] : hostAt(path, index + 1, hostOf(address[0]));
  });
}

/** The endpoints in a JSON file that a script reads, such as a list of feeds. */
export function hostsInData(code: Code): Capability[] {
  return stringsInJson(code).flatMap(({ keys, value, line }) => {
    const key = keys.findLast((each) => typeof each === 'string');
    const isRecord = capabilityRules().hosts.recordKeys.test(key ?? '');
    const isEndpoint = isEndpointName(isRecord ? keys.slice(0, -1).join(' ') : key);
    return isEndpoint ? hostAt(code.path, line, hostOf(value)) : [];
  });
}
