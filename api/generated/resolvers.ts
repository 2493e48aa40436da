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
    | ( Schema.MageRevived )
    | ( Schema.MonsterAppeared )
    | ( Schema.MonsterCharged )
    | ( Schema.MonsterDamaged )
    | ( Schema.MonsterDefeated )
    | ( Schema.MonsterHealed )
    | ( Schema.PotionDrunk )
    | ( Schema.QuestionResolved )
    | ( Schema.WeaknessChanged )
  ;
};


/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  AdminCounts: ResolverTypeWrapper<Schema.AdminCounts>;
  AffectedWork: ResolverTypeWrapper<Schema.AffectedWork>;
  Answer: Schema.Answer;
  ApiToken: ResolverTypeWrapper<Schema.ApiToken>;
  ApiTokenPage: ResolverTypeWrapper<Schema.ApiTokenPage>;
  ArchivedClass: ResolverTypeWrapper<Schema.ArchivedClass>;
  Assignment: ResolverTypeWrapper<Schema.Assignment>;
  AssignmentInput: Schema.AssignmentInput;
  AssignmentMode: Schema.AssignmentMode;
  AssignmentResults: ResolverTypeWrapper<Schema.AssignmentResults>;
  AssignmentSummary: ResolverTypeWrapper<Schema.AssignmentSummary>;
  Attendance: Schema.Attendance;
  Audience: Schema.Audience;
  Avatar: Schema.Avatar;
  Badge: ResolverTypeWrapper<Schema.Badge>;
  BadgeId: Schema.BadgeId;
  BankChange: Schema.BankChange;
  BankPart: Schema.BankPart;
  BankPhrase: ResolverTypeWrapper<Schema.BankPhrase>;
  BankPhrasePage: ResolverTypeWrapper<Schema.BankPhrasePage>;
  BankQuestion: ResolverTypeWrapper<Schema.BankQuestion>;
  BankQuestionPage: ResolverTypeWrapper<Schema.BankQuestionPage>;
  BankScope: Schema.BankScope;
  BankSubject: ResolverTypeWrapper<Schema.BankSubject>;
  BankSubjectPage: ResolverTypeWrapper<Schema.BankSubjectPage>;
  Battle: ResolverTypeWrapper<Schema.Battle>;
  BattleAction: Schema.BattleAction;
  BattleCommand: Schema.BattleCommand;
  BattleEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['BattleEvent']>;
  BattleHint: Schema.BattleHint;
  BattleKind: Schema.BattleKind;
  BattleReview: ResolverTypeWrapper<Schema.BattleReview>;
  BattleSettings: ResolverTypeWrapper<Schema.BattleSettings>;
  BattleSettingsInput: Schema.BattleSettingsInput;
  BattleStep: ResolverTypeWrapper<Omit<Schema.BattleStep, 'events'> & { events: Array<ResolversTypes['BattleEvent']> }>;
  BegunWork: ResolverTypeWrapper<Schema.BegunWork>;
  BestiaryEntry: ResolverTypeWrapper<Schema.BestiaryEntry>;
  BlockedWord: ResolverTypeWrapper<Schema.BlockedWord>;
  BlockedWordPage: ResolverTypeWrapper<Schema.BlockedWordPage>;
  Boolean: ResolverTypeWrapper<Schema.Scalars['Boolean']['output']>;
  CellState: Schema.CellState;
  ChoiceTally: ResolverTypeWrapper<Schema.ChoiceTally>;
  Class: ResolverTypeWrapper<Schema.Class>;
  ClassFate: Schema.ClassFate;
  ClassInvitation: ResolverTypeWrapper<Schema.ClassInvitation>;
  ClassLink: ResolverTypeWrapper<Schema.ClassLink>;
  ClassMove: ResolverTypeWrapper<Schema.ClassMove>;
  ClassMoveInput: Schema.ClassMoveInput;
  ClassReport: ResolverTypeWrapper<Schema.ClassReport>;
  Colleague: ResolverTypeWrapper<Schema.Colleague>;
  Color: Schema.Color;
  ColumnRole: Schema.ColumnRole;
  DateTime: ResolverTypeWrapper<Schema.Scalars['DateTime']['output']>;
  DeletionRequest: ResolverTypeWrapper<Schema.DeletionRequest>;
  Detour: ResolverTypeWrapper<Schema.Detour>;
  DetourKind: Schema.DetourKind;
  DetourReward: ResolverTypeWrapper<Schema.DetourReward>;
  DetourStatus: Schema.DetourStatus;
  DiskSpace: ResolverTypeWrapper<Schema.DiskSpace>;
  Drop: ResolverTypeWrapper<Schema.Drop>;
  DropInput: Schema.DropInput;
  DueAssignment: ResolverTypeWrapper<Schema.DueAssignment>;
  Element: Schema.Element;
  EndedYear: ResolverTypeWrapper<Schema.EndedYear>;
  Entry: Schema.Entry;
  ErrorReason: Schema.ErrorReason;
  ExportFilter: Schema.ExportFilter;
  ExportFormat: Schema.ExportFormat;
  ExportLoss: ResolverTypeWrapper<Schema.ExportLoss>;
  ExportedFile: ResolverTypeWrapper<Schema.ExportedFile>;
  ExportedQuestion: ResolverTypeWrapper<Schema.ExportedQuestion>;
  FirstAnswer: ResolverTypeWrapper<Schema.FirstAnswer>;
  Float: ResolverTypeWrapper<Schema.Scalars['Float']['output']>;
  Game: Schema.Game;
  Gap: ResolverTypeWrapper<Schema.Gap>;
  GivenAnswer: ResolverTypeWrapper<Schema.GivenAnswer>;
  HardQuestion: ResolverTypeWrapper<Schema.HardQuestion>;
  Hint: Schema.Hint;
  ID: ResolverTypeWrapper<Schema.Scalars['ID']['output']>;
  Import: ResolverTypeWrapper<Schema.Import>;
  ImportColumn: ResolverTypeWrapper<Schema.ImportColumn>;
  ImportCorrection: Schema.ImportCorrection;
  ImportFate: Schema.ImportFate;
  ImportHistory: ResolverTypeWrapper<Schema.ImportHistory>;
  ImportInput: Schema.ImportInput;
  ImportNote: ResolverTypeWrapper<Schema.ImportNote>;
  ImportPreview: ResolverTypeWrapper<Schema.ImportPreview>;
  ImportProgress: ResolverTypeWrapper<Schema.ImportProgress>;
  ImportResult: ResolverTypeWrapper<Schema.ImportResult>;
  ImportSample: ResolverTypeWrapper<Schema.ImportSample>;
  ImportSheet: ResolverTypeWrapper<Schema.ImportSheet>;
  ImportSound: ResolverTypeWrapper<Schema.ImportSound>;
  ImportStage: Schema.ImportStage;
  ImportSubject: ResolverTypeWrapper<Schema.ImportSubject>;
  Int: ResolverTypeWrapper<Schema.Scalars['Int']['output']>;
  Invitation: ResolverTypeWrapper<Schema.Invitation>;
  Item: ResolverTypeWrapper<Schema.Item>;
  ItemDropped: ResolverTypeWrapper<Schema.ItemDropped>;
  ItemInput: Schema.ItemInput;
  ItemKind: Schema.ItemKind;
  ItemPage: ResolverTypeWrapper<Schema.ItemPage>;
  ItemStack: ResolverTypeWrapper<Schema.ItemStack>;
  JoinedClass: ResolverTypeWrapper<Schema.JoinedClass>;
  KeyInput: Schema.KeyInput;
  Keystroke: Schema.Keystroke;
  Leaver: ResolverTypeWrapper<Schema.Leaver>;
  Lesson: ResolverTypeWrapper<Schema.Lesson>;
  Level: Schema.Level;
  LinkObstacle: Schema.LinkObstacle;
  ListedOutcome: Schema.ListedOutcome;
  ListedPlayer: ResolverTypeWrapper<Schema.ListedPlayer>;
  ListedPupil: ResolverTypeWrapper<Schema.ListedPupil>;
  LiveLesson: ResolverTypeWrapper<Schema.LiveLesson>;
  LivePupil: ResolverTypeWrapper<Schema.LivePupil>;
  Locale: Schema.Locale;
  LocalizedText: ResolverTypeWrapper<Schema.LocalizedText>;
  LocalizedTextInput: Schema.LocalizedTextInput;
  MageDamaged: ResolverTypeWrapper<Schema.MageDamaged>;
  MageRevived: ResolverTypeWrapper<Schema.MageRevived>;
  MarkChange: ResolverTypeWrapper<Schema.MarkChange>;
  MarkedPart: ResolverTypeWrapper<Schema.MarkedPart>;
  MarksFile: ResolverTypeWrapper<Schema.MarksFile>;
  MarksFormat: Schema.MarksFormat;
  MastermindGame: ResolverTypeWrapper<Schema.MastermindGame>;
  MastermindRow: ResolverTypeWrapper<Schema.MastermindRow>;
  MergePreview: ResolverTypeWrapper<Schema.MergePreview>;
  MergedAccount: ResolverTypeWrapper<Schema.MergedAccount>;
  MergedMark: ResolverTypeWrapper<Schema.MergedMark>;
  MissedInRaid: ResolverTypeWrapper<Schema.MissedInRaid>;
  MissedKey: ResolverTypeWrapper<Schema.MissedKey>;
  MissingPupil: ResolverTypeWrapper<Schema.MissingPupil>;
  Monster: ResolverTypeWrapper<Schema.Monster>;
  MonsterAppeared: ResolverTypeWrapper<Schema.MonsterAppeared>;
  MonsterCharged: ResolverTypeWrapper<Schema.MonsterCharged>;
  MonsterDamaged: ResolverTypeWrapper<Schema.MonsterDamaged>;
  MonsterDefeated: ResolverTypeWrapper<Schema.MonsterDefeated>;
  MonsterHealed: ResolverTypeWrapper<Schema.MonsterHealed>;
  MonsterInput: Schema.MonsterInput;
  MonsterPage: ResolverTypeWrapper<Schema.MonsterPage>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  MyDeletion: ResolverTypeWrapper<Schema.MyDeletion>;
  MyFirstTry: ResolverTypeWrapper<Schema.MyFirstTry>;
  MyMark: ResolverTypeWrapper<Schema.MyMark>;
  MyResult: ResolverTypeWrapper<Schema.MyResult>;
  NamedWork: ResolverTypeWrapper<Schema.NamedWork>;
  NewApiToken: ResolverTypeWrapper<Schema.NewApiToken>;
  NewInvitation: ResolverTypeWrapper<Schema.NewInvitation>;
  NewYear: ResolverTypeWrapper<Schema.NewYear>;
  News: ResolverTypeWrapper<Schema.News>;
  NextStep: Schema.NextStep;
  Opponent: ResolverTypeWrapper<Schema.Opponent>;
  Option: ResolverTypeWrapper<Schema.Option>;
  Outcome: Schema.Outcome;
  Pair: ResolverTypeWrapper<Schema.Pair>;
  PairInput: Schema.PairInput;
  Passage: ResolverTypeWrapper<Schema.Passage>;
  PendingWork: ResolverTypeWrapper<Schema.PendingWork>;
  Period: Schema.Period;
  PersonalBest: ResolverTypeWrapper<Schema.PersonalBest>;
  Phrase: ResolverTypeWrapper<Schema.Phrase>;
  PhraseFilter: Schema.PhraseFilter;
  PhraseInput: Schema.PhraseInput;
  Player: ResolverTypeWrapper<Schema.Player>;
  PlayerPage: ResolverTypeWrapper<Schema.PlayerPage>;
  PotionDrunk: ResolverTypeWrapper<Schema.PotionDrunk>;
  Profile: ResolverTypeWrapper<Schema.Profile>;
  Pupil: ResolverTypeWrapper<Schema.Pupil>;
  PupilFlag: ResolverTypeWrapper<Schema.PupilFlag>;
  PupilFlagKind: Schema.PupilFlagKind;
  PupilRecord: Schema.PupilRecord;
  PupilReport: ResolverTypeWrapper<Schema.PupilReport>;
  PupilResult: ResolverTypeWrapper<Schema.PupilResult>;
  PupilSummary: ResolverTypeWrapper<Schema.PupilSummary>;
  PupilWeek: ResolverTypeWrapper<Schema.PupilWeek>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  QuestionBody: ResolverTypeWrapper<Schema.QuestionBody>;
  QuestionChange: Schema.QuestionChange;
  QuestionFilter: Schema.QuestionFilter;
  QuestionGap: ResolverTypeWrapper<Schema.QuestionGap>;
  QuestionGapInput: Schema.QuestionGapInput;
  QuestionInput: Schema.QuestionInput;
  QuestionKind: Schema.QuestionKind;
  QuestionReport: ResolverTypeWrapper<Schema.QuestionReport>;
  QuestionResolved: ResolverTypeWrapper<Schema.QuestionResolved>;
  QuestionSummary: ResolverTypeWrapper<Schema.QuestionSummary>;
  QuestionTally: ResolverTypeWrapper<Schema.QuestionTally>;
  Race: ResolverTypeWrapper<Schema.Race>;
  RaceHeat: ResolverTypeWrapper<Schema.RaceHeat>;
  RaceInput: Schema.RaceInput;
  RaceLane: ResolverTypeWrapper<Schema.RaceLane>;
  RacePlacing: ResolverTypeWrapper<Schema.RacePlacing>;
  RaceResults: ResolverTypeWrapper<Schema.RaceResults>;
  RaceRow: ResolverTypeWrapper<Schema.RaceRow>;
  RaceRun: ResolverTypeWrapper<Schema.RaceRun>;
  RaceSummary: ResolverTypeWrapper<Schema.RaceSummary>;
  RaceTrack: ResolverTypeWrapper<Schema.RaceTrack>;
  Raid: ResolverTypeWrapper<Schema.Raid>;
  RaidAward: ResolverTypeWrapper<Schema.RaidAward>;
  RaidAwardKind: Schema.RaidAwardKind;
  RaidBoss: ResolverTypeWrapper<Schema.RaidBoss>;
  RaidBossChoice: ResolverTypeWrapper<Schema.RaidBossChoice>;
  RaidCell: ResolverTypeWrapper<Schema.RaidCell>;
  RaidCellState: Schema.RaidCellState;
  RaidChoice: ResolverTypeWrapper<Schema.RaidChoice>;
  RaidEnding: ResolverTypeWrapper<Schema.RaidEnding>;
  RaidInput: Schema.RaidInput;
  RaidPower: Schema.RaidPower;
  RaidQuestion: ResolverTypeWrapper<Schema.RaidQuestion>;
  RaidResults: ResolverTypeWrapper<Schema.RaidResults>;
  RaidReveal: ResolverTypeWrapper<Schema.RaidReveal>;
  RaidRound: ResolverTypeWrapper<Schema.RaidRound>;
  RaidRoundState: Schema.RaidRoundState;
  RaidRow: ResolverTypeWrapper<Schema.RaidRow>;
  RaidSummary: ResolverTypeWrapper<Schema.RaidSummary>;
  RaidTally: ResolverTypeWrapper<Schema.RaidTally>;
  RaidTeam: ResolverTypeWrapper<Schema.RaidTeam>;
  RankingEntry: ResolverTypeWrapper<Schema.RankingEntry>;
  RankingEntryPage: ResolverTypeWrapper<Schema.RankingEntryPage>;
  RankingPage: ResolverTypeWrapper<Schema.RankingPage>;
  ReportFile: ResolverTypeWrapper<Schema.ReportFile>;
  ReportFormat: Schema.ReportFormat;
  ReportPeriod: Schema.ReportPeriod;
  ReportTable: Schema.ReportTable;
  ResultCell: ResolverTypeWrapper<Schema.ResultCell>;
  ResultTry: ResolverTypeWrapper<Schema.ResultTry>;
  Role: Schema.Role;
  Room: ResolverTypeWrapper<Schema.Room>;
  RoomChanges: Schema.RoomChanges;
  RoomDoor: ResolverTypeWrapper<Schema.RoomDoor>;
  RoomGame: Schema.RoomGame;
  RoomInvitation: ResolverTypeWrapper<Schema.RoomInvitation>;
  RoomPage: ResolverTypeWrapper<Schema.RoomPage>;
  RoomPerson: ResolverTypeWrapper<Schema.RoomPerson>;
  RoomPhase: Schema.RoomPhase;
  RoomPlayer: ResolverTypeWrapper<Schema.RoomPlayer>;
  RoomResults: ResolverTypeWrapper<Schema.RoomResults>;
  RoomSummary: ResolverTypeWrapper<Schema.RoomSummary>;
  RosterCard: ResolverTypeWrapper<Schema.RosterCard>;
  RosterChoice: Schema.RosterChoice;
  RosterFault: Schema.RosterFault;
  RosterOutcome: Schema.RosterOutcome;
  RosterPreview: ResolverTypeWrapper<Schema.RosterPreview>;
  RosterResult: ResolverTypeWrapper<Schema.RosterResult>;
  RosterRow: ResolverTypeWrapper<Schema.RosterRow>;
  SchoolGroup: ResolverTypeWrapper<Schema.SchoolGroup>;
  SchoolPolicy: ResolverTypeWrapper<Schema.SchoolPolicy>;
  SchoolPolicyInput: Schema.SchoolPolicyInput;
  SchoolPupil: ResolverTypeWrapper<Schema.SchoolPupil>;
  Score: ResolverTypeWrapper<Schema.Score>;
  ScoreStatus: Schema.ScoreStatus;
  Scroll: ResolverTypeWrapper<Schema.Scroll>;
  SetQuestion: ResolverTypeWrapper<Schema.SetQuestion>;
  SheetMapping: Schema.SheetMapping;
  ShownAnswer: ResolverTypeWrapper<Schema.ShownAnswer>;
  SignInCard: ResolverTypeWrapper<Schema.SignInCard>;
  Slip: Schema.Slip;
  Slot: ResolverTypeWrapper<Schema.Slot>;
  Solution: ResolverTypeWrapper<Schema.Solution>;
  SpeedSample: ResolverTypeWrapper<Schema.SpeedSample>;
  Spell: ResolverTypeWrapper<Schema.Spell>;
  StoredImage: ResolverTypeWrapper<Schema.StoredImage>;
  StoredSound: ResolverTypeWrapper<Schema.StoredSound>;
  String: ResolverTypeWrapper<Schema.Scalars['String']['output']>;
  Subject: ResolverTypeWrapper<Schema.Subject>;
  SubjectAccess: Schema.SubjectAccess;
  SubjectMastery: ResolverTypeWrapper<Schema.SubjectMastery>;
  SubjectShare: ResolverTypeWrapper<Schema.SubjectShare>;
  SubjectShareInput: Schema.SubjectShareInput;
  SubjectTally: ResolverTypeWrapper<Schema.SubjectTally>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Tally: ResolverTypeWrapper<Schema.Tally>;
  Task: ResolverTypeWrapper<Schema.Task>;
  TextReading: Schema.TextReading;
  TimeAllowance: Schema.TimeAllowance;
  Translation: ResolverTypeWrapper<Schema.Translation>;
  TranslationInput: Schema.TranslationInput;
  Trick: Schema.Trick;
  TypedAnswerInput: Schema.TypedAnswerInput;
  TypingBest: ResolverTypeWrapper<Schema.TypingBest>;
  TypingResult: ResolverTypeWrapper<Schema.TypingResult>;
  TypingRun: ResolverTypeWrapper<Schema.TypingRun>;
  Unfinished: ResolverTypeWrapper<Schema.Unfinished>;
  Unranked: Schema.Unranked;
  Verdict: Schema.Verdict;
  WeaknessChanged: ResolverTypeWrapper<Schema.WeaknessChanged>;
  WordListDirection: Schema.WordListDirection;
  WordListInput: Schema.WordListInput;
  WordListLanguages: ResolverTypeWrapper<Schema.WordListLanguages>;
  WorkEffect: Schema.WorkEffect;
  Zone: Schema.Zone;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  AdminCounts: Schema.AdminCounts;
  AffectedWork: Schema.AffectedWork;
  Answer: Schema.Answer;
  ApiToken: Schema.ApiToken;
  ApiTokenPage: Schema.ApiTokenPage;
  ArchivedClass: Schema.ArchivedClass;
  Assignment: Schema.Assignment;
  AssignmentInput: Schema.AssignmentInput;
  AssignmentResults: Schema.AssignmentResults;
  AssignmentSummary: Schema.AssignmentSummary;
  Badge: Schema.Badge;
  BankPhrase: Schema.BankPhrase;
  BankPhrasePage: Schema.BankPhrasePage;
  BankQuestion: Schema.BankQuestion;
  BankQuestionPage: Schema.BankQuestionPage;
  BankSubject: Schema.BankSubject;
  BankSubjectPage: Schema.BankSubjectPage;
  Battle: Schema.Battle;
  BattleAction: Schema.BattleAction;
  BattleEvent: ResolversUnionTypes<ResolversParentTypes>['BattleEvent'];
  BattleReview: Schema.BattleReview;
  BattleSettings: Schema.BattleSettings;
  BattleSettingsInput: Schema.BattleSettingsInput;
  BattleStep: Omit<Schema.BattleStep, 'events'> & { events: Array<ResolversParentTypes['BattleEvent']> };
  BegunWork: Schema.BegunWork;
  BestiaryEntry: Schema.BestiaryEntry;
  BlockedWord: Schema.BlockedWord;
  BlockedWordPage: Schema.BlockedWordPage;
  Boolean: Schema.Scalars['Boolean']['output'];
  ChoiceTally: Schema.ChoiceTally;
  Class: Schema.Class;
  ClassInvitation: Schema.ClassInvitation;
  ClassLink: Schema.ClassLink;
  ClassMove: Schema.ClassMove;
  ClassMoveInput: Schema.ClassMoveInput;
  ClassReport: Schema.ClassReport;
  Colleague: Schema.Colleague;
  DateTime: Schema.Scalars['DateTime']['output'];
  DeletionRequest: Schema.DeletionRequest;
  Detour: Schema.Detour;
  DetourReward: Schema.DetourReward;
  DiskSpace: Schema.DiskSpace;
  Drop: Schema.Drop;
  DropInput: Schema.DropInput;
  DueAssignment: Schema.DueAssignment;
  EndedYear: Schema.EndedYear;
  ExportFilter: Schema.ExportFilter;
  ExportLoss: Schema.ExportLoss;
  ExportedFile: Schema.ExportedFile;
  ExportedQuestion: Schema.ExportedQuestion;
  FirstAnswer: Schema.FirstAnswer;
  Float: Schema.Scalars['Float']['output'];
  Gap: Schema.Gap;
  GivenAnswer: Schema.GivenAnswer;
  HardQuestion: Schema.HardQuestion;
  ID: Schema.Scalars['ID']['output'];
  Import: Schema.Import;
  ImportColumn: Schema.ImportColumn;
  ImportCorrection: Schema.ImportCorrection;
  ImportHistory: Schema.ImportHistory;
  ImportInput: Schema.ImportInput;
  ImportNote: Schema.ImportNote;
  ImportPreview: Schema.ImportPreview;
  ImportProgress: Schema.ImportProgress;
  ImportResult: Schema.ImportResult;
  ImportSample: Schema.ImportSample;
  ImportSheet: Schema.ImportSheet;
  ImportSound: Schema.ImportSound;
  ImportSubject: Schema.ImportSubject;
  Int: Schema.Scalars['Int']['output'];
  Invitation: Schema.Invitation;
  Item: Schema.Item;
  ItemDropped: Schema.ItemDropped;
  ItemInput: Schema.ItemInput;
  ItemPage: Schema.ItemPage;
  ItemStack: Schema.ItemStack;
  JoinedClass: Schema.JoinedClass;
  KeyInput: Schema.KeyInput;
  Keystroke: Schema.Keystroke;
  Leaver: Schema.Leaver;
  Lesson: Schema.Lesson;
  ListedPlayer: Schema.ListedPlayer;
  ListedPupil: Schema.ListedPupil;
  LiveLesson: Schema.LiveLesson;
  LivePupil: Schema.LivePupil;
  LocalizedText: Schema.LocalizedText;
  LocalizedTextInput: Schema.LocalizedTextInput;
  MageDamaged: Schema.MageDamaged;
  MageRevived: Schema.MageRevived;
  MarkChange: Schema.MarkChange;
  MarkedPart: Schema.MarkedPart;
  MarksFile: Schema.MarksFile;
  MastermindGame: Schema.MastermindGame;
  MastermindRow: Schema.MastermindRow;
  MergePreview: Schema.MergePreview;
  MergedAccount: Schema.MergedAccount;
  MergedMark: Schema.MergedMark;
  MissedInRaid: Schema.MissedInRaid;
  MissedKey: Schema.MissedKey;
  MissingPupil: Schema.MissingPupil;
  Monster: Schema.Monster;
  MonsterAppeared: Schema.MonsterAppeared;
  MonsterCharged: Schema.MonsterCharged;
  MonsterDamaged: Schema.MonsterDamaged;
  MonsterDefeated: Schema.MonsterDefeated;
  MonsterHealed: Schema.MonsterHealed;
  MonsterInput: Schema.MonsterInput;
  MonsterPage: Schema.MonsterPage;
  Mutation: Record<PropertyKey, never>;
  MyDeletion: Schema.MyDeletion;
  MyFirstTry: Schema.MyFirstTry;
  MyMark: Schema.MyMark;
  MyResult: Schema.MyResult;
  NamedWork: Schema.NamedWork;
  NewApiToken: Schema.NewApiToken;
  NewInvitation: Schema.NewInvitation;
  NewYear: Schema.NewYear;
  News: Schema.News;
  Opponent: Schema.Opponent;
  Option: Schema.Option;
  Pair: Schema.Pair;
  PairInput: Schema.PairInput;
  Passage: Schema.Passage;
  PendingWork: Schema.PendingWork;
  PersonalBest: Schema.PersonalBest;
  Phrase: Schema.Phrase;
  PhraseFilter: Schema.PhraseFilter;
  PhraseInput: Schema.PhraseInput;
  Player: Schema.Player;
  PlayerPage: Schema.PlayerPage;
  PotionDrunk: Schema.PotionDrunk;
  Profile: Schema.Profile;
  Pupil: Schema.Pupil;
  PupilFlag: Schema.PupilFlag;
  PupilRecord: Schema.PupilRecord;
  PupilReport: Schema.PupilReport;
  PupilResult: Schema.PupilResult;
  PupilSummary: Schema.PupilSummary;
  PupilWeek: Schema.PupilWeek;
  Query: Record<PropertyKey, never>;
  QuestionBody: Schema.QuestionBody;
  QuestionChange: Schema.QuestionChange;
  QuestionFilter: Schema.QuestionFilter;
  QuestionGap: Schema.QuestionGap;
  QuestionGapInput: Schema.QuestionGapInput;
  QuestionInput: Schema.QuestionInput;
  QuestionReport: Schema.QuestionReport;
  QuestionResolved: Schema.QuestionResolved;
  QuestionSummary: Schema.QuestionSummary;
  QuestionTally: Schema.QuestionTally;
  Race: Schema.Race;
  RaceHeat: Schema.RaceHeat;
  RaceInput: Schema.RaceInput;
  RaceLane: Schema.RaceLane;
  RacePlacing: Schema.RacePlacing;
  RaceResults: Schema.RaceResults;
  RaceRow: Schema.RaceRow;
  RaceRun: Schema.RaceRun;
  RaceSummary: Schema.RaceSummary;
  RaceTrack: Schema.RaceTrack;
  Raid: Schema.Raid;
  RaidAward: Schema.RaidAward;
  RaidBoss: Schema.RaidBoss;
  RaidBossChoice: Schema.RaidBossChoice;
  RaidCell: Schema.RaidCell;
  RaidChoice: Schema.RaidChoice;
  RaidEnding: Schema.RaidEnding;
  RaidInput: Schema.RaidInput;
  RaidQuestion: Schema.RaidQuestion;
  RaidResults: Schema.RaidResults;
  RaidReveal: Schema.RaidReveal;
  RaidRound: Schema.RaidRound;
  RaidRow: Schema.RaidRow;
  RaidSummary: Schema.RaidSummary;
  RaidTally: Schema.RaidTally;
  RaidTeam: Schema.RaidTeam;
  RankingEntry: Schema.RankingEntry;
  RankingEntryPage: Schema.RankingEntryPage;
  RankingPage: Schema.RankingPage;
  ReportFile: Schema.ReportFile;
  ResultCell: Schema.ResultCell;
  ResultTry: Schema.ResultTry;
  Room: Schema.Room;
  RoomChanges: Schema.RoomChanges;
  RoomDoor: Schema.RoomDoor;
  RoomInvitation: Schema.RoomInvitation;
  RoomPage: Schema.RoomPage;
  RoomPerson: Schema.RoomPerson;
  RoomPlayer: Schema.RoomPlayer;
  RoomResults: Schema.RoomResults;
  RoomSummary: Schema.RoomSummary;
  RosterCard: Schema.RosterCard;
  RosterChoice: Schema.RosterChoice;
  RosterPreview: Schema.RosterPreview;
  RosterResult: Schema.RosterResult;
  RosterRow: Schema.RosterRow;
  SchoolGroup: Schema.SchoolGroup;
  SchoolPolicy: Schema.SchoolPolicy;
  SchoolPolicyInput: Schema.SchoolPolicyInput;
  SchoolPupil: Schema.SchoolPupil;
  Score: Schema.Score;
  Scroll: Schema.Scroll;
  SetQuestion: Schema.SetQuestion;
  SheetMapping: Schema.SheetMapping;
  ShownAnswer: Schema.ShownAnswer;
  SignInCard: Schema.SignInCard;
  Slot: Schema.Slot;
  Solution: Schema.Solution;
  SpeedSample: Schema.SpeedSample;
  Spell: Schema.Spell;
  StoredImage: Schema.StoredImage;
  StoredSound: Schema.StoredSound;
  String: Schema.Scalars['String']['output'];
  Subject: Schema.Subject;
  SubjectMastery: Schema.SubjectMastery;
  SubjectShare: Schema.SubjectShare;
  SubjectShareInput: Schema.SubjectShareInput;
  SubjectTally: Schema.SubjectTally;
  Subscription: Record<PropertyKey, never>;
  Tally: Schema.Tally;
  Task: Schema.Task;
  Translation: Schema.Translation;
  TranslationInput: Schema.TranslationInput;
  TypedAnswerInput: Schema.TypedAnswerInput;
  TypingBest: Schema.TypingBest;
  TypingResult: Schema.TypingResult;
  TypingRun: Schema.TypingRun;
  Unfinished: Schema.Unfinished;
  WeaknessChanged: Schema.WeaknessChanged;
  WordListInput: Schema.WordListInput;
  WordListLanguages: Schema.WordListLanguages;
};

export type AccessDirectiveArgs = {
  to: Schema.Audience;
};

export type AccessDirectiveResolver<Result, Parent, ContextType = Context, Args = AccessDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AdminCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AdminCounts'] = ResolversParentTypes['AdminCounts']> = {
  monsters?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  phrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  players?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scores?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subjects?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AffectedWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AffectedWork'] = ResolversParentTypes['AffectedWork']> = {
  assignments?: Resolver<Array<ResolversTypes['NamedWork']>, ParentType, ContextType>;
  effect?: Resolver<ResolversTypes['WorkEffect'], ParentType, ContextType>;
  othersCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiToken'] = ResolversParentTypes['ApiToken']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  ownerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ApiTokenPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiTokenPage'] = ResolversParentTypes['ApiTokenPage']> = {
  tokens?: Resolver<Array<ResolversTypes['ApiToken']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ArchivedClassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ArchivedClass'] = ResolversParentTypes['ArchivedClass']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupilCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teacherName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  year?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AssignmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Assignment'] = ResolversParentTypes['Assignment']> = {
  classId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  completedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lateCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  locale?: Resolver<ResolversTypes['Locale'], ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['AssignmentMode'], ParentType, ContextType>;
  opensAt?: Resolver<Schema.Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  phraseIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  pupilCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questionCount?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  questionIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  questionSeconds?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  showsKeys?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  subjectIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AssignmentResultsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentResults'] = ResolversParentTypes['AssignmentResults']> = {
  assignment?: Resolver<ResolversTypes['Assignment'], ParentType, ContextType>;
  changes?: Resolver<Array<ResolversTypes['MarkChange']>, ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isArchived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meanMark?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  pupils?: Resolver<Array<ResolversTypes['PupilResult']>, ParentType, ContextType>;
  questions?: Resolver<Array<ResolversTypes['SetQuestion']>, ParentType, ContextType>;
};

export type AssignmentSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AssignmentSummary'] = ResolversParentTypes['AssignmentSummary']> = {
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  marks?: Resolver<Array<Schema.Maybe<ResolversTypes['Float']>>, ParentType, ContextType>;
  meanMark?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['AssignmentMode'], ParentType, ContextType>;
  percents?: Resolver<Array<Schema.Maybe<ResolversTypes['Int']>>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BadgeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Badge'] = ResolversParentTypes['Badge']> = {
  earned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['BadgeId'], ParentType, ContextType>;
  isNew?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BankPhraseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankPhrase'] = ResolversParentTypes['BankPhrase']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image?: Resolver<Schema.Maybe<ResolversTypes['StoredImage']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  ownerName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BankPhrasePageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankPhrasePage'] = ResolversParentTypes['BankPhrasePage']> = {
  phrases?: Resolver<Array<ResolversTypes['BankPhrase']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BankQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankQuestion'] = ResolversParentTypes['BankQuestion']> = {
  awaitsKey?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  body?: Resolver<ResolversTypes['QuestionBody'], ParentType, ContextType>;
  damage?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  explanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formatted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image?: Resolver<Schema.Maybe<ResolversTypes['StoredImage']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isDraft?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  missingImage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  missingMedia?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  passage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sound?: Resolver<Schema.Maybe<ResolversTypes['StoredSound']>, ParentType, ContextType>;
  subjectId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tolerances?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BankQuestionPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankQuestionPage'] = ResolversParentTypes['BankQuestionPage']> = {
  questions?: Resolver<Array<ResolversTypes['BankQuestion']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BankSubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankSubject'] = ResolversParentTypes['BankSubject']> = {
  access?: Resolver<ResolversTypes['SubjectAccess'], ParentType, ContextType>;
  draftCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inFreePlay?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  ownerName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  questionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  shares?: Resolver<Array<ResolversTypes['SubjectShare']>, ParentType, ContextType>;
};

export type BankSubjectPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BankSubjectPage'] = ResolversParentTypes['BankSubjectPage']> = {
  subjects?: Resolver<Array<ResolversTypes['BankSubject']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BattleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Battle'] = ResolversParentTypes['Battle']> = {
  assignmentId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  bankedMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  betweenFights?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  inventory?: Resolver<Array<ResolversTypes['ItemStack']>, ParentType, ContextType>;
  keepsQuestionsBack?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['BattleKind'], ParentType, ContextType>;
  lap?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastResult?: Resolver<Schema.Maybe<ResolversTypes['QuestionResolved']>, ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  lineup?: Resolver<Array<ResolversTypes['Opponent']>, ParentType, ContextType>;
  mana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  monsterCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  monstersBeaten?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  questionsLeft?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scroll?: Resolver<Schema.Maybe<ResolversTypes['Scroll']>, ParentType, ContextType>;
  settings?: Resolver<ResolversTypes['BattleSettings'], ParentType, ContextType>;
  spellbook?: Resolver<Array<ResolversTypes['Spell']>, ParentType, ContextType>;
  streak?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  turn?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  untimed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type BattleEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BattleEvent'] = ResolversParentTypes['BattleEvent']> = {
  __resolveType: TypeResolveFn<'ItemDropped' | 'MageDamaged' | 'MageRevived' | 'MonsterAppeared' | 'MonsterCharged' | 'MonsterDamaged' | 'MonsterDefeated' | 'MonsterHealed' | 'PotionDrunk' | 'QuestionResolved' | 'WeaknessChanged', ParentType, ContextType>;
};

export type BattleReviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BattleReview'] = ResolversParentTypes['BattleReview']> = {
  canRematch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRematchUnderWay?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  misses?: Resolver<Array<ResolversTypes['QuestionResolved']>, ParentType, ContextType>;
  withheld?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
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

export type BegunWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BegunWork'] = ResolversParentTypes['BegunWork']> = {
  begunCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  markCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BestiaryEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BestiaryEntry'] = ResolversParentTypes['BestiaryEntry']> = {
  isBoss?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
  timesBeaten?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BlockedWordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BlockedWord'] = ResolversParentTypes['BlockedWord']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  word?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BlockedWordPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BlockedWordPage'] = ResolversParentTypes['BlockedWordPage']> = {
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  words?: Resolver<Array<ResolversTypes['BlockedWord']>, ParentType, ContextType>;
};

export type ChoiceTallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChoiceTally'] = ResolversParentTypes['ChoiceTally']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isRemoved?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isRight?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isSuspect?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  part?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  strongCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ClassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Class'] = ResolversParentTypes['Class']> = {
  archivedYear?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGroup?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupils?: Resolver<Array<ResolversTypes['Pupil']>, ParentType, ContextType>;
  showsRanking?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  teacherId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  teacherName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  teachers?: Resolver<Array<ResolversTypes['Colleague']>, ParentType, ContextType>;
};

export type ClassInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassInvitation'] = ResolversParentTypes['ClassInvitation']> = {
  isMember?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ClassLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassLink'] = ResolversParentTypes['ClassLink']> = {
  joinUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  obstacle?: Resolver<Schema.Maybe<ResolversTypes['LinkObstacle']>, ParentType, ContextType>;
  siteUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ClassMoveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassMove'] = ResolversParentTypes['ClassMove']> = {
  fate?: Resolver<ResolversTypes['ClassFate'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGroup?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  nextName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupilCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teacherName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ClassReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassReport'] = ResolversParentTypes['ClassReport']> = {
  assignments?: Resolver<Array<ResolversTypes['AssignmentSummary']>, ParentType, ContextType>;
  overall?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
  pupils?: Resolver<Array<ResolversTypes['PupilSummary']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['SubjectTally']>, ParentType, ContextType>;
};

export type ColleagueResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Colleague'] = ResolversParentTypes['Colleague']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DeletionRequestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DeletionRequest'] = ResolversParentTypes['DeletionRequest']> = {
  askedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  classNames?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  markedWorkCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DetourResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Detour'] = ResolversParentTypes['Detour']> = {
  battleId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['DetourKind'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  mana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  maxMana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  monsterNumber?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reward?: Resolver<Schema.Maybe<ResolversTypes['DetourReward']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['DetourStatus'], ParentType, ContextType>;
};

export type DetourRewardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DetourReward'] = ResolversParentTypes['DetourReward']> = {
  mana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  potions?: Resolver<Array<ResolversTypes['ItemStack']>, ParentType, ContextType>;
  spilledMana?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type DiskSpaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DiskSpace'] = ResolversParentTypes['DiskSpace']> = {
  freeMegabytes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isLow?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  wantedMegabytes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type DropResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Drop'] = ResolversParentTypes['Drop']> = {
  chance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  item?: Resolver<ResolversTypes['Item'], ParentType, ContextType>;
};

export type DueAssignmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DueAssignment'] = ResolversParentTypes['DueAssignment']> = {
  assignment?: Resolver<ResolversTypes['Assignment'], ParentType, ContextType>;
  classId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hardest?: Resolver<Array<ResolversTypes['HardQuestion']>, ParentType, ContextType>;
  isOverdue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meanMark?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  missing?: Resolver<Array<ResolversTypes['MissingPupil']>, ParentType, ContextType>;
};

export type EndedYearResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EndedYear'] = ResolversParentTypes['EndedYear']> = {
  classCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  endedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  leaverCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExportLossResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportLoss'] = ResolversParentTypes['ExportLoss']> = {
  isLeftOut?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  questions?: Resolver<Array<ResolversTypes['ExportedQuestion']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExportedFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportedFile'] = ResolversParentTypes['ExportedFile']> = {
  base64?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  fileName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  leftOut?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  losses?: Resolver<Array<ResolversTypes['ExportLoss']>, ParentType, ContextType>;
  mimeType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExportedQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ExportedQuestion'] = ResolversParentTypes['ExportedQuestion']> = {
  id?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  subject?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type FirstAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FirstAnswer'] = ResolversParentTypes['FirstAnswer']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isRight?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  part?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type GapResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Gap'] = ResolversParentTypes['Gap']> = {
  chestRefusal?: Resolver<Schema.Maybe<ResolversTypes['ErrorReason']>, ParentType, ContextType>;
  detour?: Resolver<Schema.Maybe<ResolversTypes['Detour']>, ParentType, ContextType>;
  shrineRefusal?: Resolver<Schema.Maybe<ResolversTypes['ErrorReason']>, ParentType, ContextType>;
};

export type GivenAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GivenAnswer'] = ResolversParentTypes['GivenAnswer']> = {
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  part?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type HardQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HardQuestion'] = ResolversParentTypes['HardQuestion']> = {
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  meanShare?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Import'] = ResolversParentTypes['Import']> = {
  fileName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  format?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  importedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  ownerName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  phrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  updates?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImportColumnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportColumn'] = ResolversParentTypes['ImportColumn']> = {
  header?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['ColumnRole'], ParentType, ContextType>;
  samples?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ImportHistoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportHistory'] = ResolversParentTypes['ImportHistory']> = {
  imports?: Resolver<Array<ResolversTypes['Import']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImportNoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportNote'] = ResolversParentTypes['ImportNote']> = {
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sheet?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ImportPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportPreview'] = ResolversParentTypes['ImportPreview']> = {
  columns?: Resolver<Schema.Maybe<Array<ResolversTypes['ImportColumn']>>, ParentType, ContextType>;
  drafts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  everyPhrase?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  everyQuestion?: Resolver<Array<ResolversTypes['ImportSample']>, ParentType, ContextType>;
  format?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  newPhrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  newQuestions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  phrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  samplePhrases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sampleQuestions?: Resolver<Array<ResolversTypes['ImportSample']>, ParentType, ContextType>;
  sheets?: Resolver<Array<ResolversTypes['ImportSheet']>, ParentType, ContextType>;
  skipped?: Resolver<Array<ResolversTypes['ImportNote']>, ParentType, ContextType>;
  sounds?: Resolver<Array<ResolversTypes['ImportSound']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['ImportSubject']>, ParentType, ContextType>;
  title?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  updates?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  usualLanguage?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['ImportNote']>, ParentType, ContextType>;
  wordList?: Resolver<Schema.Maybe<ResolversTypes['WordListLanguages']>, ParentType, ContextType>;
};

export type ImportProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportProgress'] = ResolversParentTypes['ImportProgress']> = {
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stage?: Resolver<ResolversTypes['ImportStage'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ImportResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportResult'] = ResolversParentTypes['ImportResult']> = {
  drafts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  everySubject?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  id?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  phrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  repeats?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  skipped?: Resolver<Array<ResolversTypes['ImportNote']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  updates?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['ImportNote']>, ParentType, ContextType>;
};

export type ImportSampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportSample'] = ResolversParentTypes['ImportSample']> = {
  awaitsKey?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  body?: Resolver<ResolversTypes['QuestionBody'], ParentType, ContextType>;
  explanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  fate?: Resolver<ResolversTypes['ImportFate'], ParentType, ContextType>;
  formatted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  index?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isDraft?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  keepsOrder?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  missingImage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  missingMedia?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  passage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sheet?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  soundId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tolerances?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  updatedId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type ImportSheetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportSheet'] = ResolversParentTypes['ImportSheet']> = {
  columns?: Resolver<Array<ResolversTypes['ImportColumn']>, ParentType, ContextType>;
  entries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ImportSoundResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportSound'] = ResolversParentTypes['ImportSound']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ImportSubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportSubject'] = ResolversParentTypes['ImportSubject']> = {
  inFreePlay?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isNew?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type InvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Invitation'] = ResolversParentTypes['Invitation']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  invitee?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isWaiting?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  usedBy?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Item'] = ResolversParentTypes['Item']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  strength?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ItemDroppedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ItemDropped'] = ResolversParentTypes['ItemDropped']> = {
  itemId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  strength?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ItemPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ItemPage'] = ResolversParentTypes['ItemPage']> = {
  items?: Resolver<Array<ResolversTypes['Item']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ItemStackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ItemStack'] = ResolversParentTypes['ItemStack']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  itemId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  strength?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type JoinedClassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['JoinedClass'] = ResolversParentTypes['JoinedClass']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  readsTranscripts?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  showsRanking?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  speedBonus?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  teacherName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  timeAllowance?: Resolver<ResolversTypes['TimeAllowance'], ParentType, ContextType>;
};

export type LeaverResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Leaver'] = ResolversParentTypes['Leaver']> = {
  className?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LessonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Lesson'] = ResolversParentTypes['Lesson']> = {
  classId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  showsRanking?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  tasks?: Resolver<Array<ResolversTypes['Task']>, ParentType, ContextType>;
};

export type ListedPlayerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ListedPlayer'] = ResolversParentTypes['ListedPlayer']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['Player'], ParentType, ContextType>;
  scoreCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ListedPupilResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ListedPupil'] = ResolversParentTypes['ListedPupil']> = {
  candidates?: Resolver<Array<ResolversTypes['SchoolPupil']>, ParentType, ContextType>;
  fault?: Resolver<Schema.Maybe<ResolversTypes['ErrorReason']>, ParentType, ContextType>;
  givenName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  listed?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['ListedOutcome'], ParentType, ContextType>;
  surnames?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LiveLessonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveLesson'] = ResolversParentTypes['LiveLesson']> = {
  assignment?: Resolver<Schema.Maybe<ResolversTypes['Assignment']>, ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pauseLeftMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pupils?: Resolver<Array<ResolversTypes['LivePupil']>, ParentType, ContextType>;
};

export type LivePupilResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LivePupil'] = ResolversParentTypes['LivePupil']> = {
  avatar?: Resolver<Schema.Maybe<ResolversTypes['Avatar']>, ParentType, ContextType>;
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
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

export type MageRevivedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MageRevived'] = ResolversParentTypes['MageRevived']> = {
  healthAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MarkChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MarkChange'] = ResolversParentTypes['MarkChange']> = {
  after?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  assignmentId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  before?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  changedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupilId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pupilName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  questionId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  sequence?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MarkedPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MarkedPart'] = ResolversParentTypes['MarkedPart']> = {
  formattedLabel?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  given?: Resolver<Array<ResolversTypes['ShownAnswer']>, ParentType, ContextType>;
  isRight?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  right?: Resolver<Array<ResolversTypes['ShownAnswer']>, ParentType, ContextType>;
  slip?: Resolver<Schema.Maybe<ResolversTypes['Slip']>, ParentType, ContextType>;
};

export type MarksFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MarksFile'] = ResolversParentTypes['MarksFile']> = {
  base64?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fileName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  leftOut?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  mimeType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupilCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MastermindGameResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MastermindGame'] = ResolversParentTypes['MastermindGame']> = {
  assignmentId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  colors?: Resolver<Array<ResolversTypes['Color']>, ParentType, ContextType>;
  day?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  detour?: Resolver<Schema.Maybe<ResolversTypes['Detour']>, ParentType, ContextType>;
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

export type MergePreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergePreview'] = ResolversParentTypes['MergePreview']> = {
  kept?: Resolver<ResolversTypes['MergedAccount'], ParentType, ContextType>;
  marks?: Resolver<Array<ResolversTypes['MergedMark']>, ParentType, ContextType>;
  merged?: Resolver<ResolversTypes['MergedAccount'], ParentType, ContextType>;
};

export type MergedAccountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergedAccount'] = ResolversParentTypes['MergedAccount']> = {
  answerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  classNames?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  markedWorkCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MergedMarkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MergedMark'] = ResolversParentTypes['MergedMark']> = {
  after?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  kept?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  merged?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MissedInRaidResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissedInRaid'] = ResolversParentTypes['MissedInRaid']> = {
  countedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  formattedRightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  questionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  rightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MissedKeyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissedKey'] = ResolversParentTypes['MissedKey']> = {
  character?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  misses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MissingPupilResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissingPupil'] = ResolversParentTypes['MissingPupil']> = {
  awaitsAdmission?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  extendedTo?: Resolver<Schema.Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hasStarted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MonsterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Monster'] = ResolversParentTypes['Monster']> = {
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  drops?: Resolver<Array<ResolversTypes['Drop']>, ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trick?: Resolver<Schema.Maybe<ResolversTypes['Trick']>, ParentType, ContextType>;
  weakness?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  zone?: Resolver<ResolversTypes['Zone'], ParentType, ContextType>;
};

export type MonsterAppearedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterAppeared'] = ResolversParentTypes['MonsterAppeared']> = {
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterChargedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterCharged'] = ResolversParentTypes['MonsterCharged']> = {
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterDamagedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterDamaged'] = ResolversParentTypes['MonsterDamaged']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bonusDamage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  element?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  healthAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterDefeatedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterDefeated'] = ResolversParentTypes['MonsterDefeated']> = {
  monster?: Resolver<ResolversTypes['Opponent'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterHealedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterHealed'] = ResolversParentTypes['MonsterHealed']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  healthAfter?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MonsterPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MonsterPage'] = ResolversParentTypes['MonsterPage']> = {
  monsters?: Resolver<Array<ResolversTypes['Monster']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  acceptInvitation?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationAcceptInvitationArgs, 'name' | 'password' | 'remember' | 'token'>>;
  addClassTeacher?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationAddClassTeacherArgs, 'classId' | 'teacherId'>>;
  addPupils?: Resolver<Array<ResolversTypes['SignInCard']>, ParentType, ContextType, RequireFields<Schema.MutationAddPupilsArgs, 'classId' | 'locale' | 'names'>>;
  admitPupils?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationAdmitPupilsArgs, 'classId' | 'pupilIds'>>;
  advanceRoom?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationAdvanceRoomArgs, 'lastCall' | 'roomId' | 'step'>>;
  answerRaid?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationAnswerRaidArgs, 'answer' | 'roomId' | 'round'>>;
  archiveClass?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationArchiveClassArgs, 'id'>>;
  blockWord?: Resolver<ResolversTypes['BlockedWord'], ParentType, ContextType, RequireFields<Schema.MutationBlockWordArgs, 'word'>>;
  changeClassCode?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationChangeClassCodeArgs, 'id' | 'oldCode'>>;
  changePassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationChangePasswordArgs, 'oldPassword' | 'password'>>;
  changePlayerRole?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationChangePlayerRoleArgs, 'id' | 'role'>>;
  changeQuestions?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationChangeQuestionsArgs, 'change' | 'ids'>>;
  changeRoom?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationChangeRoomArgs, 'changes' | 'roomId'>>;
  chantAtShrine?: Resolver<ResolversTypes['TypingRun'], ParentType, ContextType, RequireFields<Schema.MutationChantAtShrineArgs, 'battleId' | 'locale' | 'monsterNumber'>>;
  chooseAvatar?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationChooseAvatarArgs, 'avatar'>>;
  copyPhrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationCopyPhrasesArgs, 'ids'>>;
  copyQuestions?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationCopyQuestionsArgs, 'ids'>>;
  copySubject?: Resolver<ResolversTypes['BankSubject'], ParentType, ContextType, RequireFields<Schema.MutationCopySubjectArgs, 'id'>>;
  correctKey?: Resolver<Array<ResolversTypes['MarkChange']>, ParentType, ContextType, RequireFields<Schema.MutationCorrectKeyArgs, 'assignmentId' | 'key' | 'questionId'>>;
  correctPupilRecord?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationCorrectPupilRecordArgs, 'givenName' | 'playerId' | 'schoolId' | 'surnames'>>;
  createApiToken?: Resolver<ResolversTypes['NewApiToken'], ParentType, ContextType, RequireFields<Schema.MutationCreateApiTokenArgs, 'name'>>;
  createAssignment?: Resolver<ResolversTypes['Assignment'], ParentType, ContextType, RequireFields<Schema.MutationCreateAssignmentArgs, 'classId' | 'input'>>;
  createAssignments?: Resolver<Array<ResolversTypes['Assignment']>, ParentType, ContextType, RequireFields<Schema.MutationCreateAssignmentsArgs, 'classIds' | 'input'>>;
  createClass?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationCreateClassArgs, 'name'>>;
  createItem?: Resolver<ResolversTypes['Item'], ParentType, ContextType, RequireFields<Schema.MutationCreateItemArgs, 'input'>>;
  createMonster?: Resolver<ResolversTypes['Monster'], ParentType, ContextType, RequireFields<Schema.MutationCreateMonsterArgs, 'input'>>;
  createPhrase?: Resolver<ResolversTypes['BankPhrase'], ParentType, ContextType, RequireFields<Schema.MutationCreatePhraseArgs, 'input'>>;
  createQuestion?: Resolver<ResolversTypes['BankQuestion'], ParentType, ContextType, RequireFields<Schema.MutationCreateQuestionArgs, 'input'>>;
  createSubject?: Resolver<ResolversTypes['BankSubject'], ParentType, ContextType, RequireFields<Schema.MutationCreateSubjectArgs, 'language' | 'name'>>;
  declineDeletion?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeclineDeletionArgs, 'playerId' | 'reason'>>;
  declineScore?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationDeclineScoreArgs, 'id'>>;
  deleteAssignment?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationDeleteAssignmentArgs, 'id'>>;
  deleteClass?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeleteClassArgs, 'id'>>;
  deleteItem?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeleteItemArgs, 'id'>>;
  deleteMonster?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeleteMonsterArgs, 'id'>>;
  deleteMyData?: Resolver<ResolversTypes['ID'], ParentType, ContextType, Partial<Schema.MutationDeleteMyDataArgs>>;
  deletePhrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationDeletePhrasesArgs, 'ids'>>;
  deletePlayer?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeletePlayerArgs, 'id'>>;
  deleteQuestions?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationDeleteQuestionsArgs, 'ids'>>;
  deleteRoom?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationDeleteRoomArgs, 'id'>>;
  deleteSubject?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationDeleteSubjectArgs, 'id'>>;
  endRoom?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationEndRoomArgs, 'roomId'>>;
  enrolPupils?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationEnrolPupilsArgs, 'classId' | 'playerIds'>>;
  eraseLeavers?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationEraseLeaversArgs, 'year'>>;
  extendAssignment?: Resolver<ResolversTypes['Assignment'], ParentType, ContextType, RequireFields<Schema.MutationExtendAssignmentArgs, 'id' | 'pupilId'>>;
  finishHeat?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationFinishHeatArgs, 'fromMs' | 'heat' | 'keystrokes' | 'roomId'>>;
  finishTyping?: Resolver<ResolversTypes['TypingResult'], ParentType, ContextType, RequireFields<Schema.MutationFinishTypingArgs, 'keystrokes' | 'runId'>>;
  grantDeletion?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationGrantDeletionArgs, 'playerId'>>;
  guessMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationGuessMastermindArgs, 'gameId' | 'guess' | 'row'>>;
  handOverClass?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationHandOverClassArgs, 'id' | 'teacherId'>>;
  hostAgain?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationHostAgainArgs, 'roomId'>>;
  hostRace?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationHostRaceArgs, 'input'>>;
  hostRaid?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationHostRaidArgs, 'input'>>;
  importFile?: Resolver<ResolversTypes['ImportResult'], ParentType, ContextType, RequireFields<Schema.MutationImportFileArgs, 'input'>>;
  importRoster?: Resolver<ResolversTypes['RosterResult'], ParentType, ContextType, RequireFields<Schema.MutationImportRosterArgs, 'choices' | 'isFile' | 'list' | 'locale' | 'skipBadRows'>>;
  inviteTeacher?: Resolver<ResolversTypes['NewInvitation'], ParentType, ContextType, RequireFields<Schema.MutationInviteTeacherArgs, 'invitee'>>;
  joinClass?: Resolver<ResolversTypes['JoinedClass'], ParentType, ContextType, RequireFields<Schema.MutationJoinClassArgs, 'code'>>;
  joinRoom?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationJoinRoomArgs, 'code'>>;
  leaveOutQuestion?: Resolver<Array<ResolversTypes['MarkChange']>, ParentType, ContextType, RequireFields<Schema.MutationLeaveOutQuestionArgs, 'assignmentId' | 'isLeftOut' | 'questionId'>>;
  login?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationLoginArgs, 'name' | 'password' | 'remember'>>;
  logout?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationLogoutArgs, 'everywhere'>>;
  markHintsSeen?: Resolver<Array<ResolversTypes['BattleHint']>, ParentType, ContextType, RequireFields<Schema.MutationMarkHintsSeenArgs, 'hints'>>;
  markProfileSeen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationMarkProfileSeenArgs, 'badges' | 'level'>>;
  mergePlayers?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationMergePlayersArgs, 'keptId' | 'mergedId'>>;
  offerTimeZone?: Resolver<ResolversTypes['SchoolPolicy'], ParentType, ContextType, RequireFields<Schema.MutationOfferTimeZoneArgs, 'timeZone'>>;
  openChest?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationOpenChestArgs, 'battleId' | 'monsterNumber'>>;
  pauseClass?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationPauseClassArgs, 'classId'>>;
  playAsGuest?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationPlayAsGuestArgs, 'name'>>;
  playBattle?: Resolver<ResolversTypes['BattleStep'], ParentType, ContextType, RequireFields<Schema.MutationPlayBattleArgs, 'action' | 'battleId' | 'turn'>>;
  recordScore?: Resolver<ResolversTypes['Score'], ParentType, ContextType, RequireFields<Schema.MutationRecordScoreArgs, 'game' | 'id'>>;
  register?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationRegisterArgs, 'avatar' | 'keepScores' | 'name' | 'password' | 'remember'>>;
  registerAsTeacher?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationRegisterAsTeacherArgs, 'name' | 'password' | 'remember' | 'token'>>;
  registerInClass?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationRegisterInClassArgs, 'code' | 'keepScores' | 'name' | 'password' | 'remember'>>;
  removeClassTeacher?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationRemoveClassTeacherArgs, 'classId' | 'teacherId'>>;
  removeFromRoom?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationRemoveFromRoomArgs, 'number' | 'roomId'>>;
  removePupil?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationRemovePupilArgs, 'classId' | 'playerId'>>;
  removeRankingEntry?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationRemoveRankingEntryArgs, 'id'>>;
  renameClass?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationRenameClassArgs, 'id' | 'name'>>;
  renamePlayer?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationRenamePlayerArgs, 'id' | 'name'>>;
  reportRace?: Resolver<ResolversTypes['RaceTrack'], ParentType, ContextType, RequireFields<Schema.MutationReportRaceArgs, 'heat' | 'roomId' | 'strides'>>;
  requestDeletion?: Resolver<ResolversTypes['MyDeletion'], ParentType, ContextType, RequireFields<Schema.MutationRequestDeletionArgs, 'password'>>;
  resetBattleSettings?: Resolver<ResolversTypes['BattleSettings'], ParentType, ContextType>;
  resetPlayerPassword?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationResetPlayerPasswordArgs, 'id' | 'password'>>;
  resetPupilPasswords?: Resolver<Array<ResolversTypes['SignInCard']>, ParentType, ContextType, RequireFields<Schema.MutationResetPupilPasswordsArgs, 'classId' | 'locale' | 'playerIds'>>;
  restoreClass?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationRestoreClassArgs, 'id'>>;
  resumeClass?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationResumeClassArgs, 'classId'>>;
  revokeApiToken?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationRevokeApiTokenArgs, 'id'>>;
  revokeInvitation?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationRevokeInvitationArgs, 'id'>>;
  saveBattle?: Resolver<ResolversTypes['BattleStep'], ParentType, ContextType, RequireFields<Schema.MutationSaveBattleArgs, 'battleId'>>;
  setClassOpen?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationSetClassOpenArgs, 'id' | 'isOpen'>>;
  setUpAdmin?: Resolver<ResolversTypes['Player'], ParentType, ContextType, RequireFields<Schema.MutationSetUpAdminArgs, 'name' | 'password' | 'remember' | 'token'>>;
  shareSubject?: Resolver<ResolversTypes['BankSubject'], ParentType, ContextType, RequireFields<Schema.MutationShareSubjectArgs, 'id' | 'shares'>>;
  showClassRanking?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.MutationShowClassRankingArgs, 'classId' | 'isShown'>>;
  skipRaidQuestion?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.MutationSkipRaidQuestionArgs, 'roomId' | 'step'>>;
  startAssignedMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationStartAssignedMastermindArgs, 'assignmentId'>>;
  startAssignedTyping?: Resolver<ResolversTypes['TypingRun'], ParentType, ContextType, RequireFields<Schema.MutationStartAssignedTypingArgs, 'assignmentId'>>;
  startBattle?: Resolver<ResolversTypes['Battle'], ParentType, ContextType, RequireFields<Schema.MutationStartBattleArgs, 'kind' | 'level' | 'locale'>>;
  startDailyMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType>;
  startKeyPractice?: Resolver<ResolversTypes['TypingRun'], ParentType, ContextType, RequireFields<Schema.MutationStartKeyPracticeArgs, 'level' | 'locale'>>;
  startMastermind?: Resolver<ResolversTypes['MastermindGame'], ParentType, ContextType, RequireFields<Schema.MutationStartMastermindArgs, 'colors' | 'level'>>;
  startNewYear?: Resolver<ResolversTypes['EndedYear'], ParentType, ContextType, RequireFields<Schema.MutationStartNewYearArgs, 'leaverIds' | 'moves' | 'year'>>;
  startRematch?: Resolver<ResolversTypes['Battle'], ParentType, ContextType, RequireFields<Schema.MutationStartRematchArgs, 'battleId'>>;
  startTyping?: Resolver<ResolversTypes['TypingRun'], ParentType, ContextType, RequireFields<Schema.MutationStartTypingArgs, 'level' | 'locale'>>;
  unblockWord?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<Schema.MutationUnblockWordArgs, 'id'>>;
  undoImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<Schema.MutationUndoImportArgs, 'id'>>;
  updateAssignment?: Resolver<ResolversTypes['Assignment'], ParentType, ContextType, RequireFields<Schema.MutationUpdateAssignmentArgs, 'id' | 'input'>>;
  updateBattleSettings?: Resolver<ResolversTypes['BattleSettings'], ParentType, ContextType, RequireFields<Schema.MutationUpdateBattleSettingsArgs, 'input'>>;
  updateItem?: Resolver<ResolversTypes['Item'], ParentType, ContextType, RequireFields<Schema.MutationUpdateItemArgs, 'id' | 'input'>>;
  updateMonster?: Resolver<ResolversTypes['Monster'], ParentType, ContextType, RequireFields<Schema.MutationUpdateMonsterArgs, 'id' | 'input'>>;
  updatePhrase?: Resolver<ResolversTypes['BankPhrase'], ParentType, ContextType, RequireFields<Schema.MutationUpdatePhraseArgs, 'id' | 'input'>>;
  updatePupil?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.MutationUpdatePupilArgs, 'classId' | 'playerId'>>;
  updateQuestion?: Resolver<ResolversTypes['BankQuestion'], ParentType, ContextType, RequireFields<Schema.MutationUpdateQuestionArgs, 'id' | 'input'>>;
  updateSchoolPolicy?: Resolver<ResolversTypes['SchoolPolicy'], ParentType, ContextType, RequireFields<Schema.MutationUpdateSchoolPolicyArgs, 'input'>>;
  updateSubject?: Resolver<ResolversTypes['BankSubject'], ParentType, ContextType, RequireFields<Schema.MutationUpdateSubjectArgs, 'id'>>;
  uploadImage?: Resolver<ResolversTypes['StoredImage'], ParentType, ContextType, RequireFields<Schema.MutationUploadImageArgs, 'base64'>>;
  uploadSound?: Resolver<ResolversTypes['StoredSound'], ParentType, ContextType, RequireFields<Schema.MutationUploadSoundArgs, 'base64'>>;
  withdrawDeletion?: Resolver<ResolversTypes['MyDeletion'], ParentType, ContextType>;
};

export type MyDeletionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MyDeletion'] = ResolversParentTypes['MyDeletion']> = {
  askedAt?: Resolver<Schema.Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  declinedBecause?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  needsAdmin?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type MyFirstTryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MyFirstTry'] = ResolversParentTypes['MyFirstTry']> = {
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  questionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  solution?: Resolver<ResolversTypes['Solution'], ParentType, ContextType>;
};

export type MyMarkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MyMark'] = ResolversParentTypes['MyMark']> = {
  assignmentId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  isFinished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isLate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['AssignmentMode'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MyResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MyResult'] = ResolversParentTypes['MyResult']> = {
  firstTries?: Resolver<Array<ResolversTypes['MyFirstTry']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['AssignmentMode'], ParentType, ContextType>;
  result?: Resolver<ResolversTypes['PupilResult'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NamedWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NamedWork'] = ResolversParentTypes['NamedWork']> = {
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NewApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewApiToken'] = ResolversParentTypes['NewApiToken']> = {
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  token?: Resolver<ResolversTypes['ApiToken'], ParentType, ContextType>;
};

export type NewInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewInvitation'] = ResolversParentTypes['NewInvitation']> = {
  expiresAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  token?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type NewYearResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewYear'] = ResolversParentTypes['NewYear']> = {
  classes?: Resolver<Array<ResolversTypes['ClassMove']>, ParentType, ContextType>;
  leavers?: Resolver<Array<ResolversTypes['Leaver']>, ParentType, ContextType>;
  year?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NewsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['News'] = ResolversParentTypes['News']> = {
  invitations?: Resolver<Array<ResolversTypes['RoomInvitation']>, ParentType, ContextType>;
  pauseLeftMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  workStamp?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type OpponentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Opponent'] = ResolversParentTypes['Opponent']> = {
  charged?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  health?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  maxHealth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  trick?: Resolver<Schema.Maybe<ResolversTypes['Trick']>, ParentType, ContextType>;
  weakness?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  zone?: Resolver<ResolversTypes['Zone'], ParentType, ContextType>;
};

export type OptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Option'] = ResolversParentTypes['Option']> = {
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PairResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pair'] = ResolversParentTypes['Pair']> = {
  left?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  right?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PassageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Passage'] = ResolversParentTypes['Passage']> = {
  questionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PendingWorkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PendingWork'] = ResolversParentTypes['PendingWork']> = {
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PersonalBestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonalBest'] = ResolversParentTypes['PersonalBest']> = {
  endless?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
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
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
};

export type PlayerPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlayerPage'] = ResolversParentTypes['PlayerPage']> = {
  players?: Resolver<Array<ResolversTypes['ListedPlayer']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PotionDrunkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PotionDrunk'] = ResolversParentTypes['PotionDrunk']> = {
  amount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ItemKind'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ProfileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Profile'] = ResolversParentTypes['Profile']> = {
  badges?: Resolver<Array<ResolversTypes['Badge']>, ParentType, ContextType>;
  bestiary?: Resolver<Array<ResolversTypes['BestiaryEntry']>, ParentType, ContextType>;
  bests?: Resolver<Array<ResolversTypes['PersonalBest']>, ParentType, ContextType>;
  experience?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isNewLevel?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  levelStart?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nextLevelStart?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PupilResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Pupil'] = ResolversParentTypes['Pupil']> = {
  avatar?: Resolver<Schema.Maybe<ResolversTypes['Avatar']>, ParentType, ContextType>;
  givenName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isAdmitted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isStaff?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  joinedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  readsTranscripts?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  speedBonus?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  surnames?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  timeAllowance?: Resolver<ResolversTypes['TimeAllowance'], ParentType, ContextType>;
};

export type PupilFlagResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PupilFlag'] = ResolversParentTypes['PupilFlag']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['PupilFlagKind'], ParentType, ContextType>;
  outOf?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subject?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PupilReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PupilReport'] = ResolversParentTypes['PupilReport']> = {
  flags?: Resolver<Array<ResolversTypes['PupilFlag']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['SubjectTally']>, ParentType, ContextType>;
  weeks?: Resolver<Array<ResolversTypes['PupilWeek']>, ParentType, ContextType>;
};

export type PupilResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PupilResult'] = ResolversParentTypes['PupilResult']> = {
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cells?: Resolver<Array<ResolversTypes['ResultCell']>, ParentType, ContextType>;
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  finishedAt?: Resolver<Schema.Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  givenName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isAdmitted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isInClass?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isLate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  surnames?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PupilSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PupilSummary'] = ResolversParentTypes['PupilSummary']> = {
  bySubject?: Resolver<Array<ResolversTypes['Tally']>, ParentType, ContextType>;
  flags?: Resolver<Array<ResolversTypes['PupilFlag']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  overall?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
};

export type PupilWeekResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PupilWeek'] = ResolversParentTypes['PupilWeek']> = {
  isSmallTypingSample?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  medianMs?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  monday?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phrases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tally?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  accountsInCare?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType, RequireFields<Schema.QueryAccountsInCareArgs, 'classId'>>;
  adminCounts?: Resolver<ResolversTypes['AdminCounts'], ParentType, ContextType>;
  affectedWork?: Resolver<Array<ResolversTypes['AffectedWork']>, ParentType, ContextType, RequireFields<Schema.QueryAffectedWorkArgs, 'change'>>;
  apiTokens?: Resolver<ResolversTypes['ApiTokenPage'], ParentType, ContextType, RequireFields<Schema.QueryApiTokensArgs, 'first' | 'offset'>>;
  archivedClasses?: Resolver<Array<ResolversTypes['ArchivedClass']>, ParentType, ContextType>;
  assignableQuestions?: Resolver<Array<ResolversTypes['BankQuestion']>, ParentType, ContextType, RequireFields<Schema.QueryAssignableQuestionsArgs, 'ids'>>;
  assignmentResults?: Resolver<ResolversTypes['AssignmentResults'], ParentType, ContextType, RequireFields<Schema.QueryAssignmentResultsArgs, 'id'>>;
  assignments?: Resolver<Array<ResolversTypes['Assignment']>, ParentType, ContextType, RequireFields<Schema.QueryAssignmentsArgs, 'classId'>>;
  bankSubjects?: Resolver<ResolversTypes['BankSubjectPage'], ParentType, ContextType, RequireFields<Schema.QueryBankSubjectsArgs, 'offset'>>;
  battle?: Resolver<Schema.Maybe<ResolversTypes['Battle']>, ParentType, ContextType, RequireFields<Schema.QueryBattleArgs, 'kind'>>;
  battleReview?: Resolver<ResolversTypes['BattleReview'], ParentType, ContextType, RequireFields<Schema.QueryBattleReviewArgs, 'battleId'>>;
  battleSettings?: Resolver<ResolversTypes['BattleSettings'], ParentType, ContextType>;
  begunWork?: Resolver<Array<ResolversTypes['BegunWork']>, ParentType, ContextType, RequireFields<Schema.QueryBegunWorkArgs, 'classId'>>;
  blockedWords?: Resolver<ResolversTypes['BlockedWordPage'], ParentType, ContextType, RequireFields<Schema.QueryBlockedWordsArgs, 'offset'>>;
  class?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<Schema.QueryClassArgs, 'id'>>;
  classInvitation?: Resolver<ResolversTypes['ClassInvitation'], ParentType, ContextType, RequireFields<Schema.QueryClassInvitationArgs, 'code'>>;
  classLink?: Resolver<ResolversTypes['ClassLink'], ParentType, ContextType, RequireFields<Schema.QueryClassLinkArgs, 'id'>>;
  classRanking?: Resolver<ResolversTypes['RankingPage'], ParentType, ContextType, RequireFields<Schema.QueryClassRankingArgs, 'classId' | 'first' | 'game' | 'period'>>;
  classReport?: Resolver<ResolversTypes['ClassReport'], ParentType, ContextType, RequireFields<Schema.QueryClassReportArgs, 'classId' | 'period'>>;
  classes?: Resolver<Array<ResolversTypes['Class']>, ParentType, ContextType>;
  colleagues?: Resolver<Array<ResolversTypes['Colleague']>, ParentType, ContextType>;
  deletionRequests?: Resolver<Array<ResolversTypes['DeletionRequest']>, ParentType, ContextType>;
  diskSpace?: Resolver<Schema.Maybe<ResolversTypes['DiskSpace']>, ParentType, ContextType>;
  dueAssignments?: Resolver<Array<ResolversTypes['DueAssignment']>, ParentType, ContextType>;
  endedYears?: Resolver<Array<ResolversTypes['EndedYear']>, ParentType, ContextType>;
  endlessUnlocked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  exportBank?: Resolver<ResolversTypes['ExportedFile'], ParentType, ContextType, RequireFields<Schema.QueryExportBankArgs, 'format' | 'locale'>>;
  exportLosses?: Resolver<Array<ResolversTypes['ExportLoss']>, ParentType, ContextType, RequireFields<Schema.QueryExportLossesArgs, 'format' | 'locale'>>;
  exportMarks?: Resolver<ResolversTypes['MarksFile'], ParentType, ContextType, RequireFields<Schema.QueryExportMarksArgs, 'classId' | 'format' | 'locale'>>;
  exportReport?: Resolver<ResolversTypes['ReportFile'], ParentType, ContextType, RequireFields<Schema.QueryExportReportArgs, 'classId' | 'format' | 'locale' | 'period' | 'table'>>;
  exportRoom?: Resolver<ResolversTypes['ReportFile'], ParentType, ContextType, RequireFields<Schema.QueryExportRoomArgs, 'format' | 'id' | 'locale'>>;
  gap?: Resolver<ResolversTypes['Gap'], ParentType, ContextType, RequireFields<Schema.QueryGapArgs, 'battleId' | 'locale' | 'monsterNumber'>>;
  importProgress?: Resolver<Schema.Maybe<ResolversTypes['ImportProgress']>, ParentType, ContextType, RequireFields<Schema.QueryImportProgressArgs, 'ticket'>>;
  importTemplate?: Resolver<ResolversTypes['ExportedFile'], ParentType, ContextType, RequireFields<Schema.QueryImportTemplateArgs, 'format' | 'locale'>>;
  imports?: Resolver<ResolversTypes['ImportHistory'], ParentType, ContextType, RequireFields<Schema.QueryImportsArgs, 'first' | 'offset'>>;
  invitations?: Resolver<Array<ResolversTypes['Invitation']>, ParentType, ContextType>;
  isInvited?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.QueryIsInvitedArgs, 'token'>>;
  items?: Resolver<ResolversTypes['ItemPage'], ParentType, ContextType, RequireFields<Schema.QueryItemsArgs, 'offset'>>;
  lastMarkChange?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  liveLesson?: Resolver<ResolversTypes['LiveLesson'], ParentType, ContextType, RequireFields<Schema.QueryLiveLessonArgs, 'classId'>>;
  markChanges?: Resolver<Array<ResolversTypes['MarkChange']>, ParentType, ContextType, RequireFields<Schema.QueryMarkChangesArgs, 'after'>>;
  mastermind?: Resolver<Schema.Maybe<ResolversTypes['MastermindGame']>, ParentType, ContextType, Partial<Schema.QueryMastermindArgs>>;
  mastery?: Resolver<Array<ResolversTypes['SubjectMastery']>, ParentType, ContextType>;
  maySendPassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<Schema.QueryMaySendPasswordArgs, 'name'>>;
  me?: Resolver<Schema.Maybe<ResolversTypes['Player']>, ParentType, ContextType>;
  mergePreview?: Resolver<ResolversTypes['MergePreview'], ParentType, ContextType, RequireFields<Schema.QueryMergePreviewArgs, 'keptId' | 'mergedId'>>;
  monsters?: Resolver<ResolversTypes['MonsterPage'], ParentType, ContextType, RequireFields<Schema.QueryMonstersArgs, 'first' | 'offset'>>;
  myClasses?: Resolver<Array<ResolversTypes['JoinedClass']>, ParentType, ContextType>;
  myData?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  myDeletion?: Resolver<ResolversTypes['MyDeletion'], ParentType, ContextType>;
  myLessons?: Resolver<Array<ResolversTypes['Lesson']>, ParentType, ContextType>;
  myMarks?: Resolver<Array<ResolversTypes['MyMark']>, ParentType, ContextType>;
  myResult?: Resolver<ResolversTypes['MyResult'], ParentType, ContextType, RequireFields<Schema.QueryMyResultArgs, 'assignmentId'>>;
  myRoom?: Resolver<Schema.Maybe<ResolversTypes['RoomDoor']>, ParentType, ContextType>;
  myTask?: Resolver<ResolversTypes['Task'], ParentType, ContextType, RequireFields<Schema.QueryMyTaskArgs, 'assignmentId'>>;
  newYear?: Resolver<ResolversTypes['NewYear'], ParentType, ContextType, RequireFields<Schema.QueryNewYearArgs, 'moves'>>;
  news?: Resolver<ResolversTypes['News'], ParentType, ContextType>;
  passages?: Resolver<Array<ResolversTypes['Passage']>, ParentType, ContextType, RequireFields<Schema.QueryPassagesArgs, 'first' | 'offset' | 'subjectId'>>;
  phrases?: Resolver<ResolversTypes['BankPhrasePage'], ParentType, ContextType, RequireFields<Schema.QueryPhrasesArgs, 'first' | 'offset'>>;
  players?: Resolver<ResolversTypes['PlayerPage'], ParentType, ContextType, RequireFields<Schema.QueryPlayersArgs, 'first' | 'offset'>>;
  previewImport?: Resolver<ResolversTypes['ImportPreview'], ParentType, ContextType, RequireFields<Schema.QueryPreviewImportArgs, 'input'>>;
  previewRoster?: Resolver<ResolversTypes['RosterPreview'], ParentType, ContextType, RequireFields<Schema.QueryPreviewRosterArgs, 'isFile' | 'list' | 'locale'>>;
  profile?: Resolver<ResolversTypes['Profile'], ParentType, ContextType>;
  pupilList?: Resolver<Array<ResolversTypes['ListedPupil']>, ParentType, ContextType, RequireFields<Schema.QueryPupilListArgs, 'classId' | 'list'>>;
  pupilReport?: Resolver<ResolversTypes['PupilReport'], ParentType, ContextType, RequireFields<Schema.QueryPupilReportArgs, 'classId' | 'period' | 'pupilId'>>;
  questionReport?: Resolver<ResolversTypes['QuestionReport'], ParentType, ContextType, RequireFields<Schema.QueryQuestionReportArgs, 'classId' | 'first' | 'offset' | 'period'>>;
  questionTallies?: Resolver<Array<ResolversTypes['QuestionTally']>, ParentType, ContextType, RequireFields<Schema.QueryQuestionTalliesArgs, 'ids'>>;
  questions?: Resolver<ResolversTypes['BankQuestionPage'], ParentType, ContextType, RequireFields<Schema.QueryQuestionsArgs, 'first' | 'offset'>>;
  racePhraseCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.QueryRacePhraseCountArgs, 'level' | 'locale' | 'onlyOwn'>>;
  raceTrack?: Resolver<ResolversTypes['RaceTrack'], ParentType, ContextType, RequireFields<Schema.QueryRaceTrackArgs, 'roomId'>>;
  raidBosses?: Resolver<Array<ResolversTypes['RaidBossChoice']>, ParentType, ContextType>;
  raidChoice?: Resolver<ResolversTypes['RaidChoice'], ParentType, ContextType, RequireFields<Schema.QueryRaidChoiceArgs, 'subjectIds'>>;
  ranking?: Resolver<ResolversTypes['RankingPage'], ParentType, ContextType, RequireFields<Schema.QueryRankingArgs, 'first' | 'game' | 'period'>>;
  rankingEntries?: Resolver<ResolversTypes['RankingEntryPage'], ParentType, ContextType, RequireFields<Schema.QueryRankingEntriesArgs, 'first' | 'offset'>>;
  room?: Resolver<ResolversTypes['Room'], ParentType, ContextType, RequireFields<Schema.QueryRoomArgs, 'id'>>;
  roomAtCode?: Resolver<Schema.Maybe<ResolversTypes['RoomDoor']>, ParentType, ContextType, RequireFields<Schema.QueryRoomAtCodeArgs, 'code'>>;
  roomLink?: Resolver<ResolversTypes['ClassLink'], ParentType, ContextType, RequireFields<Schema.QueryRoomLinkArgs, 'roomId'>>;
  roomResults?: Resolver<ResolversTypes['RoomResults'], ParentType, ContextType, RequireFields<Schema.QueryRoomResultsArgs, 'id'>>;
  rooms?: Resolver<ResolversTypes['RoomPage'], ParentType, ContextType, RequireFields<Schema.QueryRoomsArgs, 'first' | 'offset' | 'onlyHosting'>>;
  rosterProgress?: Resolver<Schema.Maybe<ResolversTypes['ImportProgress']>, ParentType, ContextType, RequireFields<Schema.QueryRosterProgressArgs, 'ticket'>>;
  schoolGroups?: Resolver<Array<ResolversTypes['SchoolGroup']>, ParentType, ContextType>;
  schoolPolicy?: Resolver<ResolversTypes['SchoolPolicy'], ParentType, ContextType>;
  scoreStatus?: Resolver<ResolversTypes['ScoreStatus'], ParentType, ContextType, RequireFields<Schema.QueryScoreStatusArgs, 'id'>>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  teachers?: Resolver<Array<ResolversTypes['Player']>, ParentType, ContextType>;
  typingPausedMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.QueryTypingPausedMsArgs, 'runId'>>;
  typingResult?: Resolver<ResolversTypes['TypingResult'], ParentType, ContextType, RequireFields<Schema.QueryTypingResultArgs, 'runId'>>;
  unfinished?: Resolver<Array<ResolversTypes['Unfinished']>, ParentType, ContextType>;
  unrecordedBattle?: Resolver<Schema.Maybe<ResolversTypes['Battle']>, ParentType, ContextType, RequireFields<Schema.QueryUnrecordedBattleArgs, 'kind'>>;
  unseenHints?: Resolver<Array<ResolversTypes['BattleHint']>, ParentType, ContextType>;
  weakKeys?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type QuestionBodyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionBody'] = ResolversParentTypes['QuestionBody']> = {
  accentsOptional?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  anyOneRight?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  caseCounts?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  gaps?: Resolver<Array<ResolversTypes['QuestionGap']>, ParentType, ContextType>;
  hasWildcards?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isExact?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  keepsOrder?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mustBeSimplified?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  optionImageIds?: Resolver<Array<Schema.Maybe<ResolversTypes['ID']>>, ParentType, ContextType>;
  optionImageUrls?: Resolver<Array<Schema.Maybe<ResolversTypes['String']>>, ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  pairs?: Resolver<Array<ResolversTypes['Pair']>, ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  showsCaptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  spares?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  tolerances?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  translation?: Resolver<Schema.Maybe<ResolversTypes['Translation']>, ParentType, ContextType>;
  unit?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type QuestionGapResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionGap'] = ResolversParentTypes['QuestionGap']> = {
  accentsOptional?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  anyOneRight?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  caseCounts?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  hasWildcards?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  isExact?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  keepsOrder?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['Entry'], ParentType, ContextType>;
  mustBeSimplified?: Resolver<Schema.Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  options?: Resolver<Schema.Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  tolerances?: Resolver<Schema.Maybe<Array<ResolversTypes['Float']>>, ParentType, ContextType>;
  unit?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type QuestionReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionReport'] = ResolversParentTypes['QuestionReport']> = {
  questions?: Resolver<Array<ResolversTypes['QuestionSummary']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['SubjectTally']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type QuestionResolvedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionResolved'] = ResolversParentTypes['QuestionResolved']> = {
  bankedMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  explanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedExplanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedGivenAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  formattedPassage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedQuestionText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  formattedRightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  givenAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  interrupted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isKeyHeld?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  parts?: Resolver<Array<ResolversTypes['MarkedPart']>, ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questionKind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  questionText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  showsCaptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  soundUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  spell?: Resolver<ResolversTypes['Spell'], ParentType, ContextType>;
  tolerances?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  tookMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  translation?: Resolver<Schema.Maybe<ResolversTypes['Translation']>, ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType>;
  wasCutShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type QuestionSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionSummary'] = ResolversParentTypes['QuestionSummary']> = {
  canEdit?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  choices?: Resolver<Array<ResolversTypes['ChoiceTally']>, ParentType, ContextType>;
  firstAttempts?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hasSuspectKey?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<Schema.Maybe<ResolversTypes['QuestionKind']>, ParentType, ContextType>;
  language?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  meanPercent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  medianMs?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  question?: Resolver<Schema.Maybe<ResolversTypes['BankQuestion']>, ParentType, ContextType>;
  strongPupils?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unanswered?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type QuestionTallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuestionTally'] = ResolversParentTypes['QuestionTally']> = {
  firstAttempts?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
  isOftenMissed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  questionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type RaceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Race'] = ResolversParentTypes['Race']> = {
  doneCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  heat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  heatCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  heatMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  isCutShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isFair?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  letterTotal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  myRuns?: Resolver<Array<ResolversTypes['RaceRun']>, ParentType, ContextType>;
  myUsualSpeed?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  phrase?: Resolver<Schema.Maybe<ResolversTypes['Phrase']>, ParentType, ContextType>;
  podium?: Resolver<Array<ResolversTypes['RacePlacing']>, ParentType, ContextType>;
  racerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  setsPace?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type RaceHeatResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceHeat'] = ResolversParentTypes['RaceHeat']> = {
  isOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  letterCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  podium?: Resolver<Array<Schema.Maybe<ResolversTypes['ID']>>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RaceLaneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceLane'] = ResolversParentTypes['RaceLane']> = {
  form?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  place?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  player?: Resolver<ResolversTypes['RoomPlayer'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type RacePlacingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RacePlacing'] = ResolversParentTypes['RacePlacing']> = {
  form?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  place?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['RoomPlayer'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type RaceResultsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceResults'] = ResolversParentTypes['RaceResults']> = {
  heats?: Resolver<Array<ResolversTypes['RaceHeat']>, ParentType, ContextType>;
  rows?: Resolver<Array<ResolversTypes['RaceRow']>, ParentType, ContextType>;
};

export type RaceRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceRow'] = ResolversParentTypes['RaceRow']> = {
  accuracy?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  place?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  runs?: Resolver<Array<ResolversTypes['RaceRun']>, ParentType, ContextType>;
  wordsPerMinute?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type RaceRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceRun'] = ResolversParentTypes['RaceRun']> = {
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  flaw?: Resolver<Schema.Maybe<ResolversTypes['Unranked']>, ParentType, ContextType>;
  heat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isLeap?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isWhole?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  typedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  usualSpeed?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type RaceSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceSummary'] = ResolversParentTypes['RaceSummary']> = {
  heatCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isFair?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  playedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaceTrackResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaceTrack'] = ResolversParentTypes['RaceTrack']> = {
  flock?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  heat?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lanes?: Resolver<Array<ResolversTypes['RaceLane']>, ParentType, ContextType>;
  myPlace?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  myPosition?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  nextInMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaidResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Raid'] = ResolversParentTypes['Raid']> = {
  answeredCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  boss?: Resolver<ResolversTypes['RaidBoss'], ParentType, ContextType>;
  bossHealth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bossMaxHealth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  ending?: Resolver<Schema.Maybe<ResolversTypes['RaidEnding']>, ParentType, ContextType>;
  expectedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hoardSize?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hoardTaken?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isComeback?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  maxShield?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  myCharge?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  myFormattedAnswer?: Resolver<Schema.Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  myPower?: Resolver<Schema.Maybe<ResolversTypes['RaidPower']>, ParentType, ContextType>;
  myResult?: Resolver<Schema.Maybe<ResolversTypes['Solution']>, ParentType, ContextType>;
  myRightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  myVerdict?: Resolver<Schema.Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  question?: Resolver<Schema.Maybe<ResolversTypes['RaidQuestion']>, ParentType, ContextType>;
  reveal?: Resolver<Schema.Maybe<ResolversTypes['RaidReveal']>, ParentType, ContextType>;
  round?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  roundCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  shield?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teams?: Resolver<Array<ResolversTypes['RaidTeam']>, ParentType, ContextType>;
};

export type RaidAwardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidAward'] = ResolversParentTypes['RaidAward']> = {
  figure?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['RaidAwardKind'], ParentType, ContextType>;
  player?: Resolver<ResolversTypes['RoomPlayer'], ParentType, ContextType>;
};

export type RaidBossResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidBoss'] = ResolversParentTypes['RaidBoss']> = {
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
  zone?: Resolver<ResolversTypes['Zone'], ParentType, ContextType>;
};

export type RaidBossChoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidBossChoice'] = ResolversParentTypes['RaidBossChoice']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  look?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  names?: Resolver<ResolversTypes['LocalizedText'], ParentType, ContextType>;
};

export type RaidCellResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidCell'] = ResolversParentTypes['RaidCell']> = {
  answer?: Resolver<Schema.Maybe<ResolversTypes['ResultTry']>, ParentType, ContextType>;
  state?: Resolver<Schema.Maybe<ResolversTypes['RaidCellState']>, ParentType, ContextType>;
};

export type RaidChoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidChoice'] = ResolversParentTypes['RaidChoice']> = {
  markedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  markedWork?: Resolver<Array<ResolversTypes['PendingWork']>, ParentType, ContextType>;
  questionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaidEndingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidEnding'] = ResolversParentTypes['RaidEnding']> = {
  awards?: Resolver<Array<ResolversTypes['RaidAward']>, ParentType, ContextType>;
  hasShieldHeld?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isBossBeaten?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isCutShort?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isHoardTaken?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mostMissed?: Resolver<Array<ResolversTypes['MissedInRaid']>, ParentType, ContextType>;
  playedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaidQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidQuestion'] = ResolversParentTypes['RaidQuestion']> = {
  formattedPassage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['Option']>, ParentType, ContextType>;
  reusesOptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  showsCaptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType>;
  soundUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  translation?: Resolver<Schema.Maybe<ResolversTypes['Translation']>, ParentType, ContextType>;
  unit?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RaidResultsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidResults'] = ResolversParentTypes['RaidResults']> = {
  mostMissed?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  rounds?: Resolver<Array<ResolversTypes['RaidRound']>, ParentType, ContextType>;
  rows?: Resolver<Array<ResolversTypes['RaidRow']>, ParentType, ContextType>;
};

export type RaidRevealResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidReveal'] = ResolversParentTypes['RaidReveal']> = {
  blow?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  comesBack?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  countedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mendCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mended?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  plunder?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  rightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  solution?: Resolver<ResolversTypes['Solution'], ParentType, ContextType>;
  strikeCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  tally?: Resolver<Array<ResolversTypes['RaidTally']>, ParentType, ContextType>;
};

export type RaidRoundResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidRound'] = ResolversParentTypes['RaidRound']> = {
  countedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  firstNumber?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  question?: Resolver<Schema.Maybe<ResolversTypes['SetQuestion']>, ParentType, ContextType>;
  rightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['RaidRoundState'], ParentType, ContextType>;
};

export type RaidRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidRow'] = ResolversParentTypes['RaidRow']> = {
  askedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cells?: Resolver<Array<ResolversTypes['RaidCell']>, ParentType, ContextType>;
  comebackCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  comebackRightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  rightCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaidSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidSummary'] = ResolversParentTypes['RaidSummary']> = {
  boss?: Resolver<ResolversTypes['RaidBoss'], ParentType, ContextType>;
  isBossBeaten?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  playedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  questionCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rightShare?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  starCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RaidTallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidTally'] = ResolversParentTypes['RaidTally']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  formattedLabel?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isRight?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  optionId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type RaidTeamResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RaidTeam'] = ResolversParentTypes['RaidTeam']> = {
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  playerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  share?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type RankingEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankingEntry'] = ResolversParentTypes['RankingEntry']> = {
  endless?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGuest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  playerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type RankingEntryPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankingEntryPage'] = ResolversParentTypes['RankingEntryPage']> = {
  entries?: Resolver<Array<ResolversTypes['RankingEntry']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RankingPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankingPage'] = ResolversParentTypes['RankingPage']> = {
  nextCursor?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  previousCursor?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  scores?: Resolver<Array<ResolversTypes['Score']>, ParentType, ContextType>;
};

export type ReportFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReportFile'] = ResolversParentTypes['ReportFile']> = {
  base64?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fileName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mimeType?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ResultCellResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ResultCell'] = ResolversParentTypes['ResultCell']> = {
  questionId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['CellState'], ParentType, ContextType>;
  tries?: Resolver<Array<ResolversTypes['ResultTry']>, ParentType, ContextType>;
};

export type ResultTryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ResultTry'] = ResolversParentTypes['ResultTry']> = {
  afterPause?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  answeredAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  formattedGiven?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  given?: Resolver<Array<ResolversTypes['GivenAnswer']>, ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  toldVerdict?: Resolver<Schema.Maybe<ResolversTypes['Verdict']>, ParentType, ContextType>;
  tookMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType>;
};

export type RoomResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Room'] = ResolversParentTypes['Room']> = {
  advancesItself?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  allowsGuests?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  classId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  className?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['RoomGame'], ParentType, ContextType>;
  generatesNames?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isHost?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isLocked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isPaused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  me?: Resolver<Schema.Maybe<ResolversTypes['RoomPlayer']>, ParentType, ContextType>;
  nextCode?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  phase?: Resolver<ResolversTypes['RoomPhase'], ParentType, ContextType>;
  playerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  players?: Resolver<Array<ResolversTypes['RoomPlayer']>, ParentType, ContextType>;
  race?: Resolver<Schema.Maybe<ResolversTypes['Race']>, ParentType, ContextType>;
  raid?: Resolver<Schema.Maybe<ResolversTypes['Raid']>, ParentType, ContextType>;
  remainingMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  step?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teamCount?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  totalMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RoomDoorResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomDoor'] = ResolversParentTypes['RoomDoor']> = {
  allowsGuests?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  className?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['RoomGame'], ParentType, ContextType>;
  isFull?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isLocked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  roomId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RoomInvitationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomInvitation'] = ResolversParentTypes['RoomInvitation']> = {
  bossLook?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['RoomGame'], ParentType, ContextType>;
  hasJoined?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  roomId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RoomPageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomPage'] = ResolversParentTypes['RoomPage']> = {
  rooms?: Resolver<Array<ResolversTypes['RoomSummary']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RoomPersonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomPerson'] = ResolversParentTypes['RoomPerson']> = {
  attendance?: Resolver<ResolversTypes['Attendance'], ParentType, ContextType>;
  givenName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGuest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  surnames?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  team?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type RoomPlayerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomPlayer'] = ResolversParentTypes['RoomPlayer']> = {
  avatar?: Resolver<ResolversTypes['Avatar'], ParentType, ContextType>;
  isAway?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  number?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  team?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type RoomResultsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomResults'] = ResolversParentTypes['RoomResults']> = {
  classId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  people?: Resolver<Array<ResolversTypes['RoomPerson']>, ParentType, ContextType>;
  race?: Resolver<Schema.Maybe<ResolversTypes['RaceResults']>, ParentType, ContextType>;
  raid?: Resolver<Schema.Maybe<ResolversTypes['RaidResults']>, ParentType, ContextType>;
  room?: Resolver<ResolversTypes['RoomSummary'], ParentType, ContextType>;
};

export type RoomSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RoomSummary'] = ResolversParentTypes['RoomSummary']> = {
  className?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  code?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['RoomGame'], ParentType, ContextType>;
  hostName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isArchived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isHost?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  phase?: Resolver<ResolversTypes['RoomPhase'], ParentType, ContextType>;
  playerCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  race?: Resolver<Schema.Maybe<ResolversTypes['RaceSummary']>, ParentType, ContextType>;
  raid?: Resolver<Schema.Maybe<ResolversTypes['RaidSummary']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RosterCardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RosterCard'] = ResolversParentTypes['RosterCard']> = {
  classId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  fullName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  group?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  password?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RosterPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RosterPreview'] = ResolversParentTypes['RosterPreview']> = {
  absent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  newGroups?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  rows?: Resolver<Array<ResolversTypes['RosterRow']>, ParentType, ContextType>;
};

export type RosterResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RosterResult'] = ResolversParentTypes['RosterResult']> = {
  cards?: Resolver<Array<ResolversTypes['RosterCard']>, ParentType, ContextType>;
  created?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  leftOut?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  matched?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  moved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type RosterRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RosterRow'] = ResolversParentTypes['RosterRow']> = {
  account?: Resolver<Schema.Maybe<ResolversTypes['SchoolPupil']>, ParentType, ContextType>;
  candidates?: Resolver<Array<ResolversTypes['SchoolPupil']>, ParentType, ContextType>;
  fault?: Resolver<Schema.Maybe<ResolversTypes['RosterFault']>, ParentType, ContextType>;
  givenName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  group?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['RosterOutcome'], ParentType, ContextType>;
  schoolId?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  signInName?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  surnames?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  worksheet?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SchoolGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SchoolGroup'] = ResolversParentTypes['SchoolGroup']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pupils?: Resolver<Array<ResolversTypes['SchoolPupil']>, ParentType, ContextType>;
};

export type SchoolPolicyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SchoolPolicy'] = ResolversParentTypes['SchoolPolicy']> = {
  guestsAllowed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isTimeZoneSet?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  rankingsPublic?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  registrationOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SchoolPupilResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SchoolPupil'] = ResolversParentTypes['SchoolPupil']> = {
  classes?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  fullName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Score'] = ResolversParentTypes['Score']> = {
  endless?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isBest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isGuest?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  monstersBeaten?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  place?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  playerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recordedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ScrollResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scroll'] = ResolversParentTypes['Scroll']> = {
  chosenFrom?: Resolver<Array<ResolversTypes['Spell']>, ParentType, ContextType>;
  formattedPassage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  interrupted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  isFirstTry?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['Option']>, ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  remainingMs?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reusesOptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  showsCaptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType>;
  soundUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  spell?: Resolver<ResolversTypes['Spell'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  translation?: Resolver<Schema.Maybe<ResolversTypes['Translation']>, ParentType, ContextType>;
  unit?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SetQuestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SetQuestion'] = ResolversParentTypes['SetQuestion']> = {
  body?: Resolver<ResolversTypes['QuestionBody'], ParentType, ContextType>;
  firstAnswers?: Resolver<Array<ResolversTypes['FirstAnswer']>, ParentType, ContextType>;
  formatted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isLeftOut?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  meanShare?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  passage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tried?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ShownAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ShownAnswer'] = ResolversParentTypes['ShownAnswer']> = {
  formattedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SignInCardResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInCard'] = ResolversParentTypes['SignInCard']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  password?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  playerId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type SlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Slot'] = ResolversParentTypes['Slot']> = {
  entry?: Resolver<ResolversTypes['Entry'], ParentType, ContextType>;
  filled?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedLabel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['Option']>, ParentType, ContextType>;
  unit?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SolutionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Solution'] = ResolversParentTypes['Solution']> = {
  explanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedExplanation?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedGivenAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  formattedPassage?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  formattedQuestionText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  formattedRightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  givenAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  imageAlt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  imageUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  isKeyHeld?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  parts?: Resolver<Array<ResolversTypes['MarkedPart']>, ParentType, ContextType>;
  questionKind?: Resolver<ResolversTypes['QuestionKind'], ParentType, ContextType>;
  questionText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rightAnswers?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  showsCaptions?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  soundUrl?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tolerances?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  transcript?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  translation?: Resolver<Schema.Maybe<ResolversTypes['Translation']>, ParentType, ContextType>;
  verdict?: Resolver<ResolversTypes['Verdict'], ParentType, ContextType>;
};

export type SpeedSampleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SpeedSample'] = ResolversParentTypes['SpeedSample']> = {
  atMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  averageWordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  mistakes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SpellResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Spell'] = ResolversParentTypes['Spell']> = {
  bonusDamage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  damage?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  element?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StoredImageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StoredImage'] = ResolversParentTypes['StoredImage']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StoredSoundResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StoredSound'] = ResolversParentTypes['StoredSound']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subject'] = ResolversParentTypes['Subject']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectMasteryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectMastery'] = ResolversParentTypes['SubjectMastery']> = {
  due?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  language?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mastered?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  questions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  seen?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SubjectShareResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectShare'] = ResolversParentTypes['SubjectShare']> = {
  canEdit?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  teacherId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  teacherName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectTallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SubjectTally'] = ResolversParentTypes['SubjectTally']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tally?: Resolver<ResolversTypes['Tally'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  liveLesson?: SubscriptionResolver<ResolversTypes['LiveLesson'], "liveLesson", ParentType, ContextType, RequireFields<Schema.SubscriptionLiveLessonArgs, 'classId'>>;
  news?: SubscriptionResolver<ResolversTypes['News'], "news", ParentType, ContextType>;
  room?: SubscriptionResolver<ResolversTypes['Room'], "room", ParentType, ContextType, RequireFields<Schema.SubscriptionRoomArgs, 'id'>>;
};

export type TallyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Tally'] = ResolversParentTypes['Tally']> = {
  answers?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isSmallSample?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  percent?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  right?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TaskResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Task'] = ResolversParentTypes['Task']> = {
  awaitsAdmission?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  goal?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  holdsKeys?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isLate?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  mode?: Resolver<ResolversTypes['AssignmentMode'], ParentType, ContextType>;
  questionSeconds?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TranslationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Translation'] = ResolversParentTypes['Translation']> = {
  from?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TypingBestResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingBest'] = ResolversParentTypes['TypingBest']> = {
  runId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TypingResultResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingResult'] = ResolversParentTypes['TypingResult']> = {
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  assignmentId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  isPractice?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  missedKeys?: Resolver<Array<ResolversTypes['MissedKey']>, ParentType, ContextType>;
  personalBest?: Resolver<Schema.Maybe<ResolversTypes['TypingBest']>, ParentType, ContextType>;
  recordable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  runId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  speedOverTime?: Resolver<Array<ResolversTypes['SpeedSample']>, ParentType, ContextType>;
  whyUnranked?: Resolver<Schema.Maybe<ResolversTypes['Unranked']>, ParentType, ContextType>;
  wordsPerMinute?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TypingRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TypingRun'] = ResolversParentTypes['TypingRun']> = {
  detour?: Resolver<Schema.Maybe<ResolversTypes['Detour']>, ParentType, ContextType>;
  ghostMs?: Resolver<Schema.Maybe<Array<ResolversTypes['Int']>>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  phrase?: Resolver<ResolversTypes['Phrase'], ParentType, ContextType>;
  startsInMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type UnfinishedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Unfinished'] = ResolversParentTypes['Unfinished']> = {
  assignment?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  day?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  game?: Resolver<ResolversTypes['Game'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<Schema.Maybe<ResolversTypes['BattleKind']>, ParentType, ContextType>;
  length?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  level?: Resolver<ResolversTypes['Level'], ParentType, ContextType>;
  misses?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  place?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  playedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  points?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  step?: Resolver<ResolversTypes['NextStep'], ParentType, ContextType>;
};

export type WeaknessChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WeaknessChanged'] = ResolversParentTypes['WeaknessChanged']> = {
  weakness?: Resolver<ResolversTypes['Element'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WordListLanguagesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WordListLanguages'] = ResolversParentTypes['WordListLanguages']> = {
  left?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  right?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  AdminCounts?: AdminCountsResolvers<ContextType>;
  AffectedWork?: AffectedWorkResolvers<ContextType>;
  ApiToken?: ApiTokenResolvers<ContextType>;
  ApiTokenPage?: ApiTokenPageResolvers<ContextType>;
  ArchivedClass?: ArchivedClassResolvers<ContextType>;
  Assignment?: AssignmentResolvers<ContextType>;
  AssignmentResults?: AssignmentResultsResolvers<ContextType>;
  AssignmentSummary?: AssignmentSummaryResolvers<ContextType>;
  Badge?: BadgeResolvers<ContextType>;
  BankPhrase?: BankPhraseResolvers<ContextType>;
  BankPhrasePage?: BankPhrasePageResolvers<ContextType>;
  BankQuestion?: BankQuestionResolvers<ContextType>;
  BankQuestionPage?: BankQuestionPageResolvers<ContextType>;
  BankSubject?: BankSubjectResolvers<ContextType>;
  BankSubjectPage?: BankSubjectPageResolvers<ContextType>;
  Battle?: BattleResolvers<ContextType>;
  BattleEvent?: BattleEventResolvers<ContextType>;
  BattleReview?: BattleReviewResolvers<ContextType>;
  BattleSettings?: BattleSettingsResolvers<ContextType>;
  BattleStep?: BattleStepResolvers<ContextType>;
  BegunWork?: BegunWorkResolvers<ContextType>;
  BestiaryEntry?: BestiaryEntryResolvers<ContextType>;
  BlockedWord?: BlockedWordResolvers<ContextType>;
  BlockedWordPage?: BlockedWordPageResolvers<ContextType>;
  ChoiceTally?: ChoiceTallyResolvers<ContextType>;
  Class?: ClassResolvers<ContextType>;
  ClassInvitation?: ClassInvitationResolvers<ContextType>;
  ClassLink?: ClassLinkResolvers<ContextType>;
  ClassMove?: ClassMoveResolvers<ContextType>;
  ClassReport?: ClassReportResolvers<ContextType>;
  Colleague?: ColleagueResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  DeletionRequest?: DeletionRequestResolvers<ContextType>;
  Detour?: DetourResolvers<ContextType>;
  DetourReward?: DetourRewardResolvers<ContextType>;
  DiskSpace?: DiskSpaceResolvers<ContextType>;
  Drop?: DropResolvers<ContextType>;
  DueAssignment?: DueAssignmentResolvers<ContextType>;
  EndedYear?: EndedYearResolvers<ContextType>;
  ExportLoss?: ExportLossResolvers<ContextType>;
  ExportedFile?: ExportedFileResolvers<ContextType>;
  ExportedQuestion?: ExportedQuestionResolvers<ContextType>;
  FirstAnswer?: FirstAnswerResolvers<ContextType>;
  Gap?: GapResolvers<ContextType>;
  GivenAnswer?: GivenAnswerResolvers<ContextType>;
  HardQuestion?: HardQuestionResolvers<ContextType>;
  Import?: ImportResolvers<ContextType>;
  ImportColumn?: ImportColumnResolvers<ContextType>;
  ImportHistory?: ImportHistoryResolvers<ContextType>;
  ImportNote?: ImportNoteResolvers<ContextType>;
  ImportPreview?: ImportPreviewResolvers<ContextType>;
  ImportProgress?: ImportProgressResolvers<ContextType>;
  ImportResult?: ImportResultResolvers<ContextType>;
  ImportSample?: ImportSampleResolvers<ContextType>;
  ImportSheet?: ImportSheetResolvers<ContextType>;
  ImportSound?: ImportSoundResolvers<ContextType>;
  ImportSubject?: ImportSubjectResolvers<ContextType>;
  Invitation?: InvitationResolvers<ContextType>;
  Item?: ItemResolvers<ContextType>;
  ItemDropped?: ItemDroppedResolvers<ContextType>;
  ItemPage?: ItemPageResolvers<ContextType>;
  ItemStack?: ItemStackResolvers<ContextType>;
  JoinedClass?: JoinedClassResolvers<ContextType>;
  Leaver?: LeaverResolvers<ContextType>;
  Lesson?: LessonResolvers<ContextType>;
  ListedPlayer?: ListedPlayerResolvers<ContextType>;
  ListedPupil?: ListedPupilResolvers<ContextType>;
  LiveLesson?: LiveLessonResolvers<ContextType>;
  LivePupil?: LivePupilResolvers<ContextType>;
  LocalizedText?: LocalizedTextResolvers<ContextType>;
  MageDamaged?: MageDamagedResolvers<ContextType>;
  MageRevived?: MageRevivedResolvers<ContextType>;
  MarkChange?: MarkChangeResolvers<ContextType>;
  MarkedPart?: MarkedPartResolvers<ContextType>;
  MarksFile?: MarksFileResolvers<ContextType>;
  MastermindGame?: MastermindGameResolvers<ContextType>;
  MastermindRow?: MastermindRowResolvers<ContextType>;
  MergePreview?: MergePreviewResolvers<ContextType>;
  MergedAccount?: MergedAccountResolvers<ContextType>;
  MergedMark?: MergedMarkResolvers<ContextType>;
  MissedInRaid?: MissedInRaidResolvers<ContextType>;
  MissedKey?: MissedKeyResolvers<ContextType>;
  MissingPupil?: MissingPupilResolvers<ContextType>;
  Monster?: MonsterResolvers<ContextType>;
  MonsterAppeared?: MonsterAppearedResolvers<ContextType>;
  MonsterCharged?: MonsterChargedResolvers<ContextType>;
  MonsterDamaged?: MonsterDamagedResolvers<ContextType>;
  MonsterDefeated?: MonsterDefeatedResolvers<ContextType>;
  MonsterHealed?: MonsterHealedResolvers<ContextType>;
  MonsterPage?: MonsterPageResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  MyDeletion?: MyDeletionResolvers<ContextType>;
  MyFirstTry?: MyFirstTryResolvers<ContextType>;
  MyMark?: MyMarkResolvers<ContextType>;
  MyResult?: MyResultResolvers<ContextType>;
  NamedWork?: NamedWorkResolvers<ContextType>;
  NewApiToken?: NewApiTokenResolvers<ContextType>;
  NewInvitation?: NewInvitationResolvers<ContextType>;
  NewYear?: NewYearResolvers<ContextType>;
  News?: NewsResolvers<ContextType>;
  Opponent?: OpponentResolvers<ContextType>;
  Option?: OptionResolvers<ContextType>;
  Pair?: PairResolvers<ContextType>;
  Passage?: PassageResolvers<ContextType>;
  PendingWork?: PendingWorkResolvers<ContextType>;
  PersonalBest?: PersonalBestResolvers<ContextType>;
  Phrase?: PhraseResolvers<ContextType>;
  Player?: PlayerResolvers<ContextType>;
  PlayerPage?: PlayerPageResolvers<ContextType>;
  PotionDrunk?: PotionDrunkResolvers<ContextType>;
  Profile?: ProfileResolvers<ContextType>;
  Pupil?: PupilResolvers<ContextType>;
  PupilFlag?: PupilFlagResolvers<ContextType>;
  PupilReport?: PupilReportResolvers<ContextType>;
  PupilResult?: PupilResultResolvers<ContextType>;
  PupilSummary?: PupilSummaryResolvers<ContextType>;
  PupilWeek?: PupilWeekResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  QuestionBody?: QuestionBodyResolvers<ContextType>;
  QuestionGap?: QuestionGapResolvers<ContextType>;
  QuestionReport?: QuestionReportResolvers<ContextType>;
  QuestionResolved?: QuestionResolvedResolvers<ContextType>;
  QuestionSummary?: QuestionSummaryResolvers<ContextType>;
  QuestionTally?: QuestionTallyResolvers<ContextType>;
  Race?: RaceResolvers<ContextType>;
  RaceHeat?: RaceHeatResolvers<ContextType>;
  RaceLane?: RaceLaneResolvers<ContextType>;
  RacePlacing?: RacePlacingResolvers<ContextType>;
  RaceResults?: RaceResultsResolvers<ContextType>;
  RaceRow?: RaceRowResolvers<ContextType>;
  RaceRun?: RaceRunResolvers<ContextType>;
  RaceSummary?: RaceSummaryResolvers<ContextType>;
  RaceTrack?: RaceTrackResolvers<ContextType>;
  Raid?: RaidResolvers<ContextType>;
  RaidAward?: RaidAwardResolvers<ContextType>;
  RaidBoss?: RaidBossResolvers<ContextType>;
  RaidBossChoice?: RaidBossChoiceResolvers<ContextType>;
  RaidCell?: RaidCellResolvers<ContextType>;
  RaidChoice?: RaidChoiceResolvers<ContextType>;
  RaidEnding?: RaidEndingResolvers<ContextType>;
  RaidQuestion?: RaidQuestionResolvers<ContextType>;
  RaidResults?: RaidResultsResolvers<ContextType>;
  RaidReveal?: RaidRevealResolvers<ContextType>;
  RaidRound?: RaidRoundResolvers<ContextType>;
  RaidRow?: RaidRowResolvers<ContextType>;
  RaidSummary?: RaidSummaryResolvers<ContextType>;
  RaidTally?: RaidTallyResolvers<ContextType>;
  RaidTeam?: RaidTeamResolvers<ContextType>;
  RankingEntry?: RankingEntryResolvers<ContextType>;
  RankingEntryPage?: RankingEntryPageResolvers<ContextType>;
  RankingPage?: RankingPageResolvers<ContextType>;
  ReportFile?: ReportFileResolvers<ContextType>;
  ResultCell?: ResultCellResolvers<ContextType>;
  ResultTry?: ResultTryResolvers<ContextType>;
  Room?: RoomResolvers<ContextType>;
  RoomDoor?: RoomDoorResolvers<ContextType>;
  RoomInvitation?: RoomInvitationResolvers<ContextType>;
  RoomPage?: RoomPageResolvers<ContextType>;
  RoomPerson?: RoomPersonResolvers<ContextType>;
  RoomPlayer?: RoomPlayerResolvers<ContextType>;
  RoomResults?: RoomResultsResolvers<ContextType>;
  RoomSummary?: RoomSummaryResolvers<ContextType>;
  RosterCard?: RosterCardResolvers<ContextType>;
  RosterPreview?: RosterPreviewResolvers<ContextType>;
  RosterResult?: RosterResultResolvers<ContextType>;
  RosterRow?: RosterRowResolvers<ContextType>;
  SchoolGroup?: SchoolGroupResolvers<ContextType>;
  SchoolPolicy?: SchoolPolicyResolvers<ContextType>;
  SchoolPupil?: SchoolPupilResolvers<ContextType>;
  Score?: ScoreResolvers<ContextType>;
  Scroll?: ScrollResolvers<ContextType>;
  SetQuestion?: SetQuestionResolvers<ContextType>;
  ShownAnswer?: ShownAnswerResolvers<ContextType>;
  SignInCard?: SignInCardResolvers<ContextType>;
  Slot?: SlotResolvers<ContextType>;
  Solution?: SolutionResolvers<ContextType>;
  SpeedSample?: SpeedSampleResolvers<ContextType>;
  Spell?: SpellResolvers<ContextType>;
  StoredImage?: StoredImageResolvers<ContextType>;
  StoredSound?: StoredSoundResolvers<ContextType>;
  Subject?: SubjectResolvers<ContextType>;
  SubjectMastery?: SubjectMasteryResolvers<ContextType>;
  SubjectShare?: SubjectShareResolvers<ContextType>;
  SubjectTally?: SubjectTallyResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  Tally?: TallyResolvers<ContextType>;
  Task?: TaskResolvers<ContextType>;
  Translation?: TranslationResolvers<ContextType>;
  TypingBest?: TypingBestResolvers<ContextType>;
  TypingResult?: TypingResultResolvers<ContextType>;
  TypingRun?: TypingRunResolvers<ContextType>;
  Unfinished?: UnfinishedResolvers<ContextType>;
  WeaknessChanged?: WeaknessChangedResolvers<ContextType>;
  WordListLanguages?: WordListLanguagesResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = Context> = {
  access?: AccessDirectiveResolver<any, any, ContextType>;
};
