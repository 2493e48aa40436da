const PLAYER = '{ id name avatar isGuest }';
const SPELL = '{ id element subject language level damage bonusDamage }';
const OPPONENT =
  '{ id name names { ca es en } look number health maxHealth damage charged zone weakness trick }';
const RESULT = `{ verdict spell ${SPELL} questionText soundUrl transcript imageUrl imageAlt givenAnswers rightAnswers explanation
  formattedQuestionText formattedGivenAnswers formattedRightAnswers formattedExplanation tolerances
  tookMs points bankedMs interrupted share formattedPassage
  parts { formattedLabel isRight slip given { formattedText imageUrl } right { formattedText imageUrl } } }`;
const BATTLE = `{
  id kind untimed lap turn outcome level score streak health mana bankedMs monsterCount monstersBeaten
  settings { maxHealth maxMana questionMs maxBankedMs removeOptionCost addTimeCost }
  monster ${OPPONENT}
  lineup ${OPPONENT}
  inventory { itemId kind strength count }
  spellbook ${SPELL}
  scroll { spell ${SPELL} chosenFrom ${SPELL} kind text formattedText imageUrl imageAlt soundUrl transcript
    options { id text formattedText removed imageUrl } formattedPassage unit reusesOptions
    slots { formattedLabel entry unit filled options { id text } } remainingMs paused interrupted }
  lastResult ${RESULT}
}`;
const STEP = `{ battle ${BATTLE} events {
  __typename
  ... on QuestionResolved ${RESULT}
  ... on MonsterDamaged { element amount bonusDamage healthAfter }
  ... on MonsterHealed { amount healthAfter }
  ... on MonsterCharged { damage }
  ... on WeaknessChanged { weakness }
  ... on MageDamaged { amount healthAfter }
  ... on MonsterDefeated { monster ${OPPONENT} }
  ... on MonsterAppeared { monster ${OPPONENT} }
  ... on ItemDropped { itemId kind strength }
  ... on PotionDrunk { kind amount }
} }`;
const SCORE = '{ id place playerName isGuest level points subjects endless monstersBeaten recordedAt }';
const TYPING_RUN = '{ id level startsInMs ghostMs phrase { id text language imageUrl imageAlt } }';
const TYPING_RESULT = `{ runId level score wordsPerMinute accuracy recordable whyUnranked durationMs
  speedOverTime { atMs wordsPerMinute averageWordsPerMinute mistakes }
  missedKeys { character misses } personalBest { runId score wordsPerMinute } }`;
const BOARD = '{ id outcome level colors rows { guess hints greens ambers } secret score day }';

function operation(kind, field, types, selection = '') {
  const list = (write) => {
    const parts = Object.entries(types).map(write);
    return parts.length > 0 ? `(${parts.join(', ')})` : '';
  };
  const variables = list(([name, type]) => `$${name}: ${type}`);
  return [field, `${kind}${variables} { ${field}${list(([name]) => `${name}: $${name}`)} ${selection} }`];
}

const credentials = { name: 'String!', password: 'String!', remember: 'Boolean' };
const tab = { clientId: 'ID' };

/** One operation for each root field, asking for everything that it can return. */
export const OPERATIONS = Object.fromEntries([
  operation('query', 'me', {}, PLAYER),
  operation('query', 'subjects', {}, '{ id name language }'),
  operation('query', 'unrecordedBattle', { kind: 'BattleKind' }, '{ id }'),
  operation(
    'query',
    'unfinished',
    {},
    '{ step game id playedAt level points kind assignment day place length misses }',
  ),
  operation('query', 'scoreStatus', { id: 'ID!' }),
  operation('mutation', 'declineScore', { id: 'ID!' }),
  operation('query', 'endlessUnlocked', {}),
  operation('query', 'battle', { id: 'ID', kind: 'BattleKind' }, BATTLE),
  operation(
    'query',
    'ranking',
    {
      game: 'Game!',
      level: 'Level',
      first: 'Int',
      after: 'String',
      around: 'ID',
      period: 'Period',
      endless: 'Boolean',
    },
    `{ scores ${SCORE} nextCursor previousCursor }`,
  ),
  operation('mutation', 'register', { ...credentials, avatar: 'Avatar!', keepScores: 'Boolean' }, PLAYER),
  operation('mutation', 'login', credentials, PLAYER),
  operation('mutation', 'playAsGuest', { name: 'String!' }, PLAYER),
  operation('mutation', 'logout', { everywhere: 'Boolean' }),
  operation('mutation', 'chooseAvatar', { avatar: 'Avatar!' }, PLAYER),
  operation(
    'mutation',
    'startBattle',
    {
      kind: 'BattleKind',
      locale: 'Locale!',
      level: 'Level',
      subjectIds: '[ID!]',
      assignmentId: 'ID',
      replaces: 'ID',
      importId: 'ID',
      ...tab,
    },
    BATTLE,
  ),
  operation(
    'mutation',
    'playBattle',
    { battleId: 'ID!', turn: 'Int!', action: 'BattleAction!', ...tab },
    STEP,
  ),
  operation('mutation', 'saveBattle', { battleId: 'ID!', ...tab }, STEP),
  operation('query', 'typingResult', { runId: 'ID!' }, TYPING_RESULT),
  operation('mutation', 'startTyping', { level: 'Level!', locale: 'Locale!' }, TYPING_RUN),
  operation('mutation', 'finishTyping', { runId: 'ID!', keystrokes: '[Keystroke!]!' }, TYPING_RESULT),
  operation('query', 'mastermind', { id: 'ID' }, BOARD),
  operation('mutation', 'startMastermind', { colors: '[Color!]!', level: 'Level' }, BOARD),
  operation('mutation', 'startDailyMastermind', {}, BOARD),
  operation('mutation', 'guessMastermind', { gameId: 'ID!', row: 'Int!', guess: '[Color!]!' }, BOARD),
  operation('mutation', 'recordScore', { game: 'Game!', id: 'ID!' }, SCORE),
]);
