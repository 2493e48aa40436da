import { expect, test } from '@jest/globals';
import writeXlsxFile from 'write-excel-file/node';
import { adminOf } from '../support/admin.ts';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { pictureOf, picturedQuiz } from '../support/moodle.ts';
import { playerInBattle } from '../support/player.ts';
import { wavTone } from '../support/sounds.ts';

const server = useGameServer();

test('an admin drops a file and confirms it, and its question is met in Battle with its image', async () => {
  const page = await openGame(server, { path: '/admin', cookie: (await adminOf(server)).cookie });
  const battle = new BattlePage(page, server);
  const dataTransfer = await page.evaluateHandle(
    (xml) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([xml], 'export.xml'));
      return transfer;
    },
    picturedQuiz(['red.png', await pictureOf('red')], ['lost.png']),
  );
  await page.getByRole('navigation').dispatchEvent('drop', { dataTransfer });
  await page.getByText('2 new questions').waitFor();
  expect(await page.getByRole('article', { name: 'Question 2' }).innerText()).toContain('lost.png');
  await page.getByLabel('Subject').fill('Colours');
  await battle.button('Import').click();
  await page.getByRole('row', { name: /export\.xml/ }).waitFor();

  await battle.button('Play them now').click();
  await battle.scroll.getByText('Which colour is this?').waitFor();
  const image = battle.scroll.getByRole('img', { name: 'A swatch' });
  expect(await image.evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(160);
  expect(page.problems).toEqual([]);

  const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE name = 'Colours'`);
  const pupil = await playerInBattle(server, { subjectIds: [id] });
  expect(pupil.battle.scroll.imageUrl).toBe(await image.getAttribute('src'));
});

test("a teacher's import is hidden until one click opens it, and the next one into it is warned of", async () => {
  const { teacher, pupils } = await classOf(server, { pupils: 1 });
  const page = await openGame(server, { path: '/admin/import', cookie: teacher.cookie });
  const offered = async () =>
    (await pupils[0].graphql('{ subjects { name } }')).subjects.map(({ name }) => name);
  const choose = (gift) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'Exam.gift', mimeType: 'text/plain', buffer: Buffer.from(gift) });
  await choose('Capital of Peru?{=Lima~Quito}');
  expect(await page.getByLabel('Hidden: only in assignments').isChecked()).toBe(true);
  await press(page, 'Import');
  await page.getByText('Hidden from pupils, except in your assignments: Exam').waitFor();
  expect(await offered()).not.toContain('Exam');

  await press(page, 'Open to pupils');
  await page.getByText('Players will find them under: Exam').waitFor();
  expect(await offered()).toContain('Exam');

  await choose('Capital of Chile?{=Santiago~Quito}');
  const warning = page.getByText('Already open to pupils');
  await warning.waitFor();
  await page.getByLabel('Subject').fill('Second exam');
  await warning.waitFor({ state: 'detached' });
  expect(page.problems).toEqual([]);
});

test('naming one of the option columns the right answer makes the others wrong', async () => {
  const page = await openGame(server, { path: '/admin/import', cookie: (await adminOf(server)).cookie });
  const sheet = 'question,choice1,choice2\nCapital of Peru?,Quito,Lima\nCapital of Chile?,Bogotá,Santiago\n';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'capitals.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await page.getByLabel('choice2').selectOption('RIGHT_ANSWER');
  await page.getByText('2 new questions').waitFor();
  expect(await page.getByLabel('choice1').inputValue()).toBe('WRONG_ANSWER');
  await page.getByText('Language of these questions: English.').waitFor();
});

const question = (page, number) => page.getByRole('article', { name: `Question ${number}`, exact: true });
const chooseFile = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('a preview has every question of a long file, and its corrections outlast a reload and are saved', async () => {
  const teacher = await teacherOf(server);
  const page = await openGame(server, { path: '/admin/import', cookie: teacher.cookie });
  const options = ['Yes', 'No'];
  const heard = { sound: `data:audio/wav;base64,${wavTone(5).toString('base64')}`, transcript: 'A hum' };
  const questions = [
    { text: 'Is it a hum?', options, rightAnswers: ['Yes'], passage: 'Turn the page.', ...heard },
    { text: 'Is this unwanted?', options, rightAnswers: ['Yes'] },
    ...Array.from({ length: 297 }, (_, n) => ({ text: `Is ${n} a number?`, options, rightAnswers: ['Yes'] })),
    { text: 'Is this the frist?', options, awaitsKey: true },
  ];
  await chooseFile(page, 'long.json', JSON.stringify({ questions }, null, 1));
  await question(page, 1).getByRole('group', { name: 'Sound' }).getByRole('button').first().click();
  await question(page, 1).locator('[data-playing]').waitFor();
  await question(page, 1).getByText('/ 0:05').waitFor();
  await press(question(page, 1), 'Detach this text');
  await press(question(page, 2), 'Leave out');
  expect(await page.getByRole('article').count()).toBeLessThan(50);
  await page
    .getByRole('list', { name: 'Everything that was read' })
    .evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await question(page, 300).getByRole('radio', { name: 'No' }).check();
  await question(page, 300).getByText('frist').click();
  await page.getByRole('textbox', { name: 'Question', exact: true }).fill('Is this the first?');
  await page.reload();
  await page.getByText('299 new questions').waitFor();
  await press(page, 'Import');
  await page.getByRole('row', { name: /long\.json.*299 questions/ }).waitFor();

  const saved = await server.db.query(
    `SELECT q.* FROM questions q JOIN subjects s ON s.id = q.subject_id WHERE s.owner_id = $1 AND q.text !~ 'number' ORDER BY q.text`,
    [teacher.account.id],
  );
  expect(saved).toMatchObject([
    { text: 'Is it a hum?', passage: null, transcript: 'A hum' },
    { text: 'Is this the first?', body: { rightAnswers: ['No'] }, awaits_key: false },
  ]);
  expect(page.problems).toEqual([]);
});

test('a corrected export says which question it updates, and Undo in the history puts it back', async () => {
  const teacher = await teacherOf(server);
  const page = await openGame(server, { path: '/admin/import', cookie: teacher.cookie });
  const exported = async () => {
    const { exportBank } = await teacher.graphql('{ exportBank(format: JSON) { base64 } }');
    return Buffer.from(exportBank.base64, 'base64').toString();
  };
  await chooseFile(page, 'Capitals.gift', 'Capital of Peru?{=Lime~Quito}\n\nCapital of Cuba?{=Havana~Quito}');
  await press(page, 'Import');
  await page.getByRole('heading', { name: 'Saved' }).waitFor();
  await chooseFile(page, 'mended.json', (await exported()).replaceAll('Lime', 'Lima'));
  await press(page, '1 question to update');
  expect(await page.getByRole('article').allInnerTexts()).toEqual([
    expect.stringMatching(/Peru[^]*Updates the one/),
  ]);
  await press(page, 'Import');
  const row = page.getByRole('row', { name: /mended\.json/ });
  await row.waitFor();
  expect(await exported()).toContain('Lima');
  await press(row, 'Undo');
  await press(page.getByRole('dialog'), 'Undo');
  await row.waitFor({ state: 'detached' });
  expect(await exported()).toContain('Lime');
});

test('each worksheet is mapped or left out by itself', async () => {
  const page = await openGame(server, { path: '/admin/import', cookie: (await teacherOf(server)).cookie });
  const sheets = [
    {
      sheet: 'Capitals',
      data: [
        ['question', 'answer'],
        ['Capital of Peru?', 'Lima'],
      ],
    },
    {
      sheet: 'Rivers',
      data: [
        ['question', 'answer', 'aside'],
        ['Longest river?', 'Nile', 'Ebro'],
      ],
    },
  ];
  await chooseFile(page, 'both.xlsx', await writeXlsxFile(sheets).toBuffer());
  await page.getByText('2 new questions').waitFor();
  const [capitals, rivers] = ['Capitals', 'Rivers'].map((hasText) => page.locator('details', { hasText }));
  for (const sheet of [capitals, rivers]) await sheet.locator('summary').click();
  await rivers.getByLabel('aside').selectOption('WRONG_ANSWER');
  await question(page, 2).getByRole('radio', { name: 'Ebro' }).waitFor();
  await capitals.getByLabel('Leave this worksheet out').check();
  await question(page, 1).getByRole('radio', { name: 'Ebro' }).waitFor();
});

test('the preview of an import shows a passage and pairs', async () => {
  const page = await openGame(server, { path: '/admin/import', cookie: (await adminOf(server)).cookie });
  const pairs = [
    { left: 'Peru', right: 'Lima' },
    { left: 'Cuba', right: 'Havana' },
  ];
  const questions = [{ kind: 'MATCH', passage: 'Two capitals', text: 'Join them', pairs }];
  await chooseFile(page, 'pairs.json', JSON.stringify({ questions }));
  for (const text of ['Two capitals', 'Cuba → Havana']) await question(page, 1).getByText(text).waitFor();
});

test('prose is refused until the teacher says that it is typing phrases', async () => {
  const page = await openGame(server, { path: '/admin/import', cookie: (await teacherOf(server)).cookie });
  await chooseFile(page, 'story.txt', 'The fox ran home.\nThe dog slept on.');
  await press(page, 'Read it as typing phrases');
  await page.getByText('The dog slept on.').waitFor();
  await press(page, 'Import');
  await page.getByRole('row', { name: /story\.txt.*2 phrases/ }).waitFor();
});
