import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { playerAsked } from '../support/one-question.ts';

const server = useGameServer();

async function battleOn(question) {
  const { cookie } = await playerAsked(server, question);
  const battle = new BattlePage(await openGame(server, { cookie, path: '/battle' }), server);
  await battle.button('Resume').click();
  return battle;
}

test('a number is typed under its maths, outlasts a pause, and is refused if it is not one', async () => {
  const { page, scroll } = await battleOn({
    ...{ kind: 'NUMBER', formatted: true, rightAnswers: ['0.5'], tolerance: 0.1 },
    text: String.raw`<em>Find</em> \(|\vec{v}| = \frac{1}{2}\) <img src=x> $$\broken{$$`,
    explanation: String.raw`$$\sqrt{0.25}$$`,
  });
  await scroll.locator('math mfrac').waitFor({ state: 'attached' });
  expect(await scroll.locator('em').innerText()).toBe('Find');
  expect(await scroll.innerText()).toContain(String.raw`<img src=x> $$\broken{$$`);
  const field = page.getByRole('textbox', { name: 'Type a number' });
  await page.keyboard.type('0,6a\n');
  await scroll.getByRole('alert').getByText('Type just a number').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await field.inputValue()).toBe('0,6a');
  await field.fill('0,6');
  await page.keyboard.press('Enter');
  await scroll.getByRole('heading', { name: 'Right!' }).waitFor();
  await scroll.getByText('0.5 ± 0.1').waitFor();
  await scroll.locator('math msqrt').waitFor({ state: 'attached' });
  expect(page.problems).toEqual([]);
});

test('emphasis and indents show as written, and only formulas are typeset', async () => {
  const { scroll } = await battleOn({
    ...{ kind: 'TEXT', formatted: true, rightAnswers: ['old'] },
    text: 'The <u>old</u> <s>cat</s> <strong>dog</strong> paid $2 and $3 for $x = 5$.\nif ok:\n\techo $$ or $$',
  });
  await scroll.locator('math').waitFor({ state: 'attached' });
  const look = (tag) =>
    scroll.locator(tag).evaluate((one) => {
      const { textDecorationLine, fontWeight } = getComputedStyle(one);
      return `${textDecorationLine} ${fontWeight}`;
    });
  expect(await Promise.all(['u', 's', 'strong'].map(look))).toEqual([
    'underline 400',
    'line-through 400',
    'none 600',
  ]);
  expect(await scroll.locator('math annotation').allTextContents()).toEqual(['x = 5']);
  expect(await scroll.innerText()).toContain('if ok:\n\techo $$ or $$');
});

test('a typed answer gets its keys after a tool, a picture and a Tab, and M opens no map', async () => {
  const { page, scroll } = await battleOn({
    kind: 'TEXT',
    text: 'Capital of Peru?',
    rightAnswers: ['Lima, m m'],
  });
  await server.db.query(
    `UPDATE battles SET scroll = jsonb_set(scroll, '{spell,card,image}', (SELECT jsonb_build_object('id', min(id), 'alt', 'A map') FROM images))
     WHERE scroll #>> '{spell,card,text}' = 'Capital of Peru?'`,
  );
  const field = page.getByRole('textbox', { name: 'Type your answer' });
  const hasFocus = () => field.evaluate((input) => input === document.activeElement);
  await field.waitFor();
  await page.getByRole('button', { name: /^\+60/ }).click();
  expect(await hasFocus()).toBe(true);
  await page.keyboard.type('Lima,');

  await scroll.getByRole('button', { name: 'A map' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await hasFocus()).toBe(true);
  await scroll.getByRole('button', { name: 'A map' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.type(' m ');

  await page.keyboard.press('Tab');
  expect(await hasFocus()).toBe(false);
  await page.keyboard.type('m\n');
  await scroll.getByRole('heading', { name: 'Right!' }).waitFor();
  expect(page.problems).toEqual([]);
});

test('ten options are ticked by key, and with no maths KaTeX is not fetched', async () => {
  const battle = await battleOn({
    ...{ kind: 'MULTIPLE_CHOICE', text: 'Which are vowels?' },
    ...{ rightAnswers: [...'aeiou'], wrongAnswers: [...'vwxyz'] },
  });
  const { page, scroll } = battle;
  await scroll.getByText('Several may be right').waitFor();
  const texts = await scroll.locator('.wording').allTextContents();
  const keyOf = (text) => '1234567890'[texts.indexOf(text)];
  await page.keyboard.type([...'zaeiouz'].map(keyOf).join(''));
  expect(await scroll.getByRole('checkbox', { checked: true }).count()).toBe(5);
  await battle.button(/^Discard/).hover();
  await page.getByRole('tooltip', { name: /cannot help with this kind/ }).waitFor();
  await page.keyboard.press('Enter');
  await scroll.getByRole('heading', { name: 'Right!' }).waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((name) => /typeset|katex/i.test(name))).toEqual([]);
});
