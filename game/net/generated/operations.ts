import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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
  DateTime: { input: string; output: string; }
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

/** What an item restores. */
export type ItemKind =
  | 'HEALTH_POTION'
  | 'MANA_POTION';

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

/** How a question is answered. */
export type QuestionKind =
  | 'MULTIPLE_CHOICE'
  | 'NUMBER'
  | 'SINGLE_CHOICE'
  | 'TEXT';

/** The four ways in which a turn ends. */
export type Verdict =
  | 'PASSED'
  | 'RIGHT'
  | 'TIMED_OUT'
  | 'WRONG';

export type MeFragment = { id: string, name: string, avatar: Avatar | null, isGuest: boolean };

export type WhoAmIQueryVariables = Exact<{ [key: string]: never; }>;


export type WhoAmIQuery = { me: { id: string, name: string, avatar: Avatar | null, isGuest: boolean } | null };

export type RegisterMutationVariables = Exact<{
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  avatar: Avatar;
  remember: Scalars['Boolean']['input'];
}>;


export type RegisterMutation = { register: { id: string, name: string, avatar: Avatar | null, isGuest: boolean } };

export type LoginMutationVariables = Exact<{
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
}>;


export type LoginMutation = { login: { id: string, name: string, avatar: Avatar | null, isGuest: boolean } };

export type PlayAsGuestMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type PlayAsGuestMutation = { playAsGuest: { id: string, name: string, avatar: Avatar | null, isGuest: boolean } };

export type LogoutMutationVariables = Exact<{
  everywhere: Scalars['Boolean']['input'];
}>;


export type LogoutMutation = { logout: boolean };

export type ChooseAvatarMutationVariables = Exact<{
  avatar: Avatar;
}>;


export type ChooseAvatarMutation = { chooseAvatar: { id: string, name: string, avatar: Avatar | null, isGuest: boolean } };

export type SpellFragment = { id: string, element: Element, subject: string, language: string, level: Level, damage: number };

export type OpponentFragment = { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } };

export type ResultFragment = { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } };

export type ScrollFragment = { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> };

export type BattleFragment = { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null };

export type StepFragment = { battle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null }, events: Array<
    | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
    | { __typename: 'MageDamaged', amount: number, healthAfter: number }
    | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } } }
    | { __typename: 'MonsterDamaged', element: Element, amount: number, healthAfter: number }
    | { __typename: 'MonsterDefeated' }
    | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
    | { __typename: 'QuestionResolved', verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } }
  > };

export type SubjectsQueryVariables = Exact<{ [key: string]: never; }>;


export type SubjectsQuery = { subjects: Array<{ id: string, name: string, language: string }> };

export type FindBattleQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindBattleQuery = { battle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null } | null };

export type StartBattleMutationVariables = Exact<{
  locale: Locale;
  level?: InputMaybe<Level>;
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  clientId: Scalars['ID']['input'];
}>;


export type StartBattleMutation = { startBattle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null } };

export type PlayBattleMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  turn: Scalars['Int']['input'];
  action: BattleAction;
  clientId: Scalars['ID']['input'];
}>;


export type PlayBattleMutation = { playBattle: { battle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null }, events: Array<
      | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
      | { __typename: 'MageDamaged', amount: number, healthAfter: number }
      | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } } }
      | { __typename: 'MonsterDamaged', element: Element, amount: number, healthAfter: number }
      | { __typename: 'MonsterDefeated' }
      | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
      | { __typename: 'QuestionResolved', verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } }
    > } };

export type SaveBattleMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  clientId: Scalars['ID']['input'];
}>;


export type SaveBattleMutation = { saveBattle: { battle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null }, events: Array<
      | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
      | { __typename: 'MageDamaged', amount: number, healthAfter: number }
      | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } } }
      | { __typename: 'MonsterDamaged', element: Element, amount: number, healthAfter: number }
      | { __typename: 'MonsterDefeated' }
      | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
      | { __typename: 'QuestionResolved', verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } }
    > } };

export type UnfinishedQueryVariables = Exact<{ [key: string]: never; }>;


export type UnfinishedQuery = { battle: { id: string, turn: number, outcome: Outcome, level: Level, score: number, streak: number, health: number, mana: number, bankedMs: number, monsterCount: number, monstersBeaten: number, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, scroll: { text: string, imageUrl: string | null, imageAlt: string | null, remainingMs: number | null, paused: boolean, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number }>, options: Array<{ id: string, text: string, removed: boolean }> } | null, lastResult: { verdict: Verdict, questionText: string, imageUrl: string | null, imageAlt: string | null, givenAnswers: Array<string>, rightAnswers: Array<string>, explanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number } } | null } | null, unrecordedBattle: { id: string, score: number } | null, mastermind: { id: string } | null };

export type BoardFragment = { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> };

export type FindMastermindQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindMastermindQuery = { mastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } | null };

export type StartMastermindMutationVariables = Exact<{
  colors: Array<Color> | Color;
  level: Level;
}>;


export type StartMastermindMutation = { startMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type StartDailyMastermindMutationVariables = Exact<{ [key: string]: never; }>;


export type StartDailyMastermindMutation = { startDailyMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type GuessMastermindMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  row: Scalars['Int']['input'];
  guess: Array<Color> | Color;
}>;


export type GuessMastermindMutation = { guessMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type RankingPageFragment = { nextCursor: string | null, previousCursor: string | null, scores: Array<{ id: string, place: number, playerName: string, isGuest: boolean, points: number, subjects: Array<string>, recordedAt: string }> };

export type RankingQueryVariables = Exact<{
  game: Game;
  level: Level;
  period: Period;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RankingQuery = { ranking: { nextCursor: string | null, previousCursor: string | null, scores: Array<{ id: string, place: number, playerName: string, isGuest: boolean, points: number, subjects: Array<string>, recordedAt: string }> } };

export type RecordScoreMutationVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
}>;


export type RecordScoreMutation = { recordScore: { id: string, level: Level } };

export type TypingRunFragment = { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } };

export type TypingResultFragment = { runId: string, level: Level, score: number, wordsPerMinute: number, accuracy: number, recordable: boolean, durationMs: number, speedOverTime: Array<{ atMs: number, wordsPerMinute: number, averageWordsPerMinute: number, mistakes: number }>, missedKeys: Array<{ character: string, misses: number }>, personalBest: { runId: string, score: number, wordsPerMinute: number } | null };

export type StartTypingMutationVariables = Exact<{
  level: Level;
  locale: Locale;
}>;


export type StartTypingMutation = { startTyping: { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } } };

export type FinishTypingMutationVariables = Exact<{
  runId: Scalars['ID']['input'];
  keystrokes: Array<Keystroke> | Keystroke;
}>;


export type FinishTypingMutation = { finishTyping: { runId: string } };

export type FindTypingResultQueryVariables = Exact<{
  runId: Scalars['ID']['input'];
}>;


export type FindTypingResultQuery = { typingResult: { runId: string, level: Level, score: number, wordsPerMinute: number, accuracy: number, recordable: boolean, durationMs: number, speedOverTime: Array<{ atMs: number, wordsPerMinute: number, averageWordsPerMinute: number, mistakes: number }>, missedKeys: Array<{ character: string, misses: number }>, personalBest: { runId: string, score: number, wordsPerMinute: number } | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const MeFragmentDoc = new TypedDocumentString(`
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}
    `, {"fragmentName":"Me"}) as unknown as TypedDocumentString<MeFragment, unknown>;
export const OpponentFragmentDoc = new TypedDocumentString(`
    fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
    `, {"fragmentName":"Opponent"}) as unknown as TypedDocumentString<OpponentFragment, unknown>;
export const SpellFragmentDoc = new TypedDocumentString(`
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
    `, {"fragmentName":"Spell"}) as unknown as TypedDocumentString<SpellFragment, unknown>;
export const ScrollFragmentDoc = new TypedDocumentString(`
    fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}`, {"fragmentName":"Scroll"}) as unknown as TypedDocumentString<ScrollFragment, unknown>;
export const ResultFragmentDoc = new TypedDocumentString(`
    fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}`, {"fragmentName":"Result"}) as unknown as TypedDocumentString<ResultFragment, unknown>;
export const BattleFragmentDoc = new TypedDocumentString(`
    fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}`, {"fragmentName":"Battle"}) as unknown as TypedDocumentString<BattleFragment, unknown>;
export const StepFragmentDoc = new TypedDocumentString(`
    fragment Step on BattleStep {
  battle {
    ...Battle
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      healthAfter
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on ItemDropped {
      itemId
      kind
      strength
    }
    ... on MonsterAppeared {
      monster {
        ...Opponent
      }
    }
    ... on PotionDrunk {
      kind
      amount
    }
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}`, {"fragmentName":"Step"}) as unknown as TypedDocumentString<StepFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  rows {
    guess
    hints
    greens
    ambers
  }
}
    `, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const RankingPageFragmentDoc = new TypedDocumentString(`
    fragment RankingPage on RankingPage {
  scores {
    id
    place
    playerName
    isGuest
    points
    subjects
    recordedAt
  }
  nextCursor
  previousCursor
}
    `, {"fragmentName":"RankingPage"}) as unknown as TypedDocumentString<RankingPageFragment, unknown>;
export const TypingRunFragmentDoc = new TypedDocumentString(`
    fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}
    `, {"fragmentName":"TypingRun"}) as unknown as TypedDocumentString<TypingRunFragment, unknown>;
export const TypingResultFragmentDoc = new TypedDocumentString(`
    fragment TypingResult on TypingResult {
  runId
  level
  score
  wordsPerMinute
  accuracy
  recordable
  durationMs
  speedOverTime {
    atMs
    wordsPerMinute
    averageWordsPerMinute
    mistakes
  }
  missedKeys {
    character
    misses
  }
  personalBest {
    runId
    score
    wordsPerMinute
  }
}
    `, {"fragmentName":"TypingResult"}) as unknown as TypedDocumentString<TypingResultFragment, unknown>;
export const WhoAmIDocument = new TypedDocumentString(`
    query WhoAmI {
  me {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}`) as unknown as TypedDocumentString<WhoAmIQuery, WhoAmIQueryVariables>;
export const RegisterDocument = new TypedDocumentString(`
    mutation Register($name: String!, $password: String!, $avatar: Avatar!, $remember: Boolean!) {
  register(name: $name, password: $password, avatar: $avatar, remember: $remember) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}`) as unknown as TypedDocumentString<RegisterMutation, RegisterMutationVariables>;
export const LoginDocument = new TypedDocumentString(`
    mutation Login($name: String!, $password: String!, $remember: Boolean!) {
  login(name: $name, password: $password, remember: $remember) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}`) as unknown as TypedDocumentString<LoginMutation, LoginMutationVariables>;
export const PlayAsGuestDocument = new TypedDocumentString(`
    mutation PlayAsGuest($name: String!) {
  playAsGuest(name: $name) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}`) as unknown as TypedDocumentString<PlayAsGuestMutation, PlayAsGuestMutationVariables>;
export const LogoutDocument = new TypedDocumentString(`
    mutation Logout($everywhere: Boolean!) {
  logout(everywhere: $everywhere)
}
    `) as unknown as TypedDocumentString<LogoutMutation, LogoutMutationVariables>;
export const ChooseAvatarDocument = new TypedDocumentString(`
    mutation ChooseAvatar($avatar: Avatar!) {
  chooseAvatar(avatar: $avatar) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
}`) as unknown as TypedDocumentString<ChooseAvatarMutation, ChooseAvatarMutationVariables>;
export const SubjectsDocument = new TypedDocumentString(`
    query Subjects {
  subjects {
    id
    name
    language
  }
}
    `) as unknown as TypedDocumentString<SubjectsQuery, SubjectsQueryVariables>;
export const FindBattleDocument = new TypedDocumentString(`
    query FindBattle($id: ID) {
  battle(id: $id) {
    ...Battle
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}`) as unknown as TypedDocumentString<FindBattleQuery, FindBattleQueryVariables>;
export const StartBattleDocument = new TypedDocumentString(`
    mutation StartBattle($locale: Locale!, $level: Level, $subjectIds: [ID!], $clientId: ID!) {
  startBattle(
    locale: $locale
    level: $level
    subjectIds: $subjectIds
    clientId: $clientId
  ) {
    ...Battle
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}`) as unknown as TypedDocumentString<StartBattleMutation, StartBattleMutationVariables>;
export const PlayBattleDocument = new TypedDocumentString(`
    mutation PlayBattle($battleId: ID!, $turn: Int!, $action: BattleAction!, $clientId: ID!) {
  playBattle(
    battleId: $battleId
    turn: $turn
    action: $action
    clientId: $clientId
  ) {
    ...Step
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}
fragment Step on BattleStep {
  battle {
    ...Battle
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      healthAfter
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on ItemDropped {
      itemId
      kind
      strength
    }
    ... on MonsterAppeared {
      monster {
        ...Opponent
      }
    }
    ... on PotionDrunk {
      kind
      amount
    }
  }
}`) as unknown as TypedDocumentString<PlayBattleMutation, PlayBattleMutationVariables>;
export const SaveBattleDocument = new TypedDocumentString(`
    mutation SaveBattle($battleId: ID!, $clientId: ID!) {
  saveBattle(battleId: $battleId, clientId: $clientId) {
    ...Step
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}
fragment Step on BattleStep {
  battle {
    ...Battle
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      healthAfter
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on ItemDropped {
      itemId
      kind
      strength
    }
    ... on MonsterAppeared {
      monster {
        ...Opponent
      }
    }
    ... on PotionDrunk {
      kind
      amount
    }
  }
}`) as unknown as TypedDocumentString<SaveBattleMutation, SaveBattleMutationVariables>;
export const UnfinishedDocument = new TypedDocumentString(`
    query Unfinished {
  battle {
    ...Battle
  }
  unrecordedBattle {
    id
    score
  }
  mastermind {
    id
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
}
fragment Opponent on Opponent {
  names {
    ca
    es
    en
  }
  look
  number
  health
  maxHealth
  damage
}
fragment Result on QuestionResolved {
  verdict
  spell {
    ...Spell
  }
  questionText
  imageUrl
  imageAlt
  givenAnswers
  rightAnswers
  explanation
  points
  bankedMs
  interrupted
}
fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  text
  imageUrl
  imageAlt
  options {
    id
    text
    removed
  }
  remainingMs
  paused
  interrupted
}
fragment Battle on Battle {
  id
  turn
  outcome
  level
  score
  streak
  health
  mana
  bankedMs
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  monster {
    ...Opponent
  }
  monsterCount
  monstersBeaten
  inventory {
    itemId
    kind
    strength
    count
  }
  spellbook {
    ...Spell
  }
  scroll {
    ...Scroll
  }
  lastResult {
    ...Result
  }
}`) as unknown as TypedDocumentString<UnfinishedQuery, UnfinishedQueryVariables>;
export const FindMastermindDocument = new TypedDocumentString(`
    query FindMastermind($id: ID) {
  mastermind(id: $id) {
    ...Board
  }
}
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<FindMastermindQuery, FindMastermindQueryVariables>;
export const StartMastermindDocument = new TypedDocumentString(`
    mutation StartMastermind($colors: [Color!]!, $level: Level!) {
  startMastermind(colors: $colors, level: $level) {
    ...Board
  }
}
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<StartMastermindMutation, StartMastermindMutationVariables>;
export const StartDailyMastermindDocument = new TypedDocumentString(`
    mutation StartDailyMastermind {
  startDailyMastermind {
    ...Board
  }
}
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<StartDailyMastermindMutation, StartDailyMastermindMutationVariables>;
export const GuessMastermindDocument = new TypedDocumentString(`
    mutation GuessMastermind($gameId: ID!, $row: Int!, $guess: [Color!]!) {
  guessMastermind(gameId: $gameId, row: $row, guess: $guess) {
    ...Board
  }
}
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<GuessMastermindMutation, GuessMastermindMutationVariables>;
export const RankingDocument = new TypedDocumentString(`
    query Ranking($game: Game!, $level: Level!, $period: Period!, $first: Int!, $after: String, $around: ID) {
  ranking(
    game: $game
    level: $level
    period: $period
    first: $first
    after: $after
    around: $around
  ) {
    ...RankingPage
  }
}
    fragment RankingPage on RankingPage {
  scores {
    id
    place
    playerName
    isGuest
    points
    subjects
    recordedAt
  }
  nextCursor
  previousCursor
}`) as unknown as TypedDocumentString<RankingQuery, RankingQueryVariables>;
export const RecordScoreDocument = new TypedDocumentString(`
    mutation RecordScore($game: Game!, $id: ID!) {
  recordScore(game: $game, id: $id) {
    id
    level
  }
}
    `) as unknown as TypedDocumentString<RecordScoreMutation, RecordScoreMutationVariables>;
export const StartTypingDocument = new TypedDocumentString(`
    mutation StartTyping($level: Level!, $locale: Locale!) {
  startTyping(level: $level, locale: $locale) {
    ...TypingRun
  }
}
    fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}`) as unknown as TypedDocumentString<StartTypingMutation, StartTypingMutationVariables>;
export const FinishTypingDocument = new TypedDocumentString(`
    mutation FinishTyping($runId: ID!, $keystrokes: [Keystroke!]!) {
  finishTyping(runId: $runId, keystrokes: $keystrokes) {
    runId
  }
}
    `) as unknown as TypedDocumentString<FinishTypingMutation, FinishTypingMutationVariables>;
export const FindTypingResultDocument = new TypedDocumentString(`
    query FindTypingResult($runId: ID!) {
  typingResult(runId: $runId) {
    ...TypingResult
  }
}
    fragment TypingResult on TypingResult {
  runId
  level
  score
  wordsPerMinute
  accuracy
  recordable
  durationMs
  speedOverTime {
    atMs
    wordsPerMinute
    averageWordsPerMinute
    mistakes
  }
  missedKeys {
    character
    misses
  }
  personalBest {
    runId
    score
    wordsPerMinute
  }
}`) as unknown as TypedDocumentString<FindTypingResultQuery, FindTypingResultQueryVariables>;