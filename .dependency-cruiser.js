/**
 * What each folder holds, from the top floor down. A part imports only from floors below its own: directly or not,
 * types and dynamic imports included.
 */
export const FLOORS = {
  api: [
    ['main.ts'],
    ['cli'],
    ['app.ts'],
    ['schema.ts', 'migrations/content'],
    ['features'],
    ['generated/resolvers.ts'],
    ['platform'],
    ['entities', 'migrations/schema'],
    ['formats', 'generated/schema.ts'],
  ],
  'api/features': [
    ['privacy', 'room-results', 'years'],
    ['marks', 'news', 'players', 'reports'],
    ['lessons', 'profile', 'ranking', 'rooms'],
    ['mastermind', 'typing'],
    ['backup', 'clean-up', 'detours'],
    ['battle', 'content-migrations'],
    ['papers', 'roster'],
    ['admins', 'answers', 'import', 'pace', 'world'],
    ['classes', 'content'],
    ['accounts'],
    ['settings'],
  ],
  game: [
    ['loading', 'playground'],
    ['main.ts'],
    ['scenes'],
    ['questions'],
    ['ui'],
    ['shell', 'stage'],
    ['sound', 'text'],
    ['net', 'storage.ts'],
  ],
  rules: [
    ['detours', 'live', 'profile', 'reports'],
    ['battle'],
    ['learning', 'paste'],
    ['classes', 'mastermind', 'questions'],
    ['content'],
    ['typing'],
    ['accounts', 'guess-language.ts', 'lessons'],
    ['calendar.ts', 'level.ts', 'lists.ts', 'locale.ts', 'random.ts'],
  ],
};

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;

function floorRules([folder, floors]) {
  const path = `^${folder}/`;
  const pathOf = (part) => `${path}${part}(/|$)`;
  const pointsDown = (part, below) =>
    forbid(
      'floors',
      'Import only from a lower floor of FLOORS. Move what is shared down, or pass it in.',
      { path: pathOf(part) },
      { path, pathNot: [part, ...below].map(pathOf) },
    );
  return [
    forbid('has-a-floor', 'Give it a place in FLOORS.', { path, pathNot: floors.flat().map(pathOf) }, {}),
    ...floors.flatMap((floor, index) =>
      floor.map((part) => pointsDown(part, floors.slice(index + 1).flat())),
    ),
  ];
}

const PUBLIC_FILE = '^api/features/[^/]+/index\\.ts$';
const DRY_RUN = '^api/cli/import\\.ts$';
const DATABASE = ['^api/entities/', packages('typeorm', 'pg', '@electric-sql')];

export default {
  forbidden: [
    ...Object.entries(FLOORS).flatMap(floorRules),
    forbid('no-cycle', 'Files never import each other, even for types.', {}, { circular: true }),
    forbid(
      'resolves',
      'An import that is not found escapes every other rule.',
      {},
      { couldNotResolve: true },
    ),
    forbid('pure-rules', 'Rules import only rules.', { path: '^rules/' }, { pathNot: '^rules/' }),
    forbid(
      'two-sides',
      'The game and the API share only the rules and the schema.',
      { path: '^(api|game)/' },
      { path: '^(api|game|scripts|tests)/', pathNot: '^$1/' },
    ),
    forbid(
      'public-file',
      'Use another feature through its index.ts.',
      { path: '^api/features/([^/]+)/' },
      { path: '^api/features/', pathNot: ['^api/features/$1/', PUBLIC_FILE] },
    ),
    forbid(
      'public-file',
      'Use a feature through its index.ts.',
      { pathNot: ['^api/(features/|schema\\.ts$)', DRY_RUN] },
      { path: '^api/features/', pathNot: PUBLIC_FILE },
    ),
    forbid(
      'public-file',
      'A dry run may skip the index.ts of import, which loads TypeORM and sharp, and no other.',
      { path: DRY_RUN },
      { path: '^api/features/', pathNot: '^api/features/import/(plan|choices)\\.ts$' },
    ),
    forbid(
      'public-file',
      "The schema takes only each feature's resolvers.",
      { path: '^api/schema\\.ts$' },
      { path: '^api/features/', pathNot: '/resolvers\\.ts$' },
    ),
    forbid(
      'no-database',
      'Resolvers call use cases and return views, and formats only read and write files.',
      { path: '^api/(formats/|features/.+/resolvers\\.ts$)' },
      { path: DATABASE },
    ),
    forbid(
      'scenes-apart',
      'Scenes never import each other.',
      { path: '^game/scenes/([^/]+)' },
      { path: '^game/scenes/[^/]+/', pathNot: '^game/scenes/$1/' },
    ),
    forbid(
      'phaser',
      "Only the stage and a scene's own class hold Phaser.",
      { pathNot: ['^game/stage/', '^game/scenes/.+-scene\\.tsx?$'] },
      { path: packages('phaser') },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      mainFields: ['main', 'module', 'types', 'typings'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
