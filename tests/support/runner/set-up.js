// Runs once in each of Jest's workers, which keep their modules from one test file to the next.
import { register } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { SHORT_RUN } from './flags.js';

const LONGEST_TEST_MS = 400_000;

// As the command does. Jest's own value makes graphql check on every type test whether it has been loaded twice.
process.env.NODE_ENV = 'production';
setFlagsFromString(SHORT_RUN);
process.setSourceMapsEnabled(true);
register('./typescript.js', import.meta.url);

// The runner has no time limit of its own, so a test that hangs would hold up the whole run.
let seen;
setInterval(() => {
  const { testPath, currentTestName } = globalThis.expect.getState();
  const running = `"${currentTestName}" in ${testPath}`;
  if (running === seen) throw new Error(`${running} did not end.`);
  seen = running;
}, LONGEST_TEST_MS).unref();
