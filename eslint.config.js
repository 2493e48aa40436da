import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map(([regex, message]) => ({ regex, message })) }],
});
const NO_API = ['(^|/)api/', 'The game and the API share only the schema.'];
const NO_GAME = ['(^|/)game/', 'The game and the API share only the schema.'];
const NO_SIBLING_SCENE = ['^\\.\\./[^.]', 'Scenes never import each other.'];
const NO_PHASER = ['^phaser$', 'Only scenes and the stage hold Phaser.'];

export default defineConfig(
  { ignores: ['dist/', 'data/', 'assets/baked/', '**/generated/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['{api,assets,game,rules,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'No mutable module state.',
        },
      ],
    },
  },
  {
    files: ['rules/**'],
    rules: {
      ...forbid(['^[^.]|(^|/)(api|game|assets)/', 'Rules import only rules.']),
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'process',
          'Buffer',
          'window',
          'document',
          'performance',
          'crypto',
          'setTimeout',
          'fetch',
        ],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['api/**'], rules: forbid(NO_GAME) },
  {
    files: ['api/**/resolvers.ts'],
    rules: forbid(NO_GAME, ['(^|/)entities/|^typeorm$', 'Resolvers call use cases and return views.']),
  },
  { files: ['game/**'], rules: forbid(NO_API) },
  {
    files: ['game/**'],
    ignores: ['game/text/notation.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...[
          'toLocaleString',
          'toLocaleDateString',
          'toLocaleTimeString',
          'NumberFormat',
          'DateTimeFormat',
        ].map((property) => ({ property, message: 'Write numbers and dates with useNotation().' })),
      ],
    },
  },
  { files: ['game/{ui,net,text}/**'], rules: forbid(NO_API, NO_PHASER) },
  { files: ['game/scenes/*/*'], rules: forbid(NO_API, NO_SIBLING_SCENE, NO_PHASER) },
  { files: ['game/scenes/*/*scene.{ts,tsx}'], rules: forbid(NO_API, NO_SIBLING_SCENE) },
);
