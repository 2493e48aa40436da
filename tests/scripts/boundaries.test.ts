import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { cruise } from 'dependency-cruiser';
import config, { FLOORS } from '../../.dependency-cruiser.js';
import { ROOT, Sandbox } from '../support/process.ts';

const PACKAGES = ['phaser', 'typeorm'];
const sandbox = new Sandbox();
afterEach(() => sandbox.close());

/** The names of the rules that a tiny checkout breaks. Each arrow is an import, written by `statement`. */
async function broken(arrows, statement = (name) => `import '${name}';`) {
  const files = Object.fromEntries(PACKAGES.map((name) => [`node_modules/${name}/index.js`, '']));
  for (const [from, to] of arrows.map((arrow) => arrow.split(' > '))) {
    const isFile = to.includes('/');
    files[from] = (files[from] ?? '') + statement(isFile ? `./${posix.relative(dirname(from), to)}` : to);
    if (isFile) files[to] ??= '';
  }
  const baseDir = sandbox.folder();
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(baseDir, file)), { recursive: true });
    writeFileSync(join(baseDir, file), text);
  }
  const sources = Object.keys(files).filter((file) => file.match(/\.tsx?$/));
  const { output } = await cruise(sources, { ...config.options, baseDir, validate: true, ruleSet: config });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

test('imports that point down break no rule', async () => {
  const arrows = [
    'api/schema.ts > api/features/battle/resolvers.ts',
    'api/features/battle/resolvers.ts > api/features/battle/play.ts',
    'api/features/battle/play.ts > api/features/answers/index.ts',
    'api/features/battle/play.ts > typeorm',
    'api/features/battle/play.ts > rules/battle/state.ts',
    'game/scenes/admin/admin-scene.tsx > phaser',
    'game/scenes/admin/kit/link.tsx > game/scenes/admin/pages.ts',
    'game/scenes/admin/pages.ts > game/ui/button.tsx',
  ];
  expect(await broken(arrows)).toEqual([]);
});

test.each(
  [
    ['floors', 'api/features/answers/a.ts > api/features/battle/index.ts'],
    ['floors', 'api/features/typing/a.ts > api/features/mastermind/index.ts'],
    ['floors', 'api/platform/a.ts > api/features/settings/index.ts'],
    ['floors', 'api/formats/gift/a.ts > api/features/settings/index.ts'],
    ['floors', 'game/shell/a.ts > game/ui/b.ts'],
    ['floors', 'game/ui/a.ts > game/questions/b.ts'],
    ['floors', 'rules/questions/a.ts > rules/battle/b.ts'],
    ['has-a-floor', 'api/features/battle-royal/a.ts > rules/level.ts'],
    ['no-cycle', 'game/ui/a.ts > game/ui/b.ts', 'game/ui/b.ts > game/ui/c.ts', 'game/ui/c.ts > game/ui/a.ts'],
    ['resolves', 'game/ui/a.ts > no-such-package'],
    ['pure-rules', 'rules/battle/a.ts > node:fs'],
    ['pure-rules', 'rules/battle/a.ts > api/platform/b.ts'],
    ['two-sides', 'game/ui/a.ts > api/platform/b.ts'],
    ['two-sides', 'api/platform/a.ts > game/ui/b.ts'],
    ['public-file', 'api/features/battle/a.ts > api/features/answers/b.ts'],
    ['public-file', 'api/cli/a.ts > api/features/answers/b.ts'],
    ['public-file', 'api/cli/import.ts > api/features/import/save-plan.ts'],
    ['public-file', 'api/schema.ts > api/features/answers/b.ts'],
    ['no-database', 'api/features/battle/resolvers.ts > api/entities/battle.ts'],
    ['no-database', 'api/formats/gift/a.ts > typeorm'],
    ['scenes-apart', 'game/scenes/admin/kit/a.ts > game/scenes/battle/map/b.ts'],
    ['phaser', 'game/scenes/admin/kit/a.ts > phaser'],
    ['phaser', 'game/shell/a.ts > phaser'],
  ].map(([rule, ...arrows]) => [rule, arrows]),
)('%s refuses %j', async (rule, arrows) => {
  expect(await broken(arrows)).toEqual([rule]);
});

test.each([
  ['a type', (name) => `import type { A } from '${name}';`],
  ['a dynamic import', (name) => `await import('${name}');`],
  ['a re-export', (name) => `export { a } from '${name}';`],
])('%s counts as an import', async (_way, statement) => {
  expect(await broken(['game/shell/a.ts > game/ui/b.ts'], statement)).toEqual(['floors']);
});

/** Folders side by side, each a box of its floors. */
function boxes(...folders) {
  const height = Math.max(...folders.map((folder) => FLOORS[folder].length));
  const columns = folders.map((folder) => {
    const floors = Array.from({ length: height }, (_, row) => FLOORS[folder][row]?.join('  ') ?? '');
    const width = Math.max(...floors.map(({ length }) => length));
    return [
      `┌${` ${folder} `.padEnd(width + 2, '─')}┐`,
      ...floors.map((floor) => `│ ${floor.padEnd(width)} │`),
      `└${'─'.repeat(width + 2)}┘`,
    ];
  });
  return columns[0].map((_, row) => columns.map((column) => column[row]).join(' ')).join('\n');
}

test('the docs draw the floors that are held', () => {
  const [picture] = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').match(/┌.*┘/s);
  expect(picture).toBe(`${boxes('game', 'api', 'api/features')}\n${boxes('rules')}`);
});
