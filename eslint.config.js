import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export const TYPED_FILES = '{api,assets,game,rules,scripts}/**/*.{ts,tsx}';

export default defineConfig(
  { ignores: ['dist/', 'data/', 'assets/baked/', '**/generated/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: [TYPED_FILES],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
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
  {
    files: ['rules/**'],
    rules: {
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
);
