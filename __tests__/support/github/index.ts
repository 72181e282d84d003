// A stand-in GitHub, and the means to run the built action against it. Nothing here needs jest.
export { installAction, prepareStep, runBundle } from './bundle.js';
export { events } from './events.js';
export { startGitHub, TOKENS } from './server.js';
