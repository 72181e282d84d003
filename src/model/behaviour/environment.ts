import { competitorsOf } from '../../analysis/competitors.js';
import { maskCredentials } from '../../rubric/redact.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
import { nameOf } from '../../util/paths.js';
import type { Skill } from '../../skill/skill.js';
import { compareText, head, truncate } from '../../util/text.js';
import type { Request } from '../exchange.js';
import { behaviourWording, paragraphs, protocol } from '../prompts.js';
import { bundledText } from './files.js';
import { isEvaluationFile } from './import.js';
import { isUserOnly } from '../../analysis/invocation.js';
import { uniqueBy } from '../../util/collections.js';

/** Most agents cut a description to this length when they list their skills. */
const LONGEST_DESCRIPTION = 1024;
/** Folders that the agent must not read: they hold the expected answers and earlier results. */
const HIDDEN = /^(?:evals|\.skill-scorecard)\//;
const SKILL_FOLDER = /^(?:\{baseDir\}|\$\{\w+_SKILL_DIR\})\//;

/** All that an agent can see and reach in a run. */
export interface AgentEnvironment {
  system: string;
  tools: Request['tools'];
  /** The skill under test. Absent in a run without it. */
  name: string | undefined;
  /** Only a user can invoke it, so it is loaded from the start and activation is not observed. */
  isPreloaded: boolean;
  neighbours: string[];
  instructions: string;
  read(path: string): string | undefined;
}

export function environmentsOf(
  skill: Skill,
  catalogue: Catalogue,
): Record<'with' | 'without', AgentEnvironment> {
  const wording = behaviourWording();
  const { limits } = protocol();
  const neighbours = neighboursOf(skill, catalogue);
  const files = skill.files.filter(
    (file) => file.text !== undefined && !HIDDEN.test(file.relativePath) && !isEvaluationFile(file),
  );
  const listed = files.slice(0, limits.files).map(({ relativePath }) => relativePath);
  const instructions = maskCredentials(
    paragraphs(skill.body.trim(), listed.length > 0 && `Files of this skill: ${listed.join(', ')}`),
  );
  const environment = (isPresent: boolean): AgentEnvironment => {
    const isPreloaded = isPresent && isUserOnly(skill);
    const offered = isPresent && !isPreloaded ? [skill, ...neighbours] : neighbours;
    return {
      system: paragraphs(
        wording.agent,
        offered.length > 0 && `${wording.catalogue}\n${listingOf(offered)}`,
        isPreloaded && paragraphs(wording.invoked, instructions),
      ),
      tools: isPresent || offered.length > 0 ? toolsOf(wording.tools) : undefined,
      name: isPresent ? skillName(skill) : undefined,
      isPreloaded,
      neighbours: neighbours.map(skillName),
      instructions,
      read(path) {
        const text = bundledText({ files }, path.replace(SKILL_FOLDER, ''));
        return text === undefined ? text : cutToSize(maskCredentials(text));
      },
    };
  };
  return { with: environment(true), without: environment(false) };
}

export function cutToSize(text: string): string {
  const kept = head(text, protocol().limits.fileCharacters);
  return kept === text ? text : `${kept}\n[The rest of the file is cut.]`;
}

export function skillName({ name, folder }: SkillDocument): string {
  return name ?? (nameOf(folder) || 'skill');
}

/** The other skills to offer the agent, with those that compete for the same requests first. */
function neighboursOf(skill: Skill, catalogue: Catalogue): SkillDocument[] {
  const competitors = new Set(competitorsOf(skill, catalogue).map(({ path }) => path));
  const first = catalogue.skills.filter(({ path }) => competitors.has(path));
  const offered = [...first, ...catalogue.skills].filter(
    (other) =>
      other.description !== undefined &&
      !isUserOnly(other) &&
      skillName(other) !== skillName(skill),
  );
  return uniqueBy(offered, skillName).slice(0, protocol().limits.neighbours);
}

/** In the order of their names, which gives the skill under test no favoured place. */
function listingOf(skills: readonly SkillDocument[]): string {
  const lines = skills.map(
    (each) => `- ${skillName(each)}: ${truncate(each.description ?? '', LONGEST_DESCRIPTION)}`,
  );
  return maskCredentials(lines.sort(compareText).join('\n'));
}

function toolsOf({ load, read }: { load: string; read: string }): Request['tools'] {
  const schemaWith = (key: string) => ({
    type: 'object',
    properties: { [key]: { type: 'string' } },
    required: [key],
    additionalProperties: false,
  });
  return {
    load_skill: { description: load, input: schemaWith('name') },
    read_file: { description: read, input: schemaWith('path') },
  };
}
