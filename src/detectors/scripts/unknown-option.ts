import { scriptCallsOf, scriptFilesOf, type ScriptCall } from '../../analysis/scripts/calls.js';
import { prepareJavaScript } from '../../analysis/scripts/javascript.js';
import { importsScript, optionsOf } from '../../analysis/scripts/options.js';
import type { ShellWord } from '../../analysis/scripts/shell.js';
import { lineFix } from '../../skill/edits.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, takeUntil } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { nearest, quote, quotedList } from '../../util/text.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';

const OPTION = /^\[?(--[a-z][\w-]*[a-z\d])(?:[=\]]|$)/i;
const MOST_LISTED = 6;
const SHORT_OPTION = 7;
/** Each is looked for in the scripts, so their number is bounded. */
const MOST_OPTIONS = 500;

interface Passed {
  call: ScriptCall;
  word: ShellWord;
  option: string;
}

export const unknownOption = defineDetector({
  id: 'unknown-option',
  prepare: prepareJavaScript,
  detect(skill) {
    const passed = scriptCallsOf(skill).flatMap(optionsPassed).slice(0, MOST_OPTIONS);
    if (passed.length === 0) return notApplicable('No option is passed to a bundled script.');
    const unknown = passed.filter((each) => isUnknown(skill, each));
    // Each typo gets its own finding and fix. A script's other unknown options share one finding.
    const groups = groupBy(unknown, (each) => (meantBy(each) ? each : each.call.script));
    return [...groups.values()].flatMap(observationOf);
  },
});

function optionsPassed(call: ScriptCall): Passed[] {
  return takeUntil(call.args, ({ text }) => text === '--').flatMap((word) => {
    const option = OPTION.exec(word.source)?.[1];
    return option && option !== '--help' && option !== '--version' ? { call, word, option } : [];
  });
}

function isUnknown(skill: Skill, { call: { script, passage }, option }: Passed): boolean {
  const { names, takesPrefixes } = optionsOf(script) ?? {};
  if (!names || names.some((name) => (takesPrefixes ? name.startsWith(option) : name === option)))
    return false;
  // A sentence may name an option in order to say that there is none.
  if (passage && /\b(?:no|not|never|removed|instead)\b|n't/i.test(passage.text)) return false;
  const isHandledIn = (text: string) =>
    [`"${option}"`, `'${option}'`].some((each) => text.includes(each));
  const loaded = scriptFilesOf(skill).filter((other) => importsScript(script, other));
  return ![script, ...loaded].some(({ text }) => isHandledIn(text));
}

function observationOf(group: readonly Passed[]): Observation[] {
  const [first] = group;
  if (!first) return [];
  const { call, word, option } = first;
  const options = [...new Set(group.map((each) => each.option))];
  const listed = quotedList(options.slice(0, MOST_LISTED), 'or');
  const commands = new Set(group.map((each) => each.call)).size;
  const refused = commands > 1 ? `this command and ${commands - 1} more` : 'this command';
  const meant = meantBy(first);
  const advice = meant ? `Write ${quote(meant)}.` : 'Correct the command, or add the option.';
  const written = call.page.lines[word.line - 1] ?? '';
  const text = meant && written.replace(new RegExp(`${option}(?![\\w-])`), meant);
  const fix = text ? lineFix(word.line, text) : undefined;
  const message = `${quote(nameOf(call.script.path))} has no option ${listed}, so it refuses ${refused}. ${advice}`;
  const identity = `${call.script.relativePath} ${option}`;
  return [{ path: call.page.path, line: word.line, message, identity, fix }];
}

/** The option that it is a typo of, or the same name with or without a word such as `-dir`. */
function meantBy({ call, option }: Passed): string | undefined {
  const isPassed = (name: string) => call.args.some(({ text }) => text === name);
  const names = new Set(optionsOf(call.script)?.names.filter((name) => !isPassed(name)));
  const stem = (name: string) => name.replace(/-(?:dir|file|path)$/, '');
  const [related, another] = [...names].filter((name) => stem(name) === stem(option));
  // Two letters turn `--min-size` into `--max-size`, and `--lock` into `--unlock`.
  const isSlip = (name: string) => name.startsWith(option.slice(0, 4));
  const slip = nearest(option, [...names].filter(isSlip), option.length > SHORT_OPTION ? 2 : 1);
  return slip ?? (another ? undefined : related);
}
