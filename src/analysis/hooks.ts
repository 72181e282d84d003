import { posix } from 'node:path';
import type { Skill } from '../skill/skill.js';
import { foldersAbove, inFolder, nameOf } from '../util/paths.js';
import { nearest } from '../util/text.js';
import { profiles } from './agents.js';
import { commandsOfHook } from './capabilities/commands.js';
import { hooksOf } from './capabilities/declared.js';
import { isMap } from './fields.js';

export interface HookScript {
  /** The path as the command has it, with its variable. */
  written: string;
  /** Where it may be, from the root. Empty when it is outside the repository. */
  places: string[];
}

const SCRIPT =
  /^(?:\$\{?(CLAUDE_SKILL_DIR|CLAUDE_PLUGIN_ROOT|CLAUDE_PROJECT_DIR)\}?\/)?([\w.][\w./-]*\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|ps1))$/;
const RUNNER = /^(?:(?:ba|z)?sh|python3?|node|bun|deno|tsx|npx|ruby|perl|pwsh|uv|run|exec|-.*)$/;
/** A command that tests for the script, or changes folder first, is not judged. */
const GUARDED = /\|\||\b(?:test|if|cd)\s|\[\s/;

/** The keys of `hooks`, if it is a map. */
export function hookEventsOf(skill: Skill): string[] {
  const hooks = skill.frontmatter.fields.get('hooks')?.value;
  return isMap(hooks) ? Object.keys(hooks) : [];
}

export function claudeHookEvents(): string[] {
  return profiles().agents['claude-code']?.hookEvents ?? [];
}

/** The known event that a name such as `pre_tool_use` is a misspelling of. */
export function hookEventMeant(name: string, known: readonly string[]): string | undefined {
  return nearest(name.replace(/[-_ ]/g, ''), known);
}

/** The scripts that the hooks in the frontmatter start. */
export function hookScriptsOf(skill: Skill): HookScript[] {
  return hooksOf(skill)
    .filter(({ text }) => !GUARDED.test(text))
    .flatMap((hook) => commandsOfHook(skill, hook))
    .flatMap(({ words }) => {
      const [written, variable, path] =
        SCRIPT.exec(words.find((word) => !RUNNER.test(word)) ?? '') ?? [];
      if (written === undefined || path === undefined) return [];
      const places = rootsOf(skill, variable, path).map((root) => posix.join(root, path));
      return { written, places };
    });
}

function rootsOf(skill: Skill, variable: string | undefined, path: string): string[] {
  const above = [...foldersAbove(skill.path)];
  // Only a project's own skill shows which project it runs in.
  const projects = above
    .filter((folder) => nameOf(folder) === '.claude')
    .map((folder) => posix.dirname(folder));
  if (variable === 'CLAUDE_SKILL_DIR') return [skill.folder];
  if (variable === 'CLAUDE_PROJECT_DIR') return projects.length > 0 ? [...projects, ''] : [];
  // A marketplace may make a plugin of any folder above the skill.
  if (variable === 'CLAUDE_PLUGIN_ROOT') return above;
  const [first = ''] = posix.normalize(path).split('/');
  const isOwnFolder = first !== '..' && skill.exists(inFolder(skill.folder, first)) === true;
  return isOwnFolder || projects.length > 0 ? above : [];
}
