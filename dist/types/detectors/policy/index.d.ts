export { forbiddenPhrases } from './forbidden-phrases.js';
export { requiredKeys } from './required-keys.js';
export { requiredSections } from './required-sections.js';
