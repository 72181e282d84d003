import { quote } from '../../util/text.js';
import { defineDetector, NO_DESCRIPTION, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { checksOf } from '../../analysis/guidance/checks.js';
import { hasPhrase, matchPhrases } from '../../analysis/language/phrases.js';
import { bodyLanguage } from '../../analysis/language/prose.js';

export const fixAndRepeat = defineDetector({
  id: 'fix-and-repeat',
  detect(skill) {
    if (!skill.description) return NO_DESCRIPTION;
    const language = bodyLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const [task] = matchPhrases(skill.description, 'exacting-task', language);
    if (!task) return notApplicable('The description names no task where errors are costly.');
    const hasCheck = checksOf(skill).length > 0;
    if (hasCheck && hasPhrase(skill.body, 'repeat-until', language)) return [];
    const phrase = quote(task.text);
    const lack = hasCheck
      ? 'nothing says to repeat a check until it passes'
      : 'nothing checks the result';
    const message = `The task (${phrase}) has to come out right, and ${lack}. Add a loop: run, validate, fix, repeat.`;
    return [{ message, values: { phrase } }];
  },
});
