export { fileReadable } from './file-readable.js';
