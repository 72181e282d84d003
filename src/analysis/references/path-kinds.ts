import * as z from 'zod';
import { once } from '../../util/collections.js';
import { loadRules } from '../../rules.js';

const expressions = z.array(z.string()).transform((each) => `(?:${each.join('|')})`);

export const pathsSchema = z.strictObject({
  version: z.literal(1),
  editionFolders: expressions,
  notForTheAgent: z.strictObject({ files: expressions, folders: expressions }),
  testFolders: expressions,
  records: expressions,
  samples: expressions,
  authorsNotes: expressions,
  usualFolders: expressions,
  commonFolders: expressions,
  projectFolders: expressions,
  projectFileNames: expressions,
  needsNoMention: expressions,
  maintenanceScripts: expressions,
  skillsAboutSkills: expressions,
  systemFolders: expressions,
  ownMachine: expressions,
  commonNames: expressions,
  manifestFolders: z.array(z.string()),
  pluginParts: z.array(z.string()),
  projectFiles: z.array(z.string()),
  cues: z.strictObject({
    follow: expressions,
    read: expressions,
    run: expressions,
    interpreter: expressions,
  }),
  interpreters: expressions,
});

export const pathRules = once(() => loadRules('paths', pathsSchema).data);

/** A test of a path or a name, by an expression that is made from the rules on first use. */
function testBy(source: (rules: z.output<typeof pathsSchema>) => string, flags = 'i') {
  const pattern = once(() => new RegExp(source(pathRules()), flags));
  return (path: string) => pattern().test(path);
}

export const isEditionFolder = testBy(({ editionFolders }) => `^${editionFolders}$`);
export const isUsualFolder = testBy(({ usualFolders }) => `^${usualFolders}$`);
export const isCommonFolder = testBy(
  ({ usualFolders, commonFolders }) => `^(?:${usualFolders}|${commonFolders})$`,
);
export const isProjectFolder = testBy(({ projectFolders }) => `^${projectFolders}$`);
export const isSystemFolder = testBy(({ systemFolders }) => `^${systemFolders}$`);
export const isProjectFileName = testBy(({ projectFileNames }) => `^${projectFileNames}$`);
export const isCommonName = testBy(({ commonNames }) => `(?:^|/)${commonNames}(?:\\.\\w+)?$`);
export const isInterpreter = testBy(({ interpreters }) => `(?:^|/)${interpreters}$`, '');
export const isInTests = testBy(({ testFolders }) => `(?:^|/)${testFolders}/`);
export const isRecord = testBy(({ records }) => `(?:^|/)${records}`);
export const isAboutSkills = testBy(({ skillsAboutSkills }) => skillsAboutSkills);
export const isOnOwnMachine = testBy(({ ownMachine }) => ownMachine);
export const needsNoMention = testBy((rules) => rules.needsNoMention);

const asWord = (words: string) => `(?:^|[/._-])${words}(?:[/._-]|$)`;
export const isSample = testBy(({ samples }) => asWord(samples));
export const isMaintenanceScript = testBy(({ maintenanceScripts }) => asWord(maintenanceScripts));

const isForOthers = testBy(
  ({ notForTheAgent: { files, folders } }) => `(?:^|/)(?:${files}[^/]{0,20}$|${folders}/)`,
);

export function isForTheAgent(relativePath: string): boolean {
  return !isForOthers(relativePath);
}

const startsAsNote = testBy(({ authorsNotes }) => `^${authorsNotes}`);

/** Capitals mark a file for people too, as in `DESIGN.md`. */
export function isAuthorsNote(relativePath: string): boolean {
  return startsAsNote(relativePath) || /^(?!SKILL\.)[A-Z_-]+\.md$/.test(relativePath);
}

/** The words that send an agent to a file. `run` and `interpreter` match at the end of a text. */
export const cuePatterns = once(() => {
  const { cues, interpreters } = pathRules();
  return {
    follow: new RegExp(cues.follow, 'i'),
    read: new RegExp(cues.read, 'i'),
    run: new RegExp(`${cues.run}$`, 'i'),
    interpreter: new RegExp(`${cues.interpreter.replace('{interpreter}', interpreters)}$`),
  };
});
