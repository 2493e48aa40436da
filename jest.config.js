export default {
  testMatch: ['<rootDir>/tests/**/*.test.ts'],
  testEnvironment: '<rootDir>/tests/support/environment.js',
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/data/'],
  testPathIgnorePatterns: process.env.SKIP_BROWSER_TESTS ? ['<rootDir>/tests/browser/'] : [],
  // Jest's default on two cores is one worker. More than two would starve the browser's clock.
  maxWorkers: 2,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  testTimeout: 120_000,
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
        },
      },
    ],
  },
};
