import { existsSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from '../../util/errors.js';
import { draftFromText, draftWithModel } from '../../model/behaviour/draft.js';
import { SCENARIOS_FILE } from '../../model/behaviour/scenarios.js';
import { ModelClient } from '../../model/client.js';
import { ModelFailure, orFailure } from '../../model/failure.js';
import { inFolder } from '../../util/paths.js';
import { usageMessage } from '../../report/behaviour-phrases.js';
import { contains } from '../../source/folder.js';
import type { TestSetup } from './setup.js';

/** Writes a skill's first scenarios, never over a file that is there. Gives the lines to print. */
export async function initScenarios(setup: TestSetup): Promise<string[]> {
  const { root, skills, options, displayPath } = setup;
  const [skill] = skills;
  if (!skill || skills.length > 1)
    throw new UsageError(`--init drafts for one skill, and this folder has ${skills.length}`);
  const path = inFolder(skill.folder, SCENARIOS_FILE);
  const existing = [path, path.replace(/\.yml$/, '.yaml')].find((each) =>
    existsSync(join(root, each)),
  );
  if (existing)
    throw new UsageError(`${displayPath(existing)} exists; edit it, or delete it to draft again`);
  const file = join(root, path);
  const folder = await realpath(join(root, skill.folder));
  if (existsSync(dirname(file)) && !contains(folder, await realpath(dirname(file))))
    throw new UsageError(`${displayPath(dirname(path))} is a link that leads out of the skill`);

  const [model] = options.models;
  const client = new ModelClient(options);
  const text = model ? await orFailure(draftWithModel(client, model, skill)) : draftFromText(skill);
  if (text instanceof ModelFailure)
    throw new UsageError(`${model ?? ''} drafted nothing: ${text.message}`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text, { flag: 'wx' });
  const drafted = `Drafted ${displayPath(path)}`;
  return model
    ? [`${drafted} with ${model}. Check each scenario.`, usageMessage(client.usage)]
    : [`${drafted}. Fill in its prompts; with --model, a model drafts them.`];
}
