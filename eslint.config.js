import { builtinModules } from 'node:module';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { importDirections } from './scripts/importDirections.js';

const NO_NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Only src/cli imports Node.' };
const PURE = [
  {
    regex: '^(?!\\.|(zod|seedrandom(/lib/alea\\.js)?|honeycomb-grid)$)',
    message: 'The engine uses zod, seedrandom and honeycomb only.',
  },
  { regex: '\\.json$', message: 'The engine is handed its pack.' },
];
const MODEL_ONLY = {
  regex: '^(?!\\./model/|\\.\\./core/)',
  message: 'evolve holds no rule: it imports model/ and core/ only.',
};

const MODULE_STATE = ['Program', 'Program > ExportNamedDeclaration'].map((parent) => ({
  selector: `${parent} > VariableDeclaration[kind!=const]`,
  message: 'A module holds no variable. Give it an owner: a store, a class, a closure or an effect.',
}));
const WORK_AT_IMPORT = {
  selector: 'Program > [type=/Statement$/]',
  message: 'Importing a module does nothing. Export a function, and call it from an entry file or an effect.',
};
/** These are run and never imported, so they may start things. */
const ENTRIES = ['src/app/main.tsx', 'src/cli/{ironsprue,soak}.ts', 'src/**/{worker,*.worker}.ts'];

export default defineConfig(
  globalIgnores(['dist*/', 'coverage/', 'test-results/', 'playwright-report/']),
  js.configs.recommended,
  typescript.configs.strict,
  // The compiler checks the names in these.
  { files: ['*.js', 'scripts/**'], rules: { 'no-undef': 'off' } },
  // These run partly in Node and partly in a page.
  { files: ['benchmarks/**'], rules: { 'no-undef': 'off' } },
  {
    files: ['tests/**', 'e2e/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { local: { rules: { 'import-directions': importDirections } } },
    rules: {
      'local/import-directions': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
      'no-restricted-syntax': ['error', ...MODULE_STATE, WORK_AT_IMPORT],
    },
  },
  { files: ENTRIES, rules: { 'no-restricted-syntax': ['error', ...MODULE_STATE] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'global', 'require'],
      'no-restricted-imports': ['error', { patterns: [NO_NODE] }],
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    // With the language's own globals alone declared, any use of the DOM or Node is an undefined name.
    languageOptions: { parserOptions: { lib: ['es2023'] } },
    rules: {
      'no-undef': 'error',
      'no-restricted-imports': ['error', { patterns: PURE }],
      'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll Dice instead.' }],
      'no-restricted-syntax': ['error', ...MODULE_STATE, WORK_AT_IMPORT, 'ImportExpression', 'MetaProperty'],
    },
  },
  {
    files: ['src/engine/*/evolve.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [MODEL_ONLY] }] },
  },
  {
    files: ['src/{store,ui,games,app}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': { rules: reactHooks.rules } },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
