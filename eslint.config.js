import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import typescript from 'typescript-eslint';

// Lowest first. A module may import from its own tier and from those before it.
const tiers = [
  ['skill'],
  ['detectors'],
  ['rubric'],
  ['config'],
  ['report', 'model', 'source'],
  ['review', 'github'],
  ['cli', 'action', 'index'],
];

const toolkit = { group: ['@actions/*'], message: 'Only src/action.ts knows the runner.' };

const importsRunOneWay = tiers.map((tier, index) => {
  const above = tiers.slice(index + 1).flat();
  const upward = {
    regex: `^(\\.\\./)+(${above.join('|')})(/|\\.js$)`,
    message: 'Imports run one way: see docs/contributing.md.',
  };
  return {
    files: tier.flatMap((name) => [`src/${name}/**`, `src/${name}.ts`]),
    ignores: ['src/action.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: above.length ? [toolkit, upward] : [toolkit] },
      ],
    },
  };
});

export default typescript.config(
  { ignores: ['dist/', 'coverage/', '__tests__/fixtures/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  regexp.configs['flat/recommended'],
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // A fork's file reaches these expressions, so none may take more than linear time.
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  importsRunOneWay,
);
