// `npm run screenshots`: the docs' pictures, or every screen of the tour for review.
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import sharp from 'sharp';
import { TEXT_SIZES } from '../../game/shell/preferences.ts';
import { closeBrowser, GAME_DIR, LAPTOP } from '../support/browser.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { SCREENS } from '../support/screens.ts';
import { startTestServer } from '../support/server.ts';
import { Tour } from '../support/tour.ts';
import { BOSS_FIGHT } from './boss-fight.ts';
import { RACE } from './race.ts';
import { RAID } from './raid.ts';
import { shootWarning, TEACHERS_GUIDE, WORKSPACE } from './teachers-guide.ts';

const IN_DOCS = [
  BOSS_FIGHT,
  RAID,
  RACE,
  ...SCREENS.filter(({ name }) => ['typing', 'mastermind'].includes(name)),
  WORKSPACE,
  ...TEACHERS_GUIDE,
];
/** For the figures to walk in. */
const ENTRANCE_MS = 1500;

function viewportOf(size) {
  const [, width, height] = /^([1-9]\d{2,3})x([1-9]\d{2,3})$/.exec(size) ?? [];
  if (!width) throw new InvalidArgumentError('Give a width and a height, such as 360x640.');
  return { width: Number(width), height: Number(height) };
}

const { review, size, language, text, only } = program
  .name('npm run screenshots --')
  .option('--review <folder>', 'shoot every screen into this folder, and list its faults of layout')
  .option('--only <names...>', 'just the screens whose names start like these')
  .addOption(new Option('--size <size>').argParser(viewportOf).default(LAPTOP, '1366x768'))
  .addOption(new Option('--language <language>').choices(['ca', 'es', 'en']).default('en'))
  .addOption(new Option('--text <percent>', 'the text size').choices(TEXT_SIZES).default('100'))
  .parse()
  .opts();

const screens = (review ? SCREENS : IN_DOCS).filter(
  ({ name }) => only?.some((start) => name.startsWith(start)) ?? true,
);
if (screens.length === 0) program.error(`The screens are: ${SCREENS.map(({ name }) => name).join(', ')}.`);
const folder = review ? resolve(process.env.INIT_CWD ?? '.', review) : 'docs/screenshots';
mkdirSync(folder, { recursive: true });

const server = await startTestServer({ gameDir: GAME_DIR, onlyChoices: true });
try {
  const tour = await Tour.start(server, {
    // A review wants the tour's own name, which is long.
    name: review ? undefined : 'Ms Alder',
    viewport: size,
    locale: language,
    textSize: text,
    isWatched: true,
  });
  for (const screen of screens) {
    await tour.show(screen);
    if (review) for (const fault of await layoutFaults(tour.page)) console.log(`${screen.name}: ${fault}`);
    else await tour.page.waitForTimeout(ENTRANCE_MS);
    const picture = sharp(await tour.page.screenshot());
    await picture.toFile(join(folder, `${screen.name}.${review ? 'png' : 'webp'}`));
    await screen.close?.(tour);
  }
  if (!review && !only) await shootWarning(join(folder, 'teacher-warning.webp'));
  console.log(`The screenshots are in ${folder}.`);
} finally {
  await closeBrowser();
  await server.stop();
}
