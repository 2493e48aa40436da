export default {
  // Jest's own runner loads the server's libraries again for every file, which took most of a test's time.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/tests/support/runner/set-up.js'],
  testSequencer: '<rootDir>/tests/support/runner/sequencer.js',
  testMatch: ['<rootDir>/tests/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/data/'],
  testPathIgnorePatterns: process.env.SKIP_BROWSER_TESTS ? ['<rootDir>/tests/browser/'] : [],
  // Jest's default on two cores is one worker. More than two would starve the browser's clock.
  maxWorkers: 2,
};
