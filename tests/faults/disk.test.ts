import { afterEach, expect } from '@jest/globals';
import { Disk } from '../support/disk/disk.ts';
import { Sandbox } from '../support/process.ts';
import { embeddedTest } from '../support/suite.ts';
import { fullDisk } from './full-disk.ts';
import { onePowerCut, powerCuts } from './power-cuts.ts';

// Each scenario fails by itself unless its ledger matches the database.
const sandbox = new Sandbox();
afterEach(() => sandbox.close());

embeddedTest('a power cut loses nothing, whenever it comes', async () => {
  expect((await powerCuts(sandbox, { seed: 1, cuts: 5 })).cutWhile).toEqual({
    'just after the first start': 1,
    'after a clean stop': 1,
    importing: 1,
    checkpointing: 1,
    playing: 1,
  });
});

embeddedTest('with the syncs of the log taken out, a power cut loses what was acknowledged', async () => {
  await expect(onePowerCut(sandbox, new Disk(sandbox, { skipsLogSyncs: true }))).rejects.toMatchObject({
    actual: expect.arrayContaining([expect.stringMatching(/^lost from answers/)]),
  });
});

embeddedTest('a full disk is named, and the server waits for room or stops when told to', async () => {
  expect((await fullDisk(sandbox, { seed: 1, fills: 1 })).imports).toEqual({ whole: 0, absent: 2 });
});
