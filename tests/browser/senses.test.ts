import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';

const server = useGameServer();

test('sound waits for a gesture, music starts off, and volumes and the mute are remembered', async () => {
  const page = await openGame(server, { path: '/settings' });
  const music = page.getByRole('slider', { name: 'Music' });
  expect(await music.inputValue()).toBe('0');
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => name.includes('mixer'))).toEqual([]);

  await Promise.all([page.waitForResponse(/mixer/), music.press('ArrowRight')]);
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Turn sound on' }).waitFor();
  expect(await music.inputValue()).toBe('10');
  expect(await page.getByRole('slider', { name: 'Sound effects' }).inputValue()).toBe('60');
  expect(page.problems).toEqual([]);
});

test('the scenery stops and starts as soon as the system changes its mind about motion', async () => {
  const page = await openGame(server, { viewport: { width: 800, height: 450 }, isWatched: true });
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await page.waitForLoadState('networkidle');
  const moves = () =>
    page.locator('#world canvas').evaluate(async (canvas) => {
      const afterFrames = async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      };
      return (await afterFrames()) !== (await afterFrames());
    });
  expect(await moves()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moves()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await moves()).toBe(true);
});
