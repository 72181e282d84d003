export { backslashPath } from './backslash-path.js';
export { failureModes } from './failure-modes.js';
export { personalPath } from './personal-path.js';
export { prohibitions } from './prohibitions.js';
export { undeclaredDependency } from './undeclared-dependency.js';
export { unguardedDestruction } from './unguarded-destruction.js';
export { verification } from './verification.js';
