import { oncePer } from '../../collections.js';
import type { Skill } from '../../skill/skill.js';
import { notAssessed } from '../detector.js';
import { foldCase, hasPhrase, phrasePattern } from '../wording/phrases.js';
import { descriptionLanguage } from '../wording/prose.js';
import { countWords, sentencesOf, termsOf } from '../wording/terms.js';

export const NO_DESCRIPTION = notAssessed('There is no description to read.');

export interface DescriptionFacts {
  /** The sentences that say when the skill applies, in more than form. */
  triggers: string[];
  /** The sentences that say what it does. One that does both is in both lists. */
  capabilities: string[];
  /** Runs of keywords with no sentence around them. They count for nothing else. */
  keywordRuns: string[];
  /** The distinct terms that would not fit just any skill. */
  terms: Set<string>;
}

const SHORTEST_RUN = 8;
const MOST_GRAMMAR_IN_A_RUN = 0.1;

export const descriptionFacts = oncePer((skill: Skill): DescriptionFacts => {
  const language = descriptionLanguage(skill);
  const extra = skill.frontmatter.fields.get('when_to_use')?.value;
  const sentences = sentencesOf(skill.description ?? '');
  const meaningful = (sentence: string) =>
    foldCase(sentence).replace(phrasePattern('empty-trigger', language), '');
  const isTrigger = (sentence: string) =>
    hasPhrase(meaningful(sentence), 'trigger', language) &&
    (sentences.length === 1 ||
      termsOf(sentence).specific.length > 0 ||
      termsOf(sentence).generic > 3);
  const keywordRuns = sentences.filter(isKeywordRun);
  const said = sentences.filter((sentence) => !keywordRuns.includes(sentence));
  // "Triggers: a, b, c" is a run of keywords, and also a way to say when.
  const listed = keywordRuns.filter((run) =>
    isTrigger(run.slice(0, run.search(/[:：]/) + 1) + ' list of words'),
  );
  return {
    triggers: [
      ...said.filter(isTrigger),
      ...listed,
      ...(typeof extra === 'string' && extra.trim() ? [extra] : []),
    ],
    capabilities: said.filter(
      (sentence) =>
        !hasPhrase(sentence, 'trigger-only', language) || hasPhrase(sentence, 'purpose', language),
    ),
    keywordRuns,
    terms: new Set(said.flatMap((sentence) => termsOf(sentence).specific)),
  };
});

/** Whether only a person starts the skill, so that no agent ever chooses it by its description. */
export function isUserOnly({ frontmatter, files }: Skill): boolean {
  const disabled = frontmatter.fields.get('disable-model-invocation')?.source ?? '';
  const policy =
    files.find(({ relativePath }) => relativePath === 'agents/openai.yaml')?.text ?? '';
  return (
    /^["']?(?:true|yes|on|1)\b/i.test(disabled) ||
    /^ {1,8}allow_implicit_invocation: false/m.test(policy)
  );
}

function isKeywordRun(sentence: string): boolean {
  const words = countWords(sentence);
  if (words < SHORTEST_RUN || /["“「\u3040-\u9FFF]/.test(sentence)) return false;
  const { specific, generic } = termsOf(sentence);
  const hasGrammar = /\b(?:and|or|the|an?|to|for|with|of|from|in|into)\b/i.test(sentence);
  const repeats = specific.length - new Set(specific).size;
  return (
    (!hasGrammar && words - specific.length - generic <= words * MOST_GRAMMAR_IN_A_RUN + 2) ||
    repeats > words / 2
  );
}
