import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { LAPTOP, openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { playerAsked } from '../support/one-question.ts';
import {
  FLASKS,
  FROG,
  LARGEST_ORDER,
  LARGEST_MATCH,
  LIGHTHOUSE,
  MIXED_GAPS,
  ORGANS,
  WATER_CYCLE,
} from '../support/sample-questions.ts';

const PHONE = { width: 360, height: 740 };
const SHORT_PHONE = { width: 360, height: 640 };
const KEYBOARD_UP = { width: 360, height: 361 };

const server = useGameServer();

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function battleOn(question, viewport = LAPTOP, isWatched = false) {
  const player = await playerAsked(server, question);
  await player.graphql('mutation { markHintsSeen(hints: [CAST, CLOCK, SPELLBOOK, MANA, POTIONS]) }');
  const page = await openGame(server, { cookie: player.cookie, path: '/battle', viewport, isWatched });
  const battle = new BattlePage(page, server);
  await battle.button('Resume').click();
  await page.locator('.asking').waitFor();
  const devTools = await page.context().newCDPSession(page);
  if (viewport !== LAPTOP) await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  // Events carry their own time, so that a busy machine does not turn a swipe into a hold.
  let timestamp = 0;
  const touch = (type, point) => {
    timestamp = type === 'touchStart' ? Date.now() / 1000 : timestamp + 0.02;
    return devTools.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: point ? [point] : [] });
  };
  async function swipe(from, to, beforeLifting) {
    await touch('touchStart', from);
    for (const share of [0.2, 0.4, 0.7, 1])
      await touch('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await beforeLifting?.();
    await touch('touchEnd');
  }
  return Object.assign(battle, {
    player,
    swipe,
    piece: (name) => battle.scroll.getByRole('button', { name: new RegExp(`^${name}`) }),
    named: (name) => battle.scroll.getByRole('button', { name }).waitFor(),
    heard: (text) => page.locator('#announcer').getByText(text).first().waitFor({ state: 'attached' }),
    ends: (name) => battle.scroll.getByRole('heading', { name }).waitFor(),
    async tap(locator) {
      await touch('touchStart', await centreOf(locator));
      await touch('touchEnd');
    },
    async drag(from, to) {
      await from.hover();
      await page.mouse.down();
      const { x, y } = await centreOf(to);
      await page.mouse.move(x, y, { steps: 3 });
      await page.mouse.up();
    },
    /** Presses a key until the focus is on what is so named. */
    async reach(key, name) {
      for (let presses = 0; presses < 12; presses++) {
        if (await page.evaluate((start) => document.activeElement.textContent.startsWith(start), name))
          return;
        await page.keyboard.press(key);
      }
      throw new Error(`${key} never reaches ${name}`);
    },
  });
}

const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const { pointerEvents } = element.style;
    element.style.pointerEvents = 'auto';
    const found = [top + 2, top + height - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
    element.style.pointerEvents = pointerEvents;
    return found;
  });

async function doubleText(page) {
  await page.evaluate(() => localStorage.setItem('speed-mages.text-size', '200'));
  await page.reload();
  await page.locator('.covered .primary').click();
  await page.locator('.asking').waitFor();
}

/** What a voice is given to say. */
async function readAloud(page) {
  await page.evaluate(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'en', localService: true, voiceURI: 'en' }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await page.locator('.prompt-row > button').click();
  return page.evaluate(() => window.said);
}

test('pairs are dragged from either side, outlast a pause and a reload, and earn their share after a second press', async () => {
  const battle = await battleOn(ORGANS);
  const { page, scroll, piece, drag, named, ends } = battle;
  await battle.button('Cast spell').click();
  await scroll.getByRole('alert').getByText('Answer at least one part first.').waitFor();
  await drag(piece('Lungs'), piece('Pumping blood'));
  await drag(piece('Pumping blood'), piece('Heart'));
  await named(/^Lungs ?: empty/);
  await drag(piece('Lungs'), piece('Taking in oxygen'));
  await drag(piece('Kidneys'), piece('Thinking'));
  await page.keyboard.press('Escape');
  await battle.button('Resume').waitFor();
  await page.reload();
  await battle.button('Resume').click();
  await named(/^Pumping blood ?, used for Heart/);
  const shapeOf = (name) => piece(name).locator('.knot path').getAttribute('d');
  expect(await shapeOf('Heart')).toBe(await shapeOf('Pumping blood'));
  expect(await shapeOf('Heart')).not.toBe(await shapeOf('Lungs'));
  expect(await scroll.locator('.threads path').count()).toBe(3);

  await battle.button('Cast spell').dblclick();
  await scroll.getByRole('alert').getByText('1 is still empty').waitFor();
  expect((await battle.row()).scroll).not.toBeNull();
  await battle.button('Cast spell').click();
  await ends('Wrong');
  await scroll.getByText('2 of 4 right').waitFor();
  expect(await scroll.getByRole('definition').allTextContents()).toEqual([
    'Right: Pumping blood',
    'Right: Taking in oxygen',
    'Wrong: Thinking. Right answer:  → Filtering blood',
    'Wrong: left empty. Right answer:  → Digesting food',
  ]);
  expect(page.problems).toEqual([]);
});

test('pairs are joined by keys alone, and mana takes its partner from wherever it was', async () => {
  const battle = await battleOn(ORGANS);
  const { page, scroll, reach, heard, ends } = battle;
  const join = async (left, right) => {
    await reach('ArrowDown', left);
    await page.keyboard.press('Enter');
    await reach('ArrowDown', right);
    await page.keyboard.press('Space');
  };
  await reach('Tab', 'Heart');
  await page.keyboard.press('Enter');
  await heard('Heart: selected');
  await page.keyboard.press('Escape');
  await heard('Nothing is selected');
  await reach('Shift+Tab', 'Heart');
  // Each takes the partner of the next, so that any help must undo one.
  for (const [index, { left }] of ORGANS.pairs.entries())
    await join(left, ORGANS.pairs[(index + 1) % 4].right);
  await heard('Stomach: Pumping blood.');
  await battle.button(/^Join one/).press('Enter');
  await heard('Mana answers');
  const locked = scroll.getByRole('button', { name: /set by mana/, disabled: true });
  const helped = await locked.textContent();
  expect(ORGANS.pairs.filter(({ left, right }) => helped.startsWith(`${left}: ${right}`))).toHaveLength(1);
  expect(await scroll.getByRole('button', { name: /: empty/ }).count()).toBe(1);

  for (const { left } of ORGANS.pairs) await battle.piece(left).press('Delete');
  expect(await locked.textContent()).toBe(helped);
  for (const { left, right } of ORGANS.pairs) if (!helped.startsWith(left)) await join(left, right);
  await page.keyboard.press('Enter');
  await ends('Right!');
  expect(page.problems).toEqual([]);
});

test('on a phone a swipe over the pairs scrolls, a thread scrolls at the edge, and a partner serves twice', async () => {
  // A finger scrolls only what is really drawn.
  const { page, piece, tap, swipe, named } = await battleOn(LARGEST_MATCH, PHONE, true);
  const asking = page.locator('.asking');
  await page.locator('.katex').first().waitFor();
  const four = page
    .getByRole('group', { name: 'What they go with' })
    .getByRole('button', { name: /^4( ?,|$)/ });
  for (const left of ['The number of sides', '2 cubed over 2'])
    for (const next of [piece(left), four]) {
      await next.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await tap(next);
    }
  await named(/^4 ?, used for The number of sides.*; 2 cubed over 2/);

  await asking.evaluate((element) => element.scrollTo(0, 0));
  const knot = await centreOf(piece('3 squared').locator('.knot'));
  const { y, height } = await asking.boundingBox();
  await swipe(knot, { x: knot.x + 20, y: y + height - 4 }, () =>
    page.waitForFunction(() => document.querySelector('.asking').scrollTop > 100),
  );
  await asking.evaluate((element) => element.scrollTo(0, 0));
  const start = await centreOf(piece('3 squared'));
  await swipe(start, { x: start.x, y: start.y - 150 });
  await page.waitForFunction(() => document.querySelector('.asking').scrollTop > 50);
  expect(await page.locator('.threads path').count()).toBe(2);
  expect(page.problems).toEqual([]);
});

test('items are put in order by a drag, by keys and by mana, and the result says which were in place', async () => {
  const battle = await battleOn(FROG);
  const { page, scroll, piece, drag, reach, named, heard, ends } = battle;
  await drag(piece('Tadpole'), piece('Place 1'));
  await named('Place 1: Tadpole');
  await reach('ArrowRight', 'Egg');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await heard('Place 2: Egg.');
  await named('Place 2: Egg');
  for (const name of ['Froglet', 'Place 3', 'Adult frog', 'Place 4']) await piece(name).click();
  await battle.button('Cast spell').click();
  await ends('Wrong');
  await scroll.getByText('2 of 4 right').waitFor();
  await page.keyboard.press('1');
  await page.getByRole('button', { name: /^Place one/ }).click();
  await scroll.locator('.by-mana').waitFor();
  expect(page.problems).toEqual([]);
});

test('on a phone, ten items and their places stand side by side, and two that are alike fit either place', async () => {
  const battle = await battleOn(LARGEST_ORDER, PHONE);
  const { page, scroll, piece, swipe, named, ends } = battle;
  const first = scroll.locator('.tray .tile').first();
  expect(await Promise.all([first, piece('Place 1:')].map(isInSight))).toEqual([true, true]);
  await swipe(await centreOf(first), await centreOf(piece('Place 1:')));
  await named(`Place 1: ${await first.locator('.wording').innerText()}`);
  await piece('Place 1:').press('Delete');
  await named('Place 1: empty');
  for (const [place, item] of LARGEST_ORDER.rightAnswers.entries()) {
    await scroll.locator('.tray .tile[data-used=false]', { hasText: item }).last().click();
    await piece(`Place ${place + 1}:`).click();
    await named(`Place ${place + 1}: ${item}`);
  }
  expect(await layoutFaults(page)).toEqual([]);
  await battle.button('Cast spell').click();
  await ends('Right!');
});

test('words go into gaps by taps in either order and by a finger’s drag, change places, and come out', async () => {
  const battle = await battleOn(WATER_CYCLE, PHONE);
  const { page, scroll, piece, tap, swipe, named, ends } = battle;
  const widths = await scroll
    .locator('.socket')
    .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect(widths).toEqual(Array(3).fill(widths[0]));
  expect(await scroll.locator('.prompt').innerText()).toBe('Complete the water cycle.');
  for (const name of ['condenses', 'Gap 1', 'Gap 2', 'evaporate', 'Gap 1', 'Gap 2', 'steam', 'Gap 3'])
    await tap(piece(name));
  await named('Gap 3: steam');
  await named('Gap 1: evaporate');
  for (const name of ['Gap 3', 'Gap 3']) await tap(piece(name));
  await named('Gap 3: empty');
  await tap(battle.button('Cast spell'));
  expect(await isInSight(scroll.getByRole('alert'))).toBe(true);
  await swipe(await centreOf(piece('rain').locator('.grip')), await centreOf(piece('Gap 3')));
  await named('Gap 3: rain');
  await battle.button('Cast spell').click();
  await ends('Right!');
  expect(await scroll.locator('.filled-in').textContent()).toBe(
    'The sun makes water Right: evaporate. High up, it Right: condenses into clouds. It falls as Right: rain.',
  );
  expect(page.problems).toEqual([]);
});

test('gaps of every sort are filled by keys, a non-number is refused at its gap, and the review has the slip', async () => {
  const battle = await battleOn({ ...MIXED_GAPS, passage: LIGHTHOUSE.passage });
  const { page, player, scroll, piece, reach, drag, named, ends } = battle;
  const [word, number] = ['Gap 1', 'Gap 2 (cm)'].map((name) => scroll.getByRole('textbox', { name }));
  expect(
    await word.evaluate((it) =>
      ['autocorrect', 'autocapitalize', 'spellcheck', 'inputmode'].map((name) => it.getAttribute(name)),
    ),
  ).toEqual(['off', 'off', 'false', null]);
  expect(await word.getAttribute('aria-description')).toMatch(/^At the blank by the river/);
  expect(await readAloud(page)).toEqual([
    'The lighthouse',
    ...Array(6).fill(expect.stringMatching(/^Every evening/)),
    expect.stringMatching(/^At the blank 1, by the river, a table is 3 over 2, m, or blank 2, cm, long/),
    expect.stringMatching(/^blank 3: (is not; are not|are not; is not)$/),
    expect.stringMatching(/^blank 4: .*3 over 4/),
    expect.stringMatching(/^(wood; would|would; wood)$/),
  ]);
  await drag(piece('would'), piece('Gap 5'));
  await named('Gap 5: would');
  await drag(piece('Gap 5'), piece('wood'));
  await named('Gap 5: empty');

  await scroll.locator('.prompt p').focus();
  await page.keyboard.type('cafe\nmany\n');
  await page.keyboard.type('is');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: '3 over 4' }).press('Enter');
  await named('Gap 4: 3 over 4');
  await reach('Tab', 'Gap 5');
  await page.keyboard.press('Enter');
  await reach('ArrowRight', 'wood');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await scroll.getByRole('alert').getByText('Type just a number').waitFor();
  expect(await number.evaluate((it) => [it === document.activeElement, it.ariaInvalid])).toEqual([
    true,
    'true',
  ]);
  await number.fill('150');
  await page.keyboard.press('Enter');
  await ends('Wrong');

  await player.send('battle');
  await player.startBattle();
  await player.play('GIVE_UP');
  await page.goto(`/game-over?game=BATTLE&id=${player.battle.id}&review=1`);
  const miss = page.locator('.battle-review li');
  await miss.getByText('4 of 5 right').waitFor();
  await miss.getByRole('group', { name: 'Text to read' }).waitFor();
  expect(await miss.innerText()).toMatch(/cafe[^]*café[^]*Only an accent/);
  expect(await miss.innerText()).not.toContain('[[');
  expect(page.problems).toEqual([]);
});

test('a picture is enlarged without being chosen, is cast by a drag, and is shown in the result', async () => {
  const rightAnswers = ['A blue flask', 'A red flask'];
  const battle = await battleOn({
    ...FLASKS,
    rightAnswers,
    wrongAnswers: FLASKS.wrongAnswers.slice(1),
    anyOneRight: true,
  });
  const { page, scroll, drag, ends } = battle;
  expect(await scroll.innerText()).not.toContain('flask');
  await battle.button('Enlarge picture B').click();
  await page.getByRole('dialog').getByRole('img').waitFor();
  await page.keyboard.press('Escape');
  expect(await scroll.getByRole('radio', { checked: true }).count()).toBe(0);
  await scroll.getByRole('radio', { name: 'A red flask' }).check();
  await drag(scroll.getByRole('radio', { name: 'A wide scroll' }), battle.button('Cast spell'));
  await ends('Wrong');
  await scroll.getByText('Any one of these is right').waitFor();
  const shown = await scroll.getByRole('img').evaluateAll((all) => all.map(({ alt }) => alt));
  expect(shown).toEqual([...rightAnswers, 'A wide scroll']);
  expect(page.problems).toEqual([]);
});

test('on a phone a passage leaves every option in sight, fractions can be read, and nothing is translated', async () => {
  const battle = await battleOn(
    {
      ...LIGHTHOUSE,
      formatted: true,
      wrongAnswers: [String.raw`\(\frac{x^2}{4}\)`, '10<sup>3</sup>', 'To go to bed'],
    },
    PHONE,
  );
  const { scroll } = battle;
  await scroll.locator('.katex').waitFor();
  for (const option of await scroll.locator('.option').all()) expect(await isInSight(option)).toBe(true);
  await scroll.getByRole('radio', { name: 'x squared over 4' }).waitFor();
  const sizeOf = (locator) => locator.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const formula = scroll.locator('.katex-html');
  expect(await sizeOf(formula.getByText('4', { exact: true }))).toBeGreaterThanOrEqual(16);
  expect(await sizeOf(formula.getByText('2', { exact: true }))).toBeGreaterThanOrEqual(12);
  expect(await sizeOf(scroll.locator('sup'))).toBeGreaterThanOrEqual(12);
  const translatable = () =>
    scroll.getByText(/Nora|light the lamp/).evaluateAll((all) => all.map(({ translate }) => translate));
  expect(await translatable()).toEqual([false, false, false]);
  await scroll.getByRole('radio', { name: 'To light the lamp' }).check();
  await battle.button('Cast spell').click();
  await battle.ends('Right!');
  expect(await translatable()).toEqual([false, false, false]);
});

test('the cast button is clear of a picture, and a refusal is in sight with a phone’s keyboard up', async () => {
  const { page, scroll, ends } = await battleOn(
    {
      ...{ kind: 'NUMBER', text: 'How tall is it?', rightAnswers: ['3.14'], tolerance: 0.01, unit: 'cm' },
      image: { file: 'potion-mana.webp', alt: 'A flask' },
    },
    { width: 1280, height: 800 },
  );
  await scroll.getByText('cm', { exact: true }).waitFor();
  const [picture, cast] = await Promise.all(
    ['.picture', '.casting'].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(picture.y + picture.height).toBeLessThanOrEqual(cast.y);
  expect(await layoutFaults(page)).toEqual([]);

  await page.resize(PHONE);
  await page.locator('[data-layout=upright]').waitFor();
  await page.resize(KEYBOARD_UP);
  await page.locator('[data-cramped]').waitFor();
  await page.keyboard.type('tall\n');
  expect(await isInSight(scroll.getByRole('alert'))).toBe(true);
  expect(await isInSight(scroll.getByRole('textbox'))).toBe(true);
  await scroll.getByRole('textbox').fill('3,14 cm');
  await page.keyboard.press('Enter');
  await ends('Right!');
  await scroll.getByText('3.14 ± 0.01 cm').waitFor();
});

test('a short phone shows five items whole, and large text breaks none of their words', async () => {
  const rightAnswers = [
    'Prehistory',
    'Classical antiquity',
    'The Middle Ages',
    'The Renaissance',
    'Industry',
  ];
  const { page, scroll } = await battleOn({ ...FROG, rightAnswers }, SHORT_PHONE);
  for (const tile of await scroll.locator('.tile').all()) expect(await isInSight(tile)).toBe(true);
  await doubleText(page);
  expect((await layoutFaults(page)).filter((fault) => fault.includes('broken'))).toEqual([]);
});

test('with reduced motion, a shadow still shows that there is more below', async () => {
  const { page } = await battleOn(LARGEST_MATCH, SHORT_PHONE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForFunction(() => {
    const asking = document.querySelector('.reduced-motion .asking');
    return asking && getComputedStyle(asking).boxShadow.includes('inset');
  });
});

test('with large text, a refused gap and then the verdict are brought into sight', async () => {
  const battle = await battleOn({ ...MIXED_GAPS, explanation: LIGHTHOUSE.passage }, SHORT_PHONE);
  const { page, scroll } = battle;
  await doubleText(page);
  const gap = scroll.getByRole('textbox', { name: 'Gap 2' });
  await gap.fill('long');
  await battle.button('Cast spell').click();
  expect([await isInSight(scroll.getByRole('alert')), await isInSight(gap)]).toEqual([true, true]);
  await battle.button('Pass').click();
  expect(await isInSight(scroll.getByRole('heading'))).toBe(true);
});

test('signing out leaves no unfinished answer in the tab', async () => {
  const battle = await battleOn({ kind: 'TEXT', text: 'Capital of Peru?', rightAnswers: ['Lima'] });
  const { page } = battle;
  const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
  await page.keyboard.type('Cuzco');
  await page.keyboard.press('Escape');
  await battle.button('Menu').click();
  expect(await kept()).toContain('Cuzco');
  await battle.button('Sign out').click();
  await battle.button('Sign out').waitFor({ state: 'detached' });
  expect(await kept()).not.toContain('Cuzco');
});
