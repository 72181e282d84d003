import { oncePer } from '../util/collections.js';
import { countWords } from '../util/text.js';
import type { SkillDocument } from '../skill/document.js';
import type { Skill } from '../skill/skill.js';
import { keywordRunsIn } from './language/keywords.js';
import { foldCase, hasPhrase, opensWithPhrase, phrasePattern } from './language/phrases.js';
import { descriptionLanguage, maskQuoted } from './language/prose.js';
import { sentencesOf, termsOf } from './language/terms.js';

interface DescriptionFacts {
  /** The sentences that name a situation in which the skill applies. */
  triggers: string[];
  /** The sentences that say what it does. One that does both is in both lists. */
  capabilities: string[];
  /** Runs of keywords with no sentence around them. */
  keywordRuns: string[];
  /** The distinct terms that would not fit just any skill. */
  terms: ReadonlySet<string>;
}

/** Keywords count as terms only when the body has this share of them, so stuffing gains nothing. */
const LEAST_SHARE_IN_BODY = { keywords: 0.8, list: 0.4 };
/** "Use it whenever it helps" has a cue and no situation. */
const LEAST_WORDS_OF_A_SITUATION = 4;

/** Whether the text has a slash command, such as `/review`. */
export function namesCommand(text: string): boolean {
  return / \/[a-z]/.test(text);
}

/** Chinese and Japanese often leave out the full stop before a label such as "Keywords:". */
const LABEL_AFTER_UNSPACED = /(?<=[\u3040-\u9FFF]) (?=[A-Z][a-z]{2,12}:)/;

export const descriptionFacts = oncePer((skill: Skill): DescriptionFacts => {
  const language = descriptionLanguage(skill);
  const extra = skill.frontmatter.fields.get('when_to_use')?.value;
  const sentences = sentencesOf(skill.description ?? '').flatMap((each) =>
    each.split(LABEL_AFTER_UNSPACED),
  );
  const runs = sentences.flatMap((sentence) =>
    keywordRunsIn(sentence).map((text) => ({ text, isList: isIntroducedList(sentence) })),
  );
  const withoutRuns = (text: string) =>
    runs.reduce((rest, run) => rest.replace(run.text, ' '), foldCase(text));
  const keywordsInBody = runs.flatMap(({ text, isList }) => countedKeywords(skill, text, isList));
  const isTrigger = (sentence: string) => {
    const label = sentence.slice(0, sentence.search(/[:：]/) + 1);
    const said = foldCase(
      keywordRunsIn(sentence).length > 0 ? label || withoutRuns(sentence) : sentence,
    );
    const cued = said.replace(phrasePattern('empty-trigger', language), '');
    if (!hasPhrase(cued, 'trigger', language)) return false;
    const { specific, generic } = termsOf(sentence);
    return specific.length > 0 || namesCommand(sentence) || generic >= LEAST_WORDS_OF_A_SITUATION;
  };
  const isCapability = (sentence: string) =>
    !isKeywordList(sentence) &&
    (!hasPhrase(sentence, 'trigger-only', language) || hasPhrase(sentence, 'purpose', language));
  return {
    triggers: [
      ...sentences.filter(isTrigger),
      ...(typeof extra === 'string' && extra.trim() ? [extra] : []),
    ],
    capabilities: sentences.filter(isCapability),
    keywordRuns: runs.filter(({ isList }) => !isList).map(({ text }) => text),
    terms: new Set([...termsOf(withoutRuns(skill.description ?? '')).specific, ...keywordsInBody]),
  };
});

/** The terms of a run of keywords if the body bears them out, and otherwise none. */
export function countedKeywords(skill: SkillDocument, run: string, isList = false): string[] {
  const body = foldCase(skill.body);
  const terms = termsOf(run).specific;
  const share = isList ? LEAST_SHARE_IN_BODY.list : LEAST_SHARE_IN_BODY.keywords;
  return terms.filter((term) => body.includes(term)).length >= terms.length * share ? terms : [];
}

/** "Keywords: …" or "Triggers on …", but not a sentence that is about tags or triggers. */
function isKeywordList(sentence: string): boolean {
  const colon = sentence.search(/[:：]/);
  return colon < 0
    ? opensWithPhrase(sentence.trim(), 'keyword-label')
    : hasPhrase(sentence.slice(0, colon), 'keyword-label');
}

/** A sentence that goes on, after a colon, to list phrases such as symptoms, not single words. */
function isIntroducedList(sentence: string): boolean {
  const colon = sentence.search(/[:：]/);
  const lead = sentence.slice(0, Math.max(0, colon));
  if (!hasPhrase(lead, 'grammar') || hasPhrase(lead, 'keyword-label')) return false;
  const items = sentence.slice(colon + 1).split(/[,;]/);
  return items.length > 1 && items.filter((item) => countWords(item) > 1).length * 2 > items.length;
}

/** Single quotes around a request, which often holds an apostrophe of its own. */
const SINGLE_QUOTED = /(?<![\w'’])['‘](?:[^'‘’]|\b['’]\b){2,200}['’]\B/g;

/** The description with each quotation replaced by a run of double quotes. */
export const unquotedDescription = oncePer(({ description = '' }: Skill) =>
  maskQuoted(description.replace(SINGLE_QUOTED, (span) => '"'.repeat(span.length))),
);

export function quotesRequest(skill: Skill): boolean {
  return unquotedDescription(skill).includes('"""');
}
