import { availableParallelism } from 'node:os';

const project = (name) => ({
  displayName: name,
  testMatch: [`<rootDir>/__tests__/${name}/**/*.test.ts`],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
});

// Jest's own runner loads src/ and rules/ afresh for each test file, which takes longer than most
// unit tests. This one loads them once for each worker.
const unit = {
  ...project('unit'),
  runner: 'jest-light-runner',
  setupFiles: ['<rootDir>/__tests__/support/load-typescript.js'],
};

const integration = {
  ...project('integration'),
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          isolatedModules: true,
          esModuleInterop: true,
          module: 'ESNext',
          target: 'ES2023',
          rootDir: '.',
        },
      },
    ],
  },
};

export default {
  projects: [unit, integration],
  // Jest would leave one core idle, which on a two-core runner doubles the time.
  maxWorkers: Math.min(availableParallelism(), 8),
  testTimeout: 120_000,
  reporters: ['default', '<rootDir>/__tests__/support/timeout-reporter.js'],
};
