import { expect, test } from '@jest/globals';
import { keepSound, prepareSounds } from '../../api/features/content/index.ts';
import { RESUME_DELAY_MS } from '../../rules/lessons/pauses.ts';
import { MAX_SOUND_BYTES } from '../../rules/questions/sound.ts';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { editorIn } from '../support/editor-screens.ts';
import { classOf } from '../support/classroom.ts';
import { pause, resume } from '../support/lessons.ts';
import { askAbout, soundFile, storedTone, wavTone } from '../support/sounds.ts';
import { ask } from '../support/teacher-world.ts';

const server = useGameServer();

const newSubject = (teacher) =>
  ask(teacher, 'mutation { createSubject(name: "Listening", language: "en", inFreePlay: true) { id } }');

/** A pupil's page before they press Resume, with the page's players in `window.players` and its gains in `window.gains`. */
async function beforeListening(hertz) {
  const lesson = await classOf(server, { pupils: ['Pupil ' + hertz] });
  const [pupil] = lesson.pupils;
  const { id: subjectId } = await newSubject(lesson.teacher);
  await askAbout(lesson.teacher, { subjectId, soundId: await storedTone(server, hertz, 100) });
  await pupil.startBattle({ subjectIds: [subjectId] });
  const page = await openGame(server, { cookie: pupil.cookie, path: '/healthz' });
  await page.addInitScript(() => {
    localStorage.setItem('speed-mages.volume.music', '50');
    Object.assign(window, { players: [], gains: [] });
    window.Audio = new Proxy(Audio, { construct: (Made) => (players.push(new Made()), players.at(-1)) });
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (gain, at, ease) {
      if (ease === 0.01) gains.push(gain);
      return setTargetAtTime.call(this, gain, at, ease);
    };
  });
  await page.goto('/battle');
  const playing = () => page.evaluate(() => players.filter(({ paused }) => !paused).length);
  return { lesson, page, playing, scroll: new BattlePage(page, server).scroll };
}

test('each format is still the same tone without its tags, and plays to its end', async () => {
  const sounds = await prepareSounds([
    ...['tone.mp3', 'tone.m4a', 'tone.ogg', 'tone.opus'].map(soundFile),
    wavTone(2),
  ]);
  const page = await openGame(server, { path: '/healthz' });
  await page.keyboard.press('a');
  for (const sound of sounds) await keepSound(server.db.manager, sound);
  const heard = await page.evaluate(
    (ids) =>
      Promise.all(
        ids.map(async (id) => {
          const audio = Object.assign(new Audio(`/sounds/${id}`), { currentTime: 1.5 });
          await new Promise((onended, onerror) =>
            Object.assign(audio, { onended, onerror }).play().catch(onerror),
          );
          const bytes = await (await fetch(audio.src)).arrayBuffer();
          const decoded = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes);
          const second = decoded.getChannelData(0).subarray(24_000, 72_000);
          const hertz = second.filter((level, n) => level > 0 && second[n - 1] <= 0).length;
          return [Math.round(10 * audio.duration) / 10, Math.round(hertz / 10) * 10];
        }),
      ),
    sounds.map(({ id }) => id),
  );
  expect(heard).toEqual(sounds.map(() => [2, 440]));
  expect(page.problems).toEqual([]);
});

test('a sound waits for its button, obeys the keys, ducks the music and stops with the scroll', async () => {
  const { lesson, page, playing, scroll } = await beforeListening(440);
  await press(page, 'Resume');
  const place = scroll.getByRole('slider', { name: 'Place in the sound' });
  await scroll.getByText('0:00 / 1:40').waitFor();
  expect([await playing(), await page.getByText('A cat purrs').count()]).toEqual([0, 0]);

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await place.press(key);
  await scroll.getByText('0:10 / 1:40').waitFor();
  expect(await place.getAttribute('aria-valuetext')).toBe('Second 10 of 100');
  await page.waitForFunction(() => gains.length > 0);
  const music = await page.evaluate(() => gains.at(-1));
  await button(scroll, 'Listen').press('Enter');
  await page.waitForFunction(() => players.at(-1).currentTime > 10.2);
  expect(await page.evaluate(() => gains.at(-1))).toBeLessThan(music / 10);

  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  expect([await playing(), await page.evaluate(() => gains.at(-1))]).toEqual([0, music]);
  await press(page, 'Resume');
  await page.waitForFunction(() => players.at(-1).currentTime > 10 && players.at(-1).paused);
  await press(scroll, 'Listen from the start');
  await page.waitForFunction(() => players.at(-1).currentTime < 10 && !players.at(-1).paused);

  await pause(lesson);
  server.clock.advance(1_000);
  await place.waitFor({ state: 'detached' });
  expect(await playing()).toBe(0);
  await resume(lesson);
  server.clock.advance(RESUME_DELAY_MS);
  await press(scroll, 'Listen');
  await page.keyboard.type('dog\n');
  await scroll.getByText('A cat purrs').waitFor();
  expect(await playing()).toBe(0);
  await press(scroll, 'Listen');
  await button(scroll, 'Pause the sound').waitFor();
  expect(page.problems).toEqual([]);
});

test('a sound that does not come says so and can be tried again, unlike one that the browser lacks', async () => {
  const { page, scroll } = await beforeListening(450);
  await page.route('**/sounds/*', (route) => route.abort());
  await press(page, 'Resume');
  await scroll.getByRole('alert').getByText('The sound could not be loaded').waitFor();
  await page.unrouteAll();
  await page.route('**/sounds/*', (route) =>
    route.fulfill({ contentType: 'audio/x-ms-wma', body: 'unknown' }),
  );
  await press(scroll, 'Listen');
  await scroll.getByRole('alert').getByText('This browser cannot play the sound').waitFor();
  await page.unrouteAll();
  await press(scroll, 'Listen');
  await page.waitForFunction(() => players.at(-1).currentTime > 0);
  expect(await scroll.getByRole('alert').count()).toBe(0);
});

test('a teacher gives a question a sound, and lets a pupil read it on the open scroll', async () => {
  const { lesson, page: pupils, scroll } = await beforeListening(460);
  await press(pupils, 'Resume');
  const page = await openGame(server, { cookie: lesson.teacher.cookie, path: '/admin/questions' });
  const [panel, dialog] = [editorIn(page), page.getByRole('dialog')];
  const choose = (buffer) =>
    panel.locator('[accept^=audio]').setInputFiles({ name: 'la.mp3', mimeType: 'audio/mpeg', buffer });
  await press(page, 'New question');
  await panel.getByText('Passage, sound and damage').click();
  await choose(Buffer.alloc(MAX_SOUND_BYTES + 1));
  await panel.getByText('A sound has at most 10 MB').waitFor();
  await choose(soundFile('video.mp4'));
  await panel.getByText('The file is a video').waitFor();
  await choose(soundFile('tone.m4a'));
  await press(panel.getByRole('region', { name: 'Preview' }), 'Listen');
  await panel.getByLabel('Subject', { exact: true }).selectOption({ label: 'Listening (en)' });
  await panel.getByLabel('Kind', { exact: true }).selectOption('TEXT');
  await panel.getByLabel('Question', { exact: true }).fill('Which note?');
  await panel.getByLabel('Answer 1', { exact: true }).fill('A');
  await press(panel, 'Save');
  await panel.getByText('A sound needs a transcript.').waitFor();
  await panel.getByLabel('Transcript', { exact: true }).fill('A tuning fork rings');
  await press(panel, 'Save');
  await page.getByRole('row', { name: 'A tuning fork rings' }).waitFor();

  await page.goto(`/admin/classes/${lesson.id}`);
  await press(page, 'Edit: Pupil 460');
  await dialog.getByLabel('Reads the transcript').check();
  await press(dialog, 'Save');
  await scroll.getByRole('group', { name: 'Transcript' }).getByText('A cat purrs').waitFor();
  await scroll.getByRole('textbox').waitFor();
  expect([...page.problems, ...pupils.problems]).toEqual([]);
});
