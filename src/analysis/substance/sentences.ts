import type { CodeBlock, Outline, Passage, Section } from '../../skill/markdown/outline.js';
import { oncePer } from '../../util/collections.js';
import { hasPhrase } from '../language/phrases.js';
import { sentencesOf } from '../language/terms.js';
import { wordsIn } from '../lines.js';
import { scale, SHAPES, type SubstanceModel } from './model.js';
import { wordReader } from './words.js';

/** A sentence, heading, table row or code block, measured for the model. */
export interface MeasuredSentence {
  source: Passage | CodeBlock;
  /** The same for a sentence that is repeated. */
  key: string;
  words: number;
  /** How many different things it names: its terms and code spans, some of which count for less. */
  evidence: number;
  /** Its terms, everyday words and code spans: all that can earn credit. */
  credited: string[];
  /** It may be part of a pitfall, an example or a pointer, and so never counts as filler. */
  isProtected: boolean;
  /** The value of each of `SHAPES`. */
  shape: number[];
  /** Its writing words, each once, as places among the model's features. */
  features: number[];
  /** The value of each of those. */
  wordValue: number;
}

const CODE_SPAN = /`[^`]+`/g;
/** Stands for a code span, so that nothing in one is read as prose. */
const SPAN_MARK = '\uFFFC';
/** One plain word in backticks, which may be no more than emphasis. */
const BARE_SPAN = /^`[a-z]+`$/;
/** Four or more single words between commas, with at most a label: "Keywords: pdf, excel, …". */
const KEYWORD_LIST = /^(?:\w+: )?(?:\w+, ){3,}\w+\.?$/;
const MOST_SPANS = 3;
const CODE_SAMPLE = 240;
/** Added to a sentence's length, so that one word is not taken for the whole of a short one. */
const SMOOTHING_WORDS = 4;

/** `subject` is the skill's name, whose words a template repeats without saying anything. */
export function measureSentences(
  { passages, codeBlocks, links }: Outline,
  model: SubstanceModel,
  subject: string,
): MeasuredSentence[] {
  const read = wordReader(model);
  const ownName = new Set(read(subject.toLowerCase()).flatMap(({ terms }) => terms));
  const linkLines = new Set(links.map(({ line }) => line));

  function measure(source: Passage | CodeBlock, text: string, spans: string[]): MeasuredSentence {
    const terms = new Set<string>();
    const features: number[] = [];
    const plainTerms = new Set<string>();
    let [words, generic, hasCue] = [spans.length, 0, false];
    for (const word of read(text)) {
      words += word.length;
      generic += word.generic;
      hasCue ||= word.isCue;
      if (word.plainTerm) plainTerms.add(word.plainTerm);
      if (word.feature !== undefined && !features.includes(word.feature))
        features.push(word.feature);
      for (const term of word.terms) if (!ownName.has(term)) terms.add(term);
    }
    const isCode = 'code' in source;
    const size = words + SMOOTHING_WORDS;
    const marks = isCode ? '' : text;
    const has = (pattern: RegExp) => Number(pattern.test(marks));
    const numbers = has(/(?<![a-z\d])\d/);
    const code = isCode ? text : spans.join(' ');
    const values: Record<(typeof SHAPES)[number], number> = {
      base: 1,
      length: isCode ? 0 : Math.log(Math.min(size, 40) / 12),
      'term-share': isCode ? 0 : (2 * terms.size) / size,
      'generic-share': isCode ? 0 : (2 * generic) / size,
      'code-spans': Math.sqrt(Math.min(spans.length, MOST_SPANS)),
      flags: Number(/[ `]--[a-z]/.test(code)),
      paths: Number(/[\w.~]\/[\w.]/.test(code)),
      numbers,
      percent: has(/\d%/),
      blank: has(/\[[a-z]{2}/),
      ampersand: has(/ & /),
      quotes: has(/["“「]/),
      brackets: has(/[(（]/),
      semicolon: has(/[;；]/),
      colon: has(/[:：]/),
      dash: has(/[—–]| --? /),
      commas: has(/[,，、][^,，、]{1,25}[,，、]/),
      question: has(/[?？]$/),
      'full-stop': has(/[.。]$/),
      heading: Number(!isCode && source.kind === 'heading'),
      'list-item': Number(!isCode && source.item?.ordered === false),
      'numbered-item': Number(!isCode && source.item?.ordered === true),
      'table-row': Number(!isCode && source.kind.startsWith('table')),
      'code-block': Number(isCode),
    };
    const isNumberedHeading = values.heading === 1 && numbers === 1;
    const isExact = (hasCue || (numbers === 1 && !isNumberedHeading)) && terms.size > 0;
    const named = KEYWORD_LIST.test(marks) ? [] : [...terms, ...new Set(spans)];
    const slight = named.filter((each) => BARE_SPAN.test(each) || /^\d/.test(each)).length;
    // Sentences that differ only in their code spans share the credit for them.
    const frames = spans.slice(0, MOST_SPANS).map((_, index) => `${index} ${text}`);
    return {
      source,
      key: text + spans.join(''),
      words,
      evidence: named.length - slight * (1 - scale().slightEvidence),
      credited: [...terms, ...plainTerms, ...frames],
      isProtected: isCode || spans.length > 0 || isExact,
      shape: Object.values(values),
      features: isCode ? [] : features,
      wordValue: 2 / Math.sqrt(size),
    };
  }

  function measurePassage(passage: Passage): MeasuredSentence[] {
    const text = normalised(passage.text);
    const spans = (text.match(CODE_SPAN) ?? []).reverse();
    const sentences = sentencesOf(text.replace(CODE_SPAN, SPAN_MARK)).map((sentence) => {
      const count = spans.length > 0 ? sentence.split(SPAN_MARK).length - 1 : 0;
      return measure(passage, sentence.trim(), spans.splice(spans.length - count));
    });
    // A pitfall's cause or remedy is often the sentence beside the one that has the cue.
    const cued = sentences.filter(({ isProtected }) => isProtected);
    const isCued = wordsIn(cued) >= scale().cuedShare * wordsIn(sentences);
    // The words around a link say when to follow it, and are all that a router has.
    const hasLink = Array.from(
      { length: passage.endLine - passage.line + 1 },
      (_, offset) => passage.line + offset,
    ).some((line) => linkLines.has(line));
    if (isCued || hasLink || isForCases(passage.section))
      for (const sentence of sentences) sentence.isProtected = true;
    return sentences;
  }

  return [
    ...passages.flatMap(measurePassage),
    ...codeBlocks.map((block) => measure(block, normalised(block.code.slice(0, CODE_SAMPLE)), [])),
  ].filter(({ words }) => words > 0);
}

export function isKeywordList({ key }: MeasuredSentence): boolean {
  return KEYWORD_LIST.test(key);
}

/** Whether a section is headed, or is under one headed, as pitfalls or examples. */
export const isForCases: (section: Section) => boolean = oncePer(
  ({ title, depth, parent }: Section) =>
    depth > 1 &&
    (hasPhrase(title, 'pitfall-heading') ||
      hasPhrase(title, 'example-heading') ||
      (parent !== undefined && isForCases(parent))),
);

/** The same however the text is wrapped. Unspaced scripts wrap without a space. */
function normalised(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/\s{2,}|\n/g, ' ')
    .replace(/(?<=[\u3001-\u9FFF\uFF00-\uFFEF]) (?=[\u3001-\u9FFF\uFF00-\uFFEF])/g, '')
    .replaceAll('’', "'");
}
