import { posix } from 'node:path';
import { fileKindOf } from '../../skill/file-kinds.js';
import { once } from '../../util/collections.js';
import { foldersAbove } from '../../util/paths.js';
import { cuePatterns, isForTheAgent } from './path-kinds.js';

/** A path that a text tells the agent to do something with. */
export interface Followed {
  /** As written, without a variable before it. */
  target: string;
  action: 'run' | 'follow' | 'read';
}

type Verb = 'follow' | 'read' | undefined;

/** Anything that may be a path. Most are plain words. */
export const PATH_LIKE = /[\p{L}\p{M}\p{N}_$%./-]+/gu;
const LIST_ITEM = /^\s*(?:[-*+|]|\d+[.)])/;
/** What may stand between a command and its script: quotes, and a variable for a folder. */
const BEFORE_SCRIPT = /(?<![\s`"'[])[\s`"'[]*(?:\$?[{<(][\w -]{1,40}[}>)]"?)?$/;
const COMMAND_START = /(?:^\s*[$>!]?|[;&|!]|\$\()$/;
const LEAD_CHARACTERS = 80;
/** Past this many, the rest are data or an attempt to slow the review. */
const MOST_PATHS = 500;

/** The files that a Markdown text sends the agent to. It needs no parsing, so any number can be searched. */
export function followedIn(text: string): Followed[] {
  const found = new Map<string, Followed>();
  let previous = '';
  let introduction = '';
  for (const line of text.split('\n')) {
    if (/[^\s.][./][^\s.]|\.\//.test(line)) {
      // A wrapped sentence starts on the line before, and a list is introduced above it.
      const isWrapped = !LIST_ITEM.test(line) && !/[.。!?]\s*$/.test(previous);
      const sentence = `${introduction} ${isWrapped ? previous.slice(-LEAD_CHARACTERS) : ''} ${line}`;
      const verb = once(() => verbOf(sentence));
      for (const { 0: word, index } of line.matchAll(PATH_LIKE)) {
        if (!/[./][^./]/.test(word)) continue;
        const lead = line.slice(Math.max(0, index - LEAD_CHARACTERS), index);
        const target = found.size < MOST_PATHS && targetOf(word, lead);
        const action = target && actionOn(target, lead, verb);
        if (action) found.set(`${action} ${target}`, { target, action });
      }
    }
    if (/^#{1,6} |[:：]\**\s*$/.test(line)) introduction = line.slice(-LEAD_CHARACTERS);
    else if (line.trim() && !/^\s/.test(line) && !LIST_ITEM.test(line)) introduction = '';
    previous = line;
  }
  return [...found.values()];
}

function verbOf(sentence: string): Verb {
  const cues = cuePatterns();
  const words = sentence.replace(PATH_LIKE, (word) => (/[./]\w/.test(word) ? '' : word));
  if (cues.follow.test(words)) return 'follow';
  return cues.read.test(words) ? 'read' : undefined;
}

function targetOf(word: string, lead: string): string | undefined {
  if (word.length > 300 || word.startsWith('$HOME/')) return undefined;
  // A slash after a variable, or at the start of a link, does not make a path absolute.
  const isRooted = /(?:[}>)]"?|\]\()$/.test(lead) && !lead.endsWith('HOME}');
  const path = word.replace(isRooted ? /^\// : /^\$\w+\//, './').replace(/(?<!\.)\.+$/, '');
  return path.startsWith('/') ? undefined : path.replaceAll('%20', ' ');
}

function actionOn(target: string, lead: string, verb: () => Verb): Followed['action'] | undefined {
  const kind = fileKindOf(target);
  const hasFolder = target.includes('/');
  const command = lead.replace(BEFORE_SCRIPT, '');
  if (kind === 'markdown') {
    const action = lead.endsWith('@') ? 'follow' : verb();
    if (isForTheAgent(posix.basename(target))) return action;
    // A bare `README.md` or `CLAUDE.md` is the user's own, and any other is mostly background.
    return hasFolder && action === 'follow' ? action : undefined;
  }
  if (endsInInterpreter(lead)) return 'run';
  if (kind !== 'script' && !(kind === 'unnamed' && hasFolder)) return undefined;
  const isCommand = target.startsWith('.') && (COMMAND_START.test(command) || lead.endsWith('`'));
  return isCommand || cuePatterns().run.test(command) ? 'run' : undefined;
}

/** Whether the text before a path hands it to a program such as `python3`. */
export function endsInInterpreter(lead: string): boolean {
  return cuePatterns().interpreter.test(lead.slice(-LEAD_CHARACTERS).replace(BEFORE_SCRIPT, ''));
}

/** Where a path may lead, likeliest first: from its file's folder, or from a folder above that. */
export function placesOf(target: string, file: string): string[] {
  return [...foldersAbove(file)]
    .map((folder) => posix.join(folder, target))
    .filter((path) => !path.startsWith('../'));
}
