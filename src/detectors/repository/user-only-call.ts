import { isUserOnly } from '../../analysis/invocation.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { skillMentionsIn, type SkillMention } from '../../analysis/siblings/mentions.js';
import { skillsNamed } from '../../analysis/siblings/siblings.js';
import type { Catalogue } from '../../skill/catalogue.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { oncePer, uniqueBy } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable } from '../detector.js';
import { inEveryMarkdownFile } from '../each-file.js';

const NEAR = 200;

const hasUserOnlySkill = oncePer(({ skills }: Catalogue) => skills.some(isUserOnly));

export const userOnlyCall = defineDetector({
  id: 'user-only-call',
  detect(skill, _, { catalogue }) {
    if (!hasUserOnlySkill(catalogue)) return notApplicable('No skill is kept for the user.');
    const isRefused = ({ name }: SkillMention) => {
      const named = skillsNamed(name, catalogue);
      return (
        named.length > 0 && named.every((each) => each.path !== skill.path && isUserOnly(each))
      );
    };
    const observe = (file: MarkdownFile) => {
      const calls = skillMentionsIn(file).filter((each) => isCall(file, each) && isRefused(each));
      return uniqueBy(calls, ({ name }) => name).map(({ name, line }) => ({
        message: `${quote(name)} sets \`disable-model-invocation\`, so the agent's call to it is refused. Have the user run ${quote(`/${name}`)}, link to its SKILL.md, or remove that setting.`,
        line,
        evidence: name,
        cause: name,
      }));
    };
    return inEveryMarkdownFile(skill, observe, /skill|技能/i);
  },
});

/** Whether the agent itself is told to invoke the skill, and not to read it or to suggest it. */
function isCall({ lines }: MarkdownFile, { form, line, column }: SkillMention): boolean {
  if (form !== 'called' && form !== 'named') return false;
  const before = (lines[line - 1] ?? '').slice(Math.max(0, column - NEAR), column);
  const sentence = (before.split(/[.!?] /).at(-1) ?? '').replace(/[`*]/g, '');
  if (hasPhrase(sentence, 'not-the-agents-call')) return false;
  return form === 'called' || hasPhrase(sentence, 'skill-call');
}
