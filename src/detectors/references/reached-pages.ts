import { isSentTo } from '../../analysis/references/documents.js';
import { inCheckedFiles } from '../each-file.js';

/** Like `inCheckedFiles`, without the pages that no agent is sent to, whose paths mislead nobody. */
export const inReachedPages: typeof inCheckedFiles = (skill, observe, containing) =>
  inCheckedFiles(skill, (file) => (isSentTo(skill, file.path) ? observe(file) : []), containing);
