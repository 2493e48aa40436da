import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { button, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { pause } from '../support/lessons.ts';
import { live, raidOf } from '../support/rooms.ts';

const server = useGameServer();

test('a pupil is invited out of a battle, and back from the Menu, with a stream or without', async () => {
  const group = await classOf(server, { pupils: 1 });
  const [pupil] = group.pupils;
  const host = () => raidOf(server, { host: group.teacher, classId: group.id, players: 0 });
  const { id } = await pupil.startBattle({ clientId: null });
  const page = await openGame(server, { cookie: pupil.cookie, path: `/battle?id=${id}` });
  const polls = [];
  page.on('request', (request) => /query News/.test(request.postData()) && polls.push(request));
  const strip = page.getByRole('region', { name: 'Invitation' });
  const focused = () => page.evaluate(() => document.activeElement.outerHTML);
  await page.getByRole('button', { name: /^Cast/ }).waitFor();

  const before = await focused();
  const first = await host();
  await strip.waitFor();
  await page.locator('#announcer').getByText('Your class is on a raid!').waitFor();
  expect(await focused()).toBe(before);
  const [above, below] = [await strip.boundingBox(), await page.locator('#screen').boundingBox()];
  expect(below.y).toBeGreaterThanOrEqual(Math.floor(above.y + above.height));
  await button(strip, 'Not now').press('Escape');
  await strip.waitFor({ state: 'detached' });
  expect(await focused()).toBe(before);
  await live(group.teacher, 'EndRoom', { roomId: first.id });

  const raid = await host();
  const stopped = page.waitForResponse((response) => /"PAUSE"/.test(response.request().postData()));
  await button(strip, 'Join').press('Enter');
  await page.waitForURL(`/raid/${raid.id}`);
  await stopped;
  const [{ scroll }] = await server.db.query('SELECT scroll FROM battles WHERE id = $1', [id]);
  expect(scroll).toMatchObject({ runningSince: null, interrupted: false });

  // From here on, a proxy holds every stream back.
  await page.route(
    '/graphql',
    (route) => route.request().headers().accept === 'text/event-stream' || route.continue(),
  );
  await page.goto('/');
  const wayBack = { name: /^Back to the raid/ };
  await page.getByRole('button', wayBack).waitFor();
  await pause(group);
  const cover = page.getByRole('dialog', { name: 'The class is paused' });
  await cover.waitFor();
  expect(polls.length).toBeGreaterThan(0);
  await cover.getByRole('button', wayBack).click();
  await page.waitForURL(`/raid/${raid.id}`);
  await cover.waitFor({ state: 'detached' });
  expect(await page.getByText('Reconnecting').count()).toBe(0);
  expect(page.problems).toEqual([]);
});
