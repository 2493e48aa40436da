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

/** The numbers on the dashboard. */
export type AdminCounts = {
  __typename?: 'AdminCounts';
  /** Monsters for Battle. */
  monsters: Scalars['Int']['output'];
  /** Phrases for Typing. */
  phrases: Scalars['Int']['output'];
  /** Accounts and guests. */
  players: Scalars['Int']['output'];
  /** Questions in the bank, drafts included. */
  questions: Scalars['Int']['output'];
  /** Entries in the rankings. */
  scores: Scalars['Int']['output'];
  /** Subjects, in all languages. */
  subjects: Scalars['Int']['output'];
};

/** The assignments that a change has one effect on. */
export type AffectedWork = {
  __typename?: 'AffectedWork';
  /** Those of the caller's classes, the latest due date first. */
  assignments: Array<NamedWork>;
  /** What becomes of them. */
  effect: WorkEffect;
  /** How many more there are, in colleagues' classes. */
  othersCount: Scalars['Int']['output'];
};

/** What the player chose or typed. */
export type Answer =
  /** The chosen options, for a choice question. */
  { optionIds: Array<Scalars['ID']['input']>; parts?: never; text?: never; }
  |  /** For each slot in turn, an option's id or what is typed. An empty one is left blank, but not all may be. */
  { optionIds?: never; parts: Array<Scalars['String']['input']>; text?: never; }
  |  /** The typed answer, for a text or number question. */
  { optionIds?: never; parts?: never; text: Scalars['String']['input']; };

/** A key that lets a script act as an admin. */
export type ApiToken = {
  __typename?: 'ApiToken';
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** Names the token in `revokeApiToken`. */
  id: Scalars['ID']['output'];
  /** What it is for. */
  name: Scalars['String']['output'];
  /** The admin that it acts as. */
  ownerName: Scalars['String']['output'];
};

/** Part of the list of API tokens. */
export type ApiTokenPage = {
  __typename?: 'ApiTokenPage';
  /** The tokens of this page. */
  tokens: Array<ApiToken>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** An archived class, in a list. `class` reads all of it. */
export type ArchivedClass = {
  __typename?: 'ArchivedClass';
  /** The class's id. */
  id: Scalars['ID']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
  /** How many pupils it had. */
  pupilCount: Scalars['Int']['output'];
  /** Null if it has no teacher. */
  teacherName: Maybe<Scalars['String']['output']>;
  /** The school year that it is filed under. */
  year: Scalars['String']['output'];
};

/** Work that a class has been set, as its teacher sees it. */
export type Assignment = {
  __typename?: 'Assignment';
  /** The class that was set it. */
  classId: Scalars['ID']['output'];
  /** How many of them have met the goal. */
  completedCount: Scalars['Int']['output'];
  /** Work after this still counts, and is marked late. */
  dueAt: Scalars['DateTime']['output'];
  /** The game to play. */
  game: Game;
  /** How many right answers, accurate phrases or cracked codes it asks for; for marked work, how many questions. */
  goal: Scalars['Int']['output'];
  /** Names it in `updateAssignment` and `liveLesson`. */
  id: Scalars['ID']['output'];
  /** How many of those met it after the due date. */
  lateCount: Scalars['Int']['output'];
  /** The difficulty to play at. */
  level: Level;
  /** The language of what is played when no phrase is named. */
  locale: Locale;
  /** When it ends, and what it is marked by. */
  mode: AssignmentMode;
  /** As in `AssignmentInput`. */
  opensAt: Maybe<Scalars['DateTime']['output']>;
  /** The phrases to type. Some may have been deleted since. */
  phraseIds: Array<Scalars['ID']['output']>;
  /** How many pupils the class has. */
  pupilCount: Scalars['Int']['output'];
  /** As in `AssignmentInput`. */
  questionCount: Maybe<Scalars['Int']['output']>;
  /** Empty when whole subjects are asked. */
  questionIds: Array<Scalars['ID']['output']>;
  /** As in `AssignmentInput`. */
  questionSeconds: Maybe<Scalars['Int']['output']>;
  /** As in `AssignmentInput`. */
  showsKeys: Scalars['Boolean']['output'];
  /** A battle's subjects. Some may have been deleted since. */
  subjectIds: Array<Scalars['ID']['output']>;
  /** What pupils see it as. */
  title: Scalars['String']['output'];
};

/** Work for a class. */
export type AssignmentInput = {
  /** Work after this still counts, and is marked late. */
  dueAt: Scalars['DateTime']['input'];
  /** The game to play. */
  game: Game;
  /** From 1 to 500 right answers, phrases typed with 90% accuracy, or codes cracked. Only COUNT needs it. */
  goal?: InputMaybe<Scalars['Int']['input']>;
  /** The difficulty to play at. */
  level: Level;
  /** The language of what is played when no phrase is named. */
  locale: Locale;
  /** Only a battle can have a mark. */
  mode?: AssignmentMode;
  /** Pupils see nothing of it before this. */
  opensAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** For typing. With none, any phrase of the level and language. */
  phraseIds?: Array<Scalars['ID']['input']>;
  /** For marked work, how many questions to draw for each pupil, up to 100. Null asks them all. */
  questionCount?: InputMaybe<Scalars['Int']['input']>;
  /** For a battle, up to 500 questions to ask in place of whole subjects. */
  questionIds?: Array<Scalars['ID']['input']>;
  /** For a battle, from 10 to 3,600. Null is the school's time. */
  questionSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** Whether a quiz shows each key at once. Otherwise pupils see only their verdicts until the due date. */
  showsKeys?: Scalars['Boolean']['input'];
  /** For a battle with no `questionIds`, at least one. */
  subjectIds?: Array<Scalars['ID']['input']>;
  /** What pupils see it as: 1 to 60 characters. */
  title: Scalars['String']['input'];
};

/** When an assignment ends, and what it is marked by. */
export type AssignmentMode =
  /** Practice: it ends at its goal, and has no mark. */
  | 'COUNT'
  /** A quiz: every question is asked once, and the mark is the share right. */
  | 'ONCE_EACH'
  /** Mastery: misses come back until they are right, and the mark is the share right at the first try. */
  | 'UNTIL_RIGHT';

/** A grid of pupils and questions. */
export type AssignmentResults = {
  __typename?: 'AssignmentResults';
  /** The work, with how many have finished. */
  assignment: Assignment;
  /** The latest first. */
  changes: Array<MarkChange>;
  /** The name of its class. */
  className: Scalars['String']['output'];
  /** Whether its class is archived, so that nothing here can change. */
  isArchived: Scalars['Boolean']['output'];
  /** Of those who have a mark. */
  meanMark: Maybe<Scalars['Float']['output']>;
  /** Those of the class, and any who began it and have left, in order of surname. */
  pupils: Array<PupilResult>;
  /** All that it draws from, in the teacher's order. */
  questions: Array<SetQuestion>;
};

/** How far the class has got with an assignment. */
export type AssignmentSummary = {
  __typename?: 'AssignmentSummary';
  /** When it is due. */
  dueAt: Scalars['DateTime']['output'];
  /** The assignment's id. */
  id: Scalars['ID']['output'];
  /** For each of them, as in `PupilResult`. */
  marks: Array<Maybe<Scalars['Float']['output']>>;
  /** As in `AssignmentResults`. */
  meanMark: Maybe<Scalars['Float']['output']>;
  /** When it ends, and what it is marked by. */
  mode: AssignmentMode;
  /** For each of the report's pupils, in their order: the share of their goal, from 0 to 100, or null if not started. */
  percents: Array<Maybe<Scalars['Int']['output']>>;
  /** Its title. */
  title: Scalars['String']['output'];
};

/** Whether someone took part in a room. */
export type Attendance =
  /** They were in the class, and did not join. */
  | 'ABSENT'
  | 'PLAYED'
  /** The host sent them out. */
  | 'REMOVED';

/** The callers that a root field admits. */
export type Audience =
  /** A player with a password. */
  | 'ACCOUNT'
  /** An account with the admin role. */
  | 'ADMIN'
  | 'ANYONE'
  /** A guest or an account. */
  | 'PLAYER'
  /** A teacher or an admin. */
  | 'TEACHER';

/** The six speed mages. */
export type Avatar =
  | 'GLAMOROUS_MAN'
  | 'GLAMOROUS_WOMAN'
  | 'STUDIOUS_MAN'
  | 'STUDIOUS_WOMAN'
  | 'TOUGH_MAN'
  | 'TOUGH_WOMAN';

/** How near a player is to a feat. */
export type Badge = {
  __typename?: 'Badge';
  /** True once the goal is reached. */
  earned: Scalars['Boolean']['output'];
  /** The progress that earns it. */
  goal: Scalars['Int']['output'];
  /** Which feat. */
  id: BadgeId;
  /** True if it is earned and the player has not been told. */
  isNew: Scalars['Boolean']['output'];
  /** From 0 to `goal`. */
  progress: Scalars['Int']['output'];
};

/** The feats that have a badge. */
export type BadgeId =
  | 'ARCHMAGE'
  | 'BOSS_BEATER'
  | 'CLOUD_WALKER'
  | 'CODEBREAKER'
  | 'FIRST_MONSTER'
  | 'FLAWLESS'
  | 'ON_FIRE'
  | 'POLYGLOT'
  | 'SCHOLAR'
  | 'STEADY_HAND'
  | 'SWIFT_QUILL'
  | 'TOWER_TOP';

/** Something that is about to be done to content. */
export type BankChange =
  /** Deleting it, or undoing its import. */
  | 'DELETE'
  /** Saving a question. */
  | 'EDIT'
  /** Moving questions to another subject. */
  | 'MOVE';

/** One half of the bank. */
export type BankPart =
  /** Typing's phrases. */
  | 'PHRASES'
  /** Battle's questions. */
  | 'QUESTIONS';

/** A phrase, as a teacher or an admin sees it. */
export type BankPhrase = {
  __typename?: 'BankPhrase';
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** The picture shown while it is typed. */
  image: Maybe<StoredImage>;
  /** What the picture shows. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** How hard it is. */
  level: Level;
  /** The teacher whose private phrase it is. Null in the shared bank. */
  ownerName: Maybe<Scalars['String']['output']>;
  /** What is typed. */
  text: Scalars['String']['output'];
};

/** A page of phrases. */
export type BankPhrasePage = {
  __typename?: 'BankPhrasePage';
  /** Those on this page. */
  phrases: Array<BankPhrase>;
  /** How many match in all. */
  total: Scalars['Int']['output'];
};

/** A question, as a teacher or an admin sees it. */
export type BankQuestion = {
  __typename?: 'BankQuestion';
  /** Whether it has no right answer yet, which makes it a draft too. */
  awaitsKey: Scalars['Boolean']['output'];
  /** All that its kind adds to the text. */
  body: QuestionBody;
  /** The damage of its spell. Null when the level sets it. */
  damage: Maybe<Scalars['Int']['output']>;
  /** Shown after the answer. */
  explanation: Maybe<Scalars['String']['output']>;
  /** Whether its texts may hold the tags em, strong, sub, sup, code and br, and write &, < and > as entities. */
  formatted: Scalars['Boolean']['output'];
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** The picture on its scroll. */
  image: Maybe<StoredImage>;
  /** What the picture shows. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Whether it lacks any of those. */
  isDraft: Scalars['Boolean']['output'];
  /** How it is answered. */
  kind: QuestionKind;
  /** Its subject's language. */
  language: Scalars['String']['output'];
  /** How hard it is. */
  level: Level;
  /** The name of an image that it needs and lacks. That makes it a draft, which is not played. */
  missingImage: Maybe<Scalars['String']['output']>;
  /** The same for a sound, a video, a frame or an equation. */
  missingMedia: Maybe<Scalars['String']['output']>;
  /** A choice's options, in the author's order. */
  options: Array<Scalars['String']['output']>;
  /** What to read first, always as formatted text. Questions of a subject share it by having the same. */
  passage: Maybe<Scalars['String']['output']>;
  /** The right options or the accepted answers, as written. For slots, what fills each, as plain text. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** The sound on its scroll. */
  sound: Maybe<StoredSound>;
  /** The subject that it belongs to. */
  subjectId: Scalars['ID']['output'];
  /** What is asked. */
  text: Scalars['String']['output'];
  /** For a number, the margin around each right answer. */
  tolerances: Array<Scalars['Float']['output']>;
  /** What is heard in the sound, as plain text. */
  transcript: Maybe<Scalars['String']['output']>;
  /** Changes whenever the question does. */
  version: Scalars['String']['output'];
};

/** A page of questions. */
export type BankQuestionPage = {
  __typename?: 'BankQuestionPage';
  /** Those on this page. */
  questions: Array<BankQuestion>;
  /** How many match in all. */
  total: Scalars['Int']['output'];
};

/** Whose content it is. */
export type BankScope =
  /** The subjects that other teachers share with the caller. An admin has them in PRIVATE. */
  | 'COLLEAGUES'
  /** A teacher's own. For an admin, every teacher's. */
  | 'PRIVATE'
  /** The school's, which every teacher reads and only admins change. */
  | 'SHARED';

/** A subject, as a teacher or an admin sees it. */
export type BankSubject = {
  __typename?: 'BankSubject';
  /** The most that the caller may do with it. */
  access: SubjectAccess;
  /** How many of its questions wait for an image. */
  draftCount: Scalars['Int']['output'];
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** False keeps it for assignments: players cannot choose it, unless it is their own. */
  inFreePlay: Scalars['Boolean']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** The name that players choose it by. */
  name: Scalars['String']['output'];
  /** The teacher whose private subject it is. Null in the shared bank. */
  ownerName: Maybe<Scalars['String']['output']>;
  /** How many questions it has, drafts included. */
  questionCount: Scalars['Int']['output'];
  /** Those with whom it is shared, by name. Empty unless `access` is MANAGE. */
  shares: Array<SubjectShare>;
};

/** A page of subjects. */
export type BankSubjectPage = {
  __typename?: 'BankSubjectPage';
  /** Those on this page. */
  subjects: Array<BankSubject>;
  /** How many there are in all. */
  total: Scalars['Int']['output'];
};

/** One run through the monsters. */
export type Battle = {
  __typename?: 'Battle';
  /** The assignment that its right answers count towards. */
  assignmentId: Maybe<Scalars['ID']['output']>;
  /** Time saved by quick answers, in milliseconds. */
  bankedMs: Scalars['Int']['output'];
  /** A monster has just fallen and no spell has been opened on the next, so a chest or a shrine can be taken. */
  betweenFights: Scalars['Boolean']['output'];
  /** The mage's health. The battle is lost at 0. */
  health: Scalars['Int']['output'];
  /** Names the battle in `playBattle`, `saveBattle` and `recordScore`. */
  id: Scalars['ID']['output'];
  /** The potions that the mage holds. */
  inventory: Array<ItemStack>;
  /** Whether it leaves out some questions of its subjects, which are kept for marked work. */
  keepsQuestionsBack: Scalars['Boolean']['output'];
  /** What it is played for. */
  kind: BattleKind;
  /** Which time through the monsters this is, from 1. Only an endless climb gets past the first. */
  lap: Scalars['Int']['output'];
  /** How the last question ended; null while a scroll is open. */
  lastResult: Maybe<QuestionResolved>;
  /** The difficulty that it is played at. */
  level: Level;
  /** Every monster of this lap, in the order that they are met. Those that have fallen have no health. */
  lineup: Array<Opponent>;
  /** What the mage can spend on removing an option or adding time. */
  mana: Scalars['Int']['output'];
  /** The monster being fought, or the last one. */
  monster: Opponent;
  /** How many monsters a lap has. */
  monsterCount: Scalars['Int']['output'];
  /** How many monsters have fallen, over all laps. */
  monstersBeaten: Scalars['Int']['output'];
  /** Whether it is over, and how. */
  outcome: Outcome;
  /** For marked work, how many questions are still to be asked, or to be right. */
  questionsLeft: Maybe<Scalars['Int']['output']>;
  /** The points so far. */
  score: Scalars['Int']['output'];
  /** The open question, or null when none is open. */
  scroll: Maybe<Scroll>;
  /** The rules' numbers, fixed when the battle started. */
  settings: BattleSettings;
  /** The spells on offer; empty while a scroll is open. */
  spellbook: Array<Spell>;
  /** Right answers in a row. */
  streak: Scalars['Int']['output'];
  /** Goes up with every action. Send it with the next one. */
  turn: Scalars['Int']['output'];
  /** True when no clock runs: nothing is banked, speed earns nothing and a pause costs nothing. */
  untimed: Scalars['Boolean']['output'];
  /** True for a battle that ended unfinished because nothing that it asks is open to the player any more, or its work changed. */
  withdrawn: Scalars['Boolean']['output'];
};

/** Exactly one thing to do. */
export type BattleAction =
  /** Answers the open scroll. */
  { cast: Answer; command?: never; drink?: never; openSpell?: never; }
  |  /** Does something that needs no argument. */
  { cast?: never; command: BattleCommand; drink?: never; openSpell?: never; }
  |  /** Drinks the potion with this `itemId`. */
  { cast?: never; command?: never; drink: Scalars['ID']['input']; openSpell?: never; }
  |  /** Opens the scroll of this spell of the spellbook. */
  { cast?: never; command?: never; drink?: never; openSpell: Scalars['ID']['input']; };

/** An action that needs no argument. */
export type BattleCommand =
  | 'ADD_TIME'
  | 'GIVE_UP'
  | 'PASS'
  | 'PAUSE'
  /** Strikes out a wrong option, or fills a slot. */
  | 'REMOVE_OPTION'
  | 'RESUME';

/** Later versions may add members: skip those that you do not know. */
export type BattleEvent = ItemDropped | MageDamaged | MageRevived | MonsterAppeared | MonsterCharged | MonsterDamaged | MonsterDefeated | MonsterHealed | PotionDrunk | QuestionResolved | WeaknessChanged;

/** Something that the first battle teaches. */
export type BattleHint =
  | 'CAST'
  | 'CLOCK'
  | 'MANA'
  | 'POTIONS'
  | 'SPELLBOOK';

/** What a battle is played for. A player has at most one unfinished battle of each kind. */
export type BattleKind =
  /** The monsters come round again, ever stronger, until the mage falls. ENDLESS_LOCKED until a main run is won. */
  | 'ENDLESS'
  /** The ranked climb to the top of the Tower. */
  | 'MAIN'
  /** Work for a mark, which `startBattle` starts when its assignment has one. It ends when the work does, and is never ranked. */
  | 'MARKED'
  /** The same climb, untimed. It is never ranked and unlocks nothing. */
  | 'PRACTICE'
  /** One monster, and the questions missed in another battle. Untimed and never ranked; `startRematch` starts it. */
  | 'REMATCH';

/** The questions of a battle that were answered wrong, passed or timed out. */
export type BattleReview = {
  __typename?: 'BattleReview';
  /** Whether `startRematch` has anything to ask. */
  canRematch: Scalars['Boolean']['output'];
  /** Whether a rematch of this battle is unfinished. */
  isRematchUnderWay: Scalars['Boolean']['output'];
  /** The last miss of each, as it was asked. */
  misses: Array<QuestionResolved>;
  /** How many more are left out, because they are open in another of the caller's battles. */
  withheld: Scalars['Int']['output'];
};

/** The numbers that a battle started with. */
export type BattleSettings = {
  __typename?: 'BattleSettings';
  /** The mana that `ADD_TIME` costs. */
  addTimeCost: Scalars['Int']['output'];
  /** Null when there is no cap. */
  maxBankedMs: Maybe<Scalars['Int']['output']>;
  /** The mage's full health. */
  maxHealth: Scalars['Int']['output'];
  /** The mage's full mana. */
  maxMana: Scalars['Int']['output'];
  /** The time for a question before any is added, in milliseconds. */
  questionMs: Scalars['Int']['output'];
  /** The mana that `REMOVE_OPTION` costs. */
  removeOptionCost: Scalars['Int']['output'];
};

/** Numbers to change. Those that are left out keep their values. */
export type BattleSettingsInput = {
  /** The mana that adding time costs, from 1 to 1,000. */
  addTimeCost?: InputMaybe<Scalars['Int']['input']>;
  /** The most time that can be banked in milliseconds, from none to a day. Null lifts the cap. */
  maxBankedMs?: InputMaybe<Scalars['Int']['input']>;
  /** The mage's full health, from 1 to 10,000. */
  maxHealth?: InputMaybe<Scalars['Int']['input']>;
  /** The mage's full mana, from 1 to 1,000. */
  maxMana?: InputMaybe<Scalars['Int']['input']>;
  /** The time for a question in milliseconds, from 5 seconds to an hour. */
  questionMs?: InputMaybe<Scalars['Int']['input']>;
  /** The mana that removing a wrong option costs, from 1 to 1,000. */
  removeOptionCost?: InputMaybe<Scalars['Int']['input']>;
};

/** The result of an action or a save. */
export type BattleStep = {
  __typename?: 'BattleStep';
  /** The battle as it now stands. */
  battle: Battle;
  /** What happened, in order, for the scene to animate. */
  events: Array<BattleEvent>;
};

/** An assignment that holds pupils' work. */
export type BegunWork = {
  __typename?: 'BegunWork';
  /** How many pupils have begun it. For marked work, those who have left the class count too. */
  begunCount: Scalars['Int']['output'];
  /** The assignment's id. */
  id: Scalars['ID']['output'];
  /** How many of them have a mark. */
  markCount: Scalars['Int']['output'];
  /** What pupils see it as. */
  title: Scalars['String']['output'];
};

/** A monster, and how a player has fared against it. */
export type BestiaryEntry = {
  __typename?: 'BestiaryEntry';
  /** Whether it has a trick. */
  isBoss: Scalars['Boolean']['output'];
  /** Which drawing it has. */
  look: Scalars['String']['output'];
  /** Its name in each language. */
  names: LocalizedText;
  /** How often the player has beaten it. */
  timesBeaten: Scalars['Int']['output'];
};

/** A word that no name may hold. */
export type BlockedWord = {
  __typename?: 'BlockedWord';
  /** Names it in `unblockWord`. */
  id: Scalars['ID']['output'];
  /** As it was typed. */
  word: Scalars['String']['output'];
};

/** A page of the blocklist. */
export type BlockedWordPage = {
  __typename?: 'BlockedWordPage';
  /** How many there are in all. */
  total: Scalars['Int']['output'];
  /** Those on this page. */
  words: Array<BlockedWord>;
};

/** How a question has gone for a pupil. */
export type CellState =
  /** Not answered. */
  | 'NOT_SEEN'
  /** Right at the first try. */
  | 'RIGHT_FIRST'
  /** Right when it came back, which earns nothing. */
  | 'RIGHT_LATER'
  /** Never wholly right. Its parts may earn a share. */
  | 'WRONG';

/** An option, or a typed answer, and how often it was given on a first attempt. */
export type ChoiceTally = {
  __typename?: 'ChoiceTally';
  /** The pupils who gave it. */
  count: Scalars['Int']['output'];
  /** Alone, in the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** The picture of the option, which its text describes. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether an edit has taken this option away. */
  isRemoved: Scalars['Boolean']['output'];
  /** By today's key, or by the last that was asked if the question is deleted. */
  isRight: Scalars['Boolean']['output'];
  /** Whether it is marked wrong, yet most strong pupils gave it. */
  isSuspect: Scalars['Boolean']['output'];
  /** The `formattedLabel` of the slot that it was given for. */
  part: Maybe<Scalars['String']['output']>;
  /** The strong pupils among them. */
  strongCount: Scalars['Int']['output'];
  /** As plain text, after the label of its slot if it has one. */
  text: Scalars['String']['output'];
};

/** A class, as its teacher sees it. */
export type Class = {
  __typename?: 'Class';
  /** The school year that it is archived under. Null while it is not archived. */
  archivedYear: Maybe<Scalars['String']['output']>;
  /** What a pupil types to join. */
  code: Scalars['String']['output'];
  /** When it was created. */
  createdAt: Scalars['DateTime']['output'];
  /** Never changes. */
  id: Scalars['ID']['output'];
  /** True for one of the school's own groups, which its sheet makes and fills. */
  isGroup: Scalars['Boolean']['output'];
  /** Whether the code admits new pupils. */
  isOpen: Scalars['Boolean']['output'];
  /** What the pupils see it called. */
  name: Scalars['String']['output'];
  /** By name. */
  pupils: Array<Pupil>;
  /** Whether the pupils see the class's ranking. */
  showsRanking: Scalars['Boolean']['output'];
  /** Its main teacher. Null for a class that waits for an admin to hand it to a teacher. */
  teacherId: Maybe<Scalars['ID']['output']>;
  /** Null when `teacherId` is. */
  teacherName: Maybe<Scalars['String']['output']>;
  /** The main teacher, and then the co-teachers, longest-standing first. */
  teachers: Array<Colleague>;
};

/** What a new year does with a class. */
export type ClassFate =
  /** It is archived, and its pupils keep their accounts. */
  | 'ARCHIVE'
  /** It goes on as it is. */
  | 'KEEP'
  /** It is archived, and its pupils leave the school. */
  | 'LEAVE'
  /** It is archived, and a new class has its pupils and teachers. */
  | 'MOVE_UP';

/** What a code shows to whoever holds it. */
export type ClassInvitation = {
  __typename?: 'ClassInvitation';
  /** Whether the caller has already joined. */
  isMember: Scalars['Boolean']['output'];
  /** The class's name. */
  name: Scalars['String']['output'];
};

/** The addresses to give to pupils, which are never loopback ones. */
export type ClassLink = {
  __typename?: 'ClassLink';
  /** The page that joins this class. Null when there is an obstacle. */
  joinUrl: Maybe<Scalars['String']['output']>;
  /** Why there is no address. */
  obstacle: Maybe<LinkObstacle>;
  /** The game's address, with no trailing slash. Null when there is an obstacle. */
  siteUrl: Maybe<Scalars['String']['output']>;
};

/** A class, and what a new year would do with it. */
export type ClassMove = {
  __typename?: 'ClassMove';
  /** What becomes of it. */
  fate: ClassFate;
  /** The class's id. */
  id: Scalars['ID']['output'];
  /** Whether it is one of the school's groups. */
  isGroup: Scalars['Boolean']['output'];
  /** Its name this year. */
  name: Scalars['String']['output'];
  /** The new class's name, if it moves up. */
  nextName: Scalars['String']['output'];
  /** How many pupils it has. */
  pupilCount: Scalars['Int']['output'];
  /** Null while it has no teacher. */
  teacherName: Maybe<Scalars['String']['output']>;
};

/** What an admin has chosen for a class. */
export type ClassMoveInput = {
  /** What becomes of it. */
  fate: ClassFate;
  /** A class that is not archived. */
  id: Scalars['ID']['input'];
  /** For MOVE_UP, the new class's name. Null takes the proposed one. */
  nextName?: InputMaybe<Scalars['String']['input']>;
};

/** A class at a glance. */
export type ClassReport = {
  __typename?: 'ClassReport';
  /** Those not yet due when the period began. */
  assignments: Array<AssignmentSummary>;
  /** The whole class over every subject. */
  overall: Tally;
  /** Every pupil, by name. */
  pupils: Array<PupilSummary>;
  /** Those answered in the period, by name. */
  subjects: Array<SubjectTally>;
};

/** A teacher or an admin, as the others see them. */
export type Colleague = {
  __typename?: 'Colleague';
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** The name that they sign in with. */
  name: Scalars['String']['output'];
  /** TEACHER or ADMIN. */
  role: Role;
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

/** What a column of a sheet holds. */
export type ColumnRole =
  /** The spell's damage. */
  | 'DAMAGE'
  /** What is shown after answering. */
  | 'EXPLANATION'
  /** Whether the texts hold formatting tags. */
  | 'FORMATTED'
  /** Whether the subject is in free play. */
  | 'FREE_PLAY'
  /** The answers of one gap. */
  | 'GAP'
  /** The question that the row was exported from, and will update. */
  | 'ID'
  /** Nothing to import. */
  | 'IGNORE'
  /** An embedded image, or the name of a missing one. */
  | 'IMAGE'
  /** The image's description. */
  | 'IMAGE_ALT'
  /** A mark or a percentage that says whether the option before it is right. */
  | 'IS_RIGHT'
  /** The kind of question. */
  | 'KIND'
  /** The entry's language. */
  | 'LANGUAGE'
  /** Easy, medium or hard. */
  | 'LEVEL'
  /** An item of a matching. */
  | 'MATCH_LEFT'
  /** What that item matches. */
  | 'MATCH_RIGHT'
  /** The name of a sound, video or equation that the question lacks. */
  | 'MISSING_MEDIA'
  /** An option, right or wrong. */
  | 'OPTION'
  /** An option's embedded picture. */
  | 'OPTION_IMAGE'
  /** Two items that match, as `left = right`. */
  | 'PAIR'
  /** The text to read first. */
  | 'PASSAGE'
  /** The right answer: its text, or the letter or number of an option. */
  | 'RIGHT_ANSWER'
  /** Words such as `keep order` or `case counts`. */
  | 'SETTINGS'
  /** An embedded sound, or the name that it has in another row. */
  | 'SOUND'
  /** The subject's name. */
  | 'SUBJECT'
  /** The question or the phrase. */
  | 'TEXT'
  /** How far a number may be from the right one. */
  | 'TOLERANCE'
  /** What is heard in the sound. */
  | 'TRANSCRIPT'
  /** The languages of a word and of its answer, as `en → ca`. */
  | 'TRANSLATION'
  /** A number's unit. */
  | 'UNIT'
  /** An option that is wrong, or a spare item of a matching or of a bank of words. */
  | 'WRONG_ANSWER';

/** A pupil's request to have their data deleted. */
export type DeletionRequest = {
  __typename?: 'DeletionRequest';
  /** When they asked. */
  askedAt: Scalars['DateTime']['output'];
  /** Their classes that are not archived, by name. */
  classNames: Array<Scalars['String']['output']>;
  /** How many pieces of marked work would lose their results. */
  markedWorkCount: Scalars['Int']['output'];
  /** The name that they sign in with. */
  name: Scalars['String']['output'];
  /** Who asks. */
  playerId: Scalars['ID']['output'];
  /** The school's own id for them. */
  schoolId: Maybe<Scalars['String']['output']>;
};

/** A chest or a shrine that was taken. Its game scores nothing and is never ranked. */
export type Detour = {
  __typename?: 'Detour';
  /** The battle that it belongs to. */
  battleId: Scalars['ID']['output'];
  /** Which of the two it is. */
  kind: DetourKind;
  /** The battle's level, which sets the scale of the reward. */
  level: Level;
  /** The mage's mana now. */
  mana: Scalars['Int']['output'];
  /** The most mana that the mage can hold. */
  maxMana: Scalars['Int']['output'];
  /** The monster that waits after it. */
  monsterNumber: Scalars['Int']['output'];
  /** Null until it is finished. */
  reward: Maybe<DetourReward>;
  /** Whether it can still be played. */
  status: DetourStatus;
};

/** A chest is a Mastermind board that gives potions; a shrine is a Typing phrase that gives mana. */
export type DetourKind =
  | 'CHEST'
  | 'SHRINE';

/** What a finished detour gave. */
export type DetourReward = {
  __typename?: 'DetourReward';
  /** How much the mana rose. */
  mana: Scalars['Int']['output'];
  /** The potions put in the inventory. */
  potions: Array<ItemStack>;
  /** Mana that was earned, but did not fit under the maximum. */
  spilledMana: Scalars['Int']['output'];
};

/** LEFT_BEHIND is an unfinished detour whose battle has gone on or ended. */
export type DetourStatus =
  | 'FINISHED'
  | 'LEFT_BEHIND'
  | 'UNDER_WAY';

/** The room left on a disk. */
export type DiskSpace = {
  __typename?: 'DiskSpace';
  /** What the server can still write. */
  freeMegabytes: Scalars['Int']['output'];
  /** Whether less than that is free. */
  isLow: Scalars['Boolean']['output'];
  /** What should stay free: room for a backup, and a gigabyte to grow. */
  wantedMegabytes: Scalars['Int']['output'];
};

/** A line of a drop table. */
export type Drop = {
  __typename?: 'Drop';
  /** How likely it is, from 0 to 1. */
  chance: Scalars['Float']['output'];
  /** What falls. */
  item: Item;
};

/** A line of a drop table to save. */
export type DropInput = {
  /** How likely it is, from 0 to 1. */
  chance: Scalars['Float']['input'];
  /** What falls. */
  itemId: Scalars['ID']['input'];
};

/** An assignment that a teacher is waiting for. */
export type DueAssignment = {
  __typename?: 'DueAssignment';
  /** The work, with how many have finished. */
  assignment: Assignment;
  /** The class that was set it. */
  classId: Scalars['ID']['output'];
  /** The name of that class. */
  className: Scalars['String']['output'];
  /** For marked work, up to three questions whose first tries earned under 70%, the hardest first. */
  hardest: Array<HardQuestion>;
  /** Whether its due date has passed. */
  isOverdue: Scalars['Boolean']['output'];
  /** As in `AssignmentResults`. */
  meanMark: Maybe<Scalars['Float']['output']>;
  /** The pupils who have not met its goal, in order of name. */
  missing: Array<MissingPupil>;
};

/** What a spell is made of. Every monster is weak to one. */
export type Element =
  | 'FIREBALL'
  | 'LIGHTNING'
  | 'WHIRLWIND';

/** A year that an admin has ended. */
export type EndedYear = {
  __typename?: 'EndedYear';
  /** How many classes are archived under it. */
  classCount: Scalars['Int']['output'];
  /** When it was ended. */
  endedAt: Scalars['DateTime']['output'];
  /** How many of its leavers are still stored. */
  leaverCount: Scalars['Int']['output'];
  /** What its classes are filed under. */
  name: Scalars['String']['output'];
};

/** How a slot is filled. */
export type Entry =
  /** With one of the question's options, which all such slots share. */
  | 'BANK'
  /** With one of its own options. */
  | 'LIST'
  /** By typing a number. */
  | 'NUMBER'
  /** By typing. */
  | 'TEXT';

/** The exact cause of an expected failure, sent as `extensions.reason` beside the broader `extensions.code`. */
export type ErrorReason =
  | 'ACCOUNT_NEEDED'
  | 'ACCOUNT_NOT_IN_CARE'
  | 'ADMIN_NEEDED'
  | 'ALREADY_FULL'
  /** The question asks for a number, and the answer is not one. */
  | 'ANSWER_NOT_A_NUMBER'
  /** The question needs a typed answer, and it is missing, blank or cannot be stored. */
  | 'ANSWER_NOT_TYPED'
  | 'BAD_ANSWER'
  /** The damage is out of range. */
  | 'BAD_DAMAGE'
  | 'BAD_GUESS'
  /** A language is a BCP 47 tag, such as ca, fr or en-GB. */
  | 'BAD_LANGUAGE'
  | 'BAD_PALETTE'
  /** One of a translation's languages is no BCP 47 tag. */
  | 'BAD_TRANSLATION'
  | 'BATTLE_OVER'
  | 'CHEST_EMPTY'
  /** A class of the new year's plan has been archived or deleted since the preview. */
  | 'CLASSES_CHANGED'
  /** An archived class, its work and its marks can only be read. */
  | 'CLASS_ARCHIVED'
  | 'CLASS_CLOSED'
  | 'CLASS_CODE_UNKNOWN'
  | 'CLASS_FULL'
  | 'CLASS_NAME_TAKEN'
  /** It is shared with the caller only to use, or the change is one for its owner alone. */
  | 'COLLEAGUES_SUBJECT'
  | 'DETOUR_TAKEN'
  /** The endless climb opens once a main run is won. */
  | 'ENDLESS_LOCKED'
  /** Mana buys nothing on the try that counts towards a mark. */
  | 'FIRST_TRY'
  | 'GAME_OVER'
  /** A question with gaps has none, or too many. */
  | 'GAP_COUNT'
  /** The text does not mark each gap exactly once, outside formulas. */
  | 'GAP_MARKS'
  | 'GUESTS_CLOSED'
  /** The caller has begun marked work, so only an admin can delete their data. */
  | 'HAS_MARKS'
  /** A teacher or an admin came over plain HTTP, at an address that is not loopback. */
  | 'HTTPS_NEEDED'
  /** An image needs a description. */
  | 'IMAGE_ALT_NEEDED'
  /** Nothing of an SVG would show. */
  | 'IMAGE_BLANK'
  /** An SVG's text has a character that none of the server's fonts has. */
  | 'IMAGE_FONT_MISSING'
  /** An image has too many bytes or pixels. */
  | 'IMAGE_TOO_LARGE'
  /** The file is not a PNG, JPEG, WebP, GIF or SVG image, or is damaged. */
  | 'IMAGE_UNREADABLE'
  | 'INVALID_VALUE'
  /** The invitation is wrong, used, revoked or out of date. */
  | 'INVITATION_SPENT'
  /** A question to put in order has too few different items, or too many. */
  | 'ITEM_COUNT'
  /** Every question that could be asked is kept for marked work. */
  | 'KEPT_FOR_MARKS'
  | 'KEYSTROKES_AHEAD_OF_CLOCK'
  | 'KEYSTROKES_INCOMPLETE'
  | 'KEYSTROKES_MALFORMED'
  /** This is the last admin. Make someone else an admin first. */
  | 'LAST_ADMIN'
  /** The last monster cannot be deleted: a battle needs one. */
  | 'LAST_MONSTER'
  | 'LAST_TEACHER'
  | 'MAIN_TEACHER_NEEDED'
  | 'NAME_BLOCKED'
  | 'NAME_EMPTY'
  | 'NAME_TAKEN'
  | 'NAME_TOO_LONG'
  | 'NAME_UNPRINTABLE'
  /** Slots would have only one item to choose from. */
  | 'NOTHING_TO_CHOOSE'
  /** No question or phrase meets the filter. */
  | 'NOTHING_TO_EXPORT'
  /** No entry of the file could be read. The preview says why. */
  | 'NOTHING_TO_IMPORT'
  /** Marked work needs a pupil whom a teacher listed or let in. */
  | 'NOT_ADMITTED'
  /** An answer or its tolerance is not a number. */
  | 'NOT_A_NUMBER'
  | 'NOT_BETWEEN_FIGHTS'
  | 'NOT_ENOUGH_MANA'
  | 'NOT_FINISHED'
  | 'NOT_FOUND'
  | 'NOT_JSON'
  /** One of the two is a teacher or an admin, or the one to keep is a guest. */
  | 'NOT_MERGEABLE'
  | 'NOT_PAUSED'
  | 'NOT_RECORDABLE'
  | 'NO_MONSTERS'
  | 'NO_PHRASES'
  | 'NO_QUESTIONS'
  /** No answer is marked as right. */
  | 'NO_RIGHT_ANSWER'
  | 'NO_SCROLL'
  | 'NO_SUCH_POTION'
  /** The battle has no question to ask but one that is open in another of the caller's battles. */
  | 'OPEN_ELSEWHERE'
  /** A choice has too few or too many options. */
  | 'OPTION_COUNT'
  /** An answer is empty. */
  | 'OPTION_EMPTY'
  /** Two options are the same. */
  | 'OPTION_REPEATED'
  /** The number is out of range. */
  | 'OUT_OF_RANGE'
  /** A matching question has too few or too many pairs. */
  | 'PAIR_COUNT'
  /** A passage is too long. */
  | 'PASSAGE_TOO_LONG'
  | 'PASSWORD_ON_CARD'
  | 'PASSWORD_TOO_LONG'
  | 'PASSWORD_TOO_SHORT'
  | 'PASSWORD_UNCHANGED'
  | 'PAUSED'
  /** The phrase is too long. */
  | 'PHRASE_TOO_LONG'
  /** A phrase is one line, with no emoji or invisible characters. */
  | 'PHRASE_UNTYPEABLE'
  /** Two options have the same picture. */
  | 'PICTURE_REPEATED'
  /** A guest has no password and cannot be a teacher or an admin. */
  | 'PLAYER_IS_GUEST'
  | 'POWER_NOT_CHARGED'
  | 'PUPIL_IS_STAFF'
  /** Too deep, long or costly: `extensions.limit` says which. */
  | 'QUERY_TOO_COMPLEX'
  /** The question has changed since its `version` was read. */
  | 'QUESTION_CHANGED'
  | 'RANKINGS_HIDDEN'
  | 'REGISTRATION_CLOSED'
  | 'REMOVED_FROM_ROOM'
  | 'REQUEST_STALLED'
  | 'REQUEST_TOO_LARGE'
  /** A right answer is not one of the options. */
  | 'RIGHT_ANSWER_UNKNOWN'
  /** No open room has that code. */
  | 'ROOM_CODE_UNKNOWN'
  /** Nothing that the room asked is left to play again. */
  | 'ROOM_DECK_GONE'
  | 'ROOM_FULL'
  | 'ROOM_LOCKED'
  /** The host lets no guests in. */
  | 'ROOM_NEEDS_ACCOUNT'
  | 'ROSTER_BAD_ROWS'
  | 'ROSTER_CHANGED'
  /** The round is not open, or the caller's time for it is up. */
  | 'ROUND_CLOSED'
  | 'SCHOOL_ID_TAKEN'
  | 'SCROLL_OPEN'
  /** The set-up link is wrong, used or replaced, or there is an admin already. */
  | 'SET_UP_LINK_SPENT'
  /** A single choice has several right answers. */
  | 'SEVERAL_RIGHT_ANSWERS'
  /** A teacher may copy from the shared bank, but not change it. */
  | 'SHARED_BANK'
  | 'SIGN_IN_NEEDED'
  /** Only a single choice can have an option removed. */
  | 'SINGLE_CHOICE_ONLY'
  /** A sound is damaged, cut short or empty. */
  | 'SOUND_DAMAGED'
  /** The file is a video. */
  | 'SOUND_IS_VIDEO'
  /** A sound has too many bytes. */
  | 'SOUND_TOO_LARGE'
  /** The file is not an MP3, M4A, Ogg or WAV sound. */
  | 'SOUND_UNKNOWN'
  /** A sound has a codec that many browsers lack, such as ALAC or ADPCM. */
  | 'SOUND_UNPLAYABLE'
  /** There are too many spare items. */
  | 'SPARE_COUNT'
  | 'STALE_TURN'
  /** There is no such subject. */
  | 'SUBJECT_NEEDED'
  /** That language already has a subject of that name. */
  | 'SUBJECT_TAKEN'
  | 'TAKEN_OVER'
  | 'TEACHER_NEEDED'
  /** The text is empty. */
  | 'TEXT_EMPTY'
  /** The text is too long. */
  | 'TEXT_TOO_LONG'
  /** A text has control characters. */
  | 'TEXT_UNSTORABLE'
  | 'TOO_FEW_OPTIONS'
  /** Mana leaves the last slots to the player. */
  | 'TOO_FEW_PARTS'
  | 'TOO_MANY_ATTEMPTS'
  /** There is no room for more monsters. */
  | 'TOO_MANY_MONSTERS'
  /** Marked work has too many questions to ask, or to draw from. */
  | 'TOO_MANY_QUESTIONS'
  /** With HTTP status 429 and Retry-After. Nothing was run, so it is safe to send again. */
  | 'TOO_MANY_REQUESTS'
  /** The host has too many rooms open. */
  | 'TOO_MANY_ROOMS'
  /** A sound needs a transcript. */
  | 'TRANSCRIPT_NEEDED'
  /** A transcript is too long. */
  | 'TRANSCRIPT_TOO_LONG'
  /** A unit is too long. */
  | 'UNIT_TOO_LONG'
  /** One of the items no longer exists. */
  | 'UNKNOWN_ITEM'
  | 'UNKNOWN_SPELL'
  | 'UNKNOWN_SUBJECT'
  /** The file as a whole cannot be read, or is past a limit. The message gives the cause in the `locale` asked for. */
  | 'UNREADABLE_FILE'
  /** The battle has no clock to add time to. */
  | 'UNTIMED'
  /** That word is already on the list. */
  | 'WORD_LISTED'
  /** A blocked word needs letters. */
  | 'WORD_WITHOUT_LETTERS'
  /** A mode cannot change once a pupil has begun. */
  | 'WORK_BEGUN'
  /** The pupil has finished that marked work. */
  | 'WORK_DONE'
  /** All that the practice names has been deleted. */
  | 'WORK_GONE'
  /** Its opening date has not come. */
  | 'WORK_NOT_OPEN'
  | 'WRONG_CREDENTIALS'
  | 'WRONG_PASSWORD'
  /** A year of that name has been ended already. */
  | 'YEAR_ENDED';

/** An entry must meet everything that is given. */
export type ExportFilter = {
  /** A BCP 47 tag; `en` also finds `en-GB`. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** Its level. */
  level?: InputMaybe<Level>;
  /** Leaves the other half out. */
  only?: InputMaybe<BankPart>;
  /** Whose content. With neither this nor `subjectIds`, a teacher's own, or the shared bank for an admin. */
  scope?: InputMaybe<BankScope>;
  /** Questions of these subjects, and no phrases. */
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A kind of file to write. */
export type ExportFormat =
  /** Every field of questions and phrases. */
  | 'CSV'
  /** Questions, in Moodle's text format. */
  | 'GIFT'
  /** Every field of questions and phrases. */
  | 'JSON'
  /** Questions of every kind, for Moodle. */
  | 'MOODLE_XML'
  /** Phrases, one a line, as `frases_<level>.txt`. */
  | 'PHRASES'
  /** Every field of questions and phrases, for a spreadsheet. */
  | 'XLSX';

/** One thing that a format cannot hold. */
export type ExportLoss = {
  __typename?: 'ExportLoss';
  /** Whether they are missing from the file. Otherwise they are in it, and may be under other losses too. */
  isLeftOut: Scalars['Boolean']['output'];
  /** Every question that has it. */
  questions: Array<ExportedQuestion>;
  /** What it is, and what becomes of the questions. */
  reason: Scalars['String']['output'];
};

/** A file to save. */
export type ExportedFile = {
  __typename?: 'ExportedFile';
  /** Its bytes. */
  base64: Scalars['String']['output'];
  /** The questions and phrases that it holds. */
  entries: Scalars['Int']['output'];
  /** A name for it. */
  fileName: Scalars['String']['output'];
  /** Those that the format cannot hold. */
  leftOut: Scalars['Int']['output'];
  /** Which questions GIFT or Moodle XML leaves out or changes, and why. Those that are left out come first. */
  losses: Array<ExportLoss>;
  /** Its media type. */
  mimeType: Scalars['String']['output'];
};

/** Enough of a question to find it. */
export type ExportedQuestion = {
  __typename?: 'ExportedQuestion';
  /** Null in a template. */
  id: Maybe<Scalars['ID']['output']>;
  /** The name of its subject. */
  subject: Maybe<Scalars['String']['output']>;
  /** The start of its text, as plain text. */
  text: Scalars['String']['output'];
};

/** Something that was given at a first try, or could have been. */
export type FirstAnswer = {
  __typename?: 'FirstAnswer';
  /** How many gave it. */
  count: Scalars['Int']['output'];
  /** As formatted text. */
  formattedText: Scalars['String']['output'];
  /** Null for an option that an edit has taken away. */
  isRight: Maybe<Scalars['Boolean']['output']>;
  /** The label of the slot that it filled. */
  part: Maybe<Scalars['String']['output']>;
};

/** The three games. */
export type Game =
  | 'BATTLE'
  | 'MASTERMIND'
  | 'TYPING';

/** The pause between two fights. */
export type Gap = {
  __typename?: 'Gap';
  /** Why a chest cannot be taken now, or null when it can. */
  chestRefusal: Maybe<ErrorReason>;
  /** The one that was taken, if any. */
  detour: Maybe<Detour>;
  /** Why a shrine cannot be taken now, or null when it can. */
  shrineRefusal: Maybe<ErrorReason>;
};

/** An option that was chosen, or something typed. */
export type GivenAnswer = {
  __typename?: 'GivenAnswer';
  /** As formatted text. */
  formattedText: Scalars['String']['output'];
  /** The label of the slot that it filled. */
  part: Maybe<Scalars['String']['output']>;
};

/** A question of marked work that gave a class trouble. */
export type HardQuestion = {
  __typename?: 'HardQuestion';
  /** As formatted text. */
  formattedText: Scalars['String']['output'];
  /** A `SetQuestion`. */
  id: Scalars['ID']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** As in `SetQuestion`. */
  meanShare: Scalars['Float']['output'];
};

/** GREEN is in the right place; AMBER is in the secret, but elsewhere. */
export type Hint =
  | 'AMBER'
  | 'GREEN'
  | 'NONE';

/** An imported file. */
export type Import = {
  __typename?: 'Import';
  /** The file's name. */
  fileName: Scalars['String']['output'];
  /** The format that it was read as. */
  format: Scalars['String']['output'];
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** When it was saved. */
  importedAt: Scalars['DateTime']['output'];
  /** The teacher whose private import it is. Null in the shared bank. */
  ownerName: Maybe<Scalars['String']['output']>;
  /** How many of the phrases that it added are still in the bank. */
  phrases: Scalars['Int']['output'];
  /** How many of the questions that it added are still in the bank. */
  questions: Scalars['Int']['output'];
  /** How many questions it updated. */
  updates: Scalars['Int']['output'];
};

/** A column of a sheet. */
export type ImportColumn = {
  __typename?: 'ImportColumn';
  /** Its heading; empty if it has none. */
  header: Scalars['String']['output'];
  /** What it was read as. */
  role: ColumnRole;
  /** Its first few cells. */
  samples: Array<Scalars['String']['output']>;
};

/** A change to one question of a file. Whatever is left out stays, and the rest is as in `QuestionInput`. */
export type ImportCorrection = {
  /** Whether a single choice may have several right options. */
  anyOneRight?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shown after the answer. */
  explanation?: InputMaybe<Scalars['String']['input']>;
  /** Whether its texts hold formatting tags. */
  formatted?: InputMaybe<Scalars['Boolean']['input']>;
  /** Its gaps. */
  gaps?: InputMaybe<Array<QuestionGapInput>>;
  /** The `index` that the preview gave it. */
  index: Scalars['Int']['input'];
  /** How it is answered. */
  kind?: InputMaybe<QuestionKind>;
  /** True imports the file without it. */
  leaveOut?: InputMaybe<Scalars['Boolean']['input']>;
  /** A choice's options. Pictures keep their places. */
  options?: InputMaybe<Array<Scalars['String']['input']>>;
  /** A matching's pairs. */
  pairs?: InputMaybe<Array<PairInput>>;
  /** Null detaches it. */
  passage?: InputMaybe<Scalars['String']['input']>;
  /** The right options or the accepted answers. */
  rightAnswers?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Its spare items. */
  spares?: InputMaybe<Array<Scalars['String']['input']>>;
  /** What is asked. */
  text?: InputMaybe<Scalars['String']['input']>;
};

/** What an import would do with a question. */
export type ImportFate =
  /** Add it. */
  | 'NEW'
  /** Nothing: its subject has it already, or it is earlier in the file. */
  | 'REPEAT'
  /** Change the question that it was exported from. */
  | 'UPDATE';

/** A page of imports. */
export type ImportHistory = {
  __typename?: 'ImportHistory';
  /** Those on this page. */
  imports: Array<Import>;
  /** How many there are in all. */
  total: Scalars['Int']['output'];
};

/** A file, and the choices made for it. */
export type ImportInput = {
  /** Its bytes, 50 MB at most. The format is told from them. */
  base64: Scalars['String']['input'];
  /** The role of each column of a sheet, in place of the one that its header suggests. */
  columns?: InputMaybe<Array<ColumnRole>>;
  /** Changes to questions as they were read. Send them with the same file and choices as the preview that numbered them. */
  corrections?: InputMaybe<Array<ImportCorrection>>;
  /** Names the import, the level of a `frases_<level>.txt`, and the subject of questions that have none. */
  fileName: Scalars['String']['input'];
  /** For a file that marks no right answers. */
  firstOptionIsRight?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether the subjects that it makes are in free play. By default an admin's are, and a teacher's are not. Others keep their setting. */
  inFreePlay?: InputMaybe<Scalars['Boolean']['input']>;
  /** A BCP 47 tag for every entry, in place of the file's own. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** A level for every entry, in place of the file's own. With neither, it is MEDIUM. */
  level?: InputMaybe<Level>;
  /** The language of reasons and warnings, and of entries that name none if their words do not tell it. */
  locale?: Locale;
  /** What a text or a two-column sheet holds, in place of what it looks like. */
  readAs?: InputMaybe<TextReading>;
  /** The same for single worksheets of a workbook. It counts before `columns`. */
  sheets?: InputMaybe<Array<SheetMapping>>;
  /** The name of a subject for every question, in place of the file's own. It is made if need be. */
  subject?: InputMaybe<Scalars['String']['input']>;
  /** How to ask a word list. */
  wordList?: InputMaybe<WordListInput>;
};

/** Something to know about one entry of a file. */
export type ImportNote = {
  __typename?: 'ImportNote';
  /** Its line, or its row in a sheet. */
  line: Scalars['Int']['output'];
  /** In the language asked for. */
  reason: Scalars['String']['output'];
  /** Its worksheet, if the workbook has several. The reason then starts by naming it. */
  sheet: Maybe<Scalars['String']['output']>;
};

/** What a file holds, and how much of it is new. */
export type ImportPreview = {
  __typename?: 'ImportPreview';
  /** Null unless the file is a sheet. */
  columns: Maybe<Array<ImportColumn>>;
  /** The new questions that lack something, and will not be played until they have it. */
  drafts: Scalars['Int']['output'];
  /** All the phrases. */
  everyPhrase: Array<Scalars['String']['output']>;
  /** All the questions. */
  everyQuestion: Array<ImportSample>;
  /** The format that it was read as. */
  format: Scalars['String']['output'];
  /** Those that are neither in the bank nor earlier in the file. */
  newPhrases: Scalars['Int']['output'];
  /** Those that their subject has neither in the bank nor earlier in the file. */
  newQuestions: Scalars['Int']['output'];
  /** The phrases read. */
  phrases: Scalars['Int']['output'];
  /** The questions read, drafts and repeats included. */
  questions: Scalars['Int']['output'];
  /** The first ten phrases. */
  samplePhrases: Array<Scalars['String']['output']>;
  /** The first ten questions. */
  sampleQuestions: Array<ImportSample>;
  /** The visible worksheets that are not empty. There are none unless the file is a workbook. */
  sheets: Array<ImportSheet>;
  /** The entries that cannot be imported. */
  skipped: Array<ImportNote>;
  /** Their sounds, each once. */
  sounds: Array<ImportSound>;
  /** Where the questions go. */
  subjects: Array<ImportSubject>;
  /** What the file calls itself. */
  title: Maybe<Scalars['String']['output']>;
  /** Those of our own export that have been corrected, and would replace the bank's. */
  updates: Scalars['Int']['output'];
  /** The language taken for entries that name none: the one that their words suggest, or else `locale`. */
  usualLanguage: Scalars['String']['output'];
  /** The entries that come in changed or incomplete. */
  warnings: Array<ImportNote>;
  /** Null unless the file is a word list. */
  wordList: Maybe<WordListLanguages>;
};

/** An import under way. */
export type ImportProgress = {
  __typename?: 'ImportProgress';
  /** The images or rows finished in this stage. */
  done: Scalars['Int']['output'];
  /** What it is doing. */
  stage: ImportStage;
  /** How many there are; 0 while that is unknown. */
  total: Scalars['Int']['output'];
};

/** What an import added. */
export type ImportResult = {
  __typename?: 'ImportResult';
  /** Those that lack something. */
  drafts: Scalars['Int']['output'];
  /** All the subjects that hold the file's questions, repeats and drafts included. */
  everySubject: Array<Subject>;
  /** For `undoImport`; null if nothing was added or changed. */
  id: Maybe<Scalars['ID']['output']>;
  /** The phrases added. */
  phrases: Scalars['Int']['output'];
  /** The questions added, drafts included. */
  questions: Scalars['Int']['output'];
  /** The entries that were already in the bank, or earlier in the file. */
  repeats: Scalars['Int']['output'];
  /** The entries that could not be imported. */
  skipped: Array<ImportNote>;
  /** The subjects that gained a question that can be played. */
  subjects: Array<Subject>;
  /** The questions of the bank that it changed. */
  updates: Scalars['Int']['output'];
  /** The entries that came in changed or incomplete. */
  warnings: Array<ImportNote>;
};

/** A question, as it was read. */
export type ImportSample = {
  __typename?: 'ImportSample';
  /** As in `BankQuestion`. */
  awaitsKey: Scalars['Boolean']['output'];
  /** All that its kind adds to its text. Its pictures have `data:` addresses. */
  body: QuestionBody;
  /** What is shown after answering. */
  explanation: Maybe<Scalars['String']['output']>;
  /** What importing would do with it. */
  fate: ImportFate;
  /** Whether its texts hold formatting tags. */
  formatted: Scalars['Boolean']['output'];
  /** The image's description. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** A `data:` address. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Names it in a correction. */
  index: Scalars['Int']['output'];
  /** Whether it lacks something, and will not be played until it has it. */
  isDraft: Scalars['Boolean']['output'];
  /** Whether its options are shown in the author's order. */
  keepsOrder: Scalars['Boolean']['output'];
  /** How it is answered. */
  kind: QuestionKind;
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** How hard it is. */
  level: Level;
  /** Its line in the file. */
  line: Scalars['Int']['output'];
  /** As in `BankQuestion`. */
  missingImage: Maybe<Scalars['String']['output']>;
  /** As in `BankQuestion`. */
  missingMedia: Maybe<Scalars['String']['output']>;
  /** Empty unless it is a choice. */
  options: Array<Scalars['String']['output']>;
  /** Formatted text to read first. */
  passage: Maybe<Scalars['String']['output']>;
  /** The right options, the accepted answers, the items in order, one `left → right` a pair, or each gap's first answer. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** Its worksheet, if the workbook has several. */
  sheet: Maybe<Scalars['String']['output']>;
  /** One of the preview's `sounds`. */
  soundId: Maybe<Scalars['ID']['output']>;
  /** Its subject's name. */
  subject: Scalars['String']['output'];
  /** What is asked. */
  text: Scalars['String']['output'];
  /** One for each right answer of a number. */
  tolerances: Array<Scalars['Float']['output']>;
  /** What is heard in it. */
  transcript: Maybe<Scalars['String']['output']>;
  /** The question of the bank that it would change, for `affectedWork`. */
  updatedId: Maybe<Scalars['ID']['output']>;
};

/** A worksheet of a workbook. */
export type ImportSheet = {
  __typename?: 'ImportSheet';
  /** Its columns. */
  columns: Array<ImportColumn>;
  /** How many questions and phrases were read from it. */
  entries: Scalars['Int']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
};

/** A sound inside a file. */
export type ImportSound = {
  __typename?: 'ImportSound';
  /** What `ImportSample.soundId` calls it. */
  id: Scalars['ID']['output'];
  /** A `data:` address. */
  url: Scalars['String']['output'];
};

/** The steps of an import, in order. */
export type ImportStage =
  /** Checking and converting its images. */
  | 'IMAGES'
  /** Reading the file. */
  | 'READING'
  /** Writing to the database. */
  | 'SAVING';

/** A subject that a file's questions belong to. */
export type ImportSubject = {
  __typename?: 'ImportSubject';
  /** False if it is, or would be, only for assignments. */
  inFreePlay: Scalars['Boolean']['output'];
  /** False if the bank has it already. */
  isNew: Scalars['Boolean']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
  /** How many of the file's questions it has. */
  questions: Scalars['Int']['output'];
};

/** A link that makes one account a teacher. */
export type Invitation = {
  __typename?: 'Invitation';
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** When it runs out. */
  expiresAt: Scalars['DateTime']['output'];
  /** Names it in `revokeInvitation`. */
  id: Scalars['ID']['output'];
  /** Whom it is for, in the admin's words. */
  invitee: Scalars['String']['output'];
  /** Whether it can still be used. */
  isWaiting: Scalars['Boolean']['output'];
  /** The name of the account that used it. */
  usedBy: Maybe<Scalars['String']['output']>;
};

/** Something that a monster can drop. */
export type Item = {
  __typename?: 'Item';
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** What it restores. */
  kind: ItemKind;
  /** How much it restores. */
  strength: Scalars['Int']['output'];
};

/** The dying monster dropped one item. */
export type ItemDropped = {
  __typename?: 'ItemDropped';
  /** The item, as `drink` names it. */
  itemId: Scalars['ID']['output'];
  /** What it restores. */
  kind: ItemKind;
  /** How much it restores. */
  strength: Scalars['Int']['output'];
};

/** An item to save. */
export type ItemInput = {
  /** What it restores. */
  kind: ItemKind;
  /** How much it restores, from 1 to 100,000. */
  strength: Scalars['Int']['input'];
};

/** What an item restores. */
export type ItemKind =
  | 'HEALTH_POTION'
  | 'MANA_POTION';

/** A page of items. */
export type ItemPage = {
  __typename?: 'ItemPage';
  /** Those on this page. */
  items: Array<Item>;
  /** How many there are in all. */
  total: Scalars['Int']['output'];
};

/** Some of one item. */
export type ItemStack = {
  __typename?: 'ItemStack';
  /** How many the mage holds. */
  count: Scalars['Int']['output'];
  /** The item, as `drink` names it. */
  itemId: Scalars['ID']['output'];
  /** What it restores. */
  kind: ItemKind;
  /** How much one restores. */
  strength: Scalars['Int']['output'];
};

/** A class, as one of its pupils sees it: with nothing about the others. */
export type JoinedClass = {
  __typename?: 'JoinedClass';
  /** The class's id. */
  id: Scalars['ID']['output'];
  /** The class's name. */
  name: Scalars['String']['output'];
  /** Whether the caller sees a sound's transcript before they answer. */
  readsTranscripts: Scalars['Boolean']['output'];
  /** Whether the pupils see the class's ranking. */
  showsRanking: Scalars['Boolean']['output'];
  /** Whether the caller's speed bonus follows their own time. If not, they never count as slower than an ordinary pupil. */
  speedBonus: Scalars['Boolean']['output'];
  /** Its main teacher's. Null while the class has no teacher. */
  teacherName: Maybe<Scalars['String']['output']>;
  /** The caller's own time for each question. */
  timeAllowance: TimeAllowance;
};

/** A new key for a question, which must offer the same as before. Whatever is left out stays. */
export type KeyInput = {
  /** A typed answer to take as right, besides the rest of the key. */
  accepted?: InputMaybe<TypedAnswerInput>;
  /** As in `QuestionInput`. */
  anyOneRight?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionInput`. */
  gaps?: InputMaybe<Array<QuestionGapInput>>;
  /** As in `QuestionInput`. */
  pairs?: InputMaybe<Array<PairInput>>;
  /** As in `QuestionInput`. */
  rightAnswers?: InputMaybe<Array<Scalars['String']['input']>>;
  /** As in `QuestionInput`. */
  spares?: InputMaybe<Array<Scalars['String']['input']>>;
  /** As in `QuestionInput`. */
  tolerances?: InputMaybe<Array<Scalars['Float']['input']>>;
};

/** One per character of the phrase; `atMs` counts from the end of the countdown, through any pause of the class. */
export type Keystroke = {
  /** When it was typed, in milliseconds. */
  atMs: Scalars['Int']['input'];
  /** The character typed, right or wrong. */
  character: Scalars['String']['input'];
};

/** A pupil whose account a new year would close. */
export type Leaver = {
  __typename?: 'Leaver';
  /** The class that they leave from. Null for a pupil of the school's sheet who is in no group. */
  className: Maybe<Scalars['String']['output']>;
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** The name that they sign in with. */
  name: Scalars['String']['output'];
};

/** A class, as one of its pupils sees it. */
export type Lesson = {
  __typename?: 'Lesson';
  /** Names the class in `classRanking`. */
  classId: Scalars['ID']['output'];
  /** The name of the class. */
  className: Scalars['String']['output'];
  /** Whether its pupils may see its ranking. */
  showsRanking: Scalars['Boolean']['output'];
  /** By due date. Finished work is left out a week after it was due, or done if that was later. */
  tasks: Array<Task>;
};

/** The difficulty of a game or a question. */
export type Level =
  | 'EASY'
  | 'HARD'
  | 'MEDIUM';

/** Why pupils cannot be given an address. */
export type LinkObstacle =
  /** It is in a container, behind a proxy or on no network, and PUBLIC_URL is not set. */
  | 'ADDRESS_UNKNOWN'
  /** The server listens only on its own computer. */
  | 'LOOPBACK_ONLY';

/** What became of a name in a pasted list. */
export type ListedOutcome =
  /** A pupil of the class has it, so there is nobody to add. */
  | 'IN_CLASS'
  | 'NEW'
  /** It came earlier in the list, so it is numbered. */
  | 'REPEATED'
  /** Its last words were cut to initials. */
  | 'SHORTENED'
  /** An account outside the class has it, so it is numbered. */
  | 'TAKEN';

/** A player, with what tells them from a namesake. */
export type ListedPlayer = {
  __typename?: 'ListedPlayer';
  /** When they first gave a name. */
  createdAt: Scalars['DateTime']['output'];
  /** Who they are. */
  player: Player;
  /** How many scores they have recorded. */
  scoreCount: Scalars['Int']['output'];
};

/** A pupil found in a pasted list. */
export type ListedPupil = {
  __typename?: 'ListedPupil';
  /** Pupils of the school who may be this one, for `enrolPupils`. */
  candidates: Array<SchoolPupil>;
  /** Why no account can have that name; null if one can. */
  fault: Maybe<ErrorReason>;
  /** The first part of `listed`. */
  givenName: Scalars['String']['output'];
  /** The name as it was read, given name first. */
  listed: Scalars['String']['output'];
  /** The name that the account would have. */
  name: Scalars['String']['output'];
  /** How one became the other. */
  outcome: ListedOutcome;
  /** The rest of it. */
  surnames: Scalars['String']['output'];
};

/** A class at work. It says nothing of mistakes, speed or allowances. */
export type LiveLesson = {
  __typename?: 'LiveLesson';
  /** Null when the class has been set nothing. */
  assignment: Maybe<Assignment>;
  /** The name of the class. */
  className: Scalars['String']['output'];
  /** The milliseconds left of its pause; 0 when it is not paused. */
  pauseLeftMs: Scalars['Int']['output'];
  /** In order of name. */
  pupils: Array<LivePupil>;
};

/** One pupil on the projector. */
export type LivePupil = {
  __typename?: 'LivePupil';
  /** Their mage. */
  avatar: Maybe<Avatar>;
  /** Their progress, up to the goal. */
  done: Scalars['Int']['output'];
  /** How much they are asked for. */
  goal: Scalars['Int']['output'];
  /** The player. */
  id: Scalars['ID']['output'];
  /** Their name. */
  name: Scalars['String']['output'];
};

/** A language of the interface. */
export type Locale =
  | 'CA'
  | 'EN'
  | 'ES';

/** One text in every language of the interface. */
export type LocalizedText = {
  __typename?: 'LocalizedText';
  /** In Catalan. */
  ca: Scalars['String']['output'];
  /** In English. */
  en: Scalars['String']['output'];
  /** In Spanish. */
  es: Scalars['String']['output'];
};

/** One text in every language of the interface. */
export type LocalizedTextInput = {
  /** In Catalan. */
  ca: Scalars['String']['input'];
  /** In English. */
  en: Scalars['String']['input'];
  /** In Spanish. */
  es: Scalars['String']['input'];
};

/** The monster's blow landed. */
export type MageDamaged = {
  __typename?: 'MageDamaged';
  /** The damage taken. */
  amount: Scalars['Int']['output'];
  /** The health left afterwards. */
  healthAfter: Scalars['Int']['output'];
};

/** The mage fell in marked work, which goes on. */
export type MageRevived = {
  __typename?: 'MageRevived';
  /** Their health now. */
  healthAfter: Scalars['Int']['output'];
};

/** A mark that a teacher has changed, by a correction or a new choice of questions. */
export type MarkChange = {
  __typename?: 'MarkChange';
  /** Out of 10. */
  after: Maybe<Scalars['Float']['output']>;
  /** The assignment. */
  assignmentId: Scalars['ID']['output'];
  /** Out of 10. */
  before: Maybe<Scalars['Float']['output']>;
  /** When. */
  changedAt: Scalars['DateTime']['output'];
  /** The name of its class. */
  className: Scalars['String']['output'];
  /** The player. */
  pupilId: Scalars['ID']['output'];
  /** Their name. */
  pupilName: Scalars['String']['output'];
  /** The question that was corrected, left out or put back. Null when the work was given other questions. */
  questionId: Maybe<Scalars['ID']['output']>;
  /** Grows with each. */
  sequence: Scalars['Int']['output'];
  /** Its title. */
  title: Scalars['String']['output'];
};

/** What was given and what was right, in one part of a question. */
export type MarkedPart = {
  __typename?: 'MarkedPart';
  /** Its slot's, if it has one. */
  formattedLabel: Maybe<Scalars['String']['output']>;
  /** What the player chose or typed. Empty if they gave nothing. */
  given: Array<ShownAnswer>;
  /** Whether it earned its share. */
  isRight: Scalars['Boolean']['output'];
  /** All that was right. */
  right: Array<ShownAnswer>;
  /** The one thing that kept it from being right, if there is one. */
  slip: Maybe<Slip>;
};

/** A sheet of marks to save. */
export type MarksFile = {
  __typename?: 'MarksFile';
  /** Its bytes. */
  base64: Scalars['String']['output'];
  /** A name for it. */
  fileName: Scalars['String']['output'];
  /** The names of those whom it lacks, for having no `schoolId`. */
  leftOut: Array<Scalars['String']['output']>;
  /** Its media type. */
  mimeType: Scalars['String']['output'];
  /** How many pupils it has. */
  pupilCount: Scalars['Int']['output'];
};

/** A kind of sheet of marks. */
export type MarksFormat =
  /** For a spreadsheet. */
  | 'CSV'
  /** A CSV for Moodle's gradebook, with the marks out of 10 and out of 100, of pupils who have a `schoolId`. */
  | 'MOODLE'
  /** For a spreadsheet. Names and ids are cells of text. */
  | 'XLSX';

/** A board of up to ten rows. */
export type MastermindGame = {
  __typename?: 'MastermindGame';
  /** The assignment that the board is played for. */
  assignmentId: Maybe<Scalars['ID']['output']>;
  /** The colours in play. */
  colors: Array<Color>;
  /** The day, as YYYY-MM-DD, of a daily code; null for any other game. */
  day: Maybe<Scalars['String']['output']>;
  /** Null unless the board is a rune chest. */
  detour: Maybe<Detour>;
  /** Names the board in `guessMastermind` and `recordScore`. */
  id: Scalars['ID']['output'];
  /** The difficulty that it is played at. */
  level: Level;
  /** Whether it is over, and how. */
  outcome: Outcome;
  /** The guesses so far, oldest first. */
  rows: Array<MastermindRow>;
  /** 0 unless it was won, and for a chest. */
  score: Scalars['Int']['output'];
  /** Null until the game ends. */
  secret: Maybe<Array<Color>>;
};

/** `hints` is null on the levels that give only counts. */
export type MastermindRow = {
  __typename?: 'MastermindRow';
  /** How many are in the secret, but elsewhere. */
  ambers: Scalars['Int']['output'];
  /** How many pegs are in the right place. */
  greens: Scalars['Int']['output'];
  /** The four pegs played. */
  guess: Array<Color>;
  /** One for each peg. */
  hints: Maybe<Array<Hint>>;
};

/** Two accounts, side by side. */
export type MergePreview = {
  __typename?: 'MergePreview';
  /** The one that stays. */
  kept: MergedAccount;
  /** Any other mark stays as it is. */
  marks: Array<MergedMark>;
  /** The one that goes. */
  merged: MergedAccount;
};

/** One of two accounts that are to be merged. */
export type MergedAccount = {
  __typename?: 'MergedAccount';
  /** How many answers it has given. */
  answerCount: Scalars['Int']['output'];
  /** Its classes that are not archived, by name. */
  classNames: Array<Scalars['String']['output']>;
  /** How many pieces of marked work it has begun. */
  markedWorkCount: Scalars['Int']['output'];
  /** The name that it signs in with. */
  name: Scalars['String']['output'];
  /** The school's own id for the pupil. */
  schoolId: Maybe<Scalars['String']['output']>;
};

/** Marked work that both accounts have begun. */
export type MergedMark = {
  __typename?: 'MergedMark';
  /** The mark once they are one. */
  after: Maybe<Scalars['Float']['output']>;
  /** Its class's name. */
  className: Scalars['String']['output'];
  /** The kept account's mark. */
  kept: Maybe<Scalars['Float']['output']>;
  /** The other account's mark. */
  merged: Maybe<Scalars['Float']['output']>;
  /** The assignment's title. */
  title: Scalars['String']['output'];
};

/** A question that is worth another look. */
export type MissedInRaid = {
  __typename?: 'MissedInRaid';
  /** Out of how many. */
  countedCount: Scalars['Int']['output'];
  /** Its key, in the same form. */
  formattedRightAnswers: Array<Scalars['String']['output']>;
  /** Its text where it is not played, in the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** Its language, as a BCP 47 tag. */
  language: Scalars['String']['output'];
  /** The question in the bank, which may since have been changed or deleted. */
  questionId: Scalars['ID']['output'];
  /** How many were right when it was first asked. */
  rightCount: Scalars['Int']['output'];
};

/** A letter of the phrase that was typed wrong. */
export type MissedKey = {
  __typename?: 'MissedKey';
  /** The letter that the phrase asked for. */
  character: Scalars['String']['output'];
  /** How many times it was missed. */
  misses: Scalars['Int']['output'];
};

/** A pupil who has not finished an assignment. */
export type MissingPupil = {
  __typename?: 'MissingPupil';
  /** As in `Task`. */
  awaitsAdmission: Scalars['Boolean']['output'];
  /** How far they are towards the goal. */
  done: Scalars['Int']['output'];
  /** Their own due date, if it was extended. */
  extendedTo: Maybe<Scalars['DateTime']['output']>;
  /** How much they are asked for. */
  goal: Scalars['Int']['output'];
  /** Whether they have tried it at all, well or not. */
  hasStarted: Scalars['Boolean']['output'];
  /** The player. */
  id: Scalars['ID']['output'];
  /** Their name. */
  name: Scalars['String']['output'];
};

/** A monster of the run, with its strength at the medium level. */
export type Monster = {
  __typename?: 'Monster';
  /** What its blow takes from the mage. */
  damage: Scalars['Int']['output'];
  /** What it may drop on dying. Each line is drawn on its own. */
  drops: Array<Drop>;
  /** The damage that it takes to beat it. */
  health: Scalars['Int']['output'];
  /** Its identifier. */
  id: Scalars['ID']['output'];
  /** The drawing that it has. */
  look: Scalars['String']['output'];
  /** What it is called. */
  names: LocalizedText;
  /** Monsters are met from the lowest position to the highest. */
  position: Scalars['Int']['output'];
  /** Null unless it is a boss. */
  trick: Maybe<Trick>;
  /** The element that hurts it more. */
  weakness: Element;
  /** The part of the Tower that it stands in. */
  zone: Zone;
};

/** The next monster stepped in. */
export type MonsterAppeared = {
  __typename?: 'MonsterAppeared';
  /** The one that stepped in. */
  monster: Opponent;
};

/** A boss with CHARGED_BLOW charged up for the next question. */
export type MonsterCharged = {
  __typename?: 'MonsterCharged';
  /** What its blow takes on that question. */
  damage: Scalars['Int']['output'];
};

/** A spell hit the monster. */
export type MonsterDamaged = {
  __typename?: 'MonsterDamaged';
  /** The damage dealt. */
  amount: Scalars['Int']['output'];
  /** The part of it that the monster's weakness added. */
  bonusDamage: Scalars['Int']['output'];
  /** How the spell looks. */
  element: Element;
  /** The health left afterwards. */
  healthAfter: Scalars['Int']['output'];
};

/** The monster died. */
export type MonsterDefeated = {
  __typename?: 'MonsterDefeated';
  /** The one that fell. */
  monster: Opponent;
};

/** A boss with HEAL_ON_MISS regained health. */
export type MonsterHealed = {
  __typename?: 'MonsterHealed';
  /** How much its bar rose. */
  amount: Scalars['Int']['output'];
  /** Its health afterwards. */
  healthAfter: Scalars['Int']['output'];
};

/** A monster to save, with its strength at the medium level. */
export type MonsterInput = {
  /** From 1 to 100,000. */
  damage: Scalars['Int']['input'];
  /** Its whole drop table, of up to 10 lines. */
  drops: Array<DropInput>;
  /** From 1 to 100,000. */
  health: Scalars['Int']['input'];
  /**
   * Its drawing: hungry-book, clock-wraith, tardy-troll, ink-blot, bell-knight, cyber-dragon, chalk-gargoyle,
   * night-owl or exam-sphinx.
   */
  look: Scalars['String']['input'];
  /** What it is called, in up to 40 characters. */
  names: LocalizedTextInput;
  /** From 0 to 1,000,000. The lowest is met first. */
  position: Scalars['Int']['input'];
  /** Makes it a boss, and null makes it an ordinary monster. Left out, it stays as it is. */
  trick?: InputMaybe<Trick>;
  /** Left out, it stays as it is; a new monster gets the one that suits its look. */
  weakness?: InputMaybe<Element>;
  /** Left out, it stays as it is; a new monster gets the one that suits its look. */
  zone?: InputMaybe<Zone>;
};

/** A page of monsters. */
export type MonsterPage = {
  __typename?: 'MonsterPage';
  /** Those on this page. */
  monsters: Array<Monster>;
  /** How many there are in all. */
  total: Scalars['Int']['output'];
};

/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type Mutation = {
  __typename?: 'Mutation';
  /**
   * Uses an invitation to make an existing account a teacher, signs it in and ends its other logins. A teacher or an admin
   * is only signed in, and leaves the invitation unused.
   */
  acceptInvitation: Player;
  /** For the main teacher: gives the class a co-teacher. In a class with no teacher, they become the main one. */
  addClassTeacher: Class;
  /** Creates an account in the class for every name, or for none. The passwords are words in `locale`. */
  addPupils: Array<SignInCard>;
  /** Lets pupils who joined by the code do the class's marked work, and gives how many were waiting. */
  admitPupils: Scalars['Int']['output'];
  /**
   * The host starts, closes the round, or goes on. With a `step` that has passed, it changes nothing. With `lastCall`, a
   * raid's round stays open for a moment with no time left, in which screens cast what has been chosen.
   */
  advanceRoom: Room;
  /** Stores the caller's answer, which is final. Sending it again, or another, changes nothing. */
  answerRaid: Room;
  /** Makes a class one that can only be read, and takes it from its pupils. Only an admin archives a group. */
  archiveClass: Class;
  /** Refuses new names that hold this whole word, whatever its case and accents. Names in use stay. */
  blockWord: BlockedWord;
  /** Replaces `oldCode` with a new code. If it was replaced already, nothing changes. */
  changeClassCode: Class;
  /** Changes the caller's password, and ends their other logins. Wrong guesses at the old one are throttled as in `login`. */
  changePassword: Scalars['Boolean']['output'];
  /** Makes an account an admin, or a player again. The last admin stays one. */
  changePlayerRole: Player;
  /** Changes several questions at once, and returns how many were found. */
  changeQuestions: Scalars['Int']['output'];
  /** Changes whatever is given. */
  changeRoom: Room;
  /**
   * Takes the gap's shrine, or starts its unfinished phrase over with a new countdown. `finishTyping` ends it,
   * and adds the mana.
   */
  chantAtShrine: TypingRun;
  /** Changes the caller's mage. */
  chooseAvatar: Player;
  /** Copies phrases to the caller's own bank, and returns how many were not there already. */
  copyPhrases: Scalars['Int']['output'];
  /**
   * Copies questions to a subject, or else to the caller's copies of their subjects, which are made if need be. Returns
   * how many were not there already.
   */
  copyQuestions: Scalars['Int']['output'];
  /**
   * Copies a subject to the caller's own bank, which for an admin is the shared one, and returns the copy. Copying it
   * again adds only the questions that the copy lacks. A teacher's copy starts out of free play.
   */
  copySubject: BankSubject;
  /**
   * Corrects a question's key, marks everyone again, and gives the marks that changed. It reaches all the caller's marked
   * work that asks the question, and the bank if the caller may edit it there.
   */
  correctKey: Array<MarkChange>;
  /** Sets what the school's records say of a pupil. An empty text clears it. Returns the player's id. */
  correctPupilRecord: Scalars['ID']['output'];
  /** Creates a token that acts as the caller, for as long as they are an admin. Send it as `Authorization: Bearer SECRET`. */
  createApiToken: NewApiToken;
  /** Sets a class some work. Sending the same again returns the first. */
  createAssignment: Assignment;
  /** Sets up to 50 classes the same work, all or none. Each gets an assignment of its own. */
  createAssignments: Array<Assignment>;
  /** Creates an open class, taught by the caller. A teacher's classes have different names. */
  createClass: Class;
  /** Adds an item for drop tables to name. */
  createItem: Item;
  /** Adds a monster to new battles. There can be 100. */
  createMonster: Monster;
  /** Adds a phrase to type: a teacher's is private, and an admin's is shared. */
  createPhrase: BankPhrase;
  /** Adds a question, which is in play at once unless it is a draft. */
  createQuestion: BankQuestion;
  /**
   * Adds an empty subject. A teacher's is private and by default out of free play; an admin's is shared and by default in
   * it. `language` is a BCP 47 tag.
   */
  createSubject: BankSubject;
  /** Turns a request down, with a reason that the player reads, and returns their id. */
  declineDeletion: Scalars['ID']['output'];
  /** Takes a score out of `unfinished`, with the lower ones that waited behind it. It can still be recorded. */
  declineScore: Scalars['Boolean']['output'];
  /** The games played for it are kept. */
  deleteAssignment: Scalars['Boolean']['output'];
  /** For the main teacher: deletes a class, and returns its id. Its pupils keep their accounts and their history. */
  deleteClass: Scalars['ID']['output'];
  /** Deletes an item, takes it out of every drop table, and returns its id. Battles under way keep their own copy. */
  deleteItem: Scalars['ID']['output'];
  /** Deletes a monster, unless it is the last, and returns its id. Battles under way keep their own copy. */
  deleteMonster: Scalars['ID']['output'];
  /**
   * Deletes the caller with all their games and scores, and returns their id. An account gives its password. One who has
   * begun marked work is refused, and uses `requestDeletion`.
   */
  deleteMyData: Scalars['ID']['output'];
  /** Deletes phrases, and returns how many were found. Runs keep their own copies. */
  deletePhrases: Scalars['Int']['output'];
  /** Deletes a player with all their games, answers, scores, logins and tokens, and returns their id. The last admin stays. */
  deletePlayer: Scalars['ID']['output'];
  /** Deletes questions, and returns how many were found. Battles and past answers keep their own copies. */
  deleteQuestions: Scalars['Int']['output'];
  /** Deletes one of `rooms`, and returns its id. Its players keep their answers. While it is open, only its host may. */
  deleteRoom: Scalars['ID']['output'];
  /** Deletes a subject with its questions, and returns how many those were. */
  deleteSubject: Scalars['Int']['output'];
  /** Ends the game where it stands. Its code stops working. */
  endRoom: Room;
  /** Adds pupils from `schoolGroups` or `pupilList` to a class, admitted, and returns how many were not in it. */
  enrolPupils: Scalars['Int']['output'];
  /** Deletes those who left at the end of `year` and have not come back, with their marks. Returns how many. */
  eraseLeavers: Scalars['Int']['output'];
  /** Gives one pupil a later due date. Null takes it away. */
  extendAssignment: Assignment;
  /**
   * Replays the caller's keys and stores the run, once. Part of the phrase, or none, is taken when their time is up or the
   * heat has closed. A run that arrives more than 1.5 s after its last key is placed by its arrival.
   */
  finishHeat: Room;
  /**
   * Replays the keystrokes and scores the run, once. The time used is the last `atMs`, less the pauses of the
   * caller's classes. A run that claims more time than has passed is refused, and one that arrives more than 1.5 s
   * after its last key cannot be recorded.
   */
  finishTyping: TypingResult;
  /** Deletes a player whose request is still waiting, marks and all, and returns their id. */
  grantDeletion: Scalars['ID']['output'];
  /** `row` counts from 0. Sending the last guess again changes nothing. */
  guessMastermind: MastermindGame;
  /** Puts a teacher or admin in the place of the class's main teacher, who leaves it. Its co-teachers stay. */
  handOverClass: Class;
  /** Opens a room like one that has ended, and gives that one's players its code. Asking again gives the same room. */
  hostAgain: Room;
  /** Opens the lobby of a typing race. */
  hostRace: Room;
  /** Opens the lobby of a raid. */
  hostRaid: Room;
  /**
   * Adds the entries of a file that their subjects lack, all or none: a teacher's stay private, and an admin's are shared. To
   * follow it, make up a `ticket` and ask `importProgress` meanwhile.
   */
  importFile: ImportResult;
  /** Makes the groups and accounts of a school's sheet, and moves those whom it finds by id. It does all or nothing. */
  importRoster: RosterResult;
  /**
   * Makes a link with which one person becomes a teacher, within 7 days and while the caller is an admin. `invitee` says
   * whom it is for. `openedAt` is the address in the admin's browser.
   */
  inviteTeacher: NewInvitation;
  /** Joins the open class of that code, in any case and with any spaces. Joining again changes nothing. */
  joinClass: JoinedClass;
  /** For an account or a guest. Joining again changes nothing, and nor does the host's joining. */
  joinRoom: Room;
  /** Takes a question out of every mark of one assignment, or puts it back. Battles under way end, and go on without it. */
  leaveOutQuestion: Array<MarkChange>;
  /** Signs in. The login ends with the browser unless `remember` is true. */
  login: Player;
  /** Revokes this login, or with `everywhere` all of the caller's. False when nobody was signed in. */
  logout: Scalars['Boolean']['output'];
  /** Notes that the caller has seen or skipped these hints, and returns those that are left. */
  markHintsSeen: Array<BattleHint>;
  /** Notes that the caller was told of a level and badges. Any that they have not earned are ignored. Always true. */
  markProfileSeen: Scalars['Boolean']['output'];
  /**
   * Gives one pupil's account all that their other has, and deletes that other. Where both tried a question of marked
   * work, the earlier try is the first. The kept account's name and password stay.
   */
  mergePlayers: Player;
  /** Gives the school this time zone, by its IANA name, unless it has one. Admin sends the browser's. */
  offerTimeZone: SchoolPolicy;
  /**
   * Takes the gap's rune chest, or returns its board, finished or not. Play it with `guessMastermind`: the
   * winning guess puts the potions in the inventory.
   */
  openChest: MastermindGame;
  /**
   * Stops the clocks of all the class's pupils, at no cost to them, for at most 20 minutes. Returns the milliseconds
   * left. Pausing a paused class changes nothing.
   */
  pauseClass: Scalars['Int']['output'];
  /**
   * Signs in with only a name. A guest who gives their own name again stays the same player. One that would be taken
   * for a teacher's or an admin's is NAME_TAKEN. With no `avatar`, they keep the mage that they had, if any.
   */
  playAsGuest: Player;
  /**
   * `turn` is the battle's current one, and every action advances it. Sending the last action again returns the
   * same result and changes nothing. Any other old turn is STALE_TURN. `clientId` tells one tab from another.
   */
  playBattle: BattleStep;
  /** Ranks the caller's finished battle, typing run or Mastermind game, but no practice. A second call returns the same score. */
  recordScore: Score;
  /**
   * Creates an account and signs it in. A guest who registers keeps their scores, unless `keepScores` is false:
   * the account then starts empty. The login ends with the browser unless `remember` is true.
   */
  register: Player;
  /** Uses an invitation to create a teacher's account and sign it in, even while public registration is closed. */
  registerAsTeacher: Player;
  /** Like `register` and `joinClass` in one step, even while public registration is closed. The mage is drawn at random. */
  registerInClass: Player;
  /**
   * Takes a teacher out of a class, and returns their id. A co-teacher can take out only themself, and only an admin can
   * take out the last. The longest-standing co-teacher takes a main teacher's place.
   */
  removeClassTeacher: Scalars['ID']['output'];
  /** Sends a player out for good. What they have answered stays in their own records. */
  removeFromRoom: Room;
  /** Takes a pupil out of the class. They keep their account and their history. */
  removePupil: Class;
  /** Takes a score out of the ranking for good, and returns its id. The game stays in its player's history. */
  removeRankingEntry: Scalars['ID']['output'];
  /** Renames a class. */
  renameClass: Class;
  /** Renames a player, in the rankings too, under the same rules as any name. */
  renamePlayer: Player;
  /** Says how far the caller has come, and gives `raceTrack`. It is not stored, and decides no place. */
  reportRace: RaceTrack;
  /** Asks an admin to delete the caller's data. Asking again changes nothing while the request waits. */
  requestDeletion: MyDeletion;
  /** Puts every number of new battles back to its default. */
  resetBattleSettings: BattleSettings;
  /** Gives an account a new password, signs it out everywhere, and forgets its failed sign-ins. */
  resetPlayerPassword: Player;
  /** Gives pupils new passwords and signs them out. It refuses them all if one is a teacher or an admin. */
  resetPupilPasswords: Array<SignInCard>;
  /** Brings an archived class back, under a new `name` if its own has been taken. Only an admin restores a group. */
  restoreClass: Class;
  /** Ends the pause in 5 s, so that everyone goes on together. Returns the milliseconds left. */
  resumeClass: Scalars['Int']['output'];
  /** Ends a token at once, whichever admin made it. Returns its id. */
  revokeApiToken: Scalars['ID']['output'];
  /** Ends an invitation and takes it off the list, and returns its id. Whoever has used it stays a teacher. */
  revokeInvitation: Scalars['ID']['output'];
  /**
   * Sent every 10 s while a scroll is open. Advances the turn only when time has run out. After 15 s with no save
   * or action, the clock counts as stopped 10 s after the last one. In marked work, `draft` is the answer so far: when
   * the time runs out, the last that came no more than 2 s after that is judged as if it had been cast.
   */
  saveBattle: BattleStep;
  /** Opens or closes the code to new pupils. */
  setClassOpen: Class;
  /** Creates the first admin and signs them in. `token` is the end of the set-up link that the server prints, and works once. */
  setUpAdmin: Player;
  /**
   * Sets the colleagues with whom a private subject is shared, in place of those before. It does not enter their pupils'
   * free play, and work that they have already set on it goes on when the sharing ends.
   */
  shareSubject: BankSubject;
  /** Shows a class's ranking to its pupils, or hides it from them. Returns `isShown`. */
  showClassRanking: Scalars['Boolean']['output'];
  /** Drops the open question, with no reveal and at no cost. With a `step` that has passed, it changes nothing. */
  skipRaidQuestion: Room;
  /** Starts a board for an assignment, with colours drawn at random, or returns the unfinished one. */
  startAssignedMastermind: MastermindGame;
  /** Starts a run on one of an assignment's phrases, taking them in turn. */
  startAssignedTyping: TypingRun;
  /**
   * Starts a battle with its first scroll open, or returns the unfinished one of its kind. The subjects default
   * to all those in the locale's language. A `clientId` takes the battle over from any other tab. With
   * `assignmentId` it is a main run of that assignment's own, at its level and on its subjects. If the unfinished
   * one is `replaces`, it is given up for the new one, and its score can be recorded. With `importId`, it asks
   * only those of the subjects' questions that came in that import.
   */
  startBattle: Battle;
  /**
   * Starts the caller's one attempt at today's code, or returns it, finished or not. The code is the same for
   * everyone, gives a hint per peg, and is never ranked. Days follow the school's time zone.
   */
  startDailyMastermind: MastermindGame;
  /** Like `startTyping`, on one of the phrases richest in the caller's weak keys. It is never ranked. */
  startKeyPractice: TypingRun;
  /** Draws a secret from four different colours, or six on HARD. */
  startMastermind: MastermindGame;
  /**
   * Ends the year called `year`, once. A class that `moves` leaves out stays as it is. Of the pupils who would leave, only
   * those in `leaverIds` do: their accounts are closed, and their marks stay.
   */
  startNewYear: EndedYear;
  /**
   * Starts a rematch on the misses of a finished battle, as the bank now has them, or returns the one under way.
   * An unfinished rematch of another battle is given up.
   */
  startRematch: Battle;
  /** Draws a phrase, never the caller's last one if there is another, and starts the countdown. */
  startTyping: TypingRun;
  /** Takes a word off the blocklist, and returns its id. */
  unblockWord: Scalars['ID']['output'];
  /**
   * Deletes what an import added, even if edited since, and returns it. A question that it updated is put back, unless it
   * has been changed again. Battles and players' history stay whole.
   */
  undoImport: Import;
  /**
   * Progress is kept, and measured against the new goal and date. New questions end the battles under way. The game cannot
   * change, nor the mode once a pupil has begun.
   */
  updateAssignment: Assignment;
  /** Changes the numbers of new battles. Battles under way keep theirs. */
  updateBattleSettings: BattleSettings;
  /** Edits an item. Battles under way keep their own copy. */
  updateItem: Item;
  /** Edits a monster. Battles under way keep their own copy. */
  updateMonster: Monster;
  /** Edits a phrase. Optional fields that are left out keep their values. Runs under way do not change. */
  updatePhrase: BankPhrase;
  /** Changes what is given of a pupil. A teacher or an admin cannot be renamed here. */
  updatePupil: Class;
  /**
   * Edits a question. Optional fields that are left out keep their values. Open scrolls do not change. Given the `version`
   * that was read, it refuses with `QUESTION_CHANGED` to overwrite a later change.
   */
  updateQuestion: BankQuestion;
  /** Changes what is given and keeps the rest. Closing guest play signs every guest out. */
  updateSchoolPolicy: SchoolPolicy;
  /** Renames a subject, keeps it for assignments, or changes its language and that of its questions. */
  updateSubject: BankSubject;
  /** Stores a PNG, JPEG, WebP, GIF or SVG of up to 10 MB, for a question's or a phrase's `imageId`. */
  uploadImage: StoredImage;
  /** Stores an MP3, M4A, Ogg or WAV of up to 10 MB, for a question's `soundId`. */
  uploadSound: StoredSound;
  /** Takes the caller's request back. */
  withdrawDeletion: MyDeletion;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAcceptInvitationArgs = {
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
  token: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAddClassTeacherArgs = {
  classId: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAddPupilsArgs = {
  classId: Scalars['ID']['input'];
  locale: Locale;
  names: Array<Scalars['String']['input']>;
  records?: InputMaybe<Array<PupilRecord>>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAdmitPupilsArgs = {
  classId: Scalars['ID']['input'];
  pupilIds: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAdvanceRoomArgs = {
  lastCall?: InputMaybe<Scalars['Boolean']['input']>;
  roomId: Scalars['ID']['input'];
  step: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationAnswerRaidArgs = {
  answer: Answer;
  power?: InputMaybe<RaidPower>;
  roomId: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationArchiveClassArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationBlockWordArgs = {
  word: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChangeClassCodeArgs = {
  id: Scalars['ID']['input'];
  oldCode: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChangePasswordArgs = {
  oldPassword: Scalars['String']['input'];
  password: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChangePlayerRoleArgs = {
  id: Scalars['ID']['input'];
  role: Role;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChangeQuestionsArgs = {
  change: QuestionChange;
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChangeRoomArgs = {
  changes: RoomChanges;
  roomId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChantAtShrineArgs = {
  battleId: Scalars['ID']['input'];
  locale: Locale;
  monsterNumber: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationChooseAvatarArgs = {
  avatar: Avatar;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCopyPhrasesArgs = {
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCopyQuestionsArgs = {
  ids: Array<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCopySubjectArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCorrectKeyArgs = {
  assignmentId: Scalars['ID']['input'];
  key: KeyInput;
  questionId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCorrectPupilRecordArgs = {
  givenName: Scalars['String']['input'];
  playerId: Scalars['ID']['input'];
  schoolId: Scalars['String']['input'];
  surnames: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateApiTokenArgs = {
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateAssignmentArgs = {
  classId: Scalars['ID']['input'];
  input: AssignmentInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateAssignmentsArgs = {
  classIds: Array<Scalars['ID']['input']>;
  input: AssignmentInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateClassArgs = {
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateItemArgs = {
  input: ItemInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateMonsterArgs = {
  input: MonsterInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreatePhraseArgs = {
  input: PhraseInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateQuestionArgs = {
  input: QuestionInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationCreateSubjectArgs = {
  inFreePlay?: InputMaybe<Scalars['Boolean']['input']>;
  language: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeclineDeletionArgs = {
  playerId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeclineScoreArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteAssignmentArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteClassArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteItemArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteMonsterArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteMyDataArgs = {
  password?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeletePhrasesArgs = {
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeletePlayerArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteQuestionsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteRoomArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationDeleteSubjectArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationEndRoomArgs = {
  roomId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationEnrolPupilsArgs = {
  classId: Scalars['ID']['input'];
  playerIds: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationEraseLeaversArgs = {
  year: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationExtendAssignmentArgs = {
  dueAt?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['ID']['input'];
  pupilId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationFinishHeatArgs = {
  fromMs?: Scalars['Int']['input'];
  heat: Scalars['Int']['input'];
  keystrokes: Array<Keystroke>;
  roomId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationFinishTypingArgs = {
  keystrokes: Array<Keystroke>;
  runId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationGrantDeletionArgs = {
  playerId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationGuessMastermindArgs = {
  gameId: Scalars['ID']['input'];
  guess: Array<Color>;
  row: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationHandOverClassArgs = {
  id: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationHostAgainArgs = {
  roomId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationHostRaceArgs = {
  input: RaceInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationHostRaidArgs = {
  input: RaidInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationImportFileArgs = {
  input: ImportInput;
  ticket?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationImportRosterArgs = {
  choices?: Array<RosterChoice>;
  isFile?: Scalars['Boolean']['input'];
  list: Scalars['String']['input'];
  locale?: Locale;
  skipBadRows?: Scalars['Boolean']['input'];
  ticket?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationInviteTeacherArgs = {
  invitee: Scalars['String']['input'];
  openedAt?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationJoinClassArgs = {
  code: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationJoinRoomArgs = {
  code: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationLeaveOutQuestionArgs = {
  assignmentId: Scalars['ID']['input'];
  isLeftOut?: Scalars['Boolean']['input'];
  questionId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationLoginArgs = {
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationLogoutArgs = {
  everywhere?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationMarkHintsSeenArgs = {
  hints: Array<BattleHint>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationMarkProfileSeenArgs = {
  badges: Array<BadgeId>;
  level: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationMergePlayersArgs = {
  keptId: Scalars['ID']['input'];
  mergedId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationOfferTimeZoneArgs = {
  timeZone: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationOpenChestArgs = {
  battleId: Scalars['ID']['input'];
  monsterNumber: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationPauseClassArgs = {
  classId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationPlayAsGuestArgs = {
  avatar?: InputMaybe<Avatar>;
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationPlayBattleArgs = {
  action: BattleAction;
  battleId: Scalars['ID']['input'];
  clientId?: InputMaybe<Scalars['ID']['input']>;
  turn: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRecordScoreArgs = {
  game: Game;
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRegisterArgs = {
  avatar: Avatar;
  keepScores?: InputMaybe<Scalars['Boolean']['input']>;
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRegisterAsTeacherArgs = {
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
  token: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRegisterInClassArgs = {
  code: Scalars['String']['input'];
  keepScores?: InputMaybe<Scalars['Boolean']['input']>;
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRemoveClassTeacherArgs = {
  classId: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRemoveFromRoomArgs = {
  number: Scalars['Int']['input'];
  roomId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRemovePupilArgs = {
  classId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRemoveRankingEntryArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRenameClassArgs = {
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRenamePlayerArgs = {
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationReportRaceArgs = {
  heat: Scalars['Int']['input'];
  roomId: Scalars['ID']['input'];
  strides: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRequestDeletionArgs = {
  password: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationResetPlayerPasswordArgs = {
  id: Scalars['ID']['input'];
  password: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationResetPupilPasswordsArgs = {
  classId: Scalars['ID']['input'];
  locale: Locale;
  playerIds: Array<Scalars['ID']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRestoreClassArgs = {
  id: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationResumeClassArgs = {
  classId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRevokeApiTokenArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationRevokeInvitationArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationSaveBattleArgs = {
  battleId: Scalars['ID']['input'];
  clientId?: InputMaybe<Scalars['ID']['input']>;
  draft?: InputMaybe<Answer>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationSetClassOpenArgs = {
  id: Scalars['ID']['input'];
  isOpen: Scalars['Boolean']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationSetUpAdminArgs = {
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember?: InputMaybe<Scalars['Boolean']['input']>;
  token: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationShareSubjectArgs = {
  id: Scalars['ID']['input'];
  shares: Array<SubjectShareInput>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationShowClassRankingArgs = {
  classId: Scalars['ID']['input'];
  isShown: Scalars['Boolean']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationSkipRaidQuestionArgs = {
  roomId: Scalars['ID']['input'];
  step: Scalars['Int']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartAssignedMastermindArgs = {
  assignmentId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartAssignedTypingArgs = {
  assignmentId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartBattleArgs = {
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  clientId?: InputMaybe<Scalars['ID']['input']>;
  importId?: InputMaybe<Scalars['ID']['input']>;
  kind?: BattleKind;
  level?: InputMaybe<Level>;
  locale: Locale;
  replaces?: InputMaybe<Scalars['ID']['input']>;
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartKeyPracticeArgs = {
  level: Level;
  locale: Locale;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartMastermindArgs = {
  colors: Array<Color>;
  level?: InputMaybe<Level>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartNewYearArgs = {
  leaverIds: Array<Scalars['ID']['input']>;
  moves: Array<ClassMoveInput>;
  year: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartRematchArgs = {
  battleId: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationStartTypingArgs = {
  level: Level;
  locale: Locale;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUnblockWordArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUndoImportArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateAssignmentArgs = {
  id: Scalars['ID']['input'];
  input: AssignmentInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateBattleSettingsArgs = {
  input: BattleSettingsInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateItemArgs = {
  id: Scalars['ID']['input'];
  input: ItemInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateMonsterArgs = {
  id: Scalars['ID']['input'];
  input: MonsterInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdatePhraseArgs = {
  id: Scalars['ID']['input'];
  input: PhraseInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdatePupilArgs = {
  classId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  playerId: Scalars['ID']['input'];
  readsTranscripts?: InputMaybe<Scalars['Boolean']['input']>;
  speedBonus?: InputMaybe<Scalars['Boolean']['input']>;
  timeAllowance?: InputMaybe<TimeAllowance>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateQuestionArgs = {
  id: Scalars['ID']['input'];
  input: QuestionInput;
  version?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateSchoolPolicyArgs = {
  input: SchoolPolicyInput;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUpdateSubjectArgs = {
  id: Scalars['ID']['input'];
  inFreePlay?: InputMaybe<Scalars['Boolean']['input']>;
  language?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUploadImageArgs = {
  base64: Scalars['String']['input'];
};


/** Everything that can be done. A failed call changes nothing, and one with an Idempotency-Key header is safe to repeat. */
export type MutationUploadSoundArgs = {
  base64: Scalars['String']['input'];
};

/** Where the deletion of the caller's data stands. */
export type MyDeletion = {
  __typename?: 'MyDeletion';
  /** When they asked. Null if they have not. */
  askedAt: Maybe<Scalars['DateTime']['output']>;
  /** The admin's reason. Null unless the request was declined. */
  declinedBecause: Maybe<Scalars['String']['output']>;
  /** True once they have begun marked work. */
  needsAdmin: Scalars['Boolean']['output'];
};

/** A first try, as it now stands. */
export type MyFirstTry = {
  __typename?: 'MyFirstTry';
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** Names its cell. */
  questionId: Scalars['ID']['output'];
  /** Its key is held back while a quiz says so. */
  solution: Solution;
};

/** Marked work of which the caller has answered something. */
export type MyMark = {
  __typename?: 'MyMark';
  /** Names it in `myResult`. */
  assignmentId: Scalars['ID']['output'];
  /** The name of the class that was set it. */
  className: Scalars['String']['output'];
  /** The pupil's own, if it was extended. */
  dueAt: Scalars['DateTime']['output'];
  /** False while it has questions left. */
  isFinished: Scalars['Boolean']['output'];
  /** Whether any of the work was done after that. */
  isLate: Scalars['Boolean']['output'];
  /** Out of 10, as the teacher sees it. */
  mark: Scalars['Float']['output'];
  /** When it ends, and what it is marked by. */
  mode: AssignmentMode;
  /** What the teacher called it. */
  title: Scalars['String']['output'];
};

/** Marked work, as the pupil who did it sees it. */
export type MyResult = {
  __typename?: 'MyResult';
  /**
   * The first try of each question that they have answered. One that is open in a battle, or untried in their other
   * marked work, is left out, and so is what its cell says was given.
   */
  firstTries: Array<MyFirstTry>;
  /** When it ends, and what it is marked by. */
  mode: AssignmentMode;
  /** As the teacher sees it. */
  result: PupilResult;
  /** What the teacher called it. */
  title: Scalars['String']['output'];
};

/** An assignment, by name. */
export type NamedWork = {
  __typename?: 'NamedWork';
  /** The class that was set it. */
  className: Scalars['String']['output'];
  /** The assignment's id. */
  id: Scalars['ID']['output'];
  /** What pupils see it as. */
  title: Scalars['String']['output'];
};

/** A token that has just been made. */
export type NewApiToken = {
  __typename?: 'NewApiToken';
  /** Shown only now: the server keeps just its hash. */
  secret: Scalars['String']['output'];
  /** The token, as `apiTokens` lists it. */
  token: ApiToken;
};

/** An invitation that has just been made. */
export type NewInvitation = {
  __typename?: 'NewInvitation';
  /** When it runs out. */
  expiresAt: Scalars['DateTime']['output'];
  /** Names it in `revokeInvitation`. */
  id: Scalars['ID']['output'];
  /** Shown only now: the server keeps just its hash. */
  token: Scalars['String']['output'];
  /** The link, which is `/admin/invitation#TOKEN`. Null if the server knows of no HTTPS address that others can reach. */
  url: Maybe<Scalars['String']['output']>;
};

/** The preview of a new year. */
export type NewYear = {
  __typename?: 'NewYear';
  /** Every class that is not archived: the groups first, by name. */
  classes: Array<ClassMove>;
  /** By class and name. */
  leavers: Array<Leaver>;
  /** A name for the year that ends, such as 2026–27. */
  year: Scalars['String']['output'];
};

/** What a pupil's game must hear of their classes without asking. */
export type News = {
  __typename?: 'News';
  /** The open rooms of those classes that the caller may enter, the newest first. */
  invitations: Array<RoomInvitation>;
  /** Until none of the caller's classes is paused. The end of a pause sends nothing more. */
  pauseLeftMs: Scalars['Int']['output'];
  /** Changes when `myLessons` is worth reading again, unless by the caller's own play. Empty for one who is in no class. */
  workStamp: Scalars['String']['output'];
};

/** What is left to do with a game. */
export type NextStep =
  /** It is under way. */
  | 'PLAY'
  /** It is over, and its score can be recorded. */
  | 'RECORD'
  /** The last battle that has misses, or a score that was declined. */
  | 'REVIEW';

/** The monster being fought. */
export type Opponent = {
  __typename?: 'Opponent';
  /** True while `damage` is that of a charged blow. */
  charged: Scalars['Boolean']['output'];
  /** Exactly the health that its blow takes, on the open question or the next. */
  damage: Scalars['Int']['output'];
  /** The health that it has left. */
  health: Scalars['Int']['output'];
  /** The monster that it is a copy of. */
  id: Scalars['ID']['output'];
  /** Names its drawing. */
  look: Scalars['String']['output'];
  /** The health that it started with. */
  maxHealth: Scalars['Int']['output'];
  /** In the locale that the battle started with. */
  name: Scalars['String']['output'];
  /** Its name in every language. */
  names: LocalizedText;
  /** Its place in the run, from 1. It goes on rising from lap to lap. */
  number: Scalars['Int']['output'];
  /** Null unless it is a boss. */
  trick: Maybe<Trick>;
  /** The element that deals it `Spell.bonusDamage`, on the open question or the next. */
  weakness: Element;
  /** Where it stands. */
  zone: Zone;
};

/** Neither the id nor the order tells which option is right. */
export type Option = {
  __typename?: 'Option';
  /** The text, in the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** Names the option in an `Answer`. */
  id: Scalars['ID']['output'];
  /** Where its picture is served, if it has one. The text then describes it. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** True once mana has struck it out. */
  removed: Scalars['Boolean']['output'];
  /** What it says. */
  text: Scalars['String']['output'];
};

/** Whether a game is over, and how. */
export type Outcome =
  | 'LOST'
  | 'PLAYING'
  | 'WON';

/** Two items that go together. */
export type Pair = {
  __typename?: 'Pair';
  /** Unique in its question. */
  left: Scalars['String']['output'];
  /** Several pairs may have the same. */
  right: Scalars['String']['output'];
};

/** As `Pair`. */
export type PairInput = {
  /** Unique in its question. */
  left: Scalars['String']['input'];
  /** Several pairs may have the same. */
  right: Scalars['String']['input'];
};

/** A text that questions of one subject share. */
export type Passage = {
  __typename?: 'Passage';
  /** How many of the subject's questions have it. */
  questionCount: Scalars['Int']['output'];
  /** As `BankQuestion.passage`. */
  text: Scalars['String']['output'];
};

/** Marked work that is not yet due. */
export type PendingWork = {
  __typename?: 'PendingWork';
  /** The name of its class. */
  className: Scalars['String']['output'];
  /** What the teacher called it. */
  title: Scalars['String']['output'];
};

/** Days follow the school's time zone, and weeks start on Monday. */
export type Period =
  | 'ALL_TIME'
  | 'THIS_WEEK'
  | 'TODAY';

/** A player's highest score on one board. */
export type PersonalBest = {
  __typename?: 'PersonalBest';
  /** True for the endless climb. */
  endless: Scalars['Boolean']['output'];
  /** The game. */
  game: Game;
  /** The level that it was played on. */
  level: Level;
  /** The score. */
  points: Scalars['Int']['output'];
};

/** A text to type. */
export type Phrase = {
  __typename?: 'Phrase';
  /** The phrase in the bank. */
  id: Scalars['ID']['output'];
  /** What the image shows, for those who cannot see it. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Where its image is served, or null when it has none. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** In NFC, with `…` and `ŀ` spelled out, so that each character takes one keystroke. */
  text: Scalars['String']['output'];
};

/** A phrase must meet everything that is given. */
export type PhraseFilter = {
  /** A BCP 47 tag; `en` also finds `en-GB`. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** Its level. */
  level?: InputMaybe<Level>;
  /** Only the shared bank, or only private content. */
  scope?: InputMaybe<BankScope>;
  /** Part of its text, whatever the case and accents. */
  search?: InputMaybe<Scalars['String']['input']>;
};

/** A phrase to save. */
export type PhraseInput = {
  /** What the picture shows. Needed with a picture, unless it was imported with none. */
  imageAlt?: InputMaybe<Scalars['String']['input']>;
  /** From `uploadImage`. */
  imageId?: InputMaybe<Scalars['ID']['input']>;
  /** A BCP 47 tag. Players meet the phrases in the language of their interface. */
  language: Scalars['String']['input'];
  /** How hard it is. */
  level: Level;
  /** One line of up to 500 characters, which a school keyboard for its language can type. */
  text: Scalars['String']['input'];
};

/** An account or a guest. */
export type Player = {
  __typename?: 'Player';
  /** Null for a guest. */
  avatar: Maybe<Avatar>;
  /** Stays the same when a guest registers. */
  id: Scalars['ID']['output'];
  /** True for a player with no password. */
  isGuest: Scalars['Boolean']['output'];
  /** The name that rankings show. */
  name: Scalars['String']['output'];
  /** Whether the player is a teacher or an admin. */
  role: Role;
};

/** A page of players. */
export type PlayerPage = {
  __typename?: 'PlayerPage';
  /** Those on this page. */
  players: Array<ListedPlayer>;
  /** How many match in all. */
  total: Scalars['Int']['output'];
};

/** The mage drank a potion. */
export type PotionDrunk = {
  __typename?: 'PotionDrunk';
  /** How much the bar rose. */
  amount: Scalars['Int']['output'];
  /** What it restored. */
  kind: ItemKind;
};

/** A player's achievements. */
export type Profile = {
  __typename?: 'Profile';
  /** Every badge, earned or not. */
  badges: Array<Badge>;
  /** The Tower's monsters, in the order that they are met. */
  bestiary: Array<BestiaryEntry>;
  /** The best score in each game and level that the player has finished. */
  bests: Array<PersonalBest>;
  /** Earned by right answers and feats, never by time. */
  experience: Scalars['Int']['output'];
  /** True until the player has been told of this level. The first is never new. */
  isNewLevel: Scalars['Boolean']['output'];
  /** The mage's level, from 1. */
  level: Scalars['Int']['output'];
  /** The experience at which this level began. */
  levelStart: Scalars['Int']['output'];
  /** The experience at which the next one begins. */
  nextLevelStart: Scalars['Int']['output'];
};

/** A member of a class, as its teacher sees them. */
export type Pupil = {
  __typename?: 'Pupil';
  /** Their mage. */
  avatar: Maybe<Avatar>;
  /** As the school's records have it. Null where no list has said. */
  givenName: Maybe<Scalars['String']['output']>;
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** False for one who joined by the code, until `admitPupils`. They cannot do marked work. */
  isAdmitted: Scalars['Boolean']['output'];
  /** True for a teacher or an admin, whose name and password cannot be changed through a class. */
  isStaff: Scalars['Boolean']['output'];
  /** When they joined. */
  joinedAt: Scalars['DateTime']['output'];
  /** The name that they sign in with. */
  name: Scalars['String']['output'];
  /** Whether they see a sound's transcript before they answer. */
  readsTranscripts: Scalars['Boolean']['output'];
  /** The school's own id for them. */
  schoolId: Maybe<Scalars['String']['output']>;
  /** Whether their speed bonus follows their own time. If not, they never count as slower than an ordinary pupil. */
  speedBonus: Scalars['Boolean']['output'];
  /** All of them. Null where no list has said. */
  surnames: Maybe<Scalars['String']['output']>;
  /** Their time for each question. */
  timeAllowance: TimeAllowance;
};

/** A flag, with the figures that raised it. */
export type PupilFlag = {
  __typename?: 'PupilFlag';
  /** Right answers for STUCK; otherwise the guesses, or the answers after a pause. */
  count: Scalars['Int']['output'];
  /** What was seen. */
  kind: PupilFlagKind;
  /** The answers looked at. */
  outOf: Scalars['Int']['output'];
  /** The subject's name, for STUCK. */
  subject: Maybe<Scalars['String']['output']>;
};

/** A cause to look into a pupil's work. */
export type PupilFlagKind =
  /** Many wrong answers come too fast for the question to have been read. */
  | 'GUESSING'
  /** Many answers come after a pause, or after leaving the game's tab. */
  | 'PAUSING'
  /** Few of their latest answers in a subject are right. */
  | 'STUCK';

/** A pupil's name as a list has it. */
export type PupilRecord = {
  /** The given name. */
  givenName: Scalars['String']['input'];
  /** Every surname. */
  surnames: Scalars['String']['input'];
};

/** One pupil over time. */
export type PupilReport = {
  __typename?: 'PupilReport';
  /** What to look into. */
  flags: Array<PupilFlag>;
  /** Their name. */
  name: Scalars['String']['output'];
  /** Those that they answered in the period, by name. */
  subjects: Array<SubjectTally>;
  /** From their first week of play in the period to this one, with none left out. */
  weeks: Array<PupilWeek>;
};

/** How one pupil has done. */
export type PupilResult = {
  __typename?: 'PupilResult';
  /** Their answers, right or not. */
  attempts: Scalars['Int']['output'];
  /** One for each question that counts for them. Empty until they begin. */
  cells: Array<ResultCell>;
  /** How far they are towards `goal`. */
  done: Scalars['Int']['output'];
  /** Their own, if it was extended. */
  dueAt: Scalars['DateTime']['output'];
  /** Null until they finish. */
  finishedAt: Maybe<Scalars['DateTime']['output']>;
  /** As the school's records have it. */
  givenName: Maybe<Scalars['String']['output']>;
  /** How much they are asked for. */
  goal: Scalars['Int']['output'];
  /** The player. */
  id: Scalars['ID']['output'];
  /** False for one who joined by the code and has not been let in. */
  isAdmitted: Scalars['Boolean']['output'];
  /** False for one who has left the class. */
  isInClass: Scalars['Boolean']['output'];
  /** Whether any of the work was done after their due date. */
  isLate: Scalars['Boolean']['output'];
  /** Out of 10, to two decimals: the share right at the first try. Null for practice, and for one who has answered nothing. */
  mark: Maybe<Scalars['Float']['output']>;
  /** Their account's name. */
  name: Scalars['String']['output'];
  /** The school's own id for them. */
  schoolId: Maybe<Scalars['String']['output']>;
  /** As the school's records have them. */
  surnames: Maybe<Scalars['String']['output']>;
};

/** One pupil's line of the heat map. */
export type PupilSummary = {
  __typename?: 'PupilSummary';
  /** One for each of the report's subjects, in their order. */
  bySubject: Array<Tally>;
  /** What to look into. */
  flags: Array<PupilFlag>;
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** Their name. */
  name: Scalars['String']['output'];
  /** Over every subject. */
  overall: Tally;
};

/** A pupil's week. */
export type PupilWeek = {
  __typename?: 'PupilWeek';
  /** Whether there are too few phrases to rely on. */
  isSmallTypingSample: Scalars['Boolean']['output'];
  /** Their median time. */
  medianMs: Maybe<Scalars['Float']['output']>;
  /** Its Monday, as YYYY-MM-DD. */
  monday: Scalars['String']['output'];
  /** The phrases typed. */
  phrases: Scalars['Int']['output'];
  /** The answers given. */
  tally: Tally;
  /** Their median speed. */
  wordsPerMinute: Maybe<Scalars['Float']['output']>;
};

/** Everything that can be read. */
export type Query = {
  __typename?: 'Query';
  /** The ids of the class's pupils whose names and passwords the caller may change. */
  accountsInCare: Array<Scalars['ID']['output']>;
  /** How much the game holds. */
  adminCounts: AdminCounts;
  /**
   * What a change to the bank would do to assignments. Content that the caller may not change is passed over, and so are
   * archived classes, whose work never changes.
   */
  affectedWork: Array<AffectedWork>;
  /** The API tokens of every admin, newest first. */
  apiTokens: ApiTokenPage;
  /** The caller's archived classes, the latest year first; for an admin, everyone's. */
  archivedClasses: Array<ArchivedClass>;
  /** Those of up to 500 questions that the caller can set, in the order given. */
  assignableQuestions: Array<BankQuestion>;
  /** Every pupil's result for one of the caller's assignments. Practice has progress, but no marks and no questions. */
  assignmentResults: AssignmentResults;
  /** What one of the caller's classes has been set, the latest due date first. */
  assignments: Array<Assignment>;
  /** Every subject that the caller may read, even one with nothing to play, by language and name. All of them unless `first` is given. */
  bankSubjects: BankSubjectPage;
  /** The caller's unfinished battle of a kind, or with `id` any battle of theirs. */
  battle: Maybe<Battle>;
  /** What the caller missed in a finished battle of theirs. */
  battleReview: BattleReview;
  /** The numbers that a new battle starts with. */
  battleSettings: BattleSettings;
  /** One assignment of a class, or else all its marked work, if anyone has begun it. The latest due date first. */
  begunWork: Array<BegunWork>;
  /** The words that no name may hold, in alphabetical order. All of them unless `first` is given. */
  blockedWords: BlockedWordPage;
  /** One of the caller's classes. Another teacher's is NOT_FOUND, except to an admin. */
  class: Class;
  /** The class that a code leads to. Wrong codes are throttled by address, here and when joining. */
  classInvitation: ClassInvitation;
  /** Where pupils join. `openedAt` is the address in the teacher's browser, which serves unless it is a loopback one. */
  classLink: ClassLink;
  /** Like `ranking`, among the pupils of one class: for its teacher, and for its pupils unless it is hidden. */
  classRanking: RankingPage;
  /** Who in one of the caller's classes needs help with what. */
  classReport: ClassReport;
  /** The caller's classes that are not archived, by name; for an admin, everyone's. */
  classes: Array<Class>;
  /** The teachers and admins by name, the caller too: those with whom a class or a subject can be shared. */
  colleagues: Array<Colleague>;
  /** The requests that wait for an answer, oldest first. */
  deletionRequests: Array<DeletionRequest>;
  /** The room left on the disk of the embedded database. Null on a Postgres server, whose disk the game cannot see. */
  diskSpace: Maybe<DiskSpace>;
  /**
   * What the classes that the caller teaches have been set, and who has not finished, the earliest due date first. Work
   * is left out a week after it was due. Of more than 20, it gives those due nearest to now.
   */
  dueAssignments: Array<DueAssignment>;
  /** The years that have been ended, the latest first. */
  endedYears: Array<EndedYear>;
  /** Whether the caller has won a main run, which opens the endless climb. */
  endlessUnlocked: Scalars['Boolean']['output'];
  /** The bank, or a part of it, as a file. `locale` is the language of its `losses`. */
  exportBank: ExportedFile;
  /** The `losses` of that file, without the file. */
  exportLosses: Array<ExportLoss>;
  /** A sheet of one assignment's results, or of all the marks of one of the caller's classes, in order of surname. */
  exportMarks: MarksFile;
  /** One table of a report, as a file. PUPIL needs `pupilId`, and QUESTIONS heeds `subjectId`. */
  exportReport: ReportFile;
  /** The same as a sheet, in order of surname. */
  exportRoom: ReportFile;
  /**
   * What the gap before a monster of the caller's battle holds. `monsterNumber` is that monster's
   * `Opponent.number`, and `locale` the language that a shrine would be chanted in.
   */
  gap: Gap;
  /** How far the `importFile` with this ticket has got; null unless this server process is running it for the caller. */
  importProgress: Maybe<ImportProgress>;
  /** A few examples to write over and import. */
  importTemplate: ExportedFile;
  /** The imports that can be undone, newest first: a teacher's own, or all of them for an admin. */
  imports: ImportHistory;
  /** The invitations of every admin, newest first. Each is listed until 30 days after it runs out. */
  invitations: Array<Invitation>;
  /** Whether an invitation can still be used. Like the two ways of using it, it needs HTTPS. */
  isInvited: Scalars['Boolean']['output'];
  /** The items that monsters can drop, by kind and strength. All of them unless `first` is given. */
  items: ItemPage;
  /** The latest `sequence`, or 0. Ask before an edit or an import, and `markChanges` then tells what it did. */
  lastMarkChange: Scalars['Int']['output'];
  /**
   * What the projector shows: every pupil's progress on one assignment. Without `assignmentId`, or if that one is
   * gone, it is the next to fall due of those that have opened, or else the last.
   */
  liveLesson: LiveLesson;
  /** The marks in the caller's classes that corrections have changed, to one question or to any, after the one with that `sequence`. */
  markChanges: Array<MarkChange>;
  /** The caller's latest game, if it is unfinished and not a daily one, a chest or an assignment's; or with `id`, any game of theirs. */
  mastermind: Maybe<MastermindGame>;
  /** How far the caller has come in each subject that they have played. */
  mastery: Array<SubjectMastery>;
  /** Ask before `login` on plain HTTP. For a teacher's or an admin's name it fails with HTTPS_NEEDED, as `login` would. */
  maySendPassword: Scalars['Boolean']['output'];
  /** The caller, or null when nobody is signed in. */
  me: Maybe<Player>;
  /** What merging two accounts would do. It changes nothing. */
  mergePreview: MergePreview;
  /** The monsters, in the order that a run meets them, up to 200 at a time. */
  monsters: MonsterPage;
  /** The classes that the caller has joined, oldest first. */
  myClasses: Array<JoinedClass>;
  /** Everything stored about the caller, as a JSON document. It holds no password, login or unplayed answer. */
  myData: Scalars['String']['output'];
  /** Whether the caller can delete their own data, and what has become of their request. */
  myDeletion: MyDeletion;
  /** The caller's classes, each with what it has been set and how far the caller has got. */
  myLessons: Array<Lesson>;
  /** Every mark that the caller has, in any class or year, the latest due date first. */
  myMarks: Array<MyMark>;
  /** The caller's own result for marked work that they have begun. */
  myResult: MyResult;
  /** The newest open room in which the caller has a seat, if there is one. */
  myRoom: Maybe<RoomDoor>;
  /** One of the caller's assignments, however long ago it was done. WORK_NOT_OPEN until it opens. */
  myTask: Task;
  /** What a new year would do. A class that `moves` leaves out gets the proposed fate. */
  newYear: NewYear;
  /** What `Subscription.news` would give, for a game that cannot keep a stream. */
  news: News;
  /** A subject's passages, newest first, up to 200 at a time. The one given as `including` goes before the rest. */
  passages: Array<Passage>;
  /** Phrases to type, newest first, up to 200 at a time. */
  phrases: BankPhrasePage;
  /** Accounts and guests by name, up to 200 at a time. `search` is part of a name, whatever its case and accents. */
  players: PlayerPage;
  /** What importing a file would do. It saves nothing. */
  previewImport: ImportPreview;
  /** What `importRoster` would do with each row if nothing were confirmed. It saves nothing. */
  previewRoster: RosterPreview;
  /** What the caller has achieved, in every game they have played, recorded in a ranking or not. */
  profile: Profile;
  /** Reads a pasted list, and gives each pupil in it a name that is free. It saves nothing. */
  pupilList: Array<ListedPupil>;
  /** One pupil of the class, week by week. */
  pupilReport: PupilReport;
  /** How the class did on each question that a pupil first met in the period: suspect keys, then the hardest first. */
  questionReport: QuestionReport;
  /**
   * How up to 200 questions have gone for the caller's pupils, or for those of every class if the caller is an admin. One
   * that none of them has answered is left out.
   */
  questionTallies: Array<QuestionTally>;
  /** Questions with their right answers, newest first, up to 200 at a time. */
  questions: BankQuestionPage;
  /** How many different phrases a race of the caller's could be drawn from. */
  racePhraseCount: Scalars['Int']['output'];
  /** Where the racers are, as far as the caller may see. It is worked out four times a second at most. */
  raceTrack: RaceTrack;
  /** The monsters that a raid can be against. */
  raidBosses: Array<RaidBossChoice>;
  /** What a raid would be drawn from, given these fields of `RaidInput`. */
  raidChoice: RaidChoice;
  /**
   * A page of one board: each player's best in the period, 1 to 100 at a time. With `around`, the page that holds
   * that score, which is listed even if it is not its player's best. Without `level`, the board is that score's,
   * or else all levels together. `endless` picks the boards of Battle's endless climb; without it, the board is
   * that of `around`, or else the ordinary one.
   */
  ranking: RankingPage;
  /** Every recorded score, not only bests, highest first and up to 200 at a time. `search` is part of a player's name. */
  rankingEntries: RankingEntryPage;
  /** A room that the caller hosts or has joined. Asking also counts as being there, for a game that cannot keep a stream. */
  room: Room;
  /** The room that a code opens, or null if it is a class's. Guesses are slowed. */
  roomAtCode: Maybe<RoomDoor>;
  /** Where pupils join a room that the caller hosts, as `classLink` gives for a class. */
  roomLink: ClassLink;
  /** How everyone did in one of `rooms`, so far. */
  roomResults: RoomResults;
  /** The rooms that the caller has hosted, and those of their classes. For an admin, all. Open ones first, then the latest. */
  rooms: RoomPage;
  /** How many passwords the caller's `importRoster` of that ticket has made. Null unless it is under way on this server. */
  rosterProgress: Maybe<ImportProgress>;
  /** This year's groups by name, with the names of their pupils and nothing more. */
  schoolGroups: Array<SchoolGroup>;
  /** What the school allows, and its time zone. */
  schoolPolicy: SchoolPolicy;
  /** Whether one of the caller's battles, typing runs or boards is in the ranking. */
  scoreStatus: ScoreStatus;
  /** The subjects that the caller can play, by language and name: the shared ones, their teachers' and their own. */
  subjects: Array<Subject>;
  /** The teachers and admins by name: those who can be handed a class. */
  teachers: Array<Player>;
  /** For how many milliseconds the caller's classes have been paused since a run of theirs began. */
  typingPausedMs: Scalars['Int']['output'];
  /** The result of a finished run of the caller's. */
  typingResult: TypingResult;
  /**
   * What the caller can go back to, the last played first: their unfinished battles and boards, the best score of
   * each ranking that is neither recorded nor declined, and their last battle that has something to look back on.
   */
  unfinished: Array<Unfinished>;
  /** The caller's latest battle of a kind, if it is over and its score can still be recorded. */
  unrecordedBattle: Maybe<Battle>;
  /** The first battle's hints that the caller has still to see. */
  unseenHints: Array<BattleHint>;
  /** Up to five keys that the caller missed most in their last 20 runs, worst first. */
  weakKeys: Array<Scalars['String']['output']>;
};


/** Everything that can be read. */
export type QueryAccountsInCareArgs = {
  classId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryAffectedWorkArgs = {
  change: BankChange;
  importId?: InputMaybe<Scalars['ID']['input']>;
  passage?: InputMaybe<Scalars['String']['input']>;
  phraseIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  questionIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  toSubjectId?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryApiTokensArgs = {
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryAssignableQuestionsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryAssignmentResultsArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryAssignmentsArgs = {
  classId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryBankSubjectsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryBattleArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  kind?: BattleKind;
};


/** Everything that can be read. */
export type QueryBattleReviewArgs = {
  battleId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryBegunWorkArgs = {
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  classId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryBlockedWordsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryClassArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryClassInvitationArgs = {
  code: Scalars['String']['input'];
};


/** Everything that can be read. */
export type QueryClassLinkArgs = {
  id: Scalars['ID']['input'];
  openedAt?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be read. */
export type QueryClassRankingArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
  classId: Scalars['ID']['input'];
  endless?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  game: Game;
  level?: InputMaybe<Level>;
  period?: InputMaybe<Period>;
};


/** Everything that can be read. */
export type QueryClassReportArgs = {
  classId: Scalars['ID']['input'];
  period?: ReportPeriod;
};


/** Everything that can be read. */
export type QueryExportBankArgs = {
  filter?: InputMaybe<ExportFilter>;
  format: ExportFormat;
  locale?: Locale;
};


/** Everything that can be read. */
export type QueryExportLossesArgs = {
  filter?: InputMaybe<ExportFilter>;
  format: ExportFormat;
  locale?: Locale;
};


/** Everything that can be read. */
export type QueryExportMarksArgs = {
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  classId: Scalars['ID']['input'];
  decimalComma?: InputMaybe<Scalars['Boolean']['input']>;
  format: MarksFormat;
  locale: Locale;
};


/** Everything that can be read. */
export type QueryExportReportArgs = {
  classId: Scalars['ID']['input'];
  decimalComma?: InputMaybe<Scalars['Boolean']['input']>;
  format: ReportFormat;
  locale: Locale;
  period?: ReportPeriod;
  pupilId?: InputMaybe<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  table: ReportTable;
};


/** Everything that can be read. */
export type QueryExportRoomArgs = {
  decimalComma?: InputMaybe<Scalars['Boolean']['input']>;
  format: ReportFormat;
  id: Scalars['ID']['input'];
  locale: Locale;
};


/** Everything that can be read. */
export type QueryGapArgs = {
  battleId: Scalars['ID']['input'];
  locale: Locale;
  monsterNumber: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryImportProgressArgs = {
  ticket: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryImportTemplateArgs = {
  format: ExportFormat;
  locale?: Locale;
};


/** Everything that can be read. */
export type QueryImportsArgs = {
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryIsInvitedArgs = {
  token: Scalars['String']['input'];
};


/** Everything that can be read. */
export type QueryItemsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryLiveLessonArgs = {
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  classId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryMarkChangesArgs = {
  after?: Scalars['Int']['input'];
  questionId?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryMastermindArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryMaySendPasswordArgs = {
  name: Scalars['String']['input'];
};


/** Everything that can be read. */
export type QueryMergePreviewArgs = {
  keptId: Scalars['ID']['input'];
  mergedId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryMonstersArgs = {
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryMyResultArgs = {
  assignmentId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryMyTaskArgs = {
  assignmentId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryNewYearArgs = {
  moves?: Array<ClassMoveInput>;
};


/** Everything that can be read. */
export type QueryPassagesArgs = {
  first?: Scalars['Int']['input'];
  including?: InputMaybe<Scalars['String']['input']>;
  offset?: Scalars['Int']['input'];
  subjectId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryPhrasesArgs = {
  filter?: InputMaybe<PhraseFilter>;
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryPlayersArgs = {
  first?: Scalars['Int']['input'];
  isGuest?: InputMaybe<Scalars['Boolean']['input']>;
  offset?: Scalars['Int']['input'];
  role?: InputMaybe<Role>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be read. */
export type QueryPreviewImportArgs = {
  input: ImportInput;
};


/** Everything that can be read. */
export type QueryPreviewRosterArgs = {
  isFile?: Scalars['Boolean']['input'];
  list: Scalars['String']['input'];
  locale?: Locale;
};


/** Everything that can be read. */
export type QueryPupilListArgs = {
  classId: Scalars['ID']['input'];
  list: Scalars['String']['input'];
};


/** Everything that can be read. */
export type QueryPupilReportArgs = {
  classId: Scalars['ID']['input'];
  period?: ReportPeriod;
  pupilId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryQuestionReportArgs = {
  classId: Scalars['ID']['input'];
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
  period?: ReportPeriod;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryQuestionTalliesArgs = {
  ids: Array<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryQuestionsArgs = {
  filter?: InputMaybe<QuestionFilter>;
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
};


/** Everything that can be read. */
export type QueryRacePhraseCountArgs = {
  level: Level;
  locale: Locale;
  onlyOwn?: Scalars['Boolean']['input'];
};


/** Everything that can be read. */
export type QueryRaceTrackArgs = {
  roomId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryRaidChoiceArgs = {
  importId?: InputMaybe<Scalars['ID']['input']>;
  questionIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  subjectIds: Array<Scalars['ID']['input']>;
};


/** Everything that can be read. */
export type QueryRankingArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
  endless?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  game: Game;
  level?: InputMaybe<Level>;
  period?: InputMaybe<Period>;
};


/** Everything that can be read. */
export type QueryRankingEntriesArgs = {
  first?: Scalars['Int']['input'];
  game?: InputMaybe<Game>;
  level?: InputMaybe<Level>;
  offset?: Scalars['Int']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Everything that can be read. */
export type QueryRoomArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryRoomAtCodeArgs = {
  code: Scalars['String']['input'];
};


/** Everything that can be read. */
export type QueryRoomLinkArgs = {
  openedAt?: InputMaybe<Scalars['String']['input']>;
  roomId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryRoomResultsArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryRoomsArgs = {
  first?: Scalars['Int']['input'];
  offset?: Scalars['Int']['input'];
  onlyHosting?: Scalars['Boolean']['input'];
};


/** Everything that can be read. */
export type QueryRosterProgressArgs = {
  ticket: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryScoreStatusArgs = {
  id: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryTypingPausedMsArgs = {
  runId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryTypingResultArgs = {
  runId: Scalars['ID']['input'];
};


/** Everything that can be read. */
export type QueryUnrecordedBattleArgs = {
  kind?: BattleKind;
};

/** What a question's kind adds to its text. Fields that the kind does not use are empty or false. */
export type QuestionBody = {
  __typename?: 'QuestionBody';
  /** For a text, whether accents may be left out. */
  accentsOptional: Scalars['Boolean']['output'];
  /** For a single choice, whether it may have several right options. */
  anyOneRight: Scalars['Boolean']['output'];
  /** For a text, whether letter case counts. */
  caseCounts: Scalars['Boolean']['output'];
  /** For GAPS, up to 20. The text has `[[1]]` where the first goes, and so on. */
  gaps: Array<QuestionGap>;
  /** For a text, whether `*` in an answer stands for anything, `\*` for an asterisk, and ` ≠ ` adds an exception. */
  hasWildcards: Scalars['Boolean']['output'];
  /** For a text, whether its spaces, punctuation and symbols must be those of an answer. */
  isExact: Scalars['Boolean']['output'];
  /** For a choice, whether its options are shown in the author's order. */
  keepsOrder: Scalars['Boolean']['output'];
  /** For a number, whether only a fraction in its lowest terms is right. */
  mustBeSimplified: Scalars['Boolean']['output'];
  /** Empty, or for each option its picture from `uploadImage` or null. The option's text then describes the picture. */
  optionImageIds: Array<Maybe<Scalars['ID']['output']>>;
  /** Where the pictures of `optionImageIds` are served. */
  optionImageUrls: Array<Maybe<Scalars['String']['output']>>;
  /** A choice's options, in the author's order. */
  options: Array<Scalars['String']['output']>;
  /** For MATCH, 2 to 12 pairs. */
  pairs: Array<Pair>;
  /** The right options, or the accepted answers. In a number, a lone point or comma is decimal. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** Whether those descriptions are shown under the pictures. */
  showsCaptions: Scalars['Boolean']['output'];
  /**
   * Right-hand items, or words of the bank, that are right nowhere. A text with spares is asked as a choice among its
   * answer and the first three, until the player has had it right.
   */
  spares: Array<Scalars['String']['output']>;
  /** For a number, the margin around each right answer. */
  tolerances: Array<Scalars['Float']['output']>;
  /** For a text that is a pair of a word list, its two languages. */
  translation: Maybe<Translation>;
  /** For a number, what stands beside the field. */
  unit: Maybe<Scalars['String']['output']>;
};

/** What to change in several questions. Whatever is left out stays. */
export type QuestionChange = {
  /** Their new damage. Null lets the level set it. */
  damage?: InputMaybe<Scalars['Int']['input']>;
  /** Their new level. */
  level?: InputMaybe<Level>;
  /** The subject to move them to. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
};

/** A question must meet everything that is given. */
export type QuestionFilter = {
  /** True keeps those with a stored number, such as `12,000` in English, that looks like thousands but is a decimal. */
  hasDoubtfulNumber?: InputMaybe<Scalars['Boolean']['input']>;
  /** One question. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Whether it is a draft. */
  isDraft?: InputMaybe<Scalars['Boolean']['input']>;
  /** True keeps those whose `QuestionTally` says so. */
  isOftenMissed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Its kind. */
  kind?: InputMaybe<QuestionKind>;
  /** A BCP 47 tag; `en` also finds `en-GB`. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** Its level. */
  level?: InputMaybe<Level>;
  /** Only the shared bank, or only private content. */
  scope?: InputMaybe<BankScope>;
  /** Part of its passage, text, options or answers, whatever the case and accents. */
  search?: InputMaybe<Scalars['String']['input']>;
  /** Its subject. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
};

/** One gap, which is marked as a text, a number or a single choice is. */
export type QuestionGap = {
  __typename?: 'QuestionGap';
  /** As in `QuestionBody`. */
  accentsOptional: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  anyOneRight: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  caseCounts: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  hasWildcards: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  isExact: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  keepsOrder: Maybe<Scalars['Boolean']['output']>;
  /** How it is filled. */
  kind: Entry;
  /** As in `QuestionBody`. */
  mustBeSimplified: Maybe<Scalars['Boolean']['output']>;
  /** As in `QuestionBody`. */
  options: Maybe<Array<Scalars['String']['output']>>;
  /** The accepted answers, the right option, or the one word of the bank. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** As in `QuestionBody`. */
  tolerances: Maybe<Array<Scalars['Float']['output']>>;
  /** As in `QuestionBody`. */
  unit: Maybe<Scalars['String']['output']>;
};

/** As `QuestionGap`. */
export type QuestionGapInput = {
  /** As in `QuestionBody`. */
  accentsOptional?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  anyOneRight?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  caseCounts?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  hasWildcards?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  isExact?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  keepsOrder?: InputMaybe<Scalars['Boolean']['input']>;
  /** How it is filled. */
  kind: Entry;
  /** As in `QuestionBody`. */
  mustBeSimplified?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  options?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The accepted answers, the right option, or the one word of the bank. */
  rightAnswers: Array<Scalars['String']['input']>;
  /** As in `QuestionBody`. */
  tolerances?: InputMaybe<Array<Scalars['Float']['input']>>;
  /** As in `QuestionBody`. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** A question to save. */
export type QuestionInput = {
  /** As in `QuestionBody`. */
  accentsOptional?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  anyOneRight?: InputMaybe<Scalars['Boolean']['input']>;
  /** Lets it be saved with no right answer, as a draft. Giving one ends that. */
  awaitsKey?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  caseCounts?: InputMaybe<Scalars['Boolean']['input']>;
  /** The damage of its spell. Null lets the level set it. */
  damage?: InputMaybe<Scalars['Int']['input']>;
  /** Shown after the answer. */
  explanation?: InputMaybe<Scalars['String']['input']>;
  /** Whether its texts may hold the tags em, strong, sub, sup, code and br, and write &, < and > as entities. */
  formatted?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  gaps?: InputMaybe<Array<QuestionGapInput>>;
  /** As in `QuestionBody`. */
  hasWildcards?: InputMaybe<Scalars['Boolean']['input']>;
  /** What the picture shows. Needed with a picture, unless it was imported with none. */
  imageAlt?: InputMaybe<Scalars['String']['input']>;
  /** From `uploadImage`. Giving one ends a draft. */
  imageId?: InputMaybe<Scalars['ID']['input']>;
  /** As in `QuestionBody`. */
  isExact?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  keepsOrder?: InputMaybe<Scalars['Boolean']['input']>;
  /** How it is answered. */
  kind: QuestionKind;
  /** How hard it is. */
  level: Level;
  /** The name of an image that it needs and lacks. Null puts a draft in play without one. */
  missingImage?: InputMaybe<Scalars['String']['input']>;
  /** The same for a sound, a video, a frame or an equation. Left out, a new `soundId` clears it. */
  missingMedia?: InputMaybe<Scalars['String']['input']>;
  /** As in `QuestionBody`. */
  mustBeSimplified?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `QuestionBody`. */
  optionImageIds?: InputMaybe<Array<InputMaybe<Scalars['ID']['input']>>>;
  /** For a choice, 2 to 10 options. */
  options?: InputMaybe<Array<Scalars['String']['input']>>;
  /** As in `QuestionBody`. */
  pairs?: InputMaybe<Array<PairInput>>;
  /** What to read first, always as formatted text. */
  passage?: InputMaybe<Scalars['String']['input']>;
  /** Every question of the subject that has this passage gets `passage` too. Left out, only this one changes. */
  replacesPassage?: InputMaybe<Scalars['String']['input']>;
  /**
   * The right options as they are written, or the accepted answers. A new number such as `1.500` or `12,000` is read by
   * the subject's language, and stored with no mark of thousands.
   */
  rightAnswers?: InputMaybe<Array<Scalars['String']['input']>>;
  /** As in `QuestionBody`. */
  showsCaptions?: InputMaybe<Scalars['Boolean']['input']>;
  /** From `uploadSound`. Null takes the sound and its transcript away. */
  soundId?: InputMaybe<Scalars['ID']['input']>;
  /** As in `QuestionBody`. */
  spares?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Its subject, which also sets its language. */
  subjectId: Scalars['ID']['input'];
  /** What is asked. */
  text: Scalars['String']['input'];
  /** For a number, the margin around each right answer. A missing one is 0. */
  tolerances?: InputMaybe<Array<Scalars['Float']['input']>>;
  /** What is heard, as plain text. Needed with a sound. */
  transcript?: InputMaybe<Scalars['String']['input']>;
  /** As in `QuestionBody`. */
  translation?: InputMaybe<TranslationInput>;
  /** As in `QuestionBody`. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** How a question is answered. */
export type QuestionKind =
  /** Something for each slot. The text has `[[1]]` where the first goes, and so on. */
  | 'GAPS'
  /** An option for each slot, which is a left-hand item. */
  | 'MATCH'
  /** All the right options and no others. */
  | 'MULTIPLE_CHOICE'
  /** A number within a tolerance, with either decimal mark, in groups or as a fraction. */
  | 'NUMBER'
  /** An option for each slot, which is a place in the order. Its `rightAnswers` are the items in order. */
  | 'ORDER'
  /** One option. */
  | 'SINGLE_CHOICE'
  /** Any accepted answer, however a keyboard writes its spaces and punctuation. */
  | 'TEXT';

/** A page of a class's questions. */
export type QuestionReport = {
  __typename?: 'QuestionReport';
  /** This page. */
  questions: Array<QuestionSummary>;
  /** Those that the class answered in the period, whichever was asked for. */
  subjects: Array<SubjectTally>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A question ended. */
export type QuestionResolved = {
  __typename?: 'QuestionResolved';
  /** How much the bank grew. */
  bankedMs: Scalars['Int']['output'];
  /** Why, when the question says. */
  explanation: Maybe<Scalars['String']['output']>;
  /** The explanation, in the form of `Scroll.formattedText`. */
  formattedExplanation: Maybe<Scalars['String']['output']>;
  /** The given answers, in the form of `Scroll.formattedText`. */
  formattedGivenAnswers: Array<Scalars['String']['output']>;
  /** What to read first, in the form of `Scroll.formattedText`. */
  formattedPassage: Maybe<Scalars['String']['output']>;
  /** The question, in the form of `Scroll.formattedText`. */
  formattedQuestionText: Scalars['String']['output'];
  /** The right answers, in the form of `Scroll.formattedText`. */
  formattedRightAnswers: Array<Scalars['String']['output']>;
  /** What the player chose or typed. */
  givenAnswers: Array<Scalars['String']['output']>;
  /** What the image shows, for those who cannot see it. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Where its image is served, or null when it has none. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether the clock had stopped on it. */
  interrupted: Scalars['Boolean']['output'];
  /** True in a quiz that shows its keys only after the due date. It then has no right answers or explanation, and each part has the verdict of the whole. */
  isKeyHeld: Scalars['Boolean']['output'];
  /** What was given and what was right: one part, or one for each slot. */
  parts: Array<MarkedPart>;
  /** The points that it earned. */
  points: Scalars['Int']['output'];
  /** How it was answered. */
  questionKind: QuestionKind;
  /** The question. */
  questionText: Scalars['String']['output'];
  /** What was right, told only now that the question is over. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** How much of it was right, from 0 to 1. */
  share: Scalars['Float']['output'];
  /** Whether the text of an option with a picture is shown too. */
  showsCaptions: Scalars['Boolean']['output'];
  /** Where its sound is served, if it has one. */
  soundUrl: Maybe<Scalars['String']['output']>;
  /** The spell that held it. */
  spell: Spell;
  /** For a NUMBER, how far from each right answer was still right; otherwise empty. */
  tolerances: Array<Scalars['Float']['output']>;
  /** How long it took, in milliseconds. */
  tookMs: Scalars['Int']['output'];
  /** What is heard, as plain text. Null while a question with the same sound is open in another of the player's battles. */
  transcript: Maybe<Scalars['String']['output']>;
  /** Null unless it is a pair of a word list. */
  translation: Maybe<Translation>;
  /** How it ended. */
  verdict: Verdict;
  /** True in marked work when the time ran out, and the answer so far was judged. */
  wasCutShort: Scalars['Boolean']['output'];
};

/** How a class did on one question. */
export type QuestionSummary = {
  __typename?: 'QuestionSummary';
  /** Whether the caller may edit it. */
  canEdit: Scalars['Boolean']['output'];
  /** Its options, or the commonest typed answers. For each slot, what is right and the commonest mistakes. */
  choices: Array<ChoiceTally>;
  /** Each pupil's first answer to it, as it was marked then. */
  firstAttempts: Tally;
  /** The same, in the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** Whether a choice is suspect, which usually means a wrong key. */
  hasSuspectKey: Scalars['Boolean']['output'];
  /** The question's id. */
  id: Scalars['ID']['output'];
  /** Null for a deleted question of which only its answers are known. */
  kind: Maybe<QuestionKind>;
  /** A BCP 47 tag. Null when `kind` is. */
  language: Maybe<Scalars['String']['output']>;
  /** The mean share of it that they had right, from 0 to 100. Each pair or gap counts. */
  meanPercent: Scalars['Int']['output'];
  /** The median time of those. */
  medianMs: Maybe<Scalars['Float']['output']>;
  /** As it is today. Null once it is deleted. */
  question: Maybe<BankQuestion>;
  /** The strong pupils who gave an answer. */
  strongPupils: Scalars['Int']['output'];
  /** Its subject's name. */
  subject: Scalars['String']['output'];
  /** As plain text: today's, or the last that was asked if it is deleted. A gap reads `___(1)___`. */
  text: Scalars['String']['output'];
  /** Those that were passed or ran out of time. */
  unanswered: Scalars['Int']['output'];
};

/** How a question has gone for some pupils. */
export type QuestionTally = {
  __typename?: 'QuestionTally';
  /** Each pupil's first answer to it. */
  firstAttempts: Tally;
  /** Whether at least 10 have answered, and 40% or fewer were right. */
  isOftenMissed: Scalars['Boolean']['output'];
  /** The question. */
  questionId: Scalars['ID']['output'];
};

/** Everyone types one phrase. ASKING is a heat's countdown and its typing, and REVEALED its podium. */
export type Race = {
  __typename?: 'Race';
  /** How many have handed this heat in. */
  doneCount: Scalars['Int']['output'];
  /** From 1. */
  heat: Scalars['Int']['output'];
  /** How many it has. */
  heatCount: Scalars['Int']['output'];
  /** The heat's clock, which stops in a pause, and is negative in the countdown. Null unless a heat is open. */
  heatMs: Maybe<Scalars['Int']['output']>;
  /** Whether it ended before its last heat had closed. */
  isCutShort: Scalars['Boolean']['output'];
  /** Whether each runs against their own usual speed. */
  isFair: Scalars['Boolean']['output'];
  /** The letters that everyone has typed right in the heats that have closed. */
  letterTotal: Scalars['Int']['output'];
  /** What the caller has handed in, by heat. */
  myRuns: Array<RaceRun>;
  /** The speed that the caller runs against in this heat. Null if they have none, or the race is not fair. */
  myUsualSpeed: Maybe<Scalars['Float']['output']>;
  /** This heat's. Null in the lobby and at the end. */
  phrase: Maybe<Phrase>;
  /** The heat's once it has closed, and the whole race's at the end. Three at most, and fewer among fewer than five. */
  podium: Array<RacePlacing>;
  /** Those, and the others who are there. */
  racerCount: Scalars['Int']['output'];
  /** Whether this heat of a fair race is won by plain speed, because most have no usual one yet. It gives them one. */
  setsPace: Scalars['Boolean']['output'];
};

/** One phrase of a race. */
export type RaceHeat = {
  __typename?: 'RaceHeat';
  /** Whether it is being typed. */
  isOpen: Scalars['Boolean']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** How many keys it takes. */
  letterCount: Scalars['Int']['output'];
  /** From 1. */
  number: Scalars['Int']['output'];
  /** The ids of the players on its podium, the winner first. Null for one who has been deleted. */
  podium: Array<Maybe<Scalars['ID']['output']>>;
  /** What was to be typed. */
  text: Scalars['String']['output'];
};

/** What a race is run on, and how. */
export type RaceInput = {
  /** Whether the next heat follows a podium with no press. */
  advancesItself?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether guests may join, if the school has any. */
  allowsGuests?: InputMaybe<Scalars['Boolean']['input']>;
  /** The class whose signed-in pupils are invited. */
  classId?: InputMaybe<Scalars['ID']['input']>;
  /** Whether players go by generated names. */
  generatesNames?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 1 to 5. Phrases are drawn from the shared bank and the host's own, first those that they have not raced lately. */
  heatCount?: InputMaybe<Scalars['Int']['input']>;
  /** Whether each runs against their own usual speed. Null is true if there is a class. */
  isFair?: InputMaybe<Scalars['Boolean']['input']>;
  /** The level of the phrases. */
  level?: InputMaybe<Level>;
  /** The language of the phrases, and of generated names. */
  locale: Locale;
  /** Leaves the shared bank out of the draw. */
  onlyOwn?: InputMaybe<Scalars['Boolean']['input']>;
  /** These phrases, one for each heat and in this order, in place of a draw. */
  phraseIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A leader. */
export type RaceLane = {
  __typename?: 'RaceLane';
  /** As `RacePlacing.form`, so far. Null with no place. */
  form: Maybe<Scalars['Float']['output']>;
  /** Null but for the first three. */
  place: Maybe<Scalars['Int']['output']>;
  /** Who. */
  player: RoomPlayer;
  /** From 0 to 1. */
  position: Scalars['Float']['output'];
  /** As `RacePlacing.wordsPerMinute`, so far. Null with no place. */
  wordsPerMinute: Maybe<Scalars['Float']['output']>;
};

/** One of the first three. */
export type RacePlacing = {
  __typename?: 'RacePlacing';
  /** What they won a fair heat by: 1.1 is a tenth above their usual speed. Null if they have none, and below 0.95. */
  form: Maybe<Scalars['Float']['output']>;
  /** From 1. */
  place: Scalars['Int']['output'];
  /** Who. */
  player: RoomPlayer;
  /** What they won it by. Null in a fair heat, where it could name a slow typist. */
  wordsPerMinute: Maybe<Scalars['Float']['output']>;
};

/** A grid of players and heats. */
export type RaceResults = {
  __typename?: 'RaceResults';
  /** Those that have begun. */
  heats: Array<RaceHeat>;
  /** One for each of `RoomResults.people` who joined. */
  rows: Array<RaceRow>;
};

/** One player's race. */
export type RaceRow = {
  __typename?: 'RaceRow';
  /** The share of all their keys that were right. Null with none. */
  accuracy: Maybe<Scalars['Float']['output']>;
  /** Their place in the whole race, if it has ended and they have one. */
  place: Maybe<Scalars['Int']['output']>;
  /** As `RoomPerson.id`. */
  playerId: Scalars['ID']['output'];
  /** What they handed in. */
  runs: Array<RaceRun>;
  /** The mean of their sound runs. Null with none. */
  wordsPerMinute: Maybe<Scalars['Float']['output']>;
};

/** One player's heat. */
export type RaceRun = {
  __typename?: 'RaceRun';
  /** From 0 to 1. */
  accuracy: Scalars['Float']['output'];
  /** TOO_FAST or TOO_MANY_MISTAKES if it can take no place. */
  flaw: Maybe<Unranked>;
  /** From 1. */
  heat: Scalars['Int']['output'];
  /** Whether it was over a quarter above that. A leap earns less the longer it is, and raises their usual speed. */
  isLeap: Scalars['Boolean']['output'];
  /** Whether that was the whole phrase. */
  isWhole: Scalars['Boolean']['output'];
  /** How many keys they typed. With none, the other figures mean nothing. */
  typedCount: Scalars['Int']['output'];
  /** As `Race.myUsualSpeed`, in that heat. */
  usualSpeed: Maybe<Scalars['Float']['output']>;
  /** As `TypingResult.wordsPerMinute`. An unfinished run is timed until time was up, as it is for a place. */
  wordsPerMinute: Scalars['Float']['output'];
};

/** How far a race has gone. */
export type RaceSummary = {
  __typename?: 'RaceSummary';
  /** How many heats it has. */
  heatCount: Scalars['Int']['output'];
  /** As `Race.isFair`. */
  isFair: Scalars['Boolean']['output'];
  /** How many of those have closed. */
  playedCount: Scalars['Int']['output'];
};

/**
 * Positions run from 0 to 1, which is the line, and their order is that of the podium. One who has finished typing flies on
 * at their pace. It is empty unless a heat is open.
 */
export type RaceTrack = {
  __typename?: 'RaceTrack';
  /** The positions of the rest, foremost first: for the host an even sample of up to 40, and for a player their other rivals. */
  flock: Array<Scalars['Float']['output']>;
  /** As `Race.heat`. */
  heat: Scalars['Int']['output'];
  /**
   * Leaders, in order of arrival in the room. The host is given up to eight, and never the slower half. A player is given
   * the others who have a place, and any among their four nearest rivals.
   */
  lanes: Array<RaceLane>;
  /** Null unless the caller has a place. */
  myPlace: Maybe<Scalars['Int']['output']>;
  /** Null for the host. */
  myPosition: Maybe<Scalars['Float']['output']>;
  /** How long to wait before asking again. It grows with the room. */
  nextInMs: Scalars['Int']['output'];
};

/** A class against one boss. */
export type Raid = {
  __typename?: 'Raid';
  /** How many have answered this round. */
  answeredCount: Scalars['Int']['output'];
  /** Who they fight. */
  boss: RaidBoss;
  /** The health that it has left. */
  bossHealth: Scalars['Int']['output'];
  /** All its health. Skipping a question lowers both. */
  bossMaxHealth: Scalars['Int']['output'];
  /** Null until the end. */
  ending: Maybe<RaidEnding>;
  /** Those, and the others who are there. */
  expectedCount: Scalars['Int']['output'];
  /** All of the hoard. */
  hoardSize: Scalars['Int']['output'];
  /** How much of the hoard has been plundered since the boss fell. */
  hoardTaken: Scalars['Int']['output'];
  /** Whether this round asks again a question that most missed, for half the damage. */
  isComeback: Scalars['Boolean']['output'];
  /** How strong the boss is. */
  level: Level;
  /** The shield at the start. */
  maxShield: Scalars['Int']['output'];
  /** How many right answers towards their power, as of the last reveal. At 3 it is ready. */
  myCharge: Scalars['Int']['output'];
  /** What the caller has cast this round, in the form of `Scroll.formattedText`. Null until they have. */
  myFormattedAnswer: Maybe<Array<Scalars['String']['output']>>;
  /** The power that they sent with it. */
  myPower: Maybe<RaidPower>;
  /** The same in full. */
  myResult: Maybe<Solution>;
  /** How many of the revealed rounds they got right. */
  myRightCount: Scalars['Int']['output'];
  /** The caller's own, once the round is revealed. Null if they came too late for it. */
  myVerdict: Maybe<Verdict>;
  /** PLAYING until the end, and then WON if the boss has fallen. */
  outcome: Outcome;
  /** Null in the lobby and at the end. */
  question: Maybe<RaidQuestion>;
  /** Null until the round is revealed, for the host too. */
  reveal: Maybe<RaidReveal>;
  /** From 1. */
  round: Scalars['Int']['output'];
  /** How many rounds there are so far. It grows when a question is to come back. */
  roundCount: Scalars['Int']['output'];
  /** What is left of the class's shield. Once it is 0, it stays so. */
  shield: Scalars['Int']['output'];
  /** Empty when there are no teams. */
  teams: Array<RaidTeam>;
};

/** A prize for something done well. */
export type RaidAward = {
  __typename?: 'RaidAward';
  /** How many. */
  figure: Scalars['Int']['output'];
  /** What it is for. */
  kind: RaidAwardKind;
  /** Who wins it. */
  player: RoomPlayer;
};

/** What an award is for, and so what its figure counts. */
export type RaidAwardKind =
  /** Right answers in a row at the end. */
  | 'BEST_COMEBACK'
  /** Double strikes that worked. */
  | 'HEAVY_HITTER'
  /** Right answers in a row. */
  | 'LONGEST_STREAK'
  /** Mendings that worked. */
  | 'SHIELD_KEEPER'
  /** Rounds answered, which is all of them. */
  | 'STEADIEST';

/** A raid's own copy of a monster. */
export type RaidBoss = {
  __typename?: 'RaidBoss';
  /** Names its drawing. */
  look: Scalars['String']['output'];
  /** Its name in every language. */
  names: LocalizedText;
  /** Where it stands. */
  zone: Zone;
};

/** A monster that a raid can be against. */
export type RaidBossChoice = {
  __typename?: 'RaidBossChoice';
  /** For `RaidInput.bossId`. */
  id: Scalars['ID']['output'];
  /** Names its drawing. */
  look: Scalars['String']['output'];
  /** Its name in every language. */
  names: LocalizedText;
};

/** One player and one round. */
export type RaidCell = {
  __typename?: 'RaidCell';
  /** Null if they gave none, and while the round's `question` is. */
  answer: Maybe<ResultTry>;
  /** Null while the round is open, and for a skipped one that they had not answered. */
  state: Maybe<RaidCellState>;
};

/** How a round went for a player. */
export type RaidCellState =
  /** They came later, had left, or had been silent for so long that the raid went on without them. */
  | 'NOT_THERE'
  /** They were there, and it counted as a miss. */
  | 'NO_ANSWER'
  | 'RIGHT'
  | 'WRONG';

/** The questions that a raid could ask. */
export type RaidChoice = {
  __typename?: 'RaidChoice';
  /** How many of them are in marked work that is not yet due. A reveal shows the key, so a draw takes these last. */
  markedCount: Scalars['Int']['output'];
  /** That work, as far as it is in the caller's classes. */
  markedWork: Array<PendingWork>;
  /** How many can be played. */
  questionCount: Scalars['Int']['output'];
};

/** What a raid ends with. */
export type RaidEnding = {
  __typename?: 'RaidEnding';
  /** Up to three, each to a different player. */
  awards: Array<RaidAward>;
  /** The second. */
  hasShieldHeld: Scalars['Boolean']['output'];
  /** The first star. */
  isBossBeaten: Scalars['Boolean']['output'];
  /** Whether it ended with questions still to play. */
  isCutShort: Scalars['Boolean']['output'];
  /** The third. */
  isHoardTaken: Scalars['Boolean']['output'];
  /** Up to five questions, worst first. Those that over 80% got right are left out, unless no others were missed. */
  mostMissed: Array<MissedInRaid>;
  /** How many rounds were revealed. */
  playedCount: Scalars['Int']['output'];
};

/** What a raid is played on, and how. */
export type RaidInput = {
  /** Whether the next round follows a reveal with no press. */
  advancesItself?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether guests may join, if the school has any. */
  allowsGuests?: InputMaybe<Scalars['Boolean']['input']>;
  /** One of `raidBosses`. Null draws one. */
  bossId?: InputMaybe<Scalars['ID']['input']>;
  /** The class whose signed-in pupils are invited. */
  classId?: InputMaybe<Scalars['ID']['input']>;
  /** Whether players go by generated names. */
  generatesNames?: InputMaybe<Scalars['Boolean']['input']>;
  /** Keeps only the questions that came in this import. */
  importId?: InputMaybe<Scalars['ID']['input']>;
  /** How strong the boss is. */
  level?: InputMaybe<Level>;
  /** The language of generated names. Null takes the first question's. */
  locale?: InputMaybe<Locale>;
  /** How many to draw, from 1 to 50. Fewer are played if the subjects have no more. */
  questionCount?: InputMaybe<Scalars['Int']['input']>;
  /** These questions, in this order, in place of a draw. */
  questionIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Null for no clock. */
  questionSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** The subjects to draw from. It may be empty if there are `questionIds`. */
  subjectIds: Array<Scalars['ID']['input']>;
  /** From 2 to 4. Null for no teams. */
  teamCount?: InputMaybe<Scalars['Int']['input']>;
};

/** What three right answers charge. It works only if the answer that it is sent with is right. */
export type RaidPower =
  /** The answer counts twice against the boss. */
  | 'DOUBLE_STRIKE'
  /** The answer also gives back as much shield as a miss takes. */
  | 'MEND';

/** A round's question, the same for everyone. Its fields are those of `Scroll`. */
export type RaidQuestion = {
  __typename?: 'RaidQuestion';
  /** What to read first. */
  formattedPassage: Maybe<Scalars['String']['output']>;
  /** In the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** What the image shows, for those who cannot see it. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Where its image is served, or null when it has none. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** How it is answered. */
  kind: QuestionKind;
  /** Its language, as a BCP 47 tag. */
  language: Scalars['String']['output'];
  /** What can be chosen, in the order to show. */
  options: Array<Option>;
  /** Whether one option may fill several slots. */
  reusesOptions: Scalars['Boolean']['output'];
  /** Whether the text of an option with a picture is shown too. */
  showsCaptions: Scalars['Boolean']['output'];
  /** The places to fill, for the kinds that have them. */
  slots: Array<Slot>;
  /** Where its sound is served, if it has one. */
  soundUrl: Maybe<Scalars['String']['output']>;
  /** The question. */
  text: Scalars['String']['output'];
  /** What is heard. Null unless a teacher lets the caller read it before answering. */
  transcript: Maybe<Scalars['String']['output']>;
  /** Null unless it is a pair of a word list. */
  translation: Maybe<Translation>;
  /** What stands beside the field of a number. */
  unit: Maybe<Scalars['String']['output']>;
};

/** A grid of players and rounds. */
export type RaidResults = {
  __typename?: 'RaidResults';
  /** The numbers of the rounds in `RaidEnding.mostMissed`. */
  mostMissed: Array<Scalars['Int']['output']>;
  /** Those that have been revealed or skipped, and the one that is open. */
  rounds: Array<RaidRound>;
  /** One for each of `RoomResults.people` who joined. */
  rows: Array<RaidRow>;
};

/** How a round went for the class. It names nobody. */
export type RaidReveal = {
  __typename?: 'RaidReveal';
  /** What its blow took from the shield. */
  blow: Scalars['Int']['output'];
  /** Whether the question will be asked again. */
  comesBack: Scalars['Boolean']['output'];
  /** Out of how many: those who answered, and those who were there and could have. */
  countedCount: Scalars['Int']['output'];
  /** What the boss lost. */
  damage: Scalars['Int']['output'];
  /** How many mendings worked. */
  mendCount: Scalars['Int']['output'];
  /** What mending gave back. */
  mended: Scalars['Int']['output'];
  /** What went to its hoard instead. */
  plunder: Scalars['Int']['output'];
  /** The key. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** How many were right. */
  rightCount: Scalars['Int']['output'];
  /** The key in full and the explanation, as someone who gave no answer would see them. */
  solution: Solution;
  /** How many double strikes worked. */
  strikeCount: Scalars['Int']['output'];
  /** How many gave each answer. A wrong typed one is listed only if several gave it. */
  tally: Array<RaidTally>;
};

/** One asking of a question. */
export type RaidRound = {
  __typename?: 'RaidRound';
  /** As `RaidReveal.countedCount`. 0 unless it was revealed. */
  countedCount: Scalars['Int']['output'];
  /** For a question that came back, the round that first asked it. */
  firstNumber: Maybe<Scalars['Int']['output']>;
  /** From 1. */
  number: Scalars['Int']['output'];
  /** With the answers that this round was given. Null while the question is open, in this round or in its comeback. */
  question: Maybe<SetQuestion>;
  /** As `RaidReveal.rightCount`. 0 unless it was revealed. */
  rightCount: Scalars['Int']['output'];
  /** What has become of it. */
  state: RaidRoundState;
};

/** What has become of a round. */
export type RaidRoundState =
  /** It is being answered, and nothing of it is shown. */
  | 'OPEN'
  | 'REVEALED'
  /** The host dropped it. What had been answered is shown, and counts for nothing. */
  | 'SKIPPED';

/** How one player has done. */
export type RaidRow = {
  __typename?: 'RaidRow';
  /** Out of those that they were there for. */
  askedCount: Scalars['Int']['output'];
  /** One for each of `rounds`. */
  cells: Array<RaidCell>;
  /** Out of those that they were there for. */
  comebackCount: Scalars['Int']['output'];
  /** Questions that they got right when they came back. */
  comebackRightCount: Scalars['Int']['output'];
  /** A `RoomPerson`. */
  playerId: Scalars['ID']['output'];
  /** Questions that they got right when first asked. */
  rightCount: Scalars['Int']['output'];
};

/** How a raid has gone for the class. */
export type RaidSummary = {
  __typename?: 'RaidSummary';
  /** Who they fight. */
  boss: RaidBoss;
  /** Whether it has fallen. */
  isBossBeaten: Scalars['Boolean']['output'];
  /** How many of those have been revealed. */
  playedCount: Scalars['Int']['output'];
  /** How many questions it has, not counting those that come back. */
  questionCount: Scalars['Int']['output'];
  /** The share of right answers when they were first asked, from 0 to 1. Null until someone has been counted. */
  rightShare: Maybe<Scalars['Float']['output']>;
  /** From 0 to 3. */
  starCount: Scalars['Int']['output'];
};

/** One answer, and how many gave it. */
export type RaidTally = {
  __typename?: 'RaidTally';
  /** How many gave it. */
  count: Scalars['Int']['output'];
  /** Its slot's, if it has one. */
  formattedLabel: Maybe<Scalars['String']['output']>;
  /** In the form of `Scroll.formattedText`. */
  formattedText: Scalars['String']['output'];
  /** Where its picture is served, if it has one. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether it is right. */
  isRight: Scalars['Boolean']['output'];
  /** Its option, unless it was typed. */
  optionId: Maybe<Scalars['ID']['output']>;
};

/** One team. */
export type RaidTeam = {
  __typename?: 'RaidTeam';
  /** From 1. */
  number: Scalars['Int']['output'];
  /** How many are in it. */
  playerCount: Scalars['Int']['output'];
  /** Its share of right answers so far, from 0 to 1. Null until a round has counted two of its members. */
  share: Maybe<Scalars['Float']['output']>;
};

/** A recorded score, as an admin sees it. */
export type RankingEntry = {
  __typename?: 'RankingEntry';
  /** True when it is on a board of the endless climb. */
  endless: Scalars['Boolean']['output'];
  /** The game that it was earned in. */
  game: Game;
  /** The same as its `Score`'s. */
  id: Scalars['ID']['output'];
  /** True when they have no account. */
  isGuest: Scalars['Boolean']['output'];
  /** The difficulty that it was earned at. */
  level: Level;
  /** The name of whoever earned it. */
  playerName: Scalars['String']['output'];
  /** What the ranking is ordered by. */
  points: Scalars['Int']['output'];
  /** When it entered the ranking. */
  recordedAt: Scalars['DateTime']['output'];
};

/** A page of recorded scores. */
export type RankingEntryPage = {
  __typename?: 'RankingEntryPage';
  /** Those on this page. */
  entries: Array<RankingEntry>;
  /** How many match in all. */
  total: Scalars['Int']['output'];
};

/** Part of a board, best first; equal scores are listed oldest first. */
export type RankingPage = {
  __typename?: 'RankingPage';
  /** Pass as `after` for the next page; null on the last. */
  nextCursor: Maybe<Scalars['String']['output']>;
  /** Pass as `after` for the previous page; null on the first. */
  previousCursor: Maybe<Scalars['String']['output']>;
  /** The rows of this page. */
  scores: Array<Score>;
};

/** A report to save. */
export type ReportFile = {
  __typename?: 'ReportFile';
  /** Its bytes. */
  base64: Scalars['String']['output'];
  /** A name for it. */
  fileName: Scalars['String']['output'];
  /** Its media type. */
  mimeType: Scalars['String']['output'];
};

/** A kind of spreadsheet. */
export type ReportFormat =
  | 'CSV'
  | 'XLSX';

/** How far back a report looks, counting this week. Weeks start on Monday, in the school's time zone. */
export type ReportPeriod =
  | 'ALL_TIME'
  | 'FOUR_WEEKS'
  | 'THIS_WEEK'
  | 'TWELVE_WEEKS';

/** What can be exported. */
export type ReportTable =
  | 'ASSIGNMENTS'
  | 'FLAGS'
  | 'HEAT_MAP'
  | 'PUPIL'
  | 'QUESTIONS';

/** One pupil and one question. */
export type ResultCell = {
  __typename?: 'ResultCell';
  /** A `SetQuestion`. */
  questionId: Scalars['ID']['output'];
  /** What it earns, from 0 to 1. */
  share: Scalars['Float']['output'];
  /** How it has gone. */
  state: CellState;
  /** The first try first. */
  tries: Array<ResultTry>;
};

/** One answer. */
export type ResultTry = {
  __typename?: 'ResultTry';
  /** Whether the clock was stopped while it was open, by a pause or by leaving the page. */
  afterPause: Scalars['Boolean']['output'];
  /** When it ended. */
  answeredAt: Scalars['DateTime']['output'];
  /** What was given, as formatted text, with a line for each part. */
  formattedGiven: Array<Scalars['String']['output']>;
  /** The same, by its parts. */
  given: Array<GivenAnswer>;
  /** How much of it is right, from 0 to 1. */
  share: Scalars['Float']['output'];
  /** What the pupil was told, if marking it again has changed that. */
  toldVerdict: Maybe<Verdict>;
  /** The time on its clock. */
  tookMs: Scalars['Int']['output'];
  /** By the key as it now stands. */
  verdict: Verdict;
};

/** What an account may do. */
export type Role =
  | 'ADMIN'
  | 'PLAYER'
  /** Manages their own classes. */
  | 'TEACHER';

/** A live game, as the caller may see it. */
export type Room = {
  __typename?: 'Room';
  /** Whether the next round follows a reveal with no press. */
  advancesItself: Scalars['Boolean']['output'];
  /** Whether guests may join, if the school has any. */
  allowsGuests: Scalars['Boolean']['output'];
  /** The class that is invited. */
  classId: Maybe<Scalars['ID']['output']>;
  /** That class's name. */
  className: Maybe<Scalars['String']['output']>;
  /** What players type to join. */
  code: Scalars['String']['output'];
  /** What is played. */
  game: RoomGame;
  /** Whether players go by generated names. */
  generatesNames: Scalars['Boolean']['output'];
  /** Names the room. */
  id: Scalars['ID']['output'];
  /** Whether the caller is the host. */
  isHost: Scalars['Boolean']['output'];
  /** Whether it refuses newcomers. */
  isLocked: Scalars['Boolean']['output'];
  /** Whether its clock is stopped. */
  isPaused: Scalars['Boolean']['output'];
  /** The caller's own seat. Null for the host. */
  me: Maybe<RoomPlayer>;
  /** Once it has ended, the code of the room that the host has opened to play again. */
  nextCode: Maybe<Scalars['String']['output']>;
  /** Where it stands. */
  phase: RoomPhase;
  /** How many have joined, and have not been removed. */
  playerCount: Scalars['Int']['output'];
  /** In order of arrival. Only the host is given them. */
  players: Array<RoomPlayer>;
  /** Null if another game is played. */
  race: Maybe<Race>;
  /** Null if another game is played. */
  raid: Maybe<Raid>;
  /** What is left of `totalMs`. */
  remainingMs: Maybe<Scalars['Int']['output']>;
  /** Grows with every change of phase. */
  step: Scalars['Int']['output'];
  /** Null when there are no teams. */
  teamCount: Maybe<Scalars['Int']['output']>;
  /** The names of its subjects, or of its phrases' language. */
  title: Scalars['String']['output'];
  /** How long this step lasts for the caller, with any extra time of theirs. Null if it has no clock. */
  totalMs: Maybe<Scalars['Int']['output']>;
  /** Grows with every change. */
  version: Scalars['Int']['output'];
};

/** What the host may change at any time. */
export type RoomChanges = {
  /** Whether the next round follows a reveal with no press. */
  advancesItself?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether more guests may join. */
  allowsGuests?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether players go by generated names. */
  generatesNames?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses newcomers. Those who have joined can always come back. */
  isLocked?: InputMaybe<Scalars['Boolean']['input']>;
  /** Stops or restarts the clock of a game under way. Going on to the next step restarts it too. */
  isPaused?: InputMaybe<Scalars['Boolean']['input']>;
};

/** What anyone with a room's code may know. */
export type RoomDoor = {
  __typename?: 'RoomDoor';
  /** Whether the host and the school both let guests in. */
  allowsGuests: Scalars['Boolean']['output'];
  /** The class that is invited. */
  className: Maybe<Scalars['String']['output']>;
  /** As `Room.code`. */
  code: Scalars['String']['output'];
  /** What is played. */
  game: RoomGame;
  /** Whether it has no seat left. */
  isFull: Scalars['Boolean']['output'];
  /** Whether it refuses newcomers. */
  isLocked: Scalars['Boolean']['output'];
  /** Null unless the caller has a seat in it or hosts it, and so may go in even if it is locked or full. */
  roomId: Maybe<Scalars['ID']['output']>;
  /** As `Room.title`. */
  title: Scalars['String']['output'];
};

/** What is played in a room. */
export type RoomGame =
  | 'RACE'
  | 'RAID';

/** A room that a class is asked to join. */
export type RoomInvitation = {
  __typename?: 'RoomInvitation';
  /** The look of a raid's boss. */
  bossLook: Maybe<Scalars['String']['output']>;
  /** The class that is invited. */
  className: Scalars['String']['output'];
  /** For `joinRoom`. */
  code: Scalars['String']['output'];
  /** What is played. */
  game: RoomGame;
  /** Whether the caller has a seat in it, which they can go back to even if it is locked. */
  hasJoined: Scalars['Boolean']['output'];
  /** As `Room.id`. */
  roomId: Scalars['ID']['output'];
  /** As `Room.title`. */
  title: Scalars['String']['output'];
};

/** Some of a list of rooms. */
export type RoomPage = {
  __typename?: 'RoomPage';
  /** This page's. */
  rooms: Array<RoomSummary>;
  /** How many there are in all. */
  total: Scalars['Int']['output'];
};

/** Someone in a room's results, by their real name whatever the room showed. */
export type RoomPerson = {
  __typename?: 'RoomPerson';
  /** Whether they took part. */
  attendance: Attendance;
  /** As the school's records have it. */
  givenName: Maybe<Scalars['String']['output']>;
  /** The player. */
  id: Scalars['ID']['output'];
  /** Whether they have no account. */
  isGuest: Scalars['Boolean']['output'];
  /** Their account's name, or the one that they gave as a guest. */
  name: Scalars['String']['output'];
  /** As `RoomPlayer.number`. Null if they were absent. */
  number: Maybe<Scalars['Int']['output']>;
  /** The school's own id for them. */
  schoolId: Maybe<Scalars['String']['output']>;
  /** As the school's records have them. */
  surnames: Maybe<Scalars['String']['output']>;
  /** As `RoomPlayer.team`. */
  team: Maybe<Scalars['Int']['output']>;
};

/** Where a room stands. */
export type RoomPhase =
  | 'ASKING'
  | 'ENDED'
  | 'LOBBY'
  | 'REVEALED';

/** Someone in a room. Nothing here tells how they are doing. */
export type RoomPlayer = {
  __typename?: 'RoomPlayer';
  /** Their mage. One who has chosen none is given one. */
  avatar: Avatar;
  /** Whether their game has gone silent. */
  isAway: Scalars['Boolean']['output'];
  /** Their own or a generated one, with a number if an earlier player has the same. */
  name: Scalars['String']['output'];
  /** From 1, in order of arrival. */
  number: Scalars['Int']['output'];
  /** From 1. Null when there are no teams. */
  team: Maybe<Scalars['Int']['output']>;
};

/** Who was in a room, and how they did. */
export type RoomResults = {
  __typename?: 'RoomResults';
  /** The caller's class that the players are from: the one invited, or else the one that has most of those with accounts. */
  classId: Maybe<Scalars['ID']['output']>;
  /** Its players, and the pupils of its class who never joined, in order of surname. */
  people: Array<RoomPerson>;
  /** Null if another game is played. */
  race: Maybe<RaceResults>;
  /** Null if another game is played. */
  raid: Maybe<RaidResults>;
  /** The room. */
  room: RoomSummary;
};

/** A room, as a teacher's list shows it. */
export type RoomSummary = {
  __typename?: 'RoomSummary';
  /** The class that was invited. */
  className: Maybe<Scalars['String']['output']>;
  /** What players type to join. Null once it has ended. */
  code: Maybe<Scalars['String']['output']>;
  /** When it was opened. */
  createdAt: Scalars['DateTime']['output'];
  /** What is played. */
  game: RoomGame;
  /** Null if their account has been deleted. */
  hostName: Maybe<Scalars['String']['output']>;
  /** Names the room. */
  id: Scalars['ID']['output'];
  /** Whether that class is archived, so that the room cannot be deleted. */
  isArchived: Scalars['Boolean']['output'];
  /** Whether the caller is the host, who alone can run it. */
  isHost: Scalars['Boolean']['output'];
  /** Where it stands. An abandoned room has ended. */
  phase: RoomPhase;
  /** How many have joined, and have not been removed. */
  playerCount: Scalars['Int']['output'];
  /** Null if another game is played. */
  race: Maybe<RaceSummary>;
  /** Null if another game is played. */
  raid: Maybe<RaidSummary>;
  /** As `Room.title`. */
  title: Scalars['String']['output'];
};

/** A sign-in card, with what tells its owner from a namesake. */
export type RosterCard = {
  __typename?: 'RosterCard';
  /** Their group's id. */
  classId: Scalars['ID']['output'];
  /** The given name and every surname. */
  fullName: Scalars['String']['output'];
  /** Their group's name. */
  group: Scalars['String']['output'];
  /** The account's name. */
  name: Scalars['String']['output'];
  /** Given only this once: the server keeps a hash. */
  password: Scalars['String']['output'];
  /** The pupil's id. */
  playerId: Scalars['ID']['output'];
  /** The school's own id for them. */
  schoolId: Maybe<Scalars['String']['output']>;
};

/** Who a row of the sheet is. */
export type RosterChoice = {
  /** One of its candidates, or null for a new pupil. */
  playerId?: InputMaybe<Scalars['ID']['input']>;
  /** Its place in the preview's `rows`, from 0. */
  row: Scalars['Int']['input'];
};

/** What is wrong with a row. */
export type RosterFault =
  | 'BAD_GROUP'
  /** It is too long, or a spreadsheet has rounded it. */
  | 'BAD_ID'
  | 'GROUP_FULL'
  | 'ID_OF_STAFF'
  | 'ID_REPEATED'
  | 'NAME_BLOCKED'
  /** Its group has a namesake, and it has no id. */
  | 'NAME_REPEATED'
  /** It is too long, or holds an e-mail or characters that cannot be shown. */
  | 'NOT_A_NAME'
  | 'NO_GROUP'
  | 'NO_NAME';

/** What becomes of a row. */
export type RosterOutcome =
  | 'BAD'
  /** It has an account, in that group. */
  | 'MATCHED'
  /** It has an account, which enters that group and leaves any other. */
  | 'MOVED'
  | 'NEW'
  /** It is left out, unless a choice says who it is. */
  | 'UNSURE';

/** What a school's sheet would do. */
export type RosterPreview = {
  __typename?: 'RosterPreview';
  /** How many pupils of this year's groups it does not name. They stay where they are. */
  absent: Scalars['Int']['output'];
  /** The groups that would be made. */
  newGroups: Array<Scalars['String']['output']>;
  /** In the sheet's order. */
  rows: Array<RosterRow>;
};

/** What a school's sheet did. */
export type RosterResult = {
  __typename?: 'RosterResult';
  /** For the new accounts, and for leavers who are back. By group, then by surname. */
  cards: Array<RosterCard>;
  /** Accounts that were made. */
  created: Scalars['Int']['output'];
  /** Rows that were bad, or that nobody confirmed. */
  leftOut: Scalars['Int']['output'];
  /** Pupils who had one. */
  matched: Scalars['Int']['output'];
  /** Of those, the ones who entered a group. */
  moved: Scalars['Int']['output'];
};

/** A row of the school's sheet. */
export type RosterRow = {
  __typename?: 'RosterRow';
  /** The account that it matches. */
  account: Maybe<SchoolPupil>;
  /** Accounts that may be this pupil's, which only a choice gives them. */
  candidates: Array<SchoolPupil>;
  /** Why it is BAD. */
  fault: Maybe<RosterFault>;
  /** As it was read. */
  givenName: Scalars['String']['output'];
  /** With its course, if that has a column. */
  group: Scalars['String']['output'];
  /** Its number there. */
  line: Scalars['Int']['output'];
  /** What would become of it. */
  outcome: RosterOutcome;
  /** Null if it has none. */
  schoolId: Maybe<Scalars['String']['output']>;
  /** The name that it has or would have to sign in with. */
  signInName: Maybe<Scalars['String']['output']>;
  /** As they were read. */
  surnames: Scalars['String']['output'];
  /** Null unless the workbook has several. */
  worksheet: Maybe<Scalars['String']['output']>;
};

/** One of the school's groups, as any teacher sees it. */
export type SchoolGroup = {
  __typename?: 'SchoolGroup';
  /** The class's id. */
  id: Scalars['ID']['output'];
  /** The class's name. */
  name: Scalars['String']['output'];
  /** By surname. */
  pupils: Array<SchoolPupil>;
};

/** What the school allows, and its time zone. Everything is allowed until an admin says otherwise. */
export type SchoolPolicy = {
  __typename?: 'SchoolPolicy';
  /** Whether anyone can play with only a name. */
  guestsAllowed: Scalars['Boolean']['output'];
  /** Whether an admin, their browser or the server's `TZ` has set it. */
  isTimeZoneSet: Scalars['Boolean']['output'];
  /** Whether anyone but an admin can read the school-wide rankings. Scores are recorded either way. */
  rankingsPublic: Scalars['Boolean']['output'];
  /** Whether anyone can register. A class's code and a teacher's cards make accounts either way. */
  registrationOpen: Scalars['Boolean']['output'];
  /** The IANA name of the zone whose days and weeks the school follows. Until one is set, the server's own. */
  timeZone: Scalars['String']['output'];
};

/** Changes to the school's policy. */
export type SchoolPolicyInput = {
  /** As in `SchoolPolicy`. */
  guestsAllowed?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `SchoolPolicy`. */
  rankingsPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `SchoolPolicy`. */
  registrationOpen?: InputMaybe<Scalars['Boolean']['input']>;
  /** As in `SchoolPolicy`. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** Enough of a pupil to know them by. */
export type SchoolPupil = {
  __typename?: 'SchoolPupil';
  /** Their group or, if they have none, their classes. */
  classes: Array<Scalars['String']['output']>;
  /** The given name and every surname, or `name` where no list has said. */
  fullName: Scalars['String']['output'];
  /** The player's id. */
  id: Scalars['ID']['output'];
  /** The name that they sign in with. */
  name: Scalars['String']['output'];
};

/** A row of a ranking. */
export type Score = {
  __typename?: 'Score';
  /** True when it was earned in the endless climb, which has its own boards. */
  endless: Scalars['Boolean']['output'];
  /** Names the row in `around`. */
  id: Scalars['ID']['output'];
  /**
   * False for a score that is listed because it was asked for or just recorded, though its player has a better one on this
   * board. It holds no place: `place` is only where it would stand.
   */
  isBest: Scalars['Boolean']['output'];
  /** True when they have no account. */
  isGuest: Scalars['Boolean']['output'];
  /** The difficulty that it was earned at. */
  level: Level;
  /** How many monsters fell in a battle; null for the other games. */
  monstersBeaten: Maybe<Scalars['Int']['output']>;
  /** One more than the number of players' bests above it, so equal scores share a place. See `isBest`. */
  place: Scalars['Int']['output'];
  /**
   * The name of whoever earned it. One from a class list is a first name and an initial, except for that pupil, their
   * classmates, their teachers and admins.
   */
  playerName: Scalars['String']['output'];
  /** What the ranking is ordered by. */
  points: Scalars['Int']['output'];
  /** When it entered the ranking. */
  recordedAt: Scalars['DateTime']['output'];
  /** The subjects of a battle; empty for the other games. */
  subjects: Array<Scalars['String']['output']>;
};

/** Where a game's score stands. */
export type ScoreStatus =
  | 'RECORDED'
  /** An admin took it out of the ranking, for good. */
  | 'REMOVED'
  | 'UNRECORDED';

/** The open question. */
export type Scroll = {
  __typename?: 'Scroll';
  /** The spells that it was chosen from, itself included. */
  chosenFrom: Array<Spell>;
  /** What to read first, in the form of `Scroll.formattedText`. */
  formattedPassage: Maybe<Scalars['String']['output']>;
  /**
   * The text as HTML cut down to em, strong, u, s, sub, sup, code and br, with no attributes. In either form, maths is TeX
   * between `\(` and `\)`, or between `$$` and `$$`, `\[` and `\]` or `$` and `$` where it reads as a formula.
   */
  formattedText: Scalars['String']['output'];
  /** What the image shows, for those who cannot see it. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Where its image is served, or null when it has none. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether the clock has stopped on this question, which halves its points. */
  interrupted: Scalars['Boolean']['output'];
  /** Whether its answer is the one that counts towards a mark. Mana buys nothing on it, and giving up passes it. */
  isFirstTry: Scalars['Boolean']['output'];
  /** How it is answered. */
  kind: QuestionKind;
  /** What can be chosen, in the order to show. Empty when the answer is typed. */
  options: Array<Option>;
  /** A paused scroll is still returned whole; the game covers it. */
  paused: Scalars['Boolean']['output'];
  /** Time left before the bank starts to drain; null in untimed play. */
  remainingMs: Maybe<Scalars['Int']['output']>;
  /** Whether one option may fill several slots. */
  reusesOptions: Scalars['Boolean']['output'];
  /** Whether the text of an option with a picture is shown too. */
  showsCaptions: Scalars['Boolean']['output'];
  /** The places to fill, for the kinds that have them. */
  slots: Array<Slot>;
  /** Where its sound is served, if it has one. */
  soundUrl: Maybe<Scalars['String']['output']>;
  /** The spell that was opened. */
  spell: Spell;
  /** The question. */
  text: Scalars['String']['output'];
  /** What is heard, as plain text. Null unless a teacher lets the player read it before answering. */
  transcript: Maybe<Scalars['String']['output']>;
  /** Null unless it is a pair of a word list. */
  translation: Maybe<Translation>;
  /** What stands beside the field of a number. */
  unit: Maybe<Scalars['String']['output']>;
};

/** A question as marked work asks it, even if the bank has since lost or rewritten it. */
export type SetQuestion = {
  __typename?: 'SetQuestion';
  /** As in `BankQuestion`. */
  body: QuestionBody;
  /** What they gave. */
  firstAnswers: Array<FirstAnswer>;
  /** As in `BankQuestion`. */
  formatted: Scalars['Boolean']['output'];
  /** Its id in the bank. */
  id: Scalars['ID']['output'];
  /** What the picture shows. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** Where its picture is served. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** Whether it has been taken out of the marks. */
  isLeftOut: Scalars['Boolean']['output'];
  /** How it is answered. */
  kind: QuestionKind;
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** What those tries earn on average, from 0 to 1. */
  meanShare: Maybe<Scalars['Float']['output']>;
  /** As in `BankQuestion`. */
  passage: Maybe<Scalars['String']['output']>;
  /** As in `BankQuestion`. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** As in `BankQuestion`. */
  text: Scalars['String']['output'];
  /** How many pupils have had their first try. */
  tried: Scalars['Int']['output'];
};

/** The roles of one worksheet's columns. */
export type SheetMapping = {
  /** One for each column. If all are IGNORE, the worksheet is left out. */
  columns: Array<ColumnRole>;
  /** As in `ImportPreview.sheets`. */
  name: Scalars['String']['input'];
};

/** An answer, to be read. */
export type ShownAnswer = {
  __typename?: 'ShownAnswer';
  /** In the form of `Scroll.formattedText`. A right number is as its language writes it, with its tolerance and unit. */
  formattedText: Scalars['String']['output'];
  /** Where its picture is served, if it has one. */
  imageUrl: Maybe<Scalars['String']['output']>;
};

/** What a pupil signs in with. */
export type SignInCard = {
  __typename?: 'SignInCard';
  /** The account's name. */
  name: Scalars['String']['output'];
  /** Given only this once: the server keeps a hash. */
  password: Scalars['String']['output'];
  /** The pupil's id. */
  playerId: Scalars['ID']['output'];
};

/** How a typed answer came close. */
export type Slip =
  /** An accent was missing, or was not the right one. */
  | 'ACCENT'
  | 'LETTER_CASE'
  /** The value was right, and had to be a fraction in its lowest terms. */
  | 'NOT_SIMPLIFIED';

/** One place to fill: a gap, or a left-hand item. */
export type Slot = {
  __typename?: 'Slot';
  /** How it is filled. */
  entry: Entry;
  /** What mana has put in it for good, as `Answer.parts` would give it. */
  filled: Maybe<Scalars['String']['output']>;
  /** A gap's number, or a left-hand item in the form of `Scroll.formattedText`. */
  formattedLabel: Scalars['String']['output'];
  /** Its own, if it is a LIST. */
  options: Array<Option>;
  /** What stands beside the field of a NUMBER. */
  unit: Maybe<Scalars['String']['output']>;
};

/** A question that has ended, with its answer. */
export type Solution = {
  __typename?: 'Solution';
  /** As in `QuestionResolved`. */
  explanation: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  formattedExplanation: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  formattedGivenAnswers: Array<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  formattedPassage: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  formattedQuestionText: Scalars['String']['output'];
  /** As in `QuestionResolved`. */
  formattedRightAnswers: Array<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  givenAnswers: Array<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  imageAlt: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  imageUrl: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  isKeyHeld: Scalars['Boolean']['output'];
  /** As in `QuestionResolved`. */
  parts: Array<MarkedPart>;
  /** As in `QuestionResolved`. */
  questionKind: QuestionKind;
  /** As in `QuestionResolved`. */
  questionText: Scalars['String']['output'];
  /** As in `QuestionResolved`. */
  rightAnswers: Array<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  share: Scalars['Float']['output'];
  /** As in `QuestionResolved`. */
  showsCaptions: Scalars['Boolean']['output'];
  /** As in `QuestionResolved`. */
  soundUrl: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  tolerances: Array<Scalars['Float']['output']>;
  /** As in `QuestionResolved`. */
  transcript: Maybe<Scalars['String']['output']>;
  /** As in `QuestionResolved`. */
  translation: Maybe<Translation>;
  /** As in `QuestionResolved`. */
  verdict: Verdict;
};

/** One of a run's equal slices, about a second long. */
export type SpeedSample = {
  __typename?: 'SpeedSample';
  /** Its moment in the run, in milliseconds. */
  atMs: Scalars['Int']['output'];
  /** Since the start. */
  averageWordsPerMinute: Scalars['Float']['output'];
  /** How many letters were typed wrong in it. */
  mistakes: Scalars['Int']['output'];
  /** Within the slice. */
  wordsPerMinute: Scalars['Float']['output'];
};

/** A question as the spellbook shows it, without its text. */
export type Spell = {
  __typename?: 'Spell';
  /** What the monster's weakness adds; 0 for the other elements. */
  bonusDamage: Scalars['Int']['output'];
  /** The question's damage. A right answer takes this and `bonusDamage` from the monster. */
  damage: Scalars['Int']['output'];
  /** How it looks when cast. */
  element: Element;
  /** Names the spell in `openSpell`. */
  id: Scalars['ID']['output'];
  /** The subject's language, as a BCP 47 tag. */
  language: Scalars['String']['output'];
  /** The question's difficulty. */
  level: Level;
  /** The name of the question's subject. */
  subject: Scalars['String']['output'];
};

/** A picture in the database: upright, at most 1280 pixels a side, with no metadata. */
export type StoredImage = {
  __typename?: 'StoredImage';
  /** A hash of its bytes. */
  id: Scalars['ID']['output'];
  /** Where it is served. */
  url: Scalars['String']['output'];
};

/** A sound in the database, with no tags or cover art. */
export type StoredSound = {
  __typename?: 'StoredSound';
  /** A hash of its bytes. */
  id: Scalars['ID']['output'];
  /** Where it is served, whole or by byte ranges. */
  url: Scalars['String']['output'];
};

/** A group of questions in one language. */
export type Subject = {
  __typename?: 'Subject';
  /** Names the subject in `startBattle`. */
  id: Scalars['ID']['output'];
  /** A BCP 47 tag. */
  language: Scalars['String']['output'];
  /** Its name, in its own language. */
  name: Scalars['String']['output'];
};

/** What may be done with a subject. Each allows all that those before it do. */
export type SubjectAccess =
  /** Add, change and delete its questions. */
  | 'EDIT'
  /** Rename, open, share and delete it. */
  | 'MANAGE'
  /** Read, copy, export, try and set it. */
  | 'USE';

/** One player's progress in one subject. */
export type SubjectMastery = {
  __typename?: 'SubjectMastery';
  /** How many are due to be asked again. */
  due: Scalars['Int']['output'];
  /** Its language, as a BCP 47 tag. */
  language: Scalars['String']['output'];
  /** How many they last got right, and are expected to remember for a week or more. */
  mastered: Scalars['Int']['output'];
  /** The subject's name. */
  name: Scalars['String']['output'];
  /** How many of its questions can be played. */
  questions: Scalars['Int']['output'];
  /** How many the player has been asked. */
  seen: Scalars['Int']['output'];
};

/** A colleague with whom a subject is shared. */
export type SubjectShare = {
  __typename?: 'SubjectShare';
  /** Whether they have EDIT, and not only USE. */
  canEdit: Scalars['Boolean']['output'];
  /** Their id. */
  teacherId: Scalars['ID']['output'];
  /** Their name. */
  teacherName: Scalars['String']['output'];
};

/** A colleague with whom to share a subject. */
export type SubjectShareInput = {
  /** Whether they have EDIT, and not only USE. */
  canEdit?: Scalars['Boolean']['input'];
  /** One of `colleagues`. */
  teacherId: Scalars['ID']['input'];
};

/** The answers given in one subject. */
export type SubjectTally = {
  __typename?: 'SubjectTally';
  /** The subject's id. */
  id: Scalars['ID']['output'];
  /** Its name, with its language if another subject of the report has the same one. */
  name: Scalars['String']['output'];
  /** How they went. */
  tally: Tally;
};

/** POST /graphql with `Accept: text/event-stream`. */
export type Subscription = {
  __typename?: 'Subscription';
  /** `Query.liveLesson` at once, and again within 2 s of a change. */
  liveLesson: LiveLesson;
  /** A snapshot at once, and another whenever the caller's classes have something new for them. */
  news: News;
  /** A whole snapshot at once, and another at each change. Only the host hears of others' answers and arrivals. */
  room: Room;
};


/** POST /graphql with `Accept: text/event-stream`. */
export type SubscriptionLiveLessonArgs = {
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  classId: Scalars['ID']['input'];
};


/** POST /graphql with `Accept: text/event-stream`. */
export type SubscriptionRoomArgs = {
  id: Scalars['ID']['input'];
};

/** How many of some answers were right. Passing or running out of time is not right. */
export type Tally = {
  __typename?: 'Tally';
  /** All of them. */
  answers: Scalars['Int']['output'];
  /** Whether there are too few to rely on. */
  isSmallSample: Scalars['Boolean']['output'];
  /** The share right, from 0 to 100. Null with no answers. */
  percent: Maybe<Scalars['Int']['output']>;
  /** The right ones. */
  right: Scalars['Int']['output'];
};

/** An assignment, as one pupil sees it. */
export type Task = {
  __typename?: 'Task';
  /** Whether it is marked work that a teacher has yet to let the pupil in to. */
  awaitsAdmission: Scalars['Boolean']['output'];
  /** How many the pupil has, up to the goal. */
  done: Scalars['Int']['output'];
  /** The pupil's own, if it was extended. Work after it still counts. */
  dueAt: Scalars['DateTime']['output'];
  /** The game to play. */
  game: Game;
  /** How many right answers, accurate phrases or cracked codes it asks for; for marked work, how many questions. */
  goal: Scalars['Int']['output'];
  /** Whether it is a quiz that shows no keys until the pupil's due date. */
  holdsKeys: Scalars['Boolean']['output'];
  /** The assignment's id. */
  id: Scalars['ID']['output'];
  /** The goal was met after the due date, or that has passed and it is not met yet. */
  isLate: Scalars['Boolean']['output'];
  /** Out of 10. Null for practice, and until marked work is finished. */
  mark: Maybe<Scalars['Float']['output']>;
  /** When it ends, and what it is marked by. */
  mode: AssignmentMode;
  /** The time for each question, with the pupil's allowance. Null if it is no battle, or they play with no clock. */
  questionSeconds: Maybe<Scalars['Int']['output']>;
  /** What the teacher called it. */
  title: Scalars['String']['output'];
};

/** What a text can hold. */
export type TextReading =
  /** Phrases to type, one a line. */
  | 'PHRASES'
  /** A test. */
  | 'QUESTIONS'
  /** Two columns of words. */
  | 'WORD_LIST';

/** How much time a pupil has for each question. */
export type TimeAllowance =
  | 'DOUBLE'
  | 'ONE_AND_A_HALF'
  | 'STANDARD'
  | 'UNLIMITED';

/** The two languages of a pair of a word list. */
export type Translation = {
  __typename?: 'Translation';
  /** The BCP 47 tag of the word that is shown. */
  from: Scalars['String']['output'];
  /** The BCP 47 tag of its answer. */
  to: Scalars['String']['output'];
};

/** As `Translation`. */
export type TranslationInput = {
  /** The BCP 47 tag of the word that is shown. */
  from: Scalars['String']['input'];
  /** The BCP 47 tag of its answer. */
  to: Scalars['String']['input'];
};

/** What a boss does. No trick changes the time for a question. */
export type Trick =
  /** Its blow is half as strong again on every third question. */
  | 'CHARGED_BLOW'
  /** Regains a tenth of its full health whenever a question ends without a right answer. */
  | 'HEAL_ON_MISS'
  /** Its weakness moves on to the next element after every question. */
  | 'SHIFTING_WEAKNESS';

/** What a pupil typed. */
export type TypedAnswerInput = {
  /** In a text with gaps, its gap, counting from 1. */
  gap?: InputMaybe<Scalars['Int']['input']>;
  /** As plain text. */
  text: Scalars['String']['input'];
};

/** A player's highest-scoring run. */
export type TypingBest = {
  __typename?: 'TypingBest';
  /** The run, as `recordScore` and `typingResult` name it. */
  runId: Scalars['ID']['output'];
  /** The points that it earned. */
  score: Scalars['Int']['output'];
  /** The speed, in words a minute. */
  wordsPerMinute: Scalars['Float']['output'];
};

/** How a run went. */
export type TypingResult = {
  __typename?: 'TypingResult';
  /** From 0 to 1. */
  accuracy: Scalars['Float']['output'];
  /** The assignment that the run was played for. */
  assignmentId: Maybe<Scalars['ID']['output']>;
  /** How long it took, in milliseconds. */
  durationMs: Scalars['Int']['output'];
  /** Whether `startKeyPractice` started it. */
  isPractice: Scalars['Boolean']['output'];
  /** The difficulty that it is played at. */
  level: Level;
  /** Up to five, worst first. */
  missedKeys: Array<MissedKey>;
  /** The caller's best recordable run at this level, which may be this one. */
  personalBest: Maybe<TypingBest>;
  /** Whether `recordScore` takes it. */
  recordable: Scalars['Boolean']['output'];
  /** The run, as `recordScore` and `typingResult` name it. */
  runId: Scalars['ID']['output'];
  /** The points that the run earned. */
  score: Scalars['Int']['output'];
  /** The speed through the run, for a chart. */
  speedOverTime: Array<SpeedSample>;
  /** Null when it is recordable. */
  whyUnranked: Maybe<Unranked>;
  /** The speed, in words a minute. */
  wordsPerMinute: Scalars['Float']['output'];
};

/** One go at a phrase. */
export type TypingRun = {
  __typename?: 'TypingRun';
  /** Null unless the phrase is a shrine's. */
  detour: Maybe<Detour>;
  /** When each letter was typed in the caller's best run on this phrase. Null for guests, and with no such run. */
  ghostMs: Maybe<Array<Scalars['Int']['output']>>;
  /** Names the run in `finishTyping`. */
  id: Scalars['ID']['output'];
  /** The difficulty that it is played at. */
  level: Level;
  /** What to type. */
  phrase: Phrase;
  /** What is left of the countdown, in milliseconds. */
  startsInMs: Scalars['Int']['output'];
};

/** A game that the player can go back to. */
export type Unfinished = {
  __typename?: 'Unfinished';
  /** The title of the assignment that it is played for, if any. */
  assignment: Maybe<Scalars['String']['output']>;
  /** The day, as YYYY-MM-DD, whose daily code it is, if any. */
  day: Maybe<Scalars['String']['output']>;
  /** Which game it is. */
  game: Game;
  /** The battle, typing run or board. */
  id: Scalars['ID']['output'];
  /** Null unless it is a battle. */
  kind: Maybe<BattleKind>;
  /** How many monsters or rows there are, in one lap if it is endless; null once the game is over. */
  length: Maybe<Scalars['Int']['output']>;
  /** Its difficulty. */
  level: Level;
  /** How many questions its review shows; null for any other step. */
  misses: Maybe<Scalars['Int']['output']>;
  /** The number of the monster or the row that is next; null once the game is over. */
  place: Maybe<Scalars['Int']['output']>;
  /** When it was last played. */
  playedAt: Scalars['DateTime']['output'];
  /** Its score so far. */
  points: Scalars['Int']['output'];
  /** What is left to do. A battle may be listed both to record and to review. */
  step: NextStep;
};

/** Why a run cannot be recorded. */
export type Unranked =
  /** The server could not check its time. It still counts towards an assignment. */
  | 'ARRIVED_LATE'
  /** It was practice on weak keys, a heat of a race, or a chant at a shrine. */
  | 'PRACTICE'
  /** It was above 300 words a minute, or several words came faster than a hand can type them. */
  | 'TOO_FAST'
  /** Fewer than half of its letters were right, or it scored nothing. */
  | 'TOO_MANY_MISTAKES';

/** The four ways in which a question ends. */
export type Verdict =
  | 'PASSED'
  | 'RIGHT'
  | 'TIMED_OUT'
  | 'WRONG';

/** A boss with SHIFTING_WEAKNESS changed its weakness. */
export type WeaknessChanged = {
  __typename?: 'WeaknessChanged';
  /** What it is weak to on the next question. */
  weakness: Element;
};

/** Which column of a word list is shown, and which answered. */
export type WordListDirection =
  /** Each pair makes two questions. */
  | 'BOTH'
  /** The left is shown. */
  | 'LEFT_TO_RIGHT'
  /** The right is shown. */
  | 'RIGHT_TO_LEFT';

/** The choices for a word list. */
export type WordListInput = {
  /** Left to right by default. */
  direction?: InputMaybe<WordListDirection>;
  /** The BCP 47 tag of the left column, in place of the one that its header or its words suggest. */
  left?: InputMaybe<Scalars['String']['input']>;
  /** The same for the right column. */
  right?: InputMaybe<Scalars['String']['input']>;
};

/** The languages that a word list's columns were taken to be in. */
export type WordListLanguages = {
  __typename?: 'WordListLanguages';
  /** A BCP 47 tag, or null if it is not known. */
  left: Maybe<Scalars['String']['output']>;
  /** The same for the right column. */
  right: Maybe<Scalars['String']['output']>;
};

/** What becomes of an assignment. None is ever given other questions in place of those that it loses. */
export type WorkEffect =
  /** Practice that is left with nothing, and cannot be played. */
  | 'EMPTIED'
  /** Marked work that nobody has begun, which will ask the question as it is saved. */
  | 'FOLLOWS'
  /** The same, when questions come into one of its subjects. */
  | 'GAINS'
  /** Marked work that goes on asking its own copies. */
  | 'KEEPS_COPIES'
  /** Practice, or marked work that nobody has begun, which goes on with the rest. */
  | 'LOSES'
  /** Marked work that has been begun, whose answers are marked again. */
  | 'MARKED_AGAIN';

/** The parts of the Tower, from its foot to its top. */
export type Zone =
  | 'CLOCKWORKS'
  | 'GATE'
  | 'SUMMIT';
