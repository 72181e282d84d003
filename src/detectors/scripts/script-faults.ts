import {
  isDirectCall,
  scriptCallsOf,
  scriptFilesOf,
  type ScriptCall,
  type ScriptFile,
} from '../../analysis/scripts/calls.js';
import { codeIn, type Code } from '../../analysis/scripts/code.js';
import type { DataFault } from '../../analysis/scripts/data-syntax.js';
import { isJavaScript, prepareJavaScript } from '../../analysis/scripts/javascript.js';
import {
  languageOfFile,
  languageRunBy,
  runsOtherDialect,
  shebangOf,
} from '../../analysis/scripts/languages.js';
import { undefinedAtRunTime } from '../../analysis/scripts/python-names.js';
import { scriptRules } from '../../analysis/scripts/rules.js';
import { checkSyntax, type CheckedCode } from '../../analysis/scripts/syntax.js';
import { fileKindOf, isMinified } from '../../skill/file-kinds.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { quote, quotedList } from '../../util/text.js';
import { defineDetector, notApplicable, type Detection, type Observation } from '../detector.js';
import { importFix } from './import-fix.js';
import { faultObservation, isAtPlaceholder, unlessUnchecked } from './syntax-faults.js';

interface Script {
  file: ScriptFile;
  calls: ScriptCall[];
  check?: CheckedCode;
}

/** `isFatal` when the skill runs the script, and this is certain to stop it. */
type Fault = Observation & { isFatal: boolean };

/** A file with more undefined names than this is a part of something else. */
const MOST_UNDEFINED_IN_MODULE = 3;
const MOST_LISTED = 5;

const scriptsOf = oncePer((skill: Skill): Script[] => {
  const calls = groupBy(scriptCallsOf(skill), ({ script }) => script);
  const files = scriptFilesOf(skill).filter((file) => calls.has(file) || !isSample(file));
  const codes = files.filter((file) => hasParser(file, calls.get(file))).flatMap(codeIn);
  const checks = new Map(checkSyntax(codes).map((check) => [check.code.path, check]));
  return files.map((file) => ({
    file,
    calls: calls.get(file) ?? [],
    check: checks.get(file.path),
  }));
});

function isSample({ relativePath }: { relativePath: string }): boolean {
  return isMinified(relativePath) || scriptRules().samples.test(relativePath);
}

/** The parsers read Bash, Python 3 and JavaScript, and not relatives such as Adobe's ExtendScript. */
function hasParser({ path, text }: ScriptFile, calls: readonly ScriptCall[] = []): boolean {
  if (path.endsWith('.jsx') && /^#(?:target|include)/m.test(text)) return false;
  const programs = [shebangOf(text)?.[0], ...calls.map(({ runner }) => runner)];
  return !/\.[zk]sh$/.test(path) && !programs.some(runsOtherDialect);
}

function syntaxFaults(skill: Skill, { file, calls, check }: Script): Fault[] {
  if (!check?.fault) return [];
  const { code, fault } = check;
  if (isTemplate(file) && isAtPlaceholder(code, fault)) return [];
  if (calls.length === 0 && !shebangOf(file.text) && isNoProgram(file, code, fault)) return [];

  // Bash ends an open here-document at the end of the file, and Bun and Deno take more than Node.
  const isCertain =
    !fault.message.includes('here-document') && calls.some((call) => isRunAs(code, call));
  return [{ ...faultObservation(skill, code, fault), identity: 'syntax', isFatal: isCertain }];
}

/** A notebook's line, such as `%pip install`. */
const MAGIC = /^[%!]{1,2}[a-z]/m;

/** A template with placeholders, an exported notebook, or a file of snippets to copy from. */
function isNoProgram(file: ScriptFile, code: Code, fault: DataFault): boolean {
  if (code.language === 'python' && MAGIC.test(code.text)) return true;
  return isAtPlaceholder(code, fault) || (isTemplate(file) && isJavaScript(code.language));
}

function isTemplate({ relativePath }: ScriptFile): boolean {
  return scriptRules().templates.test(relativePath);
}

function isRunAs({ language }: Code, { runner }: ScriptCall): boolean {
  return language !== 'javascript' || languageRunBy(runner ?? 'node') === 'javascript';
}

function nameFaults(_: Skill, script: Script): Fault[] {
  const { file, calls, check } = script;
  const names = check ? undefinedAtRunTime(check) : [];
  const first = names.find(({ isAlwaysReached }) => isAlwaysReached) ?? names[0];
  if (!first || !isStandalone(script, names.length)) return [];
  const all = [...new Set([first, ...names])].map(({ name }) => name);
  const listed = quotedList(all.slice(0, MOST_LISTED));
  const [verb, object] = all.length > 1 ? ['are', 'them'] : ['is', 'it'];
  const fix = importFix(file, all);
  const remedy = `${fix ? 'Import' : 'Define or import'} ${object}.`;
  const message = `${listed} ${verb} not defined where ${quote(nameOf(file.path))} uses ${object}, so Python stops with a \`NameError\`. ${remedy}`;
  const isFatal = first.isAlwaysReached && calls.length > 0;
  return [{ path: file.path, line: first.line, message, identity: first.name, fix, isFatal }];
}

/** Whether a file is a program or a module, and not a snippet that relies on names from elsewhere. */
function isStandalone({ file, calls }: Script, undefinedNames: number): boolean {
  if (calls.length > 0) return true;
  const isProgram = /^#!|^if __name__ ==/m.test(file.text);
  if (isTemplate(file)) return isProgram && undefinedNames === 1;
  const isModule = /^(?:def|class) /m.test(file.text) && /^(?:import|from) /m.test(file.text);
  return isProgram || (isModule && undefinedNames <= MOST_UNDEFINED_IN_MODULE);
}

/** A shell takes the carriage return for a part of each line. Others mind it only after `#!`. */
function lineEndingFaults(_: Skill, { file, calls }: Script): Fault[] {
  const shebang = shebangOf(file.text);
  if (!file.hasCrlf || !shebang) return [];
  const isDirect = calls.some(isDirectCall);
  const isShell = languageOfFile(file) === 'shell';
  if (!isShell && !isDirect) return [];
  const message = `${quote(nameOf(file.path))} has CRLF line endings, which stop it on Linux and macOS. Save it with LF, and keep it so with \`eol=lf\` in \`.gitattributes\`.`;
  const isFatal = calls.length > 0;
  return [{ path: file.path, line: 1, message, identity: 'crlf', cause: 'crlf', isFatal }];
}

type Finder = (skill: Skill, script: Script) => Fault[];

function detectWith(skill: Skill, finders: readonly Finder[], fatal: boolean): Detection {
  const unread = skill.files.filter(
    (file) => file.unread && fileKindOf(file.path) === 'script' && !isSample(file),
  );
  const scripts = scriptsOf(skill).filter(({ calls }) => !fatal || calls.length > 0);
  if (scripts.length === 0 && unread.length === 0) return notApplicable('There is no such script.');
  const observations = scripts
    .flatMap((script) => finders.flatMap((find) => find(skill, script)))
    .flatMap(({ isFatal, ...observation }) => (isFatal === fatal ? [observation] : []));
  const needsParser = finders.some((find) => find !== lineEndingFaults);
  const checks = needsParser ? scripts.flatMap(({ check }) => check ?? []) : [];
  return unlessUnchecked(skill, observations, checks, unread);
}

function scriptDetector(id: string, finders: readonly Finder[], isFatal = false) {
  return defineDetector({
    id,
    prepare: prepareJavaScript,
    detect: (skill) => detectWith(skill, finders, isFatal),
  });
}

export const scriptCannotStart = scriptDetector(
  'script-cannot-start',
  [syntaxFaults, nameFaults, lineEndingFaults],
  true,
);
export const scriptSyntax = scriptDetector('script-syntax', [syntaxFaults]);
export const undefinedName = scriptDetector('undefined-name', [nameFaults]);
export const scriptCrlf = scriptDetector('script-crlf', [lineEndingFaults]);
