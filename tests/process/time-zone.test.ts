import { afterEach, expect, test } from '@jest/globals';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { ask } from '../support/teacher-world.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

test("TZ is the school's zone until an admin chooses one, and only UTC gives way to a browser", async () => {
  const settings = { ...(await sandbox.seededDatabase()), ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD };
  async function zonesWith(TZ, ...mutations) {
    const server = await sandbox.serve({ ...settings, TZ });
    const admin = new TestPlayer(server);
    await admin.login('Head');
    const zones = [await ask(admin, '{ schoolPolicy { timeZone } }')];
    for (const mutation of mutations) zones.push(await ask(admin, `mutation { ${mutation} { timeZone } }`));
    await server.stop('SIGTERM');
    return zones.map(({ timeZone }) => timeZone);
  }
  const [tokyo, lima] = ['Asia/Tokyo', 'America/Lima'].map((zone) => `offerTimeZone(timeZone: "${zone}")`);
  expect(await zonesWith('Europe/Madrid', tokyo)).toEqual(['Europe/Madrid', 'Europe/Madrid']);
  expect(await zonesWith('UTC', tokyo, lima)).toEqual(['UTC', 'Asia/Tokyo', 'Asia/Tokyo']);
  const chosen = 'updateSchoolPolicy(input: { timeZone: "America/Lima" })';
  expect(await zonesWith('Europe/Madrid', chosen)).toEqual(['Asia/Tokyo', 'America/Lima']);
});
