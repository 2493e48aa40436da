export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant, as an ISO 8601 string in UTC. */
  DateTime: { input: Date; output: Date; }
};

/** The chosen options, or the typed answer. */
export type Answer =
  { optionIds: Array<Scalars['ID']['input']>; text?: never; }
  |  { optionIds?: never; text: Scalars['String']['input']; };

/** The callers that a root field admits. */
export type Audience =
  /** A player with a password. */
  | 'ACCOUNT'
  | 'ANYONE'
  /** A guest or an account. */
  | 'PLAYER';

/** The six speed mages. */
export type Avatar =
  | 'GLAMOROUS_MAN'
  | 'GLAMOROUS_WOMAN'
  | 'STUDIOUS_MAN'
  | 'STUDIOUS_WOMAN'
  | 'TOUGH_MAN'
  | 'TOUGH_WOMAN';

/** One run through the monsters. */
export type Battle = {
  __typename?: 'Battle';
  bankedMs: Scalars['Int']['output'];
  health: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  inventory: Array<ItemStack>;
  /** How the last question ended; null while a scroll is open. */
  lastResult: Maybe<QuestionResolved>;
  level: Level;
  mana: Scalars['Int']['output'];
  monster: Opponent;
  monsterCount: Scalars['Int']['output'];
  monstersBeaten: Scalars['Int']['output'];
  outcome: Outcome;
  score: Scalars['Int']['output'];
  scroll: Maybe<Scroll>;
  settings: BattleSettings;
  /** The spells on offer; empty while a scroll is open. */
  spellbook: Array<Spell>;
  /** Right answers in a row. */
  streak: Scalars['Int']['output'];
  turn: Scalars['Int']['output'];
};

/** Exactly one thing to do. */
export type BattleAction =
  { cast: Answer; command?: never; drink?: never; openSpell?: never; }
  |  { cast?: never; command: BattleCommand; drink?: never; openSpell?: never; }
  |  { cast?: never; command?: never; drink: Scalars['ID']['input']; openSpell?: never; }
  |  { cast?: never; command?: never; drink?: never; openSpell: Scalars['ID']['input']; };

/** An action that needs no argument. */
export type BattleCommand =
  | 'ADD_TIME'
  | 'GIVE_UP'
  | 'PASS'
  | 'PAUSE'
  | 'REMOVE_OPTION'
  | 'RESUME';

/** Later versions may add members: skip those that you do not know. */
export type BattleEvent = ItemDropped | MageDamaged | MonsterAppeared | MonsterDamaged | MonsterDefeated | PotionDrunk | QuestionResolved;

/** The numbers that a battle started with. */
export type BattleSettings = {
  __typename?: 'BattleSettings';
  addTimeCost: Scalars['Int']['output'];
  /** Null when there is no cap. */
  maxBankedMs: Maybe<Scalars['Int']['output']>;
  maxHealth: Scalars['Int']['output'];
  maxMana: Scalars['Int']['output'];
  questionMs: Scalars['Int']['output'];
  removeOptionCost: Scalars['Int']['output'];
};

/** The result of an action or a save. */
export type BattleStep = {
  __typename?: 'BattleStep';
  battle: Battle;
  /** What happened, in order, for the scene to animate. */
  events: Array<BattleEvent>;
};

/** None is green or amber, so that no peg looks like a hint. */
export type Color =
  | 'BLACK'
  | 'BLUE'
  | 'BROWN'
  | 'CYAN'
  | 'PINK'
  | 'PURPLE'
  | 'RED'
  | 'WHITE';

/** The look of a spell. */
export type Element =
  | 'FIREBALL'
  | 'LIGHTNING'
  | 'WHIRLWIND';

/** The exact cause of an expected failure, sent as `extensions.reason` beside the broader `extensions.code`. */
export type ErrorReason =
  | 'ACCOUNT_NEEDED'
  | 'ALREADY_FULL'
  | 'BAD_ANSWER'
  | 'BAD_GUESS'
  | 'BAD_PALETTE'
  | 'BATTLE_OVER'
  | 'GAME_OVER'
  | 'INVALID_VALUE'
  | 'KEYSTROKES_AHEAD_OF_CLOCK'
  | 'KEYSTROKES_INCOMPLETE'
  | 'KEYSTROKES_MALFORMED'
  | 'NAME_BLOCKED'
  | 'NAME_EMPTY'
  | 'NAME_TAKEN'
  | 'NAME_TOO_LONG'
  | 'NAME_UNPRINTABLE'
  | 'NOT_ENOUGH_MANA'
  | 'NOT_FINISHED'
  | 'NOT_FOUND'
  | 'NOT_PAUSED'
  | 'NOT_RECORDABLE'
  | 'NO_MONSTERS'
  | 'NO_PHRASES'
  | 'NO_QUESTIONS'
  | 'NO_SCROLL'
  | 'NO_SUCH_POTION'
  | 'PASSWORD_TOO_LONG'
  | 'PASSWORD_TOO_SHORT'
  | 'PAUSED'
  | 'SCROLL_OPEN'
  | 'SIGN_IN_NEEDED'
  | 'STALE_TURN'
  | 'TAKEN_OVER'
  | 'TOO_FEW_OPTIONS'
  | 'TOO_MANY_ATTEMPTS'
  | 'UNKNOWN_SPELL'
  | 'UNKNOWN_SUBJECT'
  | 'WRONG_CREDENTIALS';

/** The three games. */
export type Game =
  | 'BATTLE'
  | 'MASTERMIND'
  | 'TYPING';

/** GREEN is in the right place; AMBER is in the secret, but elsewhere. */
export type Hint =
  | 'AMBER'
  | 'GREEN'
  | 'NONE';

/** The dying monster dropped one item. */
export type ItemDropped = {
  __typename?: 'ItemDropped';
  itemId: Scalars['ID']['output'];
  kind: ItemKind;
  strength: Scalars['Int']['output'];
};

/** What an item restores. */
export type ItemKind =
  | 'HEALTH_POTION'
  | 'MANA_POTION';

/** Some of one item. */
export type ItemStack = {
  __typename?: 'ItemStack';
  count: Scalars['Int']['output'];
  itemId: Scalars['ID']['output'];
  kind: ItemKind;
  /** How much one restores. */
  strength: Scalars['Int']['output'];
};

/** One per character of the phrase; `atMs` counts from the end of the countdown. */
export type Keystroke = {
  atMs: Scalars['Int']['input'];
  character: Scalars['String']['input'];
};

/** The difficulty of a game or a question. */
export type Level =
  | 'EASY'
  | 'HARD'
  | 'MEDIUM';

/** A language of the interface. */
export type Locale =
  | 'CA'
  | 'EN'
  | 'ES';

/** One text in every language of the interface. */
export type LocalizedText = {
  __typename?: 'LocalizedText';
  ca: Scalars['String']['output'];
  en: Scalars['String']['output'];
  es: Scalars['String']['output'];
};

/** The monster's blow landed. */
export type MageDamaged = {
  __typename?: 'MageDamaged';
  amount: Scalars['Int']['output'];
  healthAfter: Scalars['Int']['output'];
};

/** A board of up to ten rows. */
export type MastermindGame = {
  __typename?: 'MastermindGame';
  colors: Array<Color>;
  /** The day, as YYYY-MM-DD, of a daily code; null for any other game. */
  day: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  level: Level;
  outcome: Outcome;
  rows: Array<MastermindRow>;
  /** 0 unless it was won. */
  score: Scalars['Int']['output'];
  /** Null until the game ends. */
  secret: Maybe<Array<Color>>;
};

/** `hints` is null on the levels that give only counts. */
export type MastermindRow = {
  __typename?: 'MastermindRow';
  ambers: Scalars['Int']['output'];
  greens: Scalars['Int']['output'];
  guess: Array<Color>;
  hints: Maybe<Array<Hint>>;
};

/** A letter of the phrase that was typed wrong. */
export type MissedKey = {
  __typename?: 'MissedKey';
  character: Scalars['String']['output'];
  misses: Scalars['Int']['output'];
};

/** The next monster stepped in. */
export type MonsterAppeared = {
  __typename?: 'MonsterAppeared';
  monster: Opponent;
};

/** A spell hit the monster. */
export type MonsterDamaged = {
  __typename?: 'MonsterDamaged';
  amount: Scalars['Int']['output'];
  element: Element;
  healthAfter: Scalars['Int']['output'];
};

/** The monster died. */
export type MonsterDefeated = {
  __typename?: 'MonsterDefeated';
  monster: Opponent;
};

/** Everything that can be done. A failed call changes nothing. */
export type Mutation = {
  __typename?: 'Mutation';
  /** Changes the caller's mage. */
  chooseAvatar: Player;
  /**
   * Replays the keystrokes and scores the run, once. The time used is the longer of the last `atMs` and the
   * server's own less 1.5 s. A run that claims more time than has passed is refused.
   */
  finishTyping: TypingResult;
  /** `row` counts from 0. Sending the last guess again changes nothing. */
  guessMastermind: MastermindGame;
  /** Signs in. The login ends with the browser unless `remember` is true. */
  login: Player;
  /** Revokes this login, or with `everywhere` all of the caller's. False when nobody was signed in. */
  logout: Scalars['Boolean']['output'];
  /** Signs in with only a name. A guest who gives their own name again stays the same player. */
  playAsGuest: Player;
  /**
   * `turn` is the battle's current one, and every action advances it. Sending the last action again returns the
   * same result and changes nothing. Any other old turn is STALE_TURN. `clientId` tells one tab from another.
   */
  playBattle: BattleStep;
  /** Ranks the caller's finished battle, typing run or Mastermind game. A second call returns the same score. */
  recordScore: Score;
  /**
   * Creates an account and signs it in. A guest who registers keeps their scores. The login ends with the
   * browser unless `remember` is true.
   */
  register: Player;
  /**
   * Sent every 10 s while a scroll is open. Advances the turn only when time has run out. After 15 s with no save
   * or action, the clock counts as stopped 10 s after the last one.
   */
  saveBattle: BattleStep;
  /**
   * Starts a battle with its first scroll open, or returns the unfinished one. The subjects default to all those
   * in the locale's language. A `clientId` takes the battle over from any other tab.
   */
  startBattle: Battle;
  /**
   * Starts the caller's one attempt at today's code, or returns it, finished or not. The code is the same for
   * everyone, gives a hint per peg, and is never ranked. Days follow the server's time zone.
   */
  startDailyMastermind: MastermindGame;
  /** Draws a secret from four different colours, or six on HARD. */
  startMastermind: MastermindGame;
  /** Draws a phrase, never the caller's last one if there is another, and starts the countdown. */
  startTyping: TypingRun;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationChooseAvatarArgs = {
  avatar: Avatar;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationFinishTypingArgs = {
  keystrokes: Array<Keystroke>;
  runId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationGuessMastermindArgs = {
  gameId: Scalars['ID']['input'];
  guess: Array<Color>;
  row: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationLoginArgs = {
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationLogoutArgs = {
  everywhere?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationPlayAsGuestArgs = {
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationPlayBattleArgs = {
  action: BattleAction;
  battleId: Scalars['ID']['input'];
  clientId?: InputMaybe<Scalars['ID']['input']>;
  turn: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationRecordScoreArgs = {
  game: Game;
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationRegisterArgs = {
  avatar: Avatar;
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationSaveBattleArgs = {
  battleId: Scalars['ID']['input'];
  clientId?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationStartBattleArgs = {
  clientId?: InputMaybe<Scalars['ID']['input']>;
  level?: InputMaybe<Level>;
  locale: Locale;
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationStartMastermindArgs = {
  colors: Array<Color>;
  level?: InputMaybe<Level>;
};


/** Everything that can be done. A failed call changes nothing. */
export type MutationStartTypingArgs = {
  level: Level;
  locale: Locale;
};

/** The monster being fought. */
export type Opponent = {
  __typename?: 'Opponent';
  damage: Scalars['Int']['output'];
  health: Scalars['Int']['output'];
  id: Scalars['ID']['output'];
  /** Names its drawing. */
  look: Scalars['String']['output'];
  maxHealth: Scalars['Int']['output'];
  /** In the locale that the battle started with. */
  name: Scalars['String']['output'];
  names: LocalizedText;
  /** Its place in the run, from 1. */
  number: Scalars['Int']['output'];
};

/** Neither the id nor the order tells which option is right. */
export type Option = {
  __typename?: 'Option';
  id: Scalars['ID']['output'];
  removed: Scalars['Boolean']['output'];
  text: Scalars['String']['output'];
};

/** Whether a game is over, and how. */
export type Outcome =
  | 'LOST'
  | 'PLAYING'
  | 'WON';

/** Days follow the server's time zone, and weeks start on Monday. */
export type Period =
  | 'ALL_TIME'
  | 'THIS_WEEK'
  | 'TODAY';

/** A text to type. */
export type Phrase = {
  __typename?: 'Phrase';
  id: Scalars['ID']['output'];
  imageAlt: Maybe<Scalars['String']['output']>;
  imageUrl: Maybe<Scalars['String']['output']>;
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** In NFC, with `…` and `ŀ` spelled out, so that each character takes one keystroke. */
  text: Scalars['String']['output'];
};

/** An account or a guest. */
export type Player = {
  __typename?: 'Player';
  /** Null for a guest. */
  avatar: Maybe<Avatar>;
  id: Scalars['ID']['output'];
  isGuest: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
};

/** The mage drank a potion. */
export type PotionDrunk = {
  __typename?: 'PotionDrunk';
  /** How much the bar rose. */
  amount: Scalars['Int']['output'];
  kind: ItemKind;
};

/** Everything that can be read. */
export type Query = {
  __typename?: 'Query';
  /** The caller's unfinished main run, or with `id` any battle of theirs. */
  battle: Maybe<Battle>;
  /** The caller's latest game, if it is unfinished and not a daily one; or with `id`, any game of theirs. */
  mastermind: Maybe<MastermindGame>;
  /** The caller, or null when nobody is signed in. */
  me: Maybe<Player>;
  /**
   * A page of one board: each player's best in the period, 1 to 100 at a time. With `around`, the page that holds
   * that score, which is listed even if it is not its player's best. Without `level`, the board is that score's,
   * or else all levels together.
   */
  ranking: RankingPage;
  /** The subjects that have questions to play, by language and name. */
  subjects: Array<Subject>;
  /** The result of a finished run of the caller's. */
  typingResult: TypingResult;
  /** The caller's latest main run, if it is over and its score is not recorded. */
  unrecordedBattle: Maybe<Battle>;
};


/** Everything that can be read. */
export type QueryBattleArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryMastermindArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryRankingArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  game: Game;
  level?: InputMaybe<Level>;
  period?: InputMaybe<Period>;
};


/** Everything that can be read. */
export type QueryTypingResultArgs = {
  runId: Scalars['ID']['input'];
};

/** How a question is answered. */
export type QuestionKind =
  | 'MULTIPLE_CHOICE'
  | 'NUMBER'
  | 'SINGLE_CHOICE'
  | 'TEXT';

/** A question ended. */
export type QuestionResolved = {
  __typename?: 'QuestionResolved';
  /** How much the bank grew. */
  bankedMs: Scalars['Int']['output'];
  explanation: Maybe<Scalars['String']['output']>;
  givenAnswers: Array<Scalars['String']['output']>;
  imageAlt: Maybe<Scalars['String']['output']>;
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether the clock had stopped on it. */
  interrupted: Scalars['Boolean']['output'];
  points: Scalars['Int']['output'];
  questionText: Scalars['String']['output'];
  rightAnswers: Array<Scalars['String']['output']>;
  spell: Spell;
  tookMs: Scalars['Int']['output'];
  verdict: Verdict;
};

/** Part of a board, best first; equal scores are listed oldest first. */
export type RankingPage = {
  __typename?: 'RankingPage';
  /** Pass as `after` for the next page; null on the last. */
  nextCursor: Maybe<Scalars['String']['output']>;
  /** Pass as `after` for the previous page; null on the first. */
  previousCursor: Maybe<Scalars['String']['output']>;
  scores: Array<Score>;
};

/** A row of a ranking. */
export type Score = {
  __typename?: 'Score';
  id: Scalars['ID']['output'];
  isGuest: Scalars['Boolean']['output'];
  level: Level;
  /** One more than the number of players' bests above it, so equal scores share a place. */
  place: Scalars['Int']['output'];
  playerName: Scalars['String']['output'];
  points: Scalars['Int']['output'];
  recordedAt: Scalars['DateTime']['output'];
  /** The subjects of a battle; empty for the other games. */
  subjects: Array<Scalars['String']['output']>;
};

/** The open question. */
export type Scroll = {
  __typename?: 'Scroll';
  /** The spells that it was chosen from, itself included. */
  chosenFrom: Array<Spell>;
  imageAlt: Maybe<Scalars['String']['output']>;
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether the clock has stopped on this question, which halves its points. */
  interrupted: Scalars['Boolean']['output'];
  kind: QuestionKind;
  options: Array<Option>;
  /** A paused scroll is still returned whole; the game covers it. */
  paused: Scalars['Boolean']['output'];
  /** Time left before the bank starts to drain; null in untimed play. */
  remainingMs: Maybe<Scalars['Int']['output']>;
  spell: Spell;
  text: Scalars['String']['output'];
};

/** One of a run's equal slices, about a second long. */
export type SpeedSample = {
  __typename?: 'SpeedSample';
  atMs: Scalars['Int']['output'];
  /** Since the start. */
  averageWordsPerMinute: Scalars['Float']['output'];
  mistakes: Scalars['Int']['output'];
  /** Within the slice. */
  wordsPerMinute: Scalars['Float']['output'];
};

/** A question as the spellbook shows it, without its text. */
export type Spell = {
  __typename?: 'Spell';
  damage: Scalars['Int']['output'];
  element: Element;
  id: Scalars['ID']['output'];
  /** The subject's language, as a BCP 47 tag. */
  language: Scalars['String']['output'];
  level: Level;
  subject: Scalars['String']['output'];
};

/** A group of questions in one language. */
export type Subject = {
  __typename?: 'Subject';
  id: Scalars['ID']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  name: Scalars['String']['output'];
};

/** A player's highest-scoring run. */
export type TypingBest = {
  __typename?: 'TypingBest';
  runId: Scalars['ID']['output'];
  score: Scalars['Int']['output'];
  wordsPerMinute: Scalars['Float']['output'];
};

/** How a run went. */
export type TypingResult = {
  __typename?: 'TypingResult';
  /** From 0 to 1. */
  accuracy: Scalars['Float']['output'];
  durationMs: Scalars['Int']['output'];
  level: Level;
  /** Up to five, worst first. */
  missedKeys: Array<MissedKey>;
  /** The caller's best recordable run at this level, which may be this one. */
  personalBest: Maybe<TypingBest>;
  /** False above 300 words a minute. */
  recordable: Scalars['Boolean']['output'];
  runId: Scalars['ID']['output'];
  score: Scalars['Int']['output'];
  speedOverTime: Array<SpeedSample>;
  wordsPerMinute: Scalars['Float']['output'];
};

/** One go at a phrase. */
export type TypingRun = {
  __typename?: 'TypingRun';
  /** When each letter was typed in the caller's best run on this phrase. Null for guests, and with no such run. */
  ghostMs: Maybe<Array<Scalars['Int']['output']>>;
  id: Scalars['ID']['output'];
  level: Level;
  phrase: Phrase;
  startsInMs: Scalars['Int']['output'];
};

/** The four ways in which a turn ends. */
export type Verdict =
  | 'PASSED'
  | 'RIGHT'
  | 'TIMED_OUT'
  | 'WRONG';
