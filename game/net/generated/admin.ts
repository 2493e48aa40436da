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

/** What the player chose or typed. */
export type Answer =
  /** The chosen options, for a choice question. */
  { optionIds: Array<Scalars['ID']['input']>; parts?: never; text?: never; }
  |  /** For each slot in turn, an option's id or what is typed. An empty one is left blank, but not all may be. */
  { optionIds?: never; parts: Array<Scalars['String']['input']>; text?: never; }
  |  /** The typed answer, for a text or number question. */
  { optionIds?: never; parts?: never; text: Scalars['String']['input']; };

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

/** Whose content it is. */
export type BankScope =
  /** The subjects that other teachers share with the caller. An admin has them in PRIVATE. */
  | 'COLLEAGUES'
  /** A teacher's own. For an admin, every teacher's. */
  | 'PRIVATE'
  /** The school's, which every teacher reads and only admins change. */
  | 'SHARED';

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

/** What an admin has chosen for a class. */
export type ClassMoveInput = {
  /** What becomes of it. */
  fate: ClassFate;
  /** A class that is not archived. */
  id: Scalars['ID']['input'];
  /** For MOVE_UP, the new class's name. Null takes the proposed one. */
  nextName?: InputMaybe<Scalars['String']['input']>;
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

/** A chest is a Mastermind board that gives potions; a shrine is a Typing phrase that gives mana. */
export type DetourKind =
  | 'CHEST'
  | 'SHRINE';

/** LEFT_BEHIND is an unfinished detour whose battle has gone on or ended. */
export type DetourStatus =
  | 'FINISHED'
  | 'LEFT_BEHIND'
  | 'UNDER_WAY';

/** A line of a drop table to save. */
export type DropInput = {
  /** How likely it is, from 0 to 1. */
  chance: Scalars['Float']['input'];
  /** What falls. */
  itemId: Scalars['ID']['input'];
};

/** What a spell is made of. Every monster is weak to one. */
export type Element =
  | 'FIREBALL'
  | 'LIGHTNING'
  | 'WHIRLWIND';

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

/** The steps of an import, in order. */
export type ImportStage =
  /** Checking and converting its images. */
  | 'IMAGES'
  /** Reading the file. */
  | 'READING'
  /** Writing to the database. */
  | 'SAVING';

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

/** A language of the interface. */
export type Locale =
  | 'CA'
  | 'EN'
  | 'ES';

/** One text in every language of the interface. */
export type LocalizedTextInput = {
  /** In Catalan. */
  ca: Scalars['String']['input'];
  /** In English. */
  en: Scalars['String']['input'];
  /** In Spanish. */
  es: Scalars['String']['input'];
};

/** A kind of sheet of marks. */
export type MarksFormat =
  /** For a spreadsheet. */
  | 'CSV'
  /** A CSV for Moodle's gradebook, with the marks out of 10 and out of 100, of pupils who have a `schoolId`. */
  | 'MOODLE'
  /** For a spreadsheet. Names and ids are cells of text. */
  | 'XLSX';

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

/** What is left to do with a game. */
export type NextStep =
  /** It is under way. */
  | 'PLAY'
  /** It is over, and its score can be recorded. */
  | 'RECORD'
  /** The last battle that has misses, or a score that was declined. */
  | 'REVIEW';

/** Whether a game is over, and how. */
export type Outcome =
  | 'LOST'
  | 'PLAYING'
  | 'WON';

/** As `Pair`. */
export type PairInput = {
  /** Unique in its question. */
  left: Scalars['String']['input'];
  /** Several pairs may have the same. */
  right: Scalars['String']['input'];
};

/** Days follow the school's time zone, and weeks start on Monday. */
export type Period =
  | 'ALL_TIME'
  | 'THIS_WEEK'
  | 'TODAY';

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

/** How a round went for a player. */
export type RaidCellState =
  /** They came later, had left, or had been silent for so long that the raid went on without them. */
  | 'NOT_THERE'
  /** They were there, and it counted as a miss. */
  | 'NO_ANSWER'
  | 'RIGHT'
  | 'WRONG';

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

/** What has become of a round. */
export type RaidRoundState =
  /** It is being answered, and nothing of it is shown. */
  | 'OPEN'
  | 'REVEALED'
  /** The host dropped it. What had been answered is shown, and counts for nothing. */
  | 'SKIPPED';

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

/** What an account may do. */
export type Role =
  | 'ADMIN'
  | 'PLAYER'
  /** Manages their own classes. */
  | 'TEACHER';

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

/** What is played in a room. */
export type RoomGame =
  | 'RACE'
  | 'RAID';

/** Where a room stands. */
export type RoomPhase =
  | 'ASKING'
  | 'ENDED'
  | 'LOBBY'
  | 'REVEALED';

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

/** Where a game's score stands. */
export type ScoreStatus =
  | 'RECORDED'
  /** An admin took it out of the ranking, for good. */
  | 'REMOVED'
  | 'UNRECORDED';

/** The roles of one worksheet's columns. */
export type SheetMapping = {
  /** One for each column. If all are IGNORE, the worksheet is left out. */
  columns: Array<ColumnRole>;
  /** As in `ImportPreview.sheets`. */
  name: Scalars['String']['input'];
};

/** How a typed answer came close. */
export type Slip =
  /** An accent was missing, or was not the right one. */
  | 'ACCENT'
  | 'LETTER_CASE'
  /** The value was right, and had to be a fraction in its lowest terms. */
  | 'NOT_SIMPLIFIED';

/** What may be done with a subject. Each allows all that those before it do. */
export type SubjectAccess =
  /** Add, change and delete its questions. */
  | 'EDIT'
  /** Rename, open, share and delete it. */
  | 'MANAGE'
  /** Read, copy, export, try and set it. */
  | 'USE';

/** A colleague with whom to share a subject. */
export type SubjectShareInput = {
  /** Whether they have EDIT, and not only USE. */
  canEdit?: Scalars['Boolean']['input'];
  /** One of `colleagues`. */
  teacherId: Scalars['ID']['input'];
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

export type AdminCountsQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminCountsQuery = { adminCounts: { questions: number, subjects: number, phrases: number, monsters: number, players: number, scores: number } };

export type SetUpAdminMutationVariables = Exact<{
  token: Scalars['String']['input'];
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
}>;


export type SetUpAdminMutation = { setUpAdmin: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type ApiTokensQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type ApiTokensQuery = { apiTokens: { total: number, tokens: Array<{ id: string, name: string, ownerName: string, createdAt: string }> } };

export type CreateApiTokenMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type CreateApiTokenMutation = { createApiToken: { secret: string } };

export type RevokeApiTokenMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RevokeApiTokenMutation = { revokeApiToken: string };

export type MergedAccountFragment = { name: string, schoolId: string | null, classNames: Array<string>, answerCount: number, markedWorkCount: number };

export type MergePreviewQueryVariables = Exact<{
  keptId: Scalars['ID']['input'];
  mergedId: Scalars['ID']['input'];
}>;


export type MergePreviewQuery = { mergePreview: { kept: { name: string, schoolId: string | null, classNames: Array<string>, answerCount: number, markedWorkCount: number }, merged: { name: string, schoolId: string | null, classNames: Array<string>, answerCount: number, markedWorkCount: number }, marks: Array<{ title: string, className: string, kept: number | null, merged: number | null, after: number | null }> } };

export type MergePlayersMutationVariables = Exact<{
  keptId: Scalars['ID']['input'];
  mergedId: Scalars['ID']['input'];
}>;


export type MergePlayersMutation = { mergePlayers: { id: string } };

export type DeletionRequestsQueryVariables = Exact<{ [key: string]: never; }>;


export type DeletionRequestsQuery = { deletionRequests: Array<{ playerId: string, name: string, schoolId: string | null, classNames: Array<string>, markedWorkCount: number, askedAt: string }> };

export type GrantDeletionMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
}>;


export type GrantDeletionMutation = { grantDeletion: string };

export type DeclineDeletionMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
}>;


export type DeclineDeletionMutation = { declineDeletion: string };

export type TaughtPupilFragment = { id: string, name: string, avatar: Avatar | null, joinedAt: string, timeAllowance: TimeAllowance, speedBonus: boolean, readsTranscripts: boolean, isStaff: boolean, givenName: string | null, surnames: string | null, schoolId: string | null, isAdmitted: boolean };

export type TaughtClassFragment = { id: string, name: string, code: string, isOpen: boolean, showsRanking: boolean, isGroup: boolean, archivedYear: string | null, teacherId: string | null, teacherName: string | null, teachers: Array<{ id: string, name: string }>, pupils: Array<{ id: string, name: string, avatar: Avatar | null, joinedAt: string, timeAllowance: TimeAllowance, speedBonus: boolean, readsTranscripts: boolean, isStaff: boolean, givenName: string | null, surnames: string | null, schoolId: string | null, isAdmitted: boolean }> };

export type ClassesQueryVariables = Exact<{ [key: string]: never; }>;


export type ClassesQuery = { classes: Array<{ id: string, name: string, code: string, isOpen: boolean, teacherId: string | null, teacherName: string | null, teachers: Array<{ id: string, name: string }>, pupils: Array<{ id: string }> }> };

export type ClassQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ClassQuery = { class: { id: string, name: string, code: string, isOpen: boolean, showsRanking: boolean, isGroup: boolean, archivedYear: string | null, teacherId: string | null, teacherName: string | null, teachers: Array<{ id: string, name: string }>, pupils: Array<{ id: string, name: string, avatar: Avatar | null, joinedAt: string, timeAllowance: TimeAllowance, speedBonus: boolean, readsTranscripts: boolean, isStaff: boolean, givenName: string | null, surnames: string | null, schoolId: string | null, isAdmitted: boolean }> } };

export type CreateClassMutationVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type CreateClassMutation = { createClass: { id: string, name: string } };

export type ClassLinkQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  openedAt: Scalars['String']['input'];
}>;


export type ClassLinkQuery = { classLink: { siteUrl: string | null, obstacle: LinkObstacle | null } };

export type ColleaguesQueryVariables = Exact<{ [key: string]: never; }>;


export type ColleaguesQuery = { colleagues: Array<{ id: string, name: string, role: Role }> };

export type PupilListQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  list: Scalars['String']['input'];
}>;


export type PupilListQuery = { pupilList: Array<{ listed: string, name: string, outcome: ListedOutcome, fault: ErrorReason | null, givenName: string, surnames: string, candidates: Array<{ id: string, name: string, fullName: string, classes: Array<string> }> }> };

export type RenameClassMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
}>;


export type RenameClassMutation = { renameClass: { id: string } };

export type SetClassOpenMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  isOpen: Scalars['Boolean']['input'];
}>;


export type SetClassOpenMutation = { setClassOpen: { id: string } };

export type ChangeClassCodeMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  oldCode: Scalars['String']['input'];
}>;


export type ChangeClassCodeMutation = { changeClassCode: { id: string } };

export type HandOverClassMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
}>;


export type HandOverClassMutation = { handOverClass: { id: string } };

export type DeleteClassMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteClassMutation = { deleteClass: string };

export type AddPupilsMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  names: Array<Scalars['String']['input']> | Scalars['String']['input'];
  records: Array<PupilRecord> | PupilRecord;
  locale: Locale;
}>;


export type AddPupilsMutation = { addPupils: Array<{ playerId: string, name: string, password: string }> };

export type ResetPupilPasswordsMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  playerIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  locale: Locale;
}>;


export type ResetPupilPasswordsMutation = { resetPupilPasswords: Array<{ playerId: string, name: string, password: string }> };

export type UpdatePupilMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  timeAllowance: TimeAllowance;
  speedBonus: Scalars['Boolean']['input'];
  readsTranscripts: Scalars['Boolean']['input'];
}>;


export type UpdatePupilMutation = { updatePupil: { id: string } };

export type RemovePupilMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
}>;


export type RemovePupilMutation = { removePupil: { id: string } };

export type AddClassTeacherMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
}>;


export type AddClassTeacherMutation = { addClassTeacher: { id: string } };

export type RemoveClassTeacherMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  teacherId: Scalars['ID']['input'];
}>;


export type RemoveClassTeacherMutation = { removeClassTeacher: string };

export type ShareSubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  shares: Array<SubjectShareInput> | SubjectShareInput;
}>;


export type ShareSubjectMutation = { shareSubject: { id: string } };

export type InvitationsQueryVariables = Exact<{ [key: string]: never; }>;


export type InvitationsQuery = { invitations: Array<{ id: string, invitee: string, createdAt: string, expiresAt: string, isWaiting: boolean, usedBy: string | null }> };

export type InviteTeacherMutationVariables = Exact<{
  invitee: Scalars['String']['input'];
  openedAt: Scalars['String']['input'];
}>;


export type InviteTeacherMutation = { inviteTeacher: { id: string, token: string, url: string | null } };

export type RevokeInvitationMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RevokeInvitationMutation = { revokeInvitation: string };

export type IsInvitedQueryVariables = Exact<{
  token: Scalars['String']['input'];
}>;


export type IsInvitedQuery = { isInvited: boolean };

export type NewTeacherFragment = { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role };

export type RegisterAsTeacherMutationVariables = Exact<{
  token: Scalars['String']['input'];
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
}>;


export type RegisterAsTeacherMutation = { teacher: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type AcceptInvitationMutationVariables = Exact<{
  token: Scalars['String']['input'];
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
}>;


export type AcceptInvitationMutation = { teacher: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type BankSubjectsQueryVariables = Exact<{ [key: string]: never; }>;


export type BankSubjectsQuery = { bankSubjects: { subjects: Array<{ id: string, name: string, language: string, questionCount: number, draftCount: number, ownerName: string | null, inFreePlay: boolean, access: SubjectAccess, shares: Array<{ teacherId: string, teacherName: string, canEdit: boolean }> }> } };

export type SubjectEntryFragment = { id: string, name: string, language: string, questionCount: number, draftCount: number, ownerName: string | null, inFreePlay: boolean, access: SubjectAccess, shares: Array<{ teacherId: string, teacherName: string, canEdit: boolean }> };

export type CreateSubjectMutationVariables = Exact<{
  name: Scalars['String']['input'];
  language: Scalars['String']['input'];
  inFreePlay: Scalars['Boolean']['input'];
}>;


export type CreateSubjectMutation = { createSubject: { id: string } };

export type UpdateSubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  language: Scalars['String']['input'];
  inFreePlay: Scalars['Boolean']['input'];
}>;


export type UpdateSubjectMutation = { updateSubject: { id: string } };

export type OpenSubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type OpenSubjectMutation = { updateSubject: { id: string } };

export type DeleteSubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteSubjectMutation = { deleteSubject: number };

export type UploadImageMutationVariables = Exact<{
  base64: Scalars['String']['input'];
}>;


export type UploadImageMutation = { uploadImage: { id: string, url: string } };

export type BankQuestionsQueryVariables = Exact<{
  filter: QuestionFilter;
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type BankQuestionsQuery = { page: { total: number, questions: Array<{ id: string, subjectId: string, language: string, level: Level, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, explanation: string | null, damage: number | null, imageAlt: string | null, missingImage: string | null, missingMedia: string | null, awaitsKey: boolean, version: string, transcript: string | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, image: { id: string, url: string } | null, sound: { id: string, url: string } | null }> } };

export type QuestionEntryFragment = { id: string, subjectId: string, language: string, level: Level, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, explanation: string | null, damage: number | null, imageAlt: string | null, missingImage: string | null, missingMedia: string | null, awaitsKey: boolean, version: string, transcript: string | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, image: { id: string, url: string } | null, sound: { id: string, url: string } | null };

export type WholeBodyFragment = { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> };

export type OneQuestionQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type OneQuestionQuery = { questions: { questions: Array<{ id: string, subjectId: string, language: string, level: Level, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, explanation: string | null, damage: number | null, imageAlt: string | null, missingImage: string | null, missingMedia: string | null, awaitsKey: boolean, version: string, transcript: string | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, image: { id: string, url: string } | null, sound: { id: string, url: string } | null }> } };

export type QuestionTalliesQueryVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type QuestionTalliesQuery = { questionTallies: Array<{ questionId: string, isOftenMissed: boolean, firstAttempts: { answers: number, right: number, percent: number | null, isSmallSample: boolean } }> };

export type DoubtfulNumbersQueryVariables = Exact<{
  isAdmin: Scalars['Boolean']['input'];
}>;


export type DoubtfulNumbersQuery = { SHARED?: { total: number }, PRIVATE: { total: number } };

export type PassagesQueryVariables = Exact<{
  subjectId: Scalars['ID']['input'];
  including?: InputMaybe<Scalars['String']['input']>;
}>;


export type PassagesQuery = { passages: Array<{ text: string, questionCount: number }> };

export type CreateQuestionMutationVariables = Exact<{
  input: QuestionInput;
}>;


export type CreateQuestionMutation = { createQuestion: { id: string } };

export type UpdateQuestionMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  input: QuestionInput;
  version?: InputMaybe<Scalars['String']['input']>;
}>;


export type UpdateQuestionMutation = { updateQuestion: { id: string } };

export type ChangeQuestionsMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  change: QuestionChange;
}>;


export type ChangeQuestionsMutation = { changeQuestions: number };

export type DeleteQuestionsMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type DeleteQuestionsMutation = { deleteQuestions: number };

export type BankPhrasesQueryVariables = Exact<{
  filter: PhraseFilter;
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type BankPhrasesQuery = { page: { total: number, phrases: Array<{ id: string, text: string, level: Level, language: string, imageAlt: string | null, ownerName: string | null, image: { id: string, url: string } | null }> } };

export type PhraseEntryFragment = { id: string, text: string, level: Level, language: string, imageAlt: string | null, ownerName: string | null, image: { id: string, url: string } | null };

export type CreatePhraseMutationVariables = Exact<{
  input: PhraseInput;
}>;


export type CreatePhraseMutation = { createPhrase: { id: string } };

export type UpdatePhraseMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  input: PhraseInput;
}>;


export type UpdatePhraseMutation = { updatePhrase: { id: string } };

export type DeletePhrasesMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type DeletePhrasesMutation = { deletePhrases: number };

export type CopySubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CopySubjectMutation = { copySubject: { name: string } };

export type CopyQuestionsMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type CopyQuestionsMutation = { copyQuestions: number };

export type CopyPhrasesMutationVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type CopyPhrasesMutation = { copyPhrases: number };

export type TeacherCountsQueryVariables = Exact<{ [key: string]: never; }>;


export type TeacherCountsQuery = { classes: Array<{ id: string }>, questions: { total: number }, phrases: { total: number } };

export type DiskSpaceQueryVariables = Exact<{ [key: string]: never; }>;


export type DiskSpaceQuery = { diskSpace: { freeMegabytes: number, wantedMegabytes: number, isLow: boolean } | null };

export type ExportLossFragment = { reason: string, isLeftOut: boolean, questions: Array<{ id: string | null, subject: string | null, text: string }> };

export type ExportLossesQueryVariables = Exact<{
  format: ExportFormat;
  filter?: InputMaybe<ExportFilter>;
  locale: Locale;
}>;


export type ExportLossesQuery = { exportLosses: Array<{ reason: string, isLeftOut: boolean, questions: Array<{ id: string | null, subject: string | null, text: string }> }> };

export type PreviewImportQueryVariables = Exact<{
  input: ImportInput;
}>;


export type PreviewImportQuery = { previewImport: { format: string, usualLanguage: string, everyPhrase: Array<string>, subjects: Array<{ name: string, language: string, isNew: boolean, inFreePlay: boolean }>, wordList: { left: string | null, right: string | null } | null, everyQuestion: Array<{ index: number, fate: ImportFate, updatedId: string | null, line: number, sheet: string | null, subject: string, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, explanation: string | null, language: string, imageUrl: string | null, imageAlt: string | null, soundId: string | null, transcript: string | null, missingImage: string | null, missingMedia: string | null, awaitsKey: boolean, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> } }>, sounds: Array<{ id: string, url: string }>, skipped: Array<{ line: number, sheet: string | null, reason: string }>, warnings: Array<{ line: number, sheet: string | null, reason: string }>, columns: Array<{ header: string, samples: Array<string>, role: ColumnRole }> | null, sheets: Array<{ name: string, entries: number, columns: Array<{ header: string, samples: Array<string>, role: ColumnRole }> }> } };

export type ImportNoteFragment = { line: number, sheet: string | null, reason: string };

export type ImportColumnFragment = { header: string, samples: Array<string>, role: ColumnRole };

export type ImportFileMutationVariables = Exact<{
  input: ImportInput;
  ticket?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ImportFileMutation = { importFile: { id: string | null, questions: number, updates: number, drafts: number, phrases: number, repeats: number, subjects: Array<{ id: string }>, everySubject: Array<{ id: string, name: string }>, skipped: Array<{ line: number }> } };

export type ImportProgressQueryVariables = Exact<{
  ticket: Scalars['ID']['input'];
}>;


export type ImportProgressQuery = { importProgress: { stage: ImportStage, done: number, total: number } | null };

export type ImportsQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type ImportsQuery = { imports: { total: number, imports: Array<{ id: string, fileName: string, importedAt: string, ownerName: string | null, questions: number, updates: number, phrases: number }> } };

export type UndoImportMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type UndoImportMutation = { undoImport: { id: string } };

export type ExportBankQueryVariables = Exact<{
  format: ExportFormat;
  filter?: InputMaybe<ExportFilter>;
}>;


export type ExportBankQuery = { exportBank: { fileName: string, mimeType: string, base64: string, entries: number, leftOut: number } };

export type ImportTemplateQueryVariables = Exact<{
  format: ExportFormat;
  locale: Locale;
}>;


export type ImportTemplateQuery = { importTemplate: { fileName: string, mimeType: string, base64: string } };

export type SetWorkFragment = { id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number };

export type AssignmentsQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
}>;


export type AssignmentsQuery = { assignments: Array<{ id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number }> };

export type ClassesToSetQueryVariables = Exact<{ [key: string]: never; }>;


export type ClassesToSetQuery = { classes: Array<{ id: string, name: string, teacherName: string | null, teachers: Array<{ id: string }>, pupils: Array<{ isAdmitted: boolean }> }> };

export type ChoosableQuestionFragment = { id: string, subjectId: string, language: string, kind: QuestionKind, formatted: boolean, text: string, imageAlt: string | null };

export type AssignableQuestionsQueryVariables = Exact<{
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type AssignableQuestionsQuery = { assignableQuestions: Array<{ id: string, subjectId: string, language: string, kind: QuestionKind, formatted: boolean, text: string, imageAlt: string | null }> };

export type ChoosableQuestionsQueryVariables = Exact<{
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  search: Scalars['String']['input'];
  first: Scalars['Int']['input'];
}>;


export type ChoosableQuestionsQuery = { page: { total: number, questions: Array<{ id: string, subjectId: string, language: string, kind: QuestionKind, formatted: boolean, text: string, imageAlt: string | null }> } };

export type BegunWorkQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type BegunWorkQuery = { begunWork: Array<{ id: string, title: string, begunCount: number, markCount: number }> };

export type AffectedWorkQueryVariables = Exact<{
  change: BankChange;
  questionIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  phraseIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  passage?: InputMaybe<Scalars['String']['input']>;
  importId?: InputMaybe<Scalars['ID']['input']>;
  toSubjectId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type AffectedWorkQuery = { affectedWork: Array<{ effect: WorkEffect, othersCount: number, assignments: Array<{ id: string, title: string, className: string }> }> };

export type HideSubjectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type HideSubjectMutation = { updateSubject: { id: string } };

export type CreateAssignmentsMutationVariables = Exact<{
  classIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  input: AssignmentInput;
}>;


export type CreateAssignmentsMutation = { createAssignments: Array<{ id: string, classId: string }> };

export type UpdateAssignmentMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  input: AssignmentInput;
}>;


export type UpdateAssignmentMutation = { updateAssignment: { id: string } };

export type DeleteAssignmentMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteAssignmentMutation = { deleteAssignment: boolean };

export type LiveLessonFragment = { pauseLeftMs: number, assignment: { id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number } | null, pupils: Array<{ id: string, name: string, avatar: Avatar | null, goal: number, done: number }> };

export type LiveLessonQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type LiveLessonQuery = { liveLesson: { pauseLeftMs: number, assignment: { id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number } | null, pupils: Array<{ id: string, name: string, avatar: Avatar | null, goal: number, done: number }> } };

export type WatchLiveLessonSubscriptionVariables = Exact<{
  classId: Scalars['ID']['input'];
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type WatchLiveLessonSubscription = { liveLesson: { pauseLeftMs: number, assignment: { id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number } | null, pupils: Array<{ id: string, name: string, avatar: Avatar | null, goal: number, done: number }> } };

export type PauseClassMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
}>;


export type PauseClassMutation = { pauseClass: number };

export type ResumeClassMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
}>;


export type ResumeClassMutation = { resumeClass: number };

export type TaughtRankingQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  game: Game;
  level: Level;
  period: Period;
}>;


export type TaughtRankingQuery = { classRanking: { scores: Array<{ place: number, playerName: string, points: number }> } };

export type ShowClassRankingMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  isShown: Scalars['Boolean']['input'];
}>;


export type ShowClassRankingMutation = { showClassRanking: boolean };

export type ManagedPlayerFragment = { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role };

export type PlayersQueryVariables = Exact<{
  search: Scalars['String']['input'];
  role?: InputMaybe<Role>;
  isGuest?: InputMaybe<Scalars['Boolean']['input']>;
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type PlayersQuery = { players: { total: number, players: Array<{ createdAt: string, scoreCount: number, player: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } }> } };

export type RenamePlayerMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
}>;


export type RenamePlayerMutation = { renamePlayer: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type ResetPlayerPasswordMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  password: Scalars['String']['input'];
}>;


export type ResetPlayerPasswordMutation = { resetPlayerPassword: { id: string } };

export type ChangePlayerRoleMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  role: Role;
}>;


export type ChangePlayerRoleMutation = { changePlayerRole: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type DeletePlayerMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeletePlayerMutation = { deletePlayer: string };

export type RankingEntriesQueryVariables = Exact<{
  search: Scalars['String']['input'];
  game?: InputMaybe<Game>;
  level?: InputMaybe<Level>;
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type RankingEntriesQuery = { rankingEntries: { total: number, entries: Array<{ id: string, playerName: string, isGuest: boolean, game: Game, endless: boolean, level: Level, points: number, recordedAt: string }> } };

export type RemoveRankingEntryMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RemoveRankingEntryMutation = { removeRankingEntry: string };

export type PolicyFragment = { registrationOpen: boolean, guestsAllowed: boolean, rankingsPublic: boolean, timeZone: string, isTimeZoneSet: boolean };

export type UpdateSchoolPolicyMutationVariables = Exact<{
  input: SchoolPolicyInput;
}>;


export type UpdateSchoolPolicyMutation = { updateSchoolPolicy: { registrationOpen: boolean, guestsAllowed: boolean, rankingsPublic: boolean, timeZone: string, isTimeZoneSet: boolean } };

export type OfferTimeZoneMutationVariables = Exact<{
  timeZone: Scalars['String']['input'];
}>;


export type OfferTimeZoneMutation = { offerTimeZone: { registrationOpen: boolean, guestsAllowed: boolean, rankingsPublic: boolean, timeZone: string, isTimeZoneSet: boolean } };

export type RaceSummaryFragment = { isFair: boolean, heatCount: number, playedCount: number };

export type RaceResultsFragment = { heats: Array<{ number: number, text: string, language: string, letterCount: number, isOpen: boolean, podium: Array<string | null> }>, rows: Array<{ playerId: string, wordsPerMinute: number | null, accuracy: number | null, place: number | null, runs: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, flaw: Unranked | null }> }> };

export type RacePhraseCountQueryVariables = Exact<{
  locale: Locale;
  level: Level;
  onlyOwn: Scalars['Boolean']['input'];
}>;


export type RacePhraseCountQuery = { racePhraseCount: number };

export type HostRaceMutationVariables = Exact<{
  input: RaceInput;
}>;


export type HostRaceMutation = { hostRace: { id: string } };

export type RaidBossesQueryVariables = Exact<{ [key: string]: never; }>;


export type RaidBossesQuery = { raidBosses: Array<{ id: string, look: string, names: { ca: string, es: string, en: string } }> };

export type RaidChoiceQueryVariables = Exact<{
  subjectIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  questionIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  importId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type RaidChoiceQuery = { raidChoice: { questionCount: number, markedCount: number, markedWork: Array<{ title: string, className: string }> } };

export type HostRaidMutationVariables = Exact<{
  input: RaidInput;
}>;


export type HostRaidMutation = { hostRaid: { id: string } };

export type RaidSummaryFragment = { isBossBeaten: boolean, starCount: number, questionCount: number, playedCount: number, rightShare: number | null, boss: { look: string, names: { ca: string, es: string, en: string } } };

export type RaidResultsFragment = { mostMissed: Array<number>, rounds: Array<{ number: number, state: RaidRoundState, firstNumber: number | null, rightCount: number, countedCount: number, question: { id: string, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, language: string, imageUrl: string | null, imageAlt: string | null, isLeftOut: boolean, tried: number, meanShare: number | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, firstAnswers: Array<{ formattedText: string, part: string | null, isRight: boolean | null, count: number }> } | null }>, rows: Array<{ playerId: string, rightCount: number, askedCount: number, comebackRightCount: number, comebackCount: number, cells: Array<{ state: RaidCellState | null, answer: { verdict: Verdict, toldVerdict: Verdict | null, share: number, answeredAt: string, tookMs: number, afterPause: boolean, given: Array<{ formattedText: string, part: string | null }> } | null }> }> };

export type TallyFragment = { answers: number, right: number, percent: number | null, isSmallSample: boolean };

export type PupilFlagFragment = { kind: PupilFlagKind, subject: string | null, count: number, outOf: number };

export type ClassReportQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  period: ReportPeriod;
}>;


export type ClassReportQuery = { classReport: { overall: { answers: number, right: number, percent: number | null, isSmallSample: boolean }, subjects: Array<{ id: string, name: string, tally: { answers: number, right: number, percent: number | null, isSmallSample: boolean } }>, pupils: Array<{ id: string, name: string, overall: { answers: number, right: number, percent: number | null, isSmallSample: boolean }, bySubject: Array<{ answers: number, right: number, percent: number | null, isSmallSample: boolean }>, flags: Array<{ kind: PupilFlagKind, subject: string | null, count: number, outOf: number }> }>, assignments: Array<{ id: string, title: string, dueAt: string, percents: Array<number | null>, mode: AssignmentMode, marks: Array<number | null>, meanMark: number | null }> } };

export type QuestionReportQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  period: ReportPeriod;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type QuestionReportQuery = { questionReport: { total: number, subjects: Array<{ id: string, name: string }>, questions: Array<{ id: string, text: string, formattedText: string, kind: QuestionKind | null, language: string | null, meanPercent: number, subject: string, canEdit: boolean, medianMs: number | null, unanswered: number, strongPupils: number, hasSuspectKey: boolean, question: { id: string, subjectId: string, language: string, level: Level, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, explanation: string | null, damage: number | null, imageAlt: string | null, missingImage: string | null, missingMedia: string | null, awaitsKey: boolean, version: string, transcript: string | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, image: { id: string, url: string } | null, sound: { id: string, url: string } | null } | null, firstAttempts: { answers: number, right: number, percent: number | null, isSmallSample: boolean }, choices: Array<{ text: string, formattedText: string, part: string | null, imageUrl: string | null, count: number, strongCount: number, isRight: boolean, isRemoved: boolean, isSuspect: boolean }> }> } };

export type PupilReportQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  pupilId: Scalars['ID']['input'];
  period: ReportPeriod;
}>;


export type PupilReportQuery = { pupilReport: { name: string, flags: Array<{ kind: PupilFlagKind, subject: string | null, count: number, outOf: number }>, subjects: Array<{ id: string, name: string, tally: { answers: number, right: number, percent: number | null, isSmallSample: boolean } }>, weeks: Array<{ monday: string, medianMs: number | null, phrases: number, wordsPerMinute: number | null, isSmallTypingSample: boolean, tally: { answers: number, right: number, percent: number | null, isSmallSample: boolean } }> } };

export type ExportReportQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  table: ReportTable;
  format: ReportFormat;
  locale: Locale;
  decimalComma: Scalars['Boolean']['input'];
  period: ReportPeriod;
  pupilId?: InputMaybe<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type ExportReportQuery = { exportReport: { fileName: string, mimeType: string, base64: string } };

export type ResultsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ResultsQuery = { assignmentResults: { className: string, isArchived: boolean, meanMark: number | null, assignment: { id: string, classId: string, title: string, mode: AssignmentMode, dueAt: string, questionCount: number | null }, pupils: Array<{ id: string, name: string, givenName: string | null, surnames: string | null, schoolId: string | null, mark: number | null, isLate: boolean, dueAt: string, finishedAt: string | null, done: number, goal: number, attempts: number, isAdmitted: boolean, isInClass: boolean, cells: Array<{ questionId: string, state: CellState, share: number, tries: Array<{ verdict: Verdict, toldVerdict: Verdict | null, share: number, answeredAt: string, tookMs: number, afterPause: boolean, given: Array<{ formattedText: string, part: string | null }> }> }> }>, questions: Array<{ id: string, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, language: string, imageUrl: string | null, imageAlt: string | null, isLeftOut: boolean, tried: number, meanShare: number | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, firstAnswers: Array<{ formattedText: string, part: string | null, isRight: boolean | null, count: number }> }>, changes: Array<{ sequence: number, assignmentId: string, title: string, className: string, pupilId: string, pupilName: string, questionId: string | null, before: number | null, after: number | null, changedAt: string }> } };

export type ResultPupilFragment = { id: string, name: string, givenName: string | null, surnames: string | null, schoolId: string | null, mark: number | null, isLate: boolean, dueAt: string, finishedAt: string | null, done: number, goal: number, attempts: number, isAdmitted: boolean, isInClass: boolean, cells: Array<{ questionId: string, state: CellState, share: number, tries: Array<{ verdict: Verdict, toldVerdict: Verdict | null, share: number, answeredAt: string, tookMs: number, afterPause: boolean, given: Array<{ formattedText: string, part: string | null }> }> }> };

export type ResultTryFragment = { verdict: Verdict, toldVerdict: Verdict | null, share: number, answeredAt: string, tookMs: number, afterPause: boolean, given: Array<{ formattedText: string, part: string | null }> };

export type ResultQuestionFragment = { id: string, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, language: string, imageUrl: string | null, imageAlt: string | null, isLeftOut: boolean, tried: number, meanShare: number | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, firstAnswers: Array<{ formattedText: string, part: string | null, isRight: boolean | null, count: number }> };

export type ChangedMarkFragment = { sequence: number, assignmentId: string, title: string, className: string, pupilId: string, pupilName: string, questionId: string | null, before: number | null, after: number | null, changedAt: string };

export type LastMarkChangeQueryVariables = Exact<{ [key: string]: never; }>;


export type LastMarkChangeQuery = { lastMarkChange: number };

export type MarkChangesQueryVariables = Exact<{
  questionId?: InputMaybe<Scalars['ID']['input']>;
  after: Scalars['Int']['input'];
}>;


export type MarkChangesQuery = { markChanges: Array<{ sequence: number, assignmentId: string, title: string, className: string, pupilId: string, pupilName: string, questionId: string | null, before: number | null, after: number | null, changedAt: string }> };

export type ExportMarksQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  format: MarksFormat;
  locale: Locale;
  decimalComma?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type ExportMarksQuery = { exportMarks: { fileName: string, mimeType: string, base64: string, pupilCount: number, leftOut: Array<string> } };

export type CorrectKeyMutationVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
  questionId: Scalars['ID']['input'];
  key: KeyInput;
}>;


export type CorrectKeyMutation = { correctKey: Array<{ sequence: number, assignmentId: string, title: string, className: string, pupilId: string, pupilName: string, questionId: string | null, before: number | null, after: number | null, changedAt: string }> };

export type LeaveOutQuestionMutationVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
  questionId: Scalars['ID']['input'];
  isLeftOut: Scalars['Boolean']['input'];
}>;


export type LeaveOutQuestionMutation = { leaveOutQuestion: Array<{ sequence: number, assignmentId: string, title: string, className: string, pupilId: string, pupilName: string, questionId: string | null, before: number | null, after: number | null, changedAt: string }> };

export type ExtendAssignmentMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  pupilId: Scalars['ID']['input'];
  dueAt?: InputMaybe<Scalars['DateTime']['input']>;
}>;


export type ExtendAssignmentMutation = { extendAssignment: { id: string } };

export type LetInMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  pupilId: Scalars['ID']['input'];
}>;


export type LetInMutation = { admitPupils: number };

export type RoomSummaryFragment = { id: string, game: RoomGame, title: string, code: string | null, phase: RoomPhase, isHost: boolean, hostName: string | null, className: string | null, isArchived: boolean, playerCount: number, createdAt: string, raid: { isBossBeaten: boolean, starCount: number, questionCount: number, playedCount: number, rightShare: number | null, boss: { look: string, names: { ca: string, es: string, en: string } } } | null, race: { isFair: boolean, heatCount: number, playedCount: number } | null };

export type RoomsQueryVariables = Exact<{
  onlyHosting: Scalars['Boolean']['input'];
  first: Scalars['Int']['input'];
  offset: Scalars['Int']['input'];
}>;


export type RoomsQuery = { page: { total: number, rooms: Array<{ id: string, game: RoomGame, title: string, code: string | null, phase: RoomPhase, isHost: boolean, hostName: string | null, className: string | null, isArchived: boolean, playerCount: number, createdAt: string, raid: { isBossBeaten: boolean, starCount: number, questionCount: number, playedCount: number, rightShare: number | null, boss: { look: string, names: { ca: string, es: string, en: string } } } | null, race: { isFair: boolean, heatCount: number, playedCount: number } | null }> } };

export type RoomResultsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RoomResultsQuery = { roomResults: { classId: string | null, room: { id: string, game: RoomGame, title: string, code: string | null, phase: RoomPhase, isHost: boolean, hostName: string | null, className: string | null, isArchived: boolean, playerCount: number, createdAt: string, raid: { isBossBeaten: boolean, starCount: number, questionCount: number, playedCount: number, rightShare: number | null, boss: { look: string, names: { ca: string, es: string, en: string } } } | null, race: { isFair: boolean, heatCount: number, playedCount: number } | null }, people: Array<{ id: string, name: string, givenName: string | null, surnames: string | null, schoolId: string | null, isGuest: boolean, attendance: Attendance, number: number | null, team: number | null }>, raid: { mostMissed: Array<number>, rounds: Array<{ number: number, state: RaidRoundState, firstNumber: number | null, rightCount: number, countedCount: number, question: { id: string, kind: QuestionKind, formatted: boolean, text: string, passage: string | null, language: string, imageUrl: string | null, imageAlt: string | null, isLeftOut: boolean, tried: number, meanShare: number | null, body: { options: Array<string>, rightAnswers: Array<string>, tolerances: Array<number>, unit: string | null, mustBeSimplified: boolean, caseCounts: boolean, isExact: boolean, accentsOptional: boolean, hasWildcards: boolean, keepsOrder: boolean, anyOneRight: boolean, optionImageIds: Array<string | null>, optionImageUrls: Array<string | null>, showsCaptions: boolean, spares: Array<string>, translation: { from: string, to: string } | null, pairs: Array<{ left: string, right: string }>, gaps: Array<{ kind: Entry, rightAnswers: Array<string>, options: Array<string> | null, tolerances: Array<number> | null, unit: string | null, keepsOrder: boolean | null, anyOneRight: boolean | null, mustBeSimplified: boolean | null, caseCounts: boolean | null, isExact: boolean | null, accentsOptional: boolean | null, hasWildcards: boolean | null }> }, firstAnswers: Array<{ formattedText: string, part: string | null, isRight: boolean | null, count: number }> } | null }>, rows: Array<{ playerId: string, rightCount: number, askedCount: number, comebackRightCount: number, comebackCount: number, cells: Array<{ state: RaidCellState | null, answer: { verdict: Verdict, toldVerdict: Verdict | null, share: number, answeredAt: string, tookMs: number, afterPause: boolean, given: Array<{ formattedText: string, part: string | null }> } | null }> }> } | null, race: { heats: Array<{ number: number, text: string, language: string, letterCount: number, isOpen: boolean, podium: Array<string | null> }>, rows: Array<{ playerId: string, wordsPerMinute: number | null, accuracy: number | null, place: number | null, runs: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, flaw: Unranked | null }> }> } | null } };

export type ExportRoomQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  format: ReportFormat;
  locale: Locale;
  decimalComma?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type ExportRoomQuery = { exportRoom: { fileName: string, mimeType: string, base64: string } };

export type CloseRoomMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
}>;


export type CloseRoomMutation = { endRoom: { id: string } };

export type DeleteRoomMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteRoomMutation = { deleteRoom: string };

export type KnownPupilFragment = { id: string, name: string, fullName: string, classes: Array<string> };

export type PreviewRosterQueryVariables = Exact<{
  list: Scalars['String']['input'];
  isFile: Scalars['Boolean']['input'];
  locale: Locale;
}>;


export type PreviewRosterQuery = { previewRoster: { newGroups: Array<string>, absent: number, rows: Array<{ worksheet: string | null, line: number, givenName: string, surnames: string, group: string, schoolId: string | null, outcome: RosterOutcome, fault: RosterFault | null, signInName: string | null, account: { id: string, name: string, fullName: string, classes: Array<string> } | null, candidates: Array<{ id: string, name: string, fullName: string, classes: Array<string> }> }> } };

export type RosterProgressQueryVariables = Exact<{
  ticket: Scalars['ID']['input'];
}>;


export type RosterProgressQuery = { rosterProgress: { done: number, total: number } | null };

export type ImportRosterMutationVariables = Exact<{
  list: Scalars['String']['input'];
  isFile: Scalars['Boolean']['input'];
  locale: Locale;
  choices: Array<RosterChoice> | RosterChoice;
  ticket: Scalars['ID']['input'];
}>;


export type ImportRosterMutation = { importRoster: { created: number, matched: number, moved: number, leftOut: number, cards: Array<{ playerId: string, name: string, password: string, fullName: string, schoolId: string | null, classId: string, group: string }> } };

export type SchoolGroupsQueryVariables = Exact<{ [key: string]: never; }>;


export type SchoolGroupsQuery = { schoolGroups: Array<{ id: string, name: string, pupils: Array<{ id: string, name: string, fullName: string, classes: Array<string> }> }> };

export type AccountsInCareQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
}>;


export type AccountsInCareQuery = { accountsInCare: Array<string> };

export type EnrolPupilsMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  playerIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type EnrolPupilsMutation = { enrolPupils: number };

export type CorrectPupilRecordMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  givenName: Scalars['String']['input'];
  surnames: Scalars['String']['input'];
  schoolId: Scalars['String']['input'];
}>;


export type CorrectPupilRecordMutation = { correctPupilRecord: string };

export type AdmitPupilsMutationVariables = Exact<{
  classId: Scalars['ID']['input'];
  pupilIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type AdmitPupilsMutation = { admitPupils: number };

export type UploadSoundMutationVariables = Exact<{
  base64: Scalars['String']['input'];
}>;


export type UploadSoundMutation = { uploadSound: { id: string, url: string } };

export type TodayQueryVariables = Exact<{ [key: string]: never; }>;


export type TodayQuery = { dueAssignments: Array<{ classId: string, className: string, isOverdue: boolean, meanMark: number | null, assignment: { id: string, title: string, game: Game, level: Level, locale: Locale, classId: string, mode: AssignmentMode, questionIds: Array<string>, questionCount: number | null, questionSeconds: number | null, showsKeys: boolean, opensAt: string | null, subjectIds: Array<string>, phraseIds: Array<string>, goal: number, dueAt: string, pupilCount: number, completedCount: number, lateCount: number }, missing: Array<{ id: string, name: string, done: number, hasStarted: boolean, goal: number, extendedTo: string | null, awaitsAdmission: boolean }>, hardest: Array<{ id: string, formattedText: string, language: string, meanShare: number }> }> };

export type OftenMissedQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
}>;


export type OftenMissedQuery = { questionReport: { questions: Array<{ id: string, formattedText: string, language: string | null, subject: string, hasSuspectKey: boolean, firstAttempts: { answers: number, right: number, percent: number | null, isSmallSample: boolean }, choices: Array<{ formattedText: string, count: number, isRight: boolean }> }> } };

export type WorldItemFragment = { id: string, kind: ItemKind, strength: number };

export type WorldMonsterFragment = { id: string, look: string, health: number, damage: number, zone: Zone, weakness: Element, trick: Trick | null, position: number, names: { ca: string, es: string, en: string }, drops: Array<{ chance: number, item: { id: string, kind: ItemKind, strength: number } }> };

export type MonstersQueryVariables = Exact<{ [key: string]: never; }>;


export type MonstersQuery = { monsters: { monsters: Array<{ id: string, look: string, health: number, damage: number, zone: Zone, weakness: Element, trick: Trick | null, position: number, names: { ca: string, es: string, en: string }, drops: Array<{ chance: number, item: { id: string, kind: ItemKind, strength: number } }> }> }, items: { items: Array<{ id: string, kind: ItemKind, strength: number }> } };

export type CreateMonsterMutationVariables = Exact<{
  input: MonsterInput;
}>;


export type CreateMonsterMutation = { createMonster: { id: string } };

export type UpdateMonsterMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  input: MonsterInput;
}>;


export type UpdateMonsterMutation = { updateMonster: { id: string } };

export type DeleteMonsterMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteMonsterMutation = { deleteMonster: string };

export type CreateItemMutationVariables = Exact<{
  input: ItemInput;
}>;


export type CreateItemMutation = { createItem: { id: string } };

export type UpdateItemMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  input: ItemInput;
}>;


export type UpdateItemMutation = { updateItem: { id: string } };

export type DeleteItemMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteItemMutation = { deleteItem: string };

export type NewBattleSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type NewBattleSettingsQuery = { battleSettings: { maxHealth: number, maxMana: number, questionMs: number, maxBankedMs: number | null, removeOptionCost: number, addTimeCost: number } };

export type UpdateBattleSettingsMutationVariables = Exact<{
  input: BattleSettingsInput;
}>;


export type UpdateBattleSettingsMutation = { updateBattleSettings: { maxHealth: number } };

export type ResetBattleSettingsMutationVariables = Exact<{ [key: string]: never; }>;


export type ResetBattleSettingsMutation = { resetBattleSettings: { maxHealth: number } };

export type BlockedWordsQueryVariables = Exact<{ [key: string]: never; }>;


export type BlockedWordsQuery = { blockedWords: { words: Array<{ id: string, word: string }> } };

export type BlockWordMutationVariables = Exact<{
  word: Scalars['String']['input'];
}>;


export type BlockWordMutation = { blockWord: { id: string } };

export type UnblockWordMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type UnblockWordMutation = { unblockWord: string };

export type ArchivedClassesQueryVariables = Exact<{ [key: string]: never; }>;


export type ArchivedClassesQuery = { archivedClasses: Array<{ id: string, name: string, year: string, pupilCount: number, teacherName: string | null }> };

export type NewYearQueryVariables = Exact<{
  moves: Array<ClassMoveInput> | ClassMoveInput;
}>;


export type NewYearQuery = { newYear: { year: string, classes: Array<{ id: string, name: string, teacherName: string | null, pupilCount: number, fate: ClassFate, nextName: string }>, leavers: Array<{ id: string, name: string, className: string | null }> } };

export type EndedYearsQueryVariables = Exact<{ [key: string]: never; }>;


export type EndedYearsQuery = { endedYears: Array<{ name: string, endedAt: string, classCount: number, leaverCount: number }> };

export type ArchiveClassMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ArchiveClassMutation = { archiveClass: { id: string } };

export type RestoreClassMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  name: Scalars['String']['input'];
}>;


export type RestoreClassMutation = { restoreClass: { id: string } };

export type StartNewYearMutationVariables = Exact<{
  year: Scalars['String']['input'];
  moves: Array<ClassMoveInput> | ClassMoveInput;
  leaverIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type StartNewYearMutation = { startNewYear: { name: string } };

export type EraseLeaversMutationVariables = Exact<{
  year: Scalars['String']['input'];
}>;


export type EraseLeaversMutation = { eraseLeavers: number };

export type ArchivedWorkQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
}>;


export type ArchivedWorkQuery = { assignments: Array<{ id: string, title: string, dueAt: string, completedCount: number, pupilCount: number }> };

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
export const MergedAccountFragmentDoc = new TypedDocumentString(`
    fragment MergedAccount on MergedAccount {
  name
  schoolId
  classNames
  answerCount
  markedWorkCount
}
    `, {"fragmentName":"MergedAccount"}) as unknown as TypedDocumentString<MergedAccountFragment, unknown>;
export const TaughtPupilFragmentDoc = new TypedDocumentString(`
    fragment TaughtPupil on Pupil {
  id
  name
  avatar
  joinedAt
  timeAllowance
  speedBonus
  readsTranscripts
  isStaff
  givenName
  surnames
  schoolId
  isAdmitted
}
    `, {"fragmentName":"TaughtPupil"}) as unknown as TypedDocumentString<TaughtPupilFragment, unknown>;
export const TaughtClassFragmentDoc = new TypedDocumentString(`
    fragment TaughtClass on Class {
  id
  name
  code
  isOpen
  showsRanking
  isGroup
  archivedYear
  teacherId
  teacherName
  teachers {
    id
    name
  }
  pupils {
    ...TaughtPupil
  }
}
    fragment TaughtPupil on Pupil {
  id
  name
  avatar
  joinedAt
  timeAllowance
  speedBonus
  readsTranscripts
  isStaff
  givenName
  surnames
  schoolId
  isAdmitted
}`, {"fragmentName":"TaughtClass"}) as unknown as TypedDocumentString<TaughtClassFragment, unknown>;
export const NewTeacherFragmentDoc = new TypedDocumentString(`
    fragment NewTeacher on Player {
  id
  name
  avatar
  isGuest
  role
}
    `, {"fragmentName":"NewTeacher"}) as unknown as TypedDocumentString<NewTeacherFragment, unknown>;
export const SubjectEntryFragmentDoc = new TypedDocumentString(`
    fragment SubjectEntry on BankSubject {
  id
  name
  language
  questionCount
  draftCount
  ownerName
  inFreePlay
  access
  shares {
    teacherId
    teacherName
    canEdit
  }
}
    `, {"fragmentName":"SubjectEntry"}) as unknown as TypedDocumentString<SubjectEntryFragment, unknown>;
export const WholeBodyFragmentDoc = new TypedDocumentString(`
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
    `, {"fragmentName":"WholeBody"}) as unknown as TypedDocumentString<WholeBodyFragment, unknown>;
export const QuestionEntryFragmentDoc = new TypedDocumentString(`
    fragment QuestionEntry on BankQuestion {
  id
  subjectId
  language
  level
  kind
  formatted
  text
  passage
  body {
    ...WholeBody
  }
  explanation
  damage
  image {
    id
    url
  }
  imageAlt
  missingImage
  missingMedia
  awaitsKey
  version
  sound {
    id
    url
  }
  transcript
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}`, {"fragmentName":"QuestionEntry"}) as unknown as TypedDocumentString<QuestionEntryFragment, unknown>;
export const PhraseEntryFragmentDoc = new TypedDocumentString(`
    fragment PhraseEntry on BankPhrase {
  id
  text
  level
  language
  image {
    id
    url
  }
  imageAlt
  ownerName
}
    `, {"fragmentName":"PhraseEntry"}) as unknown as TypedDocumentString<PhraseEntryFragment, unknown>;
export const ExportLossFragmentDoc = new TypedDocumentString(`
    fragment ExportLoss on ExportLoss {
  reason
  isLeftOut
  questions {
    id
    subject
    text
  }
}
    `, {"fragmentName":"ExportLoss"}) as unknown as TypedDocumentString<ExportLossFragment, unknown>;
export const ImportNoteFragmentDoc = new TypedDocumentString(`
    fragment ImportNote on ImportNote {
  line
  sheet
  reason
}
    `, {"fragmentName":"ImportNote"}) as unknown as TypedDocumentString<ImportNoteFragment, unknown>;
export const ImportColumnFragmentDoc = new TypedDocumentString(`
    fragment ImportColumn on ImportColumn {
  header
  samples
  role
}
    `, {"fragmentName":"ImportColumn"}) as unknown as TypedDocumentString<ImportColumnFragment, unknown>;
export const ChoosableQuestionFragmentDoc = new TypedDocumentString(`
    fragment ChoosableQuestion on BankQuestion {
  id
  subjectId
  language
  kind
  formatted
  text
  imageAlt
}
    `, {"fragmentName":"ChoosableQuestion"}) as unknown as TypedDocumentString<ChoosableQuestionFragment, unknown>;
export const SetWorkFragmentDoc = new TypedDocumentString(`
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}
    `, {"fragmentName":"SetWork"}) as unknown as TypedDocumentString<SetWorkFragment, unknown>;
export const LiveLessonFragmentDoc = new TypedDocumentString(`
    fragment LiveLesson on LiveLesson {
  pauseLeftMs
  assignment {
    ...SetWork
  }
  pupils {
    id
    name
    avatar
    goal
    done
  }
}
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}`, {"fragmentName":"LiveLesson"}) as unknown as TypedDocumentString<LiveLessonFragment, unknown>;
export const ManagedPlayerFragmentDoc = new TypedDocumentString(`
    fragment ManagedPlayer on Player {
  id
  name
  avatar
  isGuest
  role
}
    `, {"fragmentName":"ManagedPlayer"}) as unknown as TypedDocumentString<ManagedPlayerFragment, unknown>;
export const PolicyFragmentDoc = new TypedDocumentString(`
    fragment Policy on SchoolPolicy {
  registrationOpen
  guestsAllowed
  rankingsPublic
  timeZone
  isTimeZoneSet
}
    `, {"fragmentName":"Policy"}) as unknown as TypedDocumentString<PolicyFragment, unknown>;
export const RaceResultsFragmentDoc = new TypedDocumentString(`
    fragment RaceResults on RaceResults {
  heats {
    number
    text
    language
    letterCount
    isOpen
    podium
  }
  rows {
    playerId
    wordsPerMinute
    accuracy
    place
    runs {
      heat
      typedCount
      isWhole
      wordsPerMinute
      accuracy
      usualSpeed
      flaw
    }
  }
}
    `, {"fragmentName":"RaceResults"}) as unknown as TypedDocumentString<RaceResultsFragment, unknown>;
export const ResultQuestionFragmentDoc = new TypedDocumentString(`
    fragment ResultQuestion on SetQuestion {
  id
  kind
  formatted
  text
  passage
  language
  imageUrl
  imageAlt
  body {
    ...WholeBody
  }
  isLeftOut
  tried
  meanShare
  firstAnswers {
    formattedText
    part
    isRight
    count
  }
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}`, {"fragmentName":"ResultQuestion"}) as unknown as TypedDocumentString<ResultQuestionFragment, unknown>;
export const ResultTryFragmentDoc = new TypedDocumentString(`
    fragment ResultTry on ResultTry {
  given {
    formattedText
    part
  }
  verdict
  toldVerdict
  share
  answeredAt
  tookMs
  afterPause
}
    `, {"fragmentName":"ResultTry"}) as unknown as TypedDocumentString<ResultTryFragment, unknown>;
export const RaidResultsFragmentDoc = new TypedDocumentString(`
    fragment RaidResults on RaidResults {
  mostMissed
  rounds {
    number
    state
    firstNumber
    rightCount
    countedCount
    question {
      ...ResultQuestion
    }
  }
  rows {
    playerId
    rightCount
    askedCount
    comebackRightCount
    comebackCount
    cells {
      state
      answer {
        ...ResultTry
      }
    }
  }
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
fragment ResultTry on ResultTry {
  given {
    formattedText
    part
  }
  verdict
  toldVerdict
  share
  answeredAt
  tookMs
  afterPause
}
fragment ResultQuestion on SetQuestion {
  id
  kind
  formatted
  text
  passage
  language
  imageUrl
  imageAlt
  body {
    ...WholeBody
  }
  isLeftOut
  tried
  meanShare
  firstAnswers {
    formattedText
    part
    isRight
    count
  }
}`, {"fragmentName":"RaidResults"}) as unknown as TypedDocumentString<RaidResultsFragment, unknown>;
export const TallyFragmentDoc = new TypedDocumentString(`
    fragment Tally on Tally {
  answers
  right
  percent
  isSmallSample
}
    `, {"fragmentName":"Tally"}) as unknown as TypedDocumentString<TallyFragment, unknown>;
export const PupilFlagFragmentDoc = new TypedDocumentString(`
    fragment PupilFlag on PupilFlag {
  kind
  subject
  count
  outOf
}
    `, {"fragmentName":"PupilFlag"}) as unknown as TypedDocumentString<PupilFlagFragment, unknown>;
export const ResultPupilFragmentDoc = new TypedDocumentString(`
    fragment ResultPupil on PupilResult {
  id
  name
  givenName
  surnames
  schoolId
  mark
  isLate
  dueAt
  finishedAt
  done
  goal
  attempts
  isAdmitted
  isInClass
  cells {
    questionId
    state
    share
    tries {
      ...ResultTry
    }
  }
}
    fragment ResultTry on ResultTry {
  given {
    formattedText
    part
  }
  verdict
  toldVerdict
  share
  answeredAt
  tookMs
  afterPause
}`, {"fragmentName":"ResultPupil"}) as unknown as TypedDocumentString<ResultPupilFragment, unknown>;
export const ChangedMarkFragmentDoc = new TypedDocumentString(`
    fragment ChangedMark on MarkChange {
  sequence
  assignmentId
  title
  className
  pupilId
  pupilName
  questionId
  before
  after
  changedAt
}
    `, {"fragmentName":"ChangedMark"}) as unknown as TypedDocumentString<ChangedMarkFragment, unknown>;
export const RaidSummaryFragmentDoc = new TypedDocumentString(`
    fragment RaidSummary on RaidSummary {
  boss {
    look
    names {
      ca
      es
      en
    }
  }
  isBossBeaten
  starCount
  questionCount
  playedCount
  rightShare
}
    `, {"fragmentName":"RaidSummary"}) as unknown as TypedDocumentString<RaidSummaryFragment, unknown>;
export const RaceSummaryFragmentDoc = new TypedDocumentString(`
    fragment RaceSummary on RaceSummary {
  isFair
  heatCount
  playedCount
}
    `, {"fragmentName":"RaceSummary"}) as unknown as TypedDocumentString<RaceSummaryFragment, unknown>;
export const RoomSummaryFragmentDoc = new TypedDocumentString(`
    fragment RoomSummary on RoomSummary {
  id
  game
  title
  code
  phase
  isHost
  hostName
  className
  isArchived
  playerCount
  createdAt
  raid {
    ...RaidSummary
  }
  race {
    ...RaceSummary
  }
}
    fragment RaceSummary on RaceSummary {
  isFair
  heatCount
  playedCount
}
fragment RaidSummary on RaidSummary {
  boss {
    look
    names {
      ca
      es
      en
    }
  }
  isBossBeaten
  starCount
  questionCount
  playedCount
  rightShare
}`, {"fragmentName":"RoomSummary"}) as unknown as TypedDocumentString<RoomSummaryFragment, unknown>;
export const KnownPupilFragmentDoc = new TypedDocumentString(`
    fragment KnownPupil on SchoolPupil {
  id
  name
  fullName
  classes
}
    `, {"fragmentName":"KnownPupil"}) as unknown as TypedDocumentString<KnownPupilFragment, unknown>;
export const WorldItemFragmentDoc = new TypedDocumentString(`
    fragment WorldItem on Item {
  id
  kind
  strength
}
    `, {"fragmentName":"WorldItem"}) as unknown as TypedDocumentString<WorldItemFragment, unknown>;
export const WorldMonsterFragmentDoc = new TypedDocumentString(`
    fragment WorldMonster on Monster {
  id
  names {
    ca
    es
    en
  }
  look
  health
  damage
  zone
  weakness
  trick
  position
  drops {
    chance
    item {
      ...WorldItem
    }
  }
}
    fragment WorldItem on Item {
  id
  kind
  strength
}`, {"fragmentName":"WorldMonster"}) as unknown as TypedDocumentString<WorldMonsterFragment, unknown>;
export const AdminCountsDocument = new TypedDocumentString(`
    query AdminCounts {
  adminCounts {
    questions
    subjects
    phrases
    monsters
    players
    scores
  }
}
    `) as unknown as TypedDocumentString<AdminCountsQuery, AdminCountsQueryVariables>;
export const SetUpAdminDocument = new TypedDocumentString(`
    mutation SetUpAdmin($token: String!, $name: String!, $password: String!, $remember: Boolean!) {
  setUpAdmin(token: $token, name: $name, password: $password, remember: $remember) {
    id
    name
    avatar
    isGuest
    role
  }
}
    `) as unknown as TypedDocumentString<SetUpAdminMutation, SetUpAdminMutationVariables>;
export const ApiTokensDocument = new TypedDocumentString(`
    query ApiTokens($first: Int!, $offset: Int!) {
  apiTokens(first: $first, offset: $offset) {
    total
    tokens {
      id
      name
      ownerName
      createdAt
    }
  }
}
    `) as unknown as TypedDocumentString<ApiTokensQuery, ApiTokensQueryVariables>;
export const CreateApiTokenDocument = new TypedDocumentString(`
    mutation CreateApiToken($name: String!) {
  createApiToken(name: $name) {
    secret
  }
}
    `) as unknown as TypedDocumentString<CreateApiTokenMutation, CreateApiTokenMutationVariables>;
export const RevokeApiTokenDocument = new TypedDocumentString(`
    mutation RevokeApiToken($id: ID!) {
  revokeApiToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeApiTokenMutation, RevokeApiTokenMutationVariables>;
export const MergePreviewDocument = new TypedDocumentString(`
    query MergePreview($keptId: ID!, $mergedId: ID!) {
  mergePreview(keptId: $keptId, mergedId: $mergedId) {
    kept {
      ...MergedAccount
    }
    merged {
      ...MergedAccount
    }
    marks {
      title
      className
      kept
      merged
      after
    }
  }
}
    fragment MergedAccount on MergedAccount {
  name
  schoolId
  classNames
  answerCount
  markedWorkCount
}`) as unknown as TypedDocumentString<MergePreviewQuery, MergePreviewQueryVariables>;
export const MergePlayersDocument = new TypedDocumentString(`
    mutation MergePlayers($keptId: ID!, $mergedId: ID!) {
  mergePlayers(keptId: $keptId, mergedId: $mergedId) {
    id
  }
}
    `) as unknown as TypedDocumentString<MergePlayersMutation, MergePlayersMutationVariables>;
export const DeletionRequestsDocument = new TypedDocumentString(`
    query DeletionRequests {
  deletionRequests {
    playerId
    name
    schoolId
    classNames
    markedWorkCount
    askedAt
  }
}
    `) as unknown as TypedDocumentString<DeletionRequestsQuery, DeletionRequestsQueryVariables>;
export const GrantDeletionDocument = new TypedDocumentString(`
    mutation GrantDeletion($playerId: ID!) {
  grantDeletion(playerId: $playerId)
}
    `) as unknown as TypedDocumentString<GrantDeletionMutation, GrantDeletionMutationVariables>;
export const DeclineDeletionDocument = new TypedDocumentString(`
    mutation DeclineDeletion($playerId: ID!, $reason: String!) {
  declineDeletion(playerId: $playerId, reason: $reason)
}
    `) as unknown as TypedDocumentString<DeclineDeletionMutation, DeclineDeletionMutationVariables>;
export const ClassesDocument = new TypedDocumentString(`
    query Classes {
  classes {
    id
    name
    code
    isOpen
    teacherId
    teacherName
    teachers {
      id
      name
    }
    pupils {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<ClassesQuery, ClassesQueryVariables>;
export const ClassDocument = new TypedDocumentString(`
    query Class($id: ID!) {
  class(id: $id) {
    ...TaughtClass
  }
}
    fragment TaughtPupil on Pupil {
  id
  name
  avatar
  joinedAt
  timeAllowance
  speedBonus
  readsTranscripts
  isStaff
  givenName
  surnames
  schoolId
  isAdmitted
}
fragment TaughtClass on Class {
  id
  name
  code
  isOpen
  showsRanking
  isGroup
  archivedYear
  teacherId
  teacherName
  teachers {
    id
    name
  }
  pupils {
    ...TaughtPupil
  }
}`) as unknown as TypedDocumentString<ClassQuery, ClassQueryVariables>;
export const CreateClassDocument = new TypedDocumentString(`
    mutation CreateClass($name: String!) {
  createClass(name: $name) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<CreateClassMutation, CreateClassMutationVariables>;
export const ClassLinkDocument = new TypedDocumentString(`
    query ClassLink($id: ID!, $openedAt: String!) {
  classLink(id: $id, openedAt: $openedAt) {
    siteUrl
    obstacle
  }
}
    `) as unknown as TypedDocumentString<ClassLinkQuery, ClassLinkQueryVariables>;
export const ColleaguesDocument = new TypedDocumentString(`
    query Colleagues {
  colleagues {
    id
    name
    role
  }
}
    `) as unknown as TypedDocumentString<ColleaguesQuery, ColleaguesQueryVariables>;
export const PupilListDocument = new TypedDocumentString(`
    query PupilList($classId: ID!, $list: String!) {
  pupilList(classId: $classId, list: $list) {
    listed
    name
    outcome
    fault
    givenName
    surnames
    candidates {
      ...KnownPupil
    }
  }
}
    fragment KnownPupil on SchoolPupil {
  id
  name
  fullName
  classes
}`) as unknown as TypedDocumentString<PupilListQuery, PupilListQueryVariables>;
export const RenameClassDocument = new TypedDocumentString(`
    mutation RenameClass($id: ID!, $name: String!) {
  renameClass(id: $id, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<RenameClassMutation, RenameClassMutationVariables>;
export const SetClassOpenDocument = new TypedDocumentString(`
    mutation SetClassOpen($id: ID!, $isOpen: Boolean!) {
  setClassOpen(id: $id, isOpen: $isOpen) {
    id
  }
}
    `) as unknown as TypedDocumentString<SetClassOpenMutation, SetClassOpenMutationVariables>;
export const ChangeClassCodeDocument = new TypedDocumentString(`
    mutation ChangeClassCode($id: ID!, $oldCode: String!) {
  changeClassCode(id: $id, oldCode: $oldCode) {
    id
  }
}
    `) as unknown as TypedDocumentString<ChangeClassCodeMutation, ChangeClassCodeMutationVariables>;
export const HandOverClassDocument = new TypedDocumentString(`
    mutation HandOverClass($id: ID!, $teacherId: ID!) {
  handOverClass(id: $id, teacherId: $teacherId) {
    id
  }
}
    `) as unknown as TypedDocumentString<HandOverClassMutation, HandOverClassMutationVariables>;
export const DeleteClassDocument = new TypedDocumentString(`
    mutation DeleteClass($id: ID!) {
  deleteClass(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteClassMutation, DeleteClassMutationVariables>;
export const AddPupilsDocument = new TypedDocumentString(`
    mutation AddPupils($classId: ID!, $names: [String!]!, $records: [PupilRecord!]!, $locale: Locale!) {
  addPupils(classId: $classId, names: $names, records: $records, locale: $locale) {
    playerId
    name
    password
  }
}
    `) as unknown as TypedDocumentString<AddPupilsMutation, AddPupilsMutationVariables>;
export const ResetPupilPasswordsDocument = new TypedDocumentString(`
    mutation ResetPupilPasswords($classId: ID!, $playerIds: [ID!]!, $locale: Locale!) {
  resetPupilPasswords(classId: $classId, playerIds: $playerIds, locale: $locale) {
    playerId
    name
    password
  }
}
    `) as unknown as TypedDocumentString<ResetPupilPasswordsMutation, ResetPupilPasswordsMutationVariables>;
export const UpdatePupilDocument = new TypedDocumentString(`
    mutation UpdatePupil($classId: ID!, $playerId: ID!, $name: String, $timeAllowance: TimeAllowance!, $speedBonus: Boolean!, $readsTranscripts: Boolean!) {
  updatePupil(
    classId: $classId
    playerId: $playerId
    name: $name
    timeAllowance: $timeAllowance
    speedBonus: $speedBonus
    readsTranscripts: $readsTranscripts
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdatePupilMutation, UpdatePupilMutationVariables>;
export const RemovePupilDocument = new TypedDocumentString(`
    mutation RemovePupil($classId: ID!, $playerId: ID!) {
  removePupil(classId: $classId, playerId: $playerId) {
    id
  }
}
    `) as unknown as TypedDocumentString<RemovePupilMutation, RemovePupilMutationVariables>;
export const AddClassTeacherDocument = new TypedDocumentString(`
    mutation AddClassTeacher($classId: ID!, $teacherId: ID!) {
  addClassTeacher(classId: $classId, teacherId: $teacherId) {
    id
  }
}
    `) as unknown as TypedDocumentString<AddClassTeacherMutation, AddClassTeacherMutationVariables>;
export const RemoveClassTeacherDocument = new TypedDocumentString(`
    mutation RemoveClassTeacher($classId: ID!, $teacherId: ID!) {
  removeClassTeacher(classId: $classId, teacherId: $teacherId)
}
    `) as unknown as TypedDocumentString<RemoveClassTeacherMutation, RemoveClassTeacherMutationVariables>;
export const ShareSubjectDocument = new TypedDocumentString(`
    mutation ShareSubject($id: ID!, $shares: [SubjectShareInput!]!) {
  shareSubject(id: $id, shares: $shares) {
    id
  }
}
    `) as unknown as TypedDocumentString<ShareSubjectMutation, ShareSubjectMutationVariables>;
export const InvitationsDocument = new TypedDocumentString(`
    query Invitations {
  invitations {
    id
    invitee
    createdAt
    expiresAt
    isWaiting
    usedBy
  }
}
    `) as unknown as TypedDocumentString<InvitationsQuery, InvitationsQueryVariables>;
export const InviteTeacherDocument = new TypedDocumentString(`
    mutation InviteTeacher($invitee: String!, $openedAt: String!) {
  inviteTeacher(invitee: $invitee, openedAt: $openedAt) {
    id
    token
    url
  }
}
    `) as unknown as TypedDocumentString<InviteTeacherMutation, InviteTeacherMutationVariables>;
export const RevokeInvitationDocument = new TypedDocumentString(`
    mutation RevokeInvitation($id: ID!) {
  revokeInvitation(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeInvitationMutation, RevokeInvitationMutationVariables>;
export const IsInvitedDocument = new TypedDocumentString(`
    query IsInvited($token: String!) {
  isInvited(token: $token)
}
    `) as unknown as TypedDocumentString<IsInvitedQuery, IsInvitedQueryVariables>;
export const RegisterAsTeacherDocument = new TypedDocumentString(`
    mutation RegisterAsTeacher($token: String!, $name: String!, $password: String!, $remember: Boolean!) {
  teacher: registerAsTeacher(
    token: $token
    name: $name
    password: $password
    remember: $remember
  ) {
    ...NewTeacher
  }
}
    fragment NewTeacher on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<RegisterAsTeacherMutation, RegisterAsTeacherMutationVariables>;
export const AcceptInvitationDocument = new TypedDocumentString(`
    mutation AcceptInvitation($token: String!, $name: String!, $password: String!, $remember: Boolean!) {
  teacher: acceptInvitation(
    token: $token
    name: $name
    password: $password
    remember: $remember
  ) {
    ...NewTeacher
  }
}
    fragment NewTeacher on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<AcceptInvitationMutation, AcceptInvitationMutationVariables>;
export const BankSubjectsDocument = new TypedDocumentString(`
    query BankSubjects {
  bankSubjects {
    subjects {
      ...SubjectEntry
    }
  }
}
    fragment SubjectEntry on BankSubject {
  id
  name
  language
  questionCount
  draftCount
  ownerName
  inFreePlay
  access
  shares {
    teacherId
    teacherName
    canEdit
  }
}`) as unknown as TypedDocumentString<BankSubjectsQuery, BankSubjectsQueryVariables>;
export const CreateSubjectDocument = new TypedDocumentString(`
    mutation CreateSubject($name: String!, $language: String!, $inFreePlay: Boolean!) {
  createSubject(name: $name, language: $language, inFreePlay: $inFreePlay) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateSubjectMutation, CreateSubjectMutationVariables>;
export const UpdateSubjectDocument = new TypedDocumentString(`
    mutation UpdateSubject($id: ID!, $name: String!, $language: String!, $inFreePlay: Boolean!) {
  updateSubject(
    id: $id
    name: $name
    language: $language
    inFreePlay: $inFreePlay
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateSubjectMutation, UpdateSubjectMutationVariables>;
export const OpenSubjectDocument = new TypedDocumentString(`
    mutation OpenSubject($id: ID!) {
  updateSubject(id: $id, inFreePlay: true) {
    id
  }
}
    `) as unknown as TypedDocumentString<OpenSubjectMutation, OpenSubjectMutationVariables>;
export const DeleteSubjectDocument = new TypedDocumentString(`
    mutation DeleteSubject($id: ID!) {
  deleteSubject(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteSubjectMutation, DeleteSubjectMutationVariables>;
export const UploadImageDocument = new TypedDocumentString(`
    mutation UploadImage($base64: String!) {
  uploadImage(base64: $base64) {
    id
    url
  }
}
    `) as unknown as TypedDocumentString<UploadImageMutation, UploadImageMutationVariables>;
export const BankQuestionsDocument = new TypedDocumentString(`
    query BankQuestions($filter: QuestionFilter!, $first: Int!, $offset: Int!) {
  page: questions(filter: $filter, first: $first, offset: $offset) {
    total
    questions {
      ...QuestionEntry
    }
  }
}
    fragment QuestionEntry on BankQuestion {
  id
  subjectId
  language
  level
  kind
  formatted
  text
  passage
  body {
    ...WholeBody
  }
  explanation
  damage
  image {
    id
    url
  }
  imageAlt
  missingImage
  missingMedia
  awaitsKey
  version
  sound {
    id
    url
  }
  transcript
}
fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}`) as unknown as TypedDocumentString<BankQuestionsQuery, BankQuestionsQueryVariables>;
export const OneQuestionDocument = new TypedDocumentString(`
    query OneQuestion($id: ID!) {
  questions(filter: {id: $id}, first: 1) {
    questions {
      ...QuestionEntry
    }
  }
}
    fragment QuestionEntry on BankQuestion {
  id
  subjectId
  language
  level
  kind
  formatted
  text
  passage
  body {
    ...WholeBody
  }
  explanation
  damage
  image {
    id
    url
  }
  imageAlt
  missingImage
  missingMedia
  awaitsKey
  version
  sound {
    id
    url
  }
  transcript
}
fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}`) as unknown as TypedDocumentString<OneQuestionQuery, OneQuestionQueryVariables>;
export const QuestionTalliesDocument = new TypedDocumentString(`
    query QuestionTallies($ids: [ID!]!) {
  questionTallies(ids: $ids) {
    questionId
    isOftenMissed
    firstAttempts {
      answers
      right
      percent
      isSmallSample
    }
  }
}
    `) as unknown as TypedDocumentString<QuestionTalliesQuery, QuestionTalliesQueryVariables>;
export const DoubtfulNumbersDocument = new TypedDocumentString(`
    query DoubtfulNumbers($isAdmin: Boolean!) {
  SHARED: questions(filter: {scope: SHARED, hasDoubtfulNumber: true}, first: 1) @include(if: $isAdmin) {
    total
  }
  PRIVATE: questions(filter: {scope: PRIVATE, hasDoubtfulNumber: true}, first: 1) {
    total
  }
}
    `) as unknown as TypedDocumentString<DoubtfulNumbersQuery, DoubtfulNumbersQueryVariables>;
export const PassagesDocument = new TypedDocumentString(`
    query Passages($subjectId: ID!, $including: String) {
  passages(subjectId: $subjectId, including: $including, first: 200) {
    text
    questionCount
  }
}
    `) as unknown as TypedDocumentString<PassagesQuery, PassagesQueryVariables>;
export const CreateQuestionDocument = new TypedDocumentString(`
    mutation CreateQuestion($input: QuestionInput!) {
  createQuestion(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateQuestionMutation, CreateQuestionMutationVariables>;
export const UpdateQuestionDocument = new TypedDocumentString(`
    mutation UpdateQuestion($id: ID!, $input: QuestionInput!, $version: String) {
  updateQuestion(id: $id, input: $input, version: $version) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateQuestionMutation, UpdateQuestionMutationVariables>;
export const ChangeQuestionsDocument = new TypedDocumentString(`
    mutation ChangeQuestions($ids: [ID!]!, $change: QuestionChange!) {
  changeQuestions(ids: $ids, change: $change)
}
    `) as unknown as TypedDocumentString<ChangeQuestionsMutation, ChangeQuestionsMutationVariables>;
export const DeleteQuestionsDocument = new TypedDocumentString(`
    mutation DeleteQuestions($ids: [ID!]!) {
  deleteQuestions(ids: $ids)
}
    `) as unknown as TypedDocumentString<DeleteQuestionsMutation, DeleteQuestionsMutationVariables>;
export const BankPhrasesDocument = new TypedDocumentString(`
    query BankPhrases($filter: PhraseFilter!, $first: Int!, $offset: Int!) {
  page: phrases(filter: $filter, first: $first, offset: $offset) {
    total
    phrases {
      ...PhraseEntry
    }
  }
}
    fragment PhraseEntry on BankPhrase {
  id
  text
  level
  language
  image {
    id
    url
  }
  imageAlt
  ownerName
}`) as unknown as TypedDocumentString<BankPhrasesQuery, BankPhrasesQueryVariables>;
export const CreatePhraseDocument = new TypedDocumentString(`
    mutation CreatePhrase($input: PhraseInput!) {
  createPhrase(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreatePhraseMutation, CreatePhraseMutationVariables>;
export const UpdatePhraseDocument = new TypedDocumentString(`
    mutation UpdatePhrase($id: ID!, $input: PhraseInput!) {
  updatePhrase(id: $id, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdatePhraseMutation, UpdatePhraseMutationVariables>;
export const DeletePhrasesDocument = new TypedDocumentString(`
    mutation DeletePhrases($ids: [ID!]!) {
  deletePhrases(ids: $ids)
}
    `) as unknown as TypedDocumentString<DeletePhrasesMutation, DeletePhrasesMutationVariables>;
export const CopySubjectDocument = new TypedDocumentString(`
    mutation CopySubject($id: ID!) {
  copySubject(id: $id) {
    name
  }
}
    `) as unknown as TypedDocumentString<CopySubjectMutation, CopySubjectMutationVariables>;
export const CopyQuestionsDocument = new TypedDocumentString(`
    mutation CopyQuestions($ids: [ID!]!) {
  copyQuestions(ids: $ids)
}
    `) as unknown as TypedDocumentString<CopyQuestionsMutation, CopyQuestionsMutationVariables>;
export const CopyPhrasesDocument = new TypedDocumentString(`
    mutation CopyPhrases($ids: [ID!]!) {
  copyPhrases(ids: $ids)
}
    `) as unknown as TypedDocumentString<CopyPhrasesMutation, CopyPhrasesMutationVariables>;
export const TeacherCountsDocument = new TypedDocumentString(`
    query TeacherCounts {
  classes {
    id
  }
  questions(filter: {scope: PRIVATE}, first: 1) {
    total
  }
  phrases(filter: {scope: PRIVATE}, first: 1) {
    total
  }
}
    `) as unknown as TypedDocumentString<TeacherCountsQuery, TeacherCountsQueryVariables>;
export const DiskSpaceDocument = new TypedDocumentString(`
    query DiskSpace {
  diskSpace {
    freeMegabytes
    wantedMegabytes
    isLow
  }
}
    `) as unknown as TypedDocumentString<DiskSpaceQuery, DiskSpaceQueryVariables>;
export const ExportLossesDocument = new TypedDocumentString(`
    query ExportLosses($format: ExportFormat!, $filter: ExportFilter, $locale: Locale!) {
  exportLosses(format: $format, filter: $filter, locale: $locale) {
    ...ExportLoss
  }
}
    fragment ExportLoss on ExportLoss {
  reason
  isLeftOut
  questions {
    id
    subject
    text
  }
}`) as unknown as TypedDocumentString<ExportLossesQuery, ExportLossesQueryVariables>;
export const PreviewImportDocument = new TypedDocumentString(`
    query PreviewImport($input: ImportInput!) {
  previewImport(input: $input) {
    format
    usualLanguage
    subjects {
      name
      language
      isNew
      inFreePlay
    }
    wordList {
      left
      right
    }
    everyQuestion {
      index
      fate
      updatedId
      line
      sheet
      subject
      kind
      formatted
      text
      passage
      body {
        ...WholeBody
      }
      explanation
      language
      imageUrl
      imageAlt
      soundId
      transcript
      missingImage
      missingMedia
      awaitsKey
    }
    sounds {
      id
      url
    }
    everyPhrase
    skipped {
      ...ImportNote
    }
    warnings {
      ...ImportNote
    }
    columns {
      ...ImportColumn
    }
    sheets {
      name
      entries
      columns {
        ...ImportColumn
      }
    }
  }
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
fragment ImportNote on ImportNote {
  line
  sheet
  reason
}
fragment ImportColumn on ImportColumn {
  header
  samples
  role
}`) as unknown as TypedDocumentString<PreviewImportQuery, PreviewImportQueryVariables>;
export const ImportFileDocument = new TypedDocumentString(`
    mutation ImportFile($input: ImportInput!, $ticket: ID) {
  importFile(input: $input, ticket: $ticket) {
    id
    questions
    updates
    drafts
    phrases
    repeats
    subjects {
      id
    }
    everySubject {
      id
      name
    }
    skipped {
      line
    }
  }
}
    `) as unknown as TypedDocumentString<ImportFileMutation, ImportFileMutationVariables>;
export const ImportProgressDocument = new TypedDocumentString(`
    query ImportProgress($ticket: ID!) {
  importProgress(ticket: $ticket) {
    stage
    done
    total
  }
}
    `) as unknown as TypedDocumentString<ImportProgressQuery, ImportProgressQueryVariables>;
export const ImportsDocument = new TypedDocumentString(`
    query Imports($first: Int!, $offset: Int!) {
  imports(first: $first, offset: $offset) {
    total
    imports {
      id
      fileName
      importedAt
      ownerName
      questions
      updates
      phrases
    }
  }
}
    `) as unknown as TypedDocumentString<ImportsQuery, ImportsQueryVariables>;
export const UndoImportDocument = new TypedDocumentString(`
    mutation UndoImport($id: ID!) {
  undoImport(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<UndoImportMutation, UndoImportMutationVariables>;
export const ExportBankDocument = new TypedDocumentString(`
    query ExportBank($format: ExportFormat!, $filter: ExportFilter) {
  exportBank(format: $format, filter: $filter) {
    fileName
    mimeType
    base64
    entries
    leftOut
  }
}
    `) as unknown as TypedDocumentString<ExportBankQuery, ExportBankQueryVariables>;
export const ImportTemplateDocument = new TypedDocumentString(`
    query ImportTemplate($format: ExportFormat!, $locale: Locale!) {
  importTemplate(format: $format, locale: $locale) {
    fileName
    mimeType
    base64
  }
}
    `) as unknown as TypedDocumentString<ImportTemplateQuery, ImportTemplateQueryVariables>;
export const AssignmentsDocument = new TypedDocumentString(`
    query Assignments($classId: ID!) {
  assignments(classId: $classId) {
    ...SetWork
  }
}
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}`) as unknown as TypedDocumentString<AssignmentsQuery, AssignmentsQueryVariables>;
export const ClassesToSetDocument = new TypedDocumentString(`
    query ClassesToSet {
  classes {
    id
    name
    teacherName
    teachers {
      id
    }
    pupils {
      isAdmitted
    }
  }
}
    `) as unknown as TypedDocumentString<ClassesToSetQuery, ClassesToSetQueryVariables>;
export const AssignableQuestionsDocument = new TypedDocumentString(`
    query AssignableQuestions($ids: [ID!]!) {
  assignableQuestions(ids: $ids) {
    ...ChoosableQuestion
  }
}
    fragment ChoosableQuestion on BankQuestion {
  id
  subjectId
  language
  kind
  formatted
  text
  imageAlt
}`) as unknown as TypedDocumentString<AssignableQuestionsQuery, AssignableQuestionsQueryVariables>;
export const ChoosableQuestionsDocument = new TypedDocumentString(`
    query ChoosableQuestions($subjectId: ID, $search: String!, $first: Int!) {
  page: questions(
    filter: {subjectId: $subjectId, search: $search, isDraft: false}
    first: $first
  ) {
    total
    questions {
      ...ChoosableQuestion
    }
  }
}
    fragment ChoosableQuestion on BankQuestion {
  id
  subjectId
  language
  kind
  formatted
  text
  imageAlt
}`) as unknown as TypedDocumentString<ChoosableQuestionsQuery, ChoosableQuestionsQueryVariables>;
export const BegunWorkDocument = new TypedDocumentString(`
    query BegunWork($classId: ID!, $assignmentId: ID) {
  begunWork(classId: $classId, assignmentId: $assignmentId) {
    id
    title
    begunCount
    markCount
  }
}
    `) as unknown as TypedDocumentString<BegunWorkQuery, BegunWorkQueryVariables>;
export const AffectedWorkDocument = new TypedDocumentString(`
    query AffectedWork($change: BankChange!, $questionIds: [ID!], $phraseIds: [ID!], $subjectId: ID, $passage: String, $importId: ID, $toSubjectId: ID) {
  affectedWork(
    change: $change
    questionIds: $questionIds
    phraseIds: $phraseIds
    subjectId: $subjectId
    passage: $passage
    importId: $importId
    toSubjectId: $toSubjectId
  ) {
    effect
    othersCount
    assignments {
      id
      title
      className
    }
  }
}
    `) as unknown as TypedDocumentString<AffectedWorkQuery, AffectedWorkQueryVariables>;
export const HideSubjectDocument = new TypedDocumentString(`
    mutation HideSubject($id: ID!) {
  updateSubject(id: $id, inFreePlay: false) {
    id
  }
}
    `) as unknown as TypedDocumentString<HideSubjectMutation, HideSubjectMutationVariables>;
export const CreateAssignmentsDocument = new TypedDocumentString(`
    mutation CreateAssignments($classIds: [ID!]!, $input: AssignmentInput!) {
  createAssignments(classIds: $classIds, input: $input) {
    id
    classId
  }
}
    `) as unknown as TypedDocumentString<CreateAssignmentsMutation, CreateAssignmentsMutationVariables>;
export const UpdateAssignmentDocument = new TypedDocumentString(`
    mutation UpdateAssignment($id: ID!, $input: AssignmentInput!) {
  updateAssignment(id: $id, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateAssignmentMutation, UpdateAssignmentMutationVariables>;
export const DeleteAssignmentDocument = new TypedDocumentString(`
    mutation DeleteAssignment($id: ID!) {
  deleteAssignment(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteAssignmentMutation, DeleteAssignmentMutationVariables>;
export const LiveLessonDocument = new TypedDocumentString(`
    query LiveLesson($classId: ID!, $assignmentId: ID) {
  liveLesson(classId: $classId, assignmentId: $assignmentId) {
    ...LiveLesson
  }
}
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}
fragment LiveLesson on LiveLesson {
  pauseLeftMs
  assignment {
    ...SetWork
  }
  pupils {
    id
    name
    avatar
    goal
    done
  }
}`) as unknown as TypedDocumentString<LiveLessonQuery, LiveLessonQueryVariables>;
export const WatchLiveLessonDocument = new TypedDocumentString(`
    subscription WatchLiveLesson($classId: ID!, $assignmentId: ID) {
  liveLesson(classId: $classId, assignmentId: $assignmentId) {
    ...LiveLesson
  }
}
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}
fragment LiveLesson on LiveLesson {
  pauseLeftMs
  assignment {
    ...SetWork
  }
  pupils {
    id
    name
    avatar
    goal
    done
  }
}`) as unknown as TypedDocumentString<WatchLiveLessonSubscription, WatchLiveLessonSubscriptionVariables>;
export const PauseClassDocument = new TypedDocumentString(`
    mutation PauseClass($classId: ID!) {
  pauseClass(classId: $classId)
}
    `) as unknown as TypedDocumentString<PauseClassMutation, PauseClassMutationVariables>;
export const ResumeClassDocument = new TypedDocumentString(`
    mutation ResumeClass($classId: ID!) {
  resumeClass(classId: $classId)
}
    `) as unknown as TypedDocumentString<ResumeClassMutation, ResumeClassMutationVariables>;
export const TaughtRankingDocument = new TypedDocumentString(`
    query TaughtRanking($classId: ID!, $game: Game!, $level: Level!, $period: Period!) {
  classRanking(
    classId: $classId
    game: $game
    level: $level
    period: $period
    first: 100
  ) {
    scores {
      place
      playerName
      points
    }
  }
}
    `) as unknown as TypedDocumentString<TaughtRankingQuery, TaughtRankingQueryVariables>;
export const ShowClassRankingDocument = new TypedDocumentString(`
    mutation ShowClassRanking($classId: ID!, $isShown: Boolean!) {
  showClassRanking(classId: $classId, isShown: $isShown)
}
    `) as unknown as TypedDocumentString<ShowClassRankingMutation, ShowClassRankingMutationVariables>;
export const PlayersDocument = new TypedDocumentString(`
    query Players($search: String!, $role: Role, $isGuest: Boolean, $first: Int!, $offset: Int!) {
  players(
    search: $search
    role: $role
    isGuest: $isGuest
    first: $first
    offset: $offset
  ) {
    total
    players {
      createdAt
      scoreCount
      player {
        ...ManagedPlayer
      }
    }
  }
}
    fragment ManagedPlayer on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<PlayersQuery, PlayersQueryVariables>;
export const RenamePlayerDocument = new TypedDocumentString(`
    mutation RenamePlayer($id: ID!, $name: String!) {
  renamePlayer(id: $id, name: $name) {
    ...ManagedPlayer
  }
}
    fragment ManagedPlayer on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<RenamePlayerMutation, RenamePlayerMutationVariables>;
export const ResetPlayerPasswordDocument = new TypedDocumentString(`
    mutation ResetPlayerPassword($id: ID!, $password: String!) {
  resetPlayerPassword(id: $id, password: $password) {
    id
  }
}
    `) as unknown as TypedDocumentString<ResetPlayerPasswordMutation, ResetPlayerPasswordMutationVariables>;
export const ChangePlayerRoleDocument = new TypedDocumentString(`
    mutation ChangePlayerRole($id: ID!, $role: Role!) {
  changePlayerRole(id: $id, role: $role) {
    ...ManagedPlayer
  }
}
    fragment ManagedPlayer on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<ChangePlayerRoleMutation, ChangePlayerRoleMutationVariables>;
export const DeletePlayerDocument = new TypedDocumentString(`
    mutation DeletePlayer($id: ID!) {
  deletePlayer(id: $id)
}
    `) as unknown as TypedDocumentString<DeletePlayerMutation, DeletePlayerMutationVariables>;
export const RankingEntriesDocument = new TypedDocumentString(`
    query RankingEntries($search: String!, $game: Game, $level: Level, $first: Int!, $offset: Int!) {
  rankingEntries(
    search: $search
    game: $game
    level: $level
    first: $first
    offset: $offset
  ) {
    total
    entries {
      id
      playerName
      isGuest
      game
      endless
      level
      points
      recordedAt
    }
  }
}
    `) as unknown as TypedDocumentString<RankingEntriesQuery, RankingEntriesQueryVariables>;
export const RemoveRankingEntryDocument = new TypedDocumentString(`
    mutation RemoveRankingEntry($id: ID!) {
  removeRankingEntry(id: $id)
}
    `) as unknown as TypedDocumentString<RemoveRankingEntryMutation, RemoveRankingEntryMutationVariables>;
export const UpdateSchoolPolicyDocument = new TypedDocumentString(`
    mutation UpdateSchoolPolicy($input: SchoolPolicyInput!) {
  updateSchoolPolicy(input: $input) {
    ...Policy
  }
}
    fragment Policy on SchoolPolicy {
  registrationOpen
  guestsAllowed
  rankingsPublic
  timeZone
  isTimeZoneSet
}`) as unknown as TypedDocumentString<UpdateSchoolPolicyMutation, UpdateSchoolPolicyMutationVariables>;
export const OfferTimeZoneDocument = new TypedDocumentString(`
    mutation OfferTimeZone($timeZone: String!) {
  offerTimeZone(timeZone: $timeZone) {
    ...Policy
  }
}
    fragment Policy on SchoolPolicy {
  registrationOpen
  guestsAllowed
  rankingsPublic
  timeZone
  isTimeZoneSet
}`) as unknown as TypedDocumentString<OfferTimeZoneMutation, OfferTimeZoneMutationVariables>;
export const RacePhraseCountDocument = new TypedDocumentString(`
    query RacePhraseCount($locale: Locale!, $level: Level!, $onlyOwn: Boolean!) {
  racePhraseCount(locale: $locale, level: $level, onlyOwn: $onlyOwn)
}
    `) as unknown as TypedDocumentString<RacePhraseCountQuery, RacePhraseCountQueryVariables>;
export const HostRaceDocument = new TypedDocumentString(`
    mutation HostRace($input: RaceInput!) {
  hostRace(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<HostRaceMutation, HostRaceMutationVariables>;
export const RaidBossesDocument = new TypedDocumentString(`
    query RaidBosses {
  raidBosses {
    id
    look
    names {
      ca
      es
      en
    }
  }
}
    `) as unknown as TypedDocumentString<RaidBossesQuery, RaidBossesQueryVariables>;
export const RaidChoiceDocument = new TypedDocumentString(`
    query RaidChoice($subjectIds: [ID!]!, $questionIds: [ID!], $importId: ID) {
  raidChoice(
    subjectIds: $subjectIds
    questionIds: $questionIds
    importId: $importId
  ) {
    questionCount
    markedCount
    markedWork {
      title
      className
    }
  }
}
    `) as unknown as TypedDocumentString<RaidChoiceQuery, RaidChoiceQueryVariables>;
export const HostRaidDocument = new TypedDocumentString(`
    mutation HostRaid($input: RaidInput!) {
  hostRaid(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<HostRaidMutation, HostRaidMutationVariables>;
export const ClassReportDocument = new TypedDocumentString(`
    query ClassReport($classId: ID!, $period: ReportPeriod!) {
  classReport(classId: $classId, period: $period) {
    overall {
      ...Tally
    }
    subjects {
      id
      name
      tally {
        ...Tally
      }
    }
    pupils {
      id
      name
      overall {
        ...Tally
      }
      bySubject {
        ...Tally
      }
      flags {
        ...PupilFlag
      }
    }
    assignments {
      id
      title
      dueAt
      percents
      mode
      marks
      meanMark
    }
  }
}
    fragment Tally on Tally {
  answers
  right
  percent
  isSmallSample
}
fragment PupilFlag on PupilFlag {
  kind
  subject
  count
  outOf
}`) as unknown as TypedDocumentString<ClassReportQuery, ClassReportQueryVariables>;
export const QuestionReportDocument = new TypedDocumentString(`
    query QuestionReport($classId: ID!, $period: ReportPeriod!, $subjectId: ID, $first: Int!, $offset: Int!) {
  questionReport(
    classId: $classId
    period: $period
    subjectId: $subjectId
    first: $first
    offset: $offset
  ) {
    total
    subjects {
      id
      name
    }
    questions {
      id
      text
      formattedText
      kind
      language
      meanPercent
      subject
      canEdit
      medianMs
      unanswered
      strongPupils
      hasSuspectKey
      question {
        ...QuestionEntry
      }
      firstAttempts {
        ...Tally
      }
      choices {
        text
        formattedText
        part
        imageUrl
        count
        strongCount
        isRight
        isRemoved
        isSuspect
      }
    }
  }
}
    fragment QuestionEntry on BankQuestion {
  id
  subjectId
  language
  level
  kind
  formatted
  text
  passage
  body {
    ...WholeBody
  }
  explanation
  damage
  image {
    id
    url
  }
  imageAlt
  missingImage
  missingMedia
  awaitsKey
  version
  sound {
    id
    url
  }
  transcript
}
fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
fragment Tally on Tally {
  answers
  right
  percent
  isSmallSample
}`) as unknown as TypedDocumentString<QuestionReportQuery, QuestionReportQueryVariables>;
export const PupilReportDocument = new TypedDocumentString(`
    query PupilReport($classId: ID!, $pupilId: ID!, $period: ReportPeriod!) {
  pupilReport(classId: $classId, pupilId: $pupilId, period: $period) {
    name
    flags {
      ...PupilFlag
    }
    subjects {
      id
      name
      tally {
        ...Tally
      }
    }
    weeks {
      monday
      tally {
        ...Tally
      }
      medianMs
      phrases
      wordsPerMinute
      isSmallTypingSample
    }
  }
}
    fragment Tally on Tally {
  answers
  right
  percent
  isSmallSample
}
fragment PupilFlag on PupilFlag {
  kind
  subject
  count
  outOf
}`) as unknown as TypedDocumentString<PupilReportQuery, PupilReportQueryVariables>;
export const ExportReportDocument = new TypedDocumentString(`
    query ExportReport($classId: ID!, $table: ReportTable!, $format: ReportFormat!, $locale: Locale!, $decimalComma: Boolean!, $period: ReportPeriod!, $pupilId: ID, $subjectId: ID) {
  exportReport(
    classId: $classId
    table: $table
    format: $format
    locale: $locale
    decimalComma: $decimalComma
    period: $period
    pupilId: $pupilId
    subjectId: $subjectId
  ) {
    fileName
    mimeType
    base64
  }
}
    `) as unknown as TypedDocumentString<ExportReportQuery, ExportReportQueryVariables>;
export const ResultsDocument = new TypedDocumentString(`
    query Results($id: ID!) {
  assignmentResults(id: $id) {
    className
    isArchived
    meanMark
    assignment {
      id
      classId
      title
      mode
      dueAt
      questionCount
    }
    pupils {
      ...ResultPupil
    }
    questions {
      ...ResultQuestion
    }
    changes {
      ...ChangedMark
    }
  }
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
fragment ResultPupil on PupilResult {
  id
  name
  givenName
  surnames
  schoolId
  mark
  isLate
  dueAt
  finishedAt
  done
  goal
  attempts
  isAdmitted
  isInClass
  cells {
    questionId
    state
    share
    tries {
      ...ResultTry
    }
  }
}
fragment ResultTry on ResultTry {
  given {
    formattedText
    part
  }
  verdict
  toldVerdict
  share
  answeredAt
  tookMs
  afterPause
}
fragment ResultQuestion on SetQuestion {
  id
  kind
  formatted
  text
  passage
  language
  imageUrl
  imageAlt
  body {
    ...WholeBody
  }
  isLeftOut
  tried
  meanShare
  firstAnswers {
    formattedText
    part
    isRight
    count
  }
}
fragment ChangedMark on MarkChange {
  sequence
  assignmentId
  title
  className
  pupilId
  pupilName
  questionId
  before
  after
  changedAt
}`) as unknown as TypedDocumentString<ResultsQuery, ResultsQueryVariables>;
export const LastMarkChangeDocument = new TypedDocumentString(`
    query LastMarkChange {
  lastMarkChange
}
    `) as unknown as TypedDocumentString<LastMarkChangeQuery, LastMarkChangeQueryVariables>;
export const MarkChangesDocument = new TypedDocumentString(`
    query MarkChanges($questionId: ID, $after: Int!) {
  markChanges(questionId: $questionId, after: $after) {
    ...ChangedMark
  }
}
    fragment ChangedMark on MarkChange {
  sequence
  assignmentId
  title
  className
  pupilId
  pupilName
  questionId
  before
  after
  changedAt
}`) as unknown as TypedDocumentString<MarkChangesQuery, MarkChangesQueryVariables>;
export const ExportMarksDocument = new TypedDocumentString(`
    query ExportMarks($classId: ID!, $assignmentId: ID, $format: MarksFormat!, $locale: Locale!, $decimalComma: Boolean) {
  exportMarks(
    classId: $classId
    assignmentId: $assignmentId
    format: $format
    locale: $locale
    decimalComma: $decimalComma
  ) {
    fileName
    mimeType
    base64
    pupilCount
    leftOut
  }
}
    `) as unknown as TypedDocumentString<ExportMarksQuery, ExportMarksQueryVariables>;
export const CorrectKeyDocument = new TypedDocumentString(`
    mutation CorrectKey($assignmentId: ID!, $questionId: ID!, $key: KeyInput!) {
  correctKey(assignmentId: $assignmentId, questionId: $questionId, key: $key) {
    ...ChangedMark
  }
}
    fragment ChangedMark on MarkChange {
  sequence
  assignmentId
  title
  className
  pupilId
  pupilName
  questionId
  before
  after
  changedAt
}`) as unknown as TypedDocumentString<CorrectKeyMutation, CorrectKeyMutationVariables>;
export const LeaveOutQuestionDocument = new TypedDocumentString(`
    mutation LeaveOutQuestion($assignmentId: ID!, $questionId: ID!, $isLeftOut: Boolean!) {
  leaveOutQuestion(
    assignmentId: $assignmentId
    questionId: $questionId
    isLeftOut: $isLeftOut
  ) {
    ...ChangedMark
  }
}
    fragment ChangedMark on MarkChange {
  sequence
  assignmentId
  title
  className
  pupilId
  pupilName
  questionId
  before
  after
  changedAt
}`) as unknown as TypedDocumentString<LeaveOutQuestionMutation, LeaveOutQuestionMutationVariables>;
export const ExtendAssignmentDocument = new TypedDocumentString(`
    mutation ExtendAssignment($id: ID!, $pupilId: ID!, $dueAt: DateTime) {
  extendAssignment(id: $id, pupilId: $pupilId, dueAt: $dueAt) {
    id
  }
}
    `) as unknown as TypedDocumentString<ExtendAssignmentMutation, ExtendAssignmentMutationVariables>;
export const LetInDocument = new TypedDocumentString(`
    mutation LetIn($classId: ID!, $pupilId: ID!) {
  admitPupils(classId: $classId, pupilIds: [$pupilId])
}
    `) as unknown as TypedDocumentString<LetInMutation, LetInMutationVariables>;
export const RoomsDocument = new TypedDocumentString(`
    query Rooms($onlyHosting: Boolean!, $first: Int!, $offset: Int!) {
  page: rooms(onlyHosting: $onlyHosting, first: $first, offset: $offset) {
    total
    rooms {
      ...RoomSummary
    }
  }
}
    fragment RaceSummary on RaceSummary {
  isFair
  heatCount
  playedCount
}
fragment RaidSummary on RaidSummary {
  boss {
    look
    names {
      ca
      es
      en
    }
  }
  isBossBeaten
  starCount
  questionCount
  playedCount
  rightShare
}
fragment RoomSummary on RoomSummary {
  id
  game
  title
  code
  phase
  isHost
  hostName
  className
  isArchived
  playerCount
  createdAt
  raid {
    ...RaidSummary
  }
  race {
    ...RaceSummary
  }
}`) as unknown as TypedDocumentString<RoomsQuery, RoomsQueryVariables>;
export const RoomResultsDocument = new TypedDocumentString(`
    query RoomResults($id: ID!) {
  roomResults(id: $id) {
    classId
    room {
      ...RoomSummary
    }
    people {
      id
      name
      givenName
      surnames
      schoolId
      isGuest
      attendance
      number
      team
    }
    raid {
      ...RaidResults
    }
    race {
      ...RaceResults
    }
  }
}
    fragment WholeBody on QuestionBody {
  options
  rightAnswers
  tolerances
  unit
  mustBeSimplified
  caseCounts
  isExact
  accentsOptional
  hasWildcards
  keepsOrder
  anyOneRight
  optionImageIds
  optionImageUrls
  showsCaptions
  translation {
    from
    to
  }
  pairs {
    left
    right
  }
  gaps {
    kind
    rightAnswers
    options
    tolerances
    unit
    keepsOrder
    anyOneRight
    mustBeSimplified
    caseCounts
    isExact
    accentsOptional
    hasWildcards
  }
  spares
}
fragment RaceSummary on RaceSummary {
  isFair
  heatCount
  playedCount
}
fragment RaceResults on RaceResults {
  heats {
    number
    text
    language
    letterCount
    isOpen
    podium
  }
  rows {
    playerId
    wordsPerMinute
    accuracy
    place
    runs {
      heat
      typedCount
      isWhole
      wordsPerMinute
      accuracy
      usualSpeed
      flaw
    }
  }
}
fragment RaidSummary on RaidSummary {
  boss {
    look
    names {
      ca
      es
      en
    }
  }
  isBossBeaten
  starCount
  questionCount
  playedCount
  rightShare
}
fragment RaidResults on RaidResults {
  mostMissed
  rounds {
    number
    state
    firstNumber
    rightCount
    countedCount
    question {
      ...ResultQuestion
    }
  }
  rows {
    playerId
    rightCount
    askedCount
    comebackRightCount
    comebackCount
    cells {
      state
      answer {
        ...ResultTry
      }
    }
  }
}
fragment ResultTry on ResultTry {
  given {
    formattedText
    part
  }
  verdict
  toldVerdict
  share
  answeredAt
  tookMs
  afterPause
}
fragment ResultQuestion on SetQuestion {
  id
  kind
  formatted
  text
  passage
  language
  imageUrl
  imageAlt
  body {
    ...WholeBody
  }
  isLeftOut
  tried
  meanShare
  firstAnswers {
    formattedText
    part
    isRight
    count
  }
}
fragment RoomSummary on RoomSummary {
  id
  game
  title
  code
  phase
  isHost
  hostName
  className
  isArchived
  playerCount
  createdAt
  raid {
    ...RaidSummary
  }
  race {
    ...RaceSummary
  }
}`) as unknown as TypedDocumentString<RoomResultsQuery, RoomResultsQueryVariables>;
export const ExportRoomDocument = new TypedDocumentString(`
    query ExportRoom($id: ID!, $format: ReportFormat!, $locale: Locale!, $decimalComma: Boolean) {
  exportRoom(
    id: $id
    format: $format
    locale: $locale
    decimalComma: $decimalComma
  ) {
    fileName
    mimeType
    base64
  }
}
    `) as unknown as TypedDocumentString<ExportRoomQuery, ExportRoomQueryVariables>;
export const CloseRoomDocument = new TypedDocumentString(`
    mutation CloseRoom($roomId: ID!) {
  endRoom(roomId: $roomId) {
    id
  }
}
    `) as unknown as TypedDocumentString<CloseRoomMutation, CloseRoomMutationVariables>;
export const DeleteRoomDocument = new TypedDocumentString(`
    mutation DeleteRoom($id: ID!) {
  deleteRoom(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteRoomMutation, DeleteRoomMutationVariables>;
export const PreviewRosterDocument = new TypedDocumentString(`
    query PreviewRoster($list: String!, $isFile: Boolean!, $locale: Locale!) {
  previewRoster(list: $list, isFile: $isFile, locale: $locale) {
    newGroups
    absent
    rows {
      worksheet
      line
      givenName
      surnames
      group
      schoolId
      outcome
      fault
      signInName
      account {
        ...KnownPupil
      }
      candidates {
        ...KnownPupil
      }
    }
  }
}
    fragment KnownPupil on SchoolPupil {
  id
  name
  fullName
  classes
}`) as unknown as TypedDocumentString<PreviewRosterQuery, PreviewRosterQueryVariables>;
export const RosterProgressDocument = new TypedDocumentString(`
    query RosterProgress($ticket: ID!) {
  rosterProgress(ticket: $ticket) {
    done
    total
  }
}
    `) as unknown as TypedDocumentString<RosterProgressQuery, RosterProgressQueryVariables>;
export const ImportRosterDocument = new TypedDocumentString(`
    mutation ImportRoster($list: String!, $isFile: Boolean!, $locale: Locale!, $choices: [RosterChoice!]!, $ticket: ID!) {
  importRoster(
    list: $list
    isFile: $isFile
    locale: $locale
    choices: $choices
    skipBadRows: true
    ticket: $ticket
  ) {
    created
    matched
    moved
    leftOut
    cards {
      playerId
      name
      password
      fullName
      schoolId
      classId
      group
    }
  }
}
    `) as unknown as TypedDocumentString<ImportRosterMutation, ImportRosterMutationVariables>;
export const SchoolGroupsDocument = new TypedDocumentString(`
    query SchoolGroups {
  schoolGroups {
    id
    name
    pupils {
      ...KnownPupil
    }
  }
}
    fragment KnownPupil on SchoolPupil {
  id
  name
  fullName
  classes
}`) as unknown as TypedDocumentString<SchoolGroupsQuery, SchoolGroupsQueryVariables>;
export const AccountsInCareDocument = new TypedDocumentString(`
    query AccountsInCare($classId: ID!) {
  accountsInCare(classId: $classId)
}
    `) as unknown as TypedDocumentString<AccountsInCareQuery, AccountsInCareQueryVariables>;
export const EnrolPupilsDocument = new TypedDocumentString(`
    mutation EnrolPupils($classId: ID!, $playerIds: [ID!]!) {
  enrolPupils(classId: $classId, playerIds: $playerIds)
}
    `) as unknown as TypedDocumentString<EnrolPupilsMutation, EnrolPupilsMutationVariables>;
export const CorrectPupilRecordDocument = new TypedDocumentString(`
    mutation CorrectPupilRecord($playerId: ID!, $givenName: String!, $surnames: String!, $schoolId: String!) {
  correctPupilRecord(
    playerId: $playerId
    givenName: $givenName
    surnames: $surnames
    schoolId: $schoolId
  )
}
    `) as unknown as TypedDocumentString<CorrectPupilRecordMutation, CorrectPupilRecordMutationVariables>;
export const AdmitPupilsDocument = new TypedDocumentString(`
    mutation AdmitPupils($classId: ID!, $pupilIds: [ID!]!) {
  admitPupils(classId: $classId, pupilIds: $pupilIds)
}
    `) as unknown as TypedDocumentString<AdmitPupilsMutation, AdmitPupilsMutationVariables>;
export const UploadSoundDocument = new TypedDocumentString(`
    mutation UploadSound($base64: String!) {
  uploadSound(base64: $base64) {
    id
    url
  }
}
    `) as unknown as TypedDocumentString<UploadSoundMutation, UploadSoundMutationVariables>;
export const TodayDocument = new TypedDocumentString(`
    query Today {
  dueAssignments {
    classId
    className
    isOverdue
    assignment {
      ...SetWork
    }
    missing {
      id
      name
      done
      hasStarted
      goal
      extendedTo
      awaitsAdmission
    }
    meanMark
    hardest {
      id
      formattedText
      language
      meanShare
    }
  }
}
    fragment SetWork on Assignment {
  id
  title
  game
  level
  locale
  classId
  mode
  questionIds
  questionCount
  questionSeconds
  showsKeys
  opensAt
  subjectIds
  phraseIds
  goal
  dueAt
  pupilCount
  completedCount
  lateCount
}`) as unknown as TypedDocumentString<TodayQuery, TodayQueryVariables>;
export const OftenMissedDocument = new TypedDocumentString(`
    query OftenMissed($classId: ID!, $first: Int!) {
  questionReport(classId: $classId, period: FOUR_WEEKS, first: $first) {
    questions {
      id
      formattedText
      language
      subject
      hasSuspectKey
      firstAttempts {
        ...Tally
      }
      choices {
        formattedText
        count
        isRight
      }
    }
  }
}
    fragment Tally on Tally {
  answers
  right
  percent
  isSmallSample
}`) as unknown as TypedDocumentString<OftenMissedQuery, OftenMissedQueryVariables>;
export const MonstersDocument = new TypedDocumentString(`
    query Monsters {
  monsters {
    monsters {
      ...WorldMonster
    }
  }
  items {
    items {
      ...WorldItem
    }
  }
}
    fragment WorldItem on Item {
  id
  kind
  strength
}
fragment WorldMonster on Monster {
  id
  names {
    ca
    es
    en
  }
  look
  health
  damage
  zone
  weakness
  trick
  position
  drops {
    chance
    item {
      ...WorldItem
    }
  }
}`) as unknown as TypedDocumentString<MonstersQuery, MonstersQueryVariables>;
export const CreateMonsterDocument = new TypedDocumentString(`
    mutation CreateMonster($input: MonsterInput!) {
  createMonster(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateMonsterMutation, CreateMonsterMutationVariables>;
export const UpdateMonsterDocument = new TypedDocumentString(`
    mutation UpdateMonster($id: ID!, $input: MonsterInput!) {
  updateMonster(id: $id, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateMonsterMutation, UpdateMonsterMutationVariables>;
export const DeleteMonsterDocument = new TypedDocumentString(`
    mutation DeleteMonster($id: ID!) {
  deleteMonster(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteMonsterMutation, DeleteMonsterMutationVariables>;
export const CreateItemDocument = new TypedDocumentString(`
    mutation CreateItem($input: ItemInput!) {
  createItem(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateItemMutation, CreateItemMutationVariables>;
export const UpdateItemDocument = new TypedDocumentString(`
    mutation UpdateItem($id: ID!, $input: ItemInput!) {
  updateItem(id: $id, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateItemMutation, UpdateItemMutationVariables>;
export const DeleteItemDocument = new TypedDocumentString(`
    mutation DeleteItem($id: ID!) {
  deleteItem(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteItemMutation, DeleteItemMutationVariables>;
export const NewBattleSettingsDocument = new TypedDocumentString(`
    query NewBattleSettings {
  battleSettings {
    maxHealth
    maxMana
    questionMs
    maxBankedMs
    removeOptionCost
    addTimeCost
  }
}
    `) as unknown as TypedDocumentString<NewBattleSettingsQuery, NewBattleSettingsQueryVariables>;
export const UpdateBattleSettingsDocument = new TypedDocumentString(`
    mutation UpdateBattleSettings($input: BattleSettingsInput!) {
  updateBattleSettings(input: $input) {
    maxHealth
  }
}
    `) as unknown as TypedDocumentString<UpdateBattleSettingsMutation, UpdateBattleSettingsMutationVariables>;
export const ResetBattleSettingsDocument = new TypedDocumentString(`
    mutation ResetBattleSettings {
  resetBattleSettings {
    maxHealth
  }
}
    `) as unknown as TypedDocumentString<ResetBattleSettingsMutation, ResetBattleSettingsMutationVariables>;
export const BlockedWordsDocument = new TypedDocumentString(`
    query BlockedWords {
  blockedWords {
    words {
      id
      word
    }
  }
}
    `) as unknown as TypedDocumentString<BlockedWordsQuery, BlockedWordsQueryVariables>;
export const BlockWordDocument = new TypedDocumentString(`
    mutation BlockWord($word: String!) {
  blockWord(word: $word) {
    id
  }
}
    `) as unknown as TypedDocumentString<BlockWordMutation, BlockWordMutationVariables>;
export const UnblockWordDocument = new TypedDocumentString(`
    mutation UnblockWord($id: ID!) {
  unblockWord(id: $id)
}
    `) as unknown as TypedDocumentString<UnblockWordMutation, UnblockWordMutationVariables>;
export const ArchivedClassesDocument = new TypedDocumentString(`
    query ArchivedClasses {
  archivedClasses {
    id
    name
    year
    pupilCount
    teacherName
  }
}
    `) as unknown as TypedDocumentString<ArchivedClassesQuery, ArchivedClassesQueryVariables>;
export const NewYearDocument = new TypedDocumentString(`
    query NewYear($moves: [ClassMoveInput!]!) {
  newYear(moves: $moves) {
    year
    classes {
      id
      name
      teacherName
      pupilCount
      fate
      nextName
    }
    leavers {
      id
      name
      className
    }
  }
}
    `) as unknown as TypedDocumentString<NewYearQuery, NewYearQueryVariables>;
export const EndedYearsDocument = new TypedDocumentString(`
    query EndedYears {
  endedYears {
    name
    endedAt
    classCount
    leaverCount
  }
}
    `) as unknown as TypedDocumentString<EndedYearsQuery, EndedYearsQueryVariables>;
export const ArchiveClassDocument = new TypedDocumentString(`
    mutation ArchiveClass($id: ID!) {
  archiveClass(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<ArchiveClassMutation, ArchiveClassMutationVariables>;
export const RestoreClassDocument = new TypedDocumentString(`
    mutation RestoreClass($id: ID!, $name: String!) {
  restoreClass(id: $id, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<RestoreClassMutation, RestoreClassMutationVariables>;
export const StartNewYearDocument = new TypedDocumentString(`
    mutation StartNewYear($year: String!, $moves: [ClassMoveInput!]!, $leaverIds: [ID!]!) {
  startNewYear(year: $year, moves: $moves, leaverIds: $leaverIds) {
    name
  }
}
    `) as unknown as TypedDocumentString<StartNewYearMutation, StartNewYearMutationVariables>;
export const EraseLeaversDocument = new TypedDocumentString(`
    mutation EraseLeavers($year: String!) {
  eraseLeavers(year: $year)
}
    `) as unknown as TypedDocumentString<EraseLeaversMutation, EraseLeaversMutationVariables>;
export const ArchivedWorkDocument = new TypedDocumentString(`
    query ArchivedWork($classId: ID!) {
  assignments(classId: $classId) {
    id
    title
    dueAt
    completedCount
    pupilCount
  }
}
    `) as unknown as TypedDocumentString<ArchivedWorkQuery, ArchivedWorkQueryVariables>;