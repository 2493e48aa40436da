import type * as Schema from './schema.ts';
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Context } from '../platform/graphql/context.ts';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };


export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Schema.Maybe<TTypes> | Promise<Schema.Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping of union types */
export type ResolversUnionTypes<_RefType extends Record<string, unknown>> = {
  BattleEvent:
    | ( Schema.ItemDropped )
    | ( Schema.MageDamaged )
    | ( Schema.MonsterAppeared )
    | ( Schema.MonsterDamaged )
    | ( Schema.MonsterDefeated )
    | ( Schema.PotionDrunk )
    | ( Schema.QuestionResolved )
  ;
};


/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Answer: Schema.Answer;
  Audience: Schema.Audience;
  Avatar: Schema.Avatar;
  Battle: ResolverTypeWrapper<Schema.Battle>;
  BattleAction: Schema.BattleAction;
  BattleCommand: Schema.BattleCommand;
  BattleEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['BattleEvent']>;
  BattleSettings: ResolverTypeWrapper<Schema.BattleSettings>;
  BattleStep: ResolverTypeWrapper<Omit<Schema.BattleStep, 'events'> & { events: Array<ResolversTypes['BattleEvent']> }>;
  Boolean: ResolverTypeWrapper<Schema.Scalars['Boolean']['output']>;
  Color: Schema.Color;
  DateTime: ResolverTypeWrapper<Schema.Scalars['DateTime']['output']>;
  Element: Schema.Element;
  ErrorReason: Schema.ErrorReason;
  Float: ResolverTypeWrapper<Schema.Scalars['Float']['output']>;
  Game: Schema.Game;
  Hint: Schema.Hint;
  ID: ResolverTypeWrapper<Schema.Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Schema.Scalars['Int']['output']>;
  ItemDropped: ResolverTypeWrapper<Schema.ItemDropped>;
  ItemKind: Schema.ItemKind;
  ItemStack: ResolverTypeWrapper<Schema.ItemStack>;
  Keystroke: Schema.Keystroke;
  Level: Schema.Level;
  Locale: Schema.Locale;
  LocalizedText: ResolverTypeWrapper<Schema.LocalizedText>;
  MageDamaged: ResolverTypeWrapper<Schema.MageDamaged>;
  MastermindGame: ResolverTypeWrapper<Schema.MastermindGame>;
  MastermindRow: ResolverTypeWrapper<Schema.MastermindRow>;
  MissedKey: ResolverTypeWrapper<Schema.MissedKey>;
  MonsterAppeared: ResolverTypeWrapper<Schema.MonsterAppeared>;
  MonsterDamaged: ResolverTypeWrapper<Schema.MonsterDamaged>;
  MonsterDefeated: ResolverTypeWrapper<Schema.MonsterDefeated>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Opponent: ResolverTypeWrapper<Schema.Opponent>;
  Option: ResolverTypeWrapper<Schema.Option>;
  Outcome: Schema.Outcome;
  Period: Schema.Period;
  Phrase: ResolverTypeWrapper<Schema.Phrase>;
  Player: ResolverTypeWrapper<Schema.Player>;
  PotionDrunk: ResolverTypeWrapper<Schema.PotionDrunk>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  QuestionKind: Schema.QuestionKind;
  QuestionResolved: ResolverTypeWrapper<Schema.QuestionResolved>;
  RankingPage: ResolverTypeWrapper<Schema.RankingPage>;
  Score: ResolverTypeWrapper<Schema.Score>;
  Scroll: ResolverTypeWrapper<Schema.Scroll>;
  SpeedSample: ResolverTypeWrapper<Schema.SpeedSample>;
  Spell: ResolverTypeWrapper<Schema.Spell>;
  String: ResolverTypeWrapper<Schema.Scalars['String']['output']>;
  Subject: ResolverTypeWrapper<Schema.Subject>;
  TypingBest: ResolverTypeWrapper<Schema.TypingBest>;
  TypingResult: ResolverTypeWrapper<Schema.TypingResult>;
  TypingRun: ResolverTypeWrapper<Schema.TypingRun>;
  Verdict: Schema.Verdict;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Answer: Schema.Answer;
  Battle: Schema.Battle;
  BattleAction: Schema.BattleAction;
  BattleEvent: ResolversUnionTypes<ResolversParentTypes>['BattleEvent'];
  BattleSettings: Schema.BattleSettings;
  BattleStep: Omit<Schema.BattleStep, 'events'> & { events: Array<ResolversParentTypes['BattleEvent']> };
  Boolean: Schema.Scalars['Boolean']['output'];
  DateTime: Schema.Scalars['DateTime']['output'];
  Float: Schema.Scalars['Float']['output'];
  ID: Schema.Scalars['ID']['output'];
  Int: Schema.Scalars['Int']['output'];
  ItemDropped: Schema.ItemDropped;
  ItemStack: Schema.ItemStack;
  Keystroke: Schema.Keystroke;
  LocalizedText: Schema.LocalizedText;
  MageDamaged: Schema.MageDamaged;
  MastermindGame: Schema.MastermindGame;
  MastermindRow: Schema.MastermindRow;
  MissedKey: Schema.MissedKey;
  MonsterAppeared: Schema.MonsterAppeared;
  MonsterDamaged: Schema.MonsterDamaged;
  MonsterDefeated: Schema.MonsterDefeated;
  Mutation: Record<PropertyKey, never>;
  Opponent: Schema.Opponent;
  Option: Schema.Option;
  Phrase: Schema.Phrase;
  Player: Schema.Player;
  PotionDrunk: Schema.PotionDrunk;
  Query: Record<PropertyKey, never>;
  QuestionResolved: Schema.QuestionResolved;
  RankingPage: Schema.RankingPage;
  Score: Schema.Score;
  Scroll: Schema.Scroll;
  SpeedSample: Schema.SpeedSample;
  Spell: Schema.Spell;
  String: Schema.Scalars['String']['output'];
  Subject: Schema.Subject;
  TypingBest: Schema.TypingBest;
  TypingResult: Schema.TypingResult;
  TypingRun: Schema.TypingRun;
};

export type AccessDirectiveArgs = {
  to: Schema.Audience;
};

export type AccessDirectiveResolver<Result, Parent, ContextType = Context, Args = AccessDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type BattleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Battle'] = ResolversParentTypes['Battle']> = {
  bankedMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inventory?: Resolver<Array<ResolversTypes['ItemStack']>, ParentType, ContextType>;
  lastResult?: Resolver<Schema.Maybe<ResolversTypes['QuestionResolved']>, ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  mana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  monsterCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  monstersBeaten?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scroll?: Resolver<Schema.Maybe<ResolversTypes['Scroll']>, ParentType, ContextType>;
  settings?: Resolver<ResolversTypes['BattleSettings'], ParentType, ContextType>;
  spellbook?: Resolver<Array<ResolversTypes['Spell']>, ParentType, ContextType>;
  streak?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  turn?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BattleEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BattleEvent'] = ResolversParentTypes['BattleEvent']> = {
  __resolveType: TypeResolveFn<'ItemDropped' | 'MageDamaged' | 'MonsterAppeared' | 'MonsterDamaged' | 'MonsterDefeated' | 'PotionDrunk' | 'QuestionResolved', ParentType, ContextType>;
};

export type BattleSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BattleSettings'] = ResolversParentTypes['BattleSettings']> = {
  addTimeCost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  maxBankedMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  maxHealth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  maxMana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questionMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  removeOptionCost?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BattleStepResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BattleStep'] = ResolversParentTypes['BattleStep']> = {
  battle?: Resolver<ResolversTypes['Battle'], ParentType, ContextType>;
  events?: Resolver<Array<ResolversTypes['BattleEvent']>, ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type ItemDroppedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ItemDropped'] = ResolversParentTypes['ItemDropped']> = {
  itemId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  strength?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ItemStackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ItemStack'] = ResolversParentTypes['ItemStack']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  itemId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  strength?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LocalizedTextResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LocalizedText'] = ResolversParentTypes['LocalizedText']> = {
  ca?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  en?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  es?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MageDamagedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MageDamaged'] = ResolversParentTypes['MageDamaged']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  healthAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MastermindGameResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MastermindGame'] = ResolversParentTypes['MastermindGame']> = {
  colors?: Resolver<Array<ResolversTypes['Color']>, ParentType, ContextType>;
  day?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  rows?: Resolver<Array<ResolversTypes['MastermindRow']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  secret?: Resolver<Schema.Maybe<Array<ResolversTypes['Color']>>, ParentType, ContextType>;
};

export type MastermindRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MastermindRow'] = ResolversParentTypes['MastermindRow']> = {
  ambers?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  greens?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  guess?: Resolver<Array<ResolversTypes['Color']>, ParentType, ContextType>;
  hints?: Resolver<Schema.Maybe<Array<ResolversTypes['Hint']>>, ParentType, ContextType>;
};

export type MissedKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissedKey'] = ResolversParentTypes['MissedKey']> = {
  character?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  misses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MonsterAppearedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterAppeared'] = ResolversParentTypes['MonsterAppeared']> = {
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterDamagedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterDamaged'] = ResolversParentTypes['MonsterDamaged']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  element?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  healthAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterDefeatedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterDefeated'] = ResolversParentTypes['MonsterDefeated']> = {
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  chooseAvatar?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationChooseAvatarArgs, 'avatar'>>;
  finishTyping?: Resolver<ResolversTypes['TypingResult'], ParentType, ContextType, RequireFields<Schema.MutationFinishTypingArgs, 'keystrokes' | 'runId'>>;
  guessMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationGuessMastermindArgs, 'gameId' | 'guess' | 'row'>>;
  login?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationLoginArgs, 'name' | 'password' | 'remember'>>;
  logout?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationLogoutArgs, 'everywhere'>>;
  playAsGuest?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationPlayAsGuestArgs, 'name'>>;
  playBattle?: Resolver<ResolversTypes['BattleStep'], ParentType, ContextType, RequireFields<Schema.MutationPlayBattleArgs, 'action' | 'battleId' | 'turn'>>;
  recordScore?: Resolver<ResolversTypes['Score'], ParentType, ContextType, RequireFields<Schema.MutationRecordScoreArgs, 'game' | 'id'>>;
  register?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationRegisterArgs, 'avatar' | 'name' | 'password' | 'remember'>>;
  saveBattle?: Resolver<ResolversTypes['BattleStep'], ParentType, ContextType, RequireFields<Schema.MutationSaveBattleArgs, 'battleId'>>;
  startBattle?: Resolver<ResolversTypes['Battle'], ParentType, ContextType, RequireFields<Schema.MutationStartBattleArgs, 'level' | 'locale'>>;
  startDailyMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType>;
  startMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationStartMastermindArgs, 'colors' | 'level'>>;
  startTyping?: Resolver<ResolversTypes['TypingRun'], ParentType, ContextType, RequireFields<Schema.MutationStartTypingArgs, 'level' | 'locale'>>;
};

export type OpponentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Opponent'] = ResolversParentTypes['Opponent']> = {
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  maxHealth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type OptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Option'] = ResolversParentTypes['Option']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PhraseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Phrase'] = ResolversParentTypes['Phrase']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PlayerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Player'] = ResolversParentTypes['Player']> = {
  avatar?: Resolver<Schema.Maybe<ResolversTypes['Avatar']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGuest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PotionDrunkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PotionDrunk'] = ResolversParentTypes['PotionDrunk']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  battle?: Resolver<Schema.Maybe<ResolversTypes['Battle']>, ParentType, ContextType, Partial<Schema.QueryBattleArgs>>;
  mastermind?: Resolver<Schema.Maybe<ResolversTypes['MastermindGame']>, ParentType, ContextType, Partial<Schema.QueryMastermindArgs>>;
  me?: Resolver<Schema.Maybe<ResolversTypes['Player']>, ParentType, ContextType>;
  ranking?: Resolver<ResolversTypes['RankingPage'], ParentType, ContextType, RequireFields<Schema.QueryRankingArgs, 'first' | 'game' | 'period'>>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  typingResult?: Resolver<ResolversTypes['TypingResult'], ParentType, ContextType, RequireFields<Schema.QueryTypingResultArgs, 'runId'>>;
  unrecordedBattle?: Resolver<Schema.Maybe<ResolversTypes['Battle']>, ParentType, ContextType>;
};

export type QuestionResolvedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionResolved'] = ResolversParentTypes['QuestionResolved']> = {
  bankedMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  explanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  givenAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  interrupted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questionText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  spell?: Resolver<ResolversTypes['Spell'], ParentType, ContextType>;
  tookMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type RankingPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankingPage'] = ResolversParentTypes['RankingPage']> = {
  nextCursor?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  previousCursor?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  scores?: Resolver<Array<ResolversTypes['Score']>, ParentType, ContextType>;
};

export type ScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Score'] = ResolversParentTypes['Score']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGuest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  place?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  playerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ScrollResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scroll'] = ResolversParentTypes['Scroll']> = {
  chosenFrom?: Resolver<Array<ResolversTypes['Spell']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  interrupted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['Option']>, ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  remainingMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  spell?: Resolver<ResolversTypes['Spell'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SpeedSampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpeedSample'] = ResolversParentTypes['SpeedSample']> = {
  atMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  averageWordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  mistakes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SpellResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Spell'] = ResolversParentTypes['Spell']> = {
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  element?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subject'] = ResolversParentTypes['Subject']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TypingBestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingBest'] = ResolversParentTypes['TypingBest']> = {
  runId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TypingResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingResult'] = ResolversParentTypes['TypingResult']> = {
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  missedKeys?: Resolver<Array<ResolversTypes['MissedKey']>, ParentType, ContextType>;
  personalBest?: Resolver<Schema.Maybe<ResolversTypes['TypingBest']>, ParentType, ContextType>;
  recordable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  runId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  speedOverTime?: Resolver<Array<ResolversTypes['SpeedSample']>, ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TypingRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingRun'] = ResolversParentTypes['TypingRun']> = {
  ghostMs?: Resolver<Schema.Maybe<Array<ResolversTypes['Int']>>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  phrase?: Resolver<ResolversTypes['Phrase'], ParentType, ContextType>;
  startsInMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Battle?: BattleResolvers<ContextType>;
  BattleEvent?: BattleEventResolvers<ContextType>;
  BattleSettings?: BattleSettingsResolvers<ContextType>;
  BattleStep?: BattleStepResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  ItemDropped?: ItemDroppedResolvers<ContextType>;
  ItemStack?: ItemStackResolvers<ContextType>;
  LocalizedText?: LocalizedTextResolvers<ContextType>;
  MageDamaged?: MageDamagedResolvers<ContextType>;
  MastermindGame?: MastermindGameResolvers<ContextType>;
  MastermindRow?: MastermindRowResolvers<ContextType>;
  MissedKey?: MissedKeyResolvers<ContextType>;
  MonsterAppeared?: MonsterAppearedResolvers<ContextType>;
  MonsterDamaged?: MonsterDamagedResolvers<ContextType>;
  MonsterDefeated?: MonsterDefeatedResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Opponent?: OpponentResolvers<ContextType>;
  Option?: OptionResolvers<ContextType>;
  Phrase?: PhraseResolvers<ContextType>;
  Player?: PlayerResolvers<ContextType>;
  PotionDrunk?: PotionDrunkResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  QuestionResolved?: QuestionResolvedResolvers<ContextType>;
  RankingPage?: RankingPageResolvers<ContextType>;
  Score?: ScoreResolvers<ContextType>;
  Scroll?: ScrollResolvers<ContextType>;
  SpeedSample?: SpeedSampleResolvers<ContextType>;
  Spell?: SpellResolvers<ContextType>;
  Subject?: SubjectResolvers<ContextType>;
  TypingBest?: TypingBestResolvers<ContextType>;
  TypingResult?: TypingResultResolvers<ContextType>;
  TypingRun?: TypingRunResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = Context> = {
  access?: AccessDirectiveResolver<any, any, ContextType>;
};
