import { namesOf, readersOf } from '../../analysis/agents.js';
import { booleanOf } from '../../analysis/fields.js';
import { idsOf } from '../by-agent.js';
import { defineDetector, TOLERATED } from '../detector.js';

export const invocable = defineDetector({
  id: 'invocable',
  detect(skill, _options, context) {
    const { fields } = skill.frontmatter;
    const [model, user] = [fields.get('disable-model-invocation'), fields.get('user-invocable')];
    if (!model || !user) return [];
    if (booleanOf(model.value) !== true || booleanOf(user.value) !== false) return [];
    const readers = readersOf(user.key, skill, context).filter(({ keys }) =>
      Object.hasOwn(keys, model.key),
    );
    if (readers.length === 0) return TOLERATED;
    const message = `\`disable-model-invocation\` bars the model and \`user-invocable\` bars the user, so nobody can invoke the skill in ${namesOf(readers)}. Remove one of them.`;
    const [line, endLine] = [
      Math.min(model.line, user.line),
      Math.max(model.endLine, user.endLine),
    ];
    return [{ message, line, endLine, identity: 'invocation', agents: idsOf(readers) }];
  },
});
