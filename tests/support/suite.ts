import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { dump } from './database.ts';
import { failureOf } from './player.ts';
import { startTestServer } from './server.ts';

/** For what needs a server, or requests that overlap: the embedded database has one connection. */
export const postgresTest = process.env.TEST_DATABASE_URL ? test : test.skip;
export const embeddedTest = process.env.TEST_DATABASE_URL ? test.skip : test;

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
