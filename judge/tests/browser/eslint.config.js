// scripts/lint runs ESLint from the top of the source tree, so paths start there.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: {ecmaVersion: 2022, globals: globals.browser},
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', {code: 100}],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'semi': 'error',
      // Users' text must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({property})),
      ],
    },
  },
  {files: ['judge/tests/**'], languageOptions: {globals: globals.node}},
];
