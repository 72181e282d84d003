import * as z from 'zod';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { isForTheAgent, isInTests } from '../../analysis/references/path-kinds.js';
import {
  renamingFix,
  skillMentionsIn,
  type SkillMention,
} from '../../analysis/siblings/mentions.js';
import { nameMeant, pluginNameOf, skillsNamed } from '../../analysis/siblings/siblings.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { RepositoryFiles } from '../../skill/repository.js';
import { groupBy, memoised, oncePer } from '../../util/collections.js';
import { below, isInAgentFolder } from '../../util/paths.js';
import { quotedList } from '../../util/text.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';
import { inEveryMarkdownFile } from '../each-file.js';

const MOST_NAMES_JUDGED = 50;
const MOST_NAMES_SHOWN = 5;
const LEAST_SIBLINGS_NAMED = 2;
const MOST_LEFTOVERS = 4;
const MOST_SKILLS_SEARCHED = 600;
const NEAR = 160;
const CALL = /(?:\/|\b(?:use|run|invoke|load|see) [`*]{0,3})$/i;

export const unknownSkill = defineDetector({
  id: 'unknown-skill',
  options: z.strictObject({
    /** Skills that agents ship or that many people install. */
    wellKnown: z.array(z.string()).default([]),
  }),
  detect(skill, { wellKnown }, { catalogue, repository }) {
    if (!repository || catalogue.skills.length < 2)
      return notApplicable('There is no other skill.');
    const meantBy = memoised((name: string) => nameMeant(name, skill, catalogue) ?? '');
    const observe = (file: MarkdownFile) => {
      if (file !== skill && !isInstructions(below(skill.folder, file.path))) return [];
      const mentions = skillMentionsIn(file).filter(({ name }) => name !== skill.name);
      const known = mentions.filter(({ name }) => skillsNamed(name, catalogue).length > 0);
      const plugins = new Set([pluginNameOf(skill), ...known.map(({ plugin }) => plugin)]);
      const isOwn = ({ plugin }: SkillMention) => plugin !== undefined && plugins.has(plugin);
      const absent = absentAmong(mentions, file, catalogue, repository).filter((each) =>
        each.plugin ? isOwn(each) && isCalled(file, each) : isSurelySkill(each),
      );
      if (namesOf(absent).size > MOST_NAMES_JUDGED) return [];
      const siblings = namesOf(known.filter(isSurelySkill));
      // A project's own skills lean on those that its people have installed.
      const routesToSiblings =
        file === skill &&
        !isInAgentFolder(skill.path) &&
        siblings.size >= Math.max(LEAST_SIBLINGS_NAMED, namesOf(absent).size);
      const isGone = ({ name, form }: SkillMention) =>
        routesToSiblings &&
        form !== 'called' &&
        !wellKnown.includes(name) &&
        isLeftOver(name, catalogue);
      // Any other name may be that of a skill from another catalogue.
      const stale = absent.filter((each) => isOwn(each) || meantBy(each.name) || isGone(each));
      return [...groupBy(stale, ({ line }) => line)].map(([line, onLine]) =>
        describe(file, line, onLine, meantBy),
      );
    };
    return inEveryMarkdownFile(skill, observe, /skill|技能|[a-z]:[a-z]/i);
  },
});

/** A name that many skills use is a dependency from elsewhere, and one plain word may be anything. */
function isLeftOver(name: string, catalogue: Catalogue): boolean {
  if (!name.includes('-') || catalogue.skills.length > MOST_SKILLS_SEARCHED) return false;
  return skillsUsing(catalogue)(name).length <= MOST_LEFTOVERS;
}

const skillsUsing = oncePer(({ skills }: Catalogue) =>
  memoised((name: string) => skills.filter(({ text }) => text.includes(name))),
);

/** A change log or a worked example names skills that are gone, or that never were. */
function isInstructions(path: string): boolean {
  return isForTheAgent(path) && !isInTests(path) && !/example|sample|template/i.test(path);
}

/** Those that nothing in the repository is called, and that the text does not place elsewhere. */
function absentAmong(
  mentions: readonly SkillMention[],
  file: MarkdownFile,
  catalogue: Catalogue,
  repository: RepositoryFiles,
): SkillMention[] {
  const absent = mentions.filter(
    (each) =>
      (each.plugin !== undefined || isSurelySkill(each)) &&
      skillsNamed(each.name, catalogue).length === 0 &&
      !isShortForm(each, catalogue) &&
      !namesOfFiles(repository).has(each.name),
  );
  const elsewhere = namesOf(absent.filter((each) => isPlacedElsewhere(file, each)));
  return absent.filter(({ name }) => !elsewhere.has(name));
}

/** `git:commit` is how some collections write their skill `git-commit`. */
function isShortForm({ plugin, name }: SkillMention, catalogue: Catalogue): boolean {
  return plugin !== undefined && skillsNamed(`${plugin}-${name}`, catalogue).length > 0;
}

/** Commands, subagents and skipped skills are called like skills, and have a file or a folder. */
const namesOfFiles = oncePer((repository: RepositoryFiles) => {
  const parts = repository.paths().flatMap((path) => path.split('/'));
  return new Set(parts.map((part) => part.split('.', 1).join('')));
});

function isPlacedElsewhere({ lines }: MarkdownFile, { line, column }: SkillMention): boolean {
  const text = lines[line - 1] ?? '';
  const near = text.slice(Math.max(0, column - NEAR), column + NEAR);
  // A wrapped sentence, or a list's introduction, starts on the line above.
  const above = /^\s*(?:[-*|]|\d+\.)/.test(text) ? '' : (lines[line - 2] ?? '').slice(-NEAR);
  return hasPhrase(`${above} ${near}`.replace(/`[\w:-]*`/g, ' '), 'outside-skill');
}

function isSurelySkill({ form }: SkillMention): boolean {
  return form === 'called' || form === 'named' || form === 'listed';
}

/** Labels and markers are written `plugin:name` too, so it needs a slash, a verb or the word "skill". */
function isCalled({ lines }: MarkdownFile, mention: SkillMention): boolean {
  const { line, column, plugin = '', name } = mention;
  const start = column - plugin.length - 1;
  const lead = lines[line - 1]?.slice(Math.max(0, start - NEAR), start) ?? '';
  return isSurelySkill(mention) || (name.includes('-') && CALL.test(lead));
}

function namesOf(mentions: readonly SkillMention[]): Set<string> {
  return new Set(mentions.map(({ name }) => name));
}

function describe(
  file: MarkdownFile,
  line: number,
  mentions: readonly SkillMention[],
  meantBy: (name: string) => string,
): Observation {
  const names = [...namesOf(mentions)];
  const shown = names.slice(0, MOST_NAMES_SHOWN);
  const problem = `No skill in this repository is named ${quotedList(shown, 'or')}.`;
  const place = { line, evidence: names[0], cause: names.join(' ') };
  if (mentions.length > MOST_NAMES_JUDGED || !names.every(meantBy)) {
    const remedy = 'Name the one that took its place, say where to get it, or remove the mention.';
    return { message: `${problem} ${remedy}`, ...place };
  }
  const fix = renamingFix(file, line, mentions, meantBy);
  return { message: `${problem} Did you mean ${quotedList(shown.map(meantBy))}?`, ...place, fix };
}
