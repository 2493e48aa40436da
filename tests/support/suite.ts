import { afterAll, beforeAll, expect } from '@jest/globals';
import { dump } from './database.ts';
import { failureOf } from './player.ts';
import { startTestServer } from './server.ts';

/** One server for a whole test file. The object is filled in before the first test. */
export function useTestServer(options) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.stop?.());
  return server;
}

/** The `extensions` of a call's failure, after checking that it left every table as it was. */
export async function refusalOf({ db }, call) {
  const before = await dump(db);
  const failure = await failureOf(call());
  expect(await dump(db)).toEqual(before);
  return failure;
}
