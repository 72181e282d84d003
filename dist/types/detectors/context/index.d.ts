export { bodySize } from './body-size.js';
export { inlineBulk } from './inline-bulk.js';
export { missingFile } from './missing-file.js';
export { repeatedParagraph } from './repeated-paragraph.js';
export { repetition } from './repetition.js';
export { unexplainedReference } from './unexplained-reference.js';
export { unreachedDocument } from './unreached-document.js';
