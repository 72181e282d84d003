export { boilerplate } from './boilerplate.js';
export { examples } from './examples.js';
export { filler } from './filler.js';
export { phrase } from './phrase.js';
export { placeholder } from './placeholder.js';
export { specifics } from './specifics.js';
