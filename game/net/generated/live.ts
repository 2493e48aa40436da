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

export type RoomLinkQueryVariables = Exact<{
  roomId: Scalars['ID']['input'];
  openedAt: Scalars['String']['input'];
}>;


export type RoomLinkQuery = { roomLink: { siteUrl: string | null, joinUrl: string | null, obstacle: LinkObstacle | null } };

export type FindOwnRoomMutationVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type FindOwnRoomMutation = { joinRoom: { id: string, game: RoomGame } };

export type RacePlacingFragment = { place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } };

export type RaceRunFragment = { heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null };

export type RaceFragment = { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> };

export type RaceLaneFragment = { position: number, place: number | null, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar } };

export type RaceTrackFragment = { heat: number, flock: Array<number>, myPosition: number | null, myPlace: number | null, nextInMs: number, lanes: Array<{ position: number, place: number | null, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar } }> };

export type RaceTrackQueryVariables = Exact<{
  roomId: Scalars['ID']['input'];
}>;


export type RaceTrackQuery = { raceTrack: { heat: number, flock: Array<number>, myPosition: number | null, myPlace: number | null, nextInMs: number, lanes: Array<{ position: number, place: number | null, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar } }> } };

export type ReportRaceMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  heat: Scalars['Int']['input'];
  strides: Scalars['Int']['input'];
}>;


export type ReportRaceMutation = { reportRace: { heat: number, flock: Array<number>, myPosition: number | null, myPlace: number | null, nextInMs: number, lanes: Array<{ position: number, place: number | null, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar } }> } };

export type FinishHeatMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  heat: Scalars['Int']['input'];
  keystrokes: Array<Keystroke> | Keystroke;
  fromMs?: Scalars['Int']['input'];
}>;


export type FinishHeatMutation = { finishHeat: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type RoomPlayerFragment = { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean };

export type RaidOptionFragment = { id: string, formattedText: string, imageUrl: string | null, removed: boolean };

export type RaidQuestionFragment = { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> };

export type RaidSolutionFragment = { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> };

export type RaidRevealFragment = { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> };

export type RaidEndingFragment = { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> };

export type RaidFragment = { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null };

export type RoomFragment = { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null };

export type RoomQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RoomQuery = { room: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type WatchRoomSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type WatchRoomSubscription = { room: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type AnswerRaidMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  round: Scalars['Int']['input'];
  answer: Answer;
  power?: InputMaybe<RaidPower>;
}>;


export type AnswerRaidMutation = { answerRaid: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type AdvanceRoomMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  step: Scalars['Int']['input'];
  lastCall?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type AdvanceRoomMutation = { advanceRoom: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type SkipRaidQuestionMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  step: Scalars['Int']['input'];
}>;


export type SkipRaidQuestionMutation = { skipRaidQuestion: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type ChangeRoomMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  changes: RoomChanges;
}>;


export type ChangeRoomMutation = { changeRoom: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type RemoveFromRoomMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
  number: Scalars['Int']['input'];
}>;


export type RemoveFromRoomMutation = { removeFromRoom: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type EndRoomMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
}>;


export type EndRoomMutation = { endRoom: { id: string, code: string, version: number, step: number, phase: RoomPhase, game: RoomGame, title: string, classId: string | null, className: string | null, playerCount: number, isHost: boolean, isPaused: boolean, isLocked: boolean, allowsGuests: boolean, generatesNames: boolean, advancesItself: boolean, teamCount: number | null, totalMs: number | null, remainingMs: number | null, nextCode: string | null, players: Array<{ number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean }>, me: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } | null, raid: { round: number, roundCount: number, isComeback: boolean, level: Level, bossHealth: number, bossMaxHealth: number, shield: number, maxShield: number, hoardTaken: number, hoardSize: number, answeredCount: number, expectedCount: number, myFormattedAnswer: Array<string> | null, myPower: RaidPower | null, myCharge: number, myRightCount: number, outcome: Outcome, boss: { look: string, zone: Zone, names: { ca: string, es: string, en: string } }, question: { kind: QuestionKind, language: string, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, reveal: { rightCount: number, countedCount: number, damage: number, plunder: number, blow: number, mended: number, strikeCount: number, mendCount: number, comesBack: boolean, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }, tally: Array<{ optionId: string | null, formattedLabel: string | null, formattedText: string, imageUrl: string | null, isRight: boolean, count: number }> } | null, myResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null, teams: Array<{ number: number, playerCount: number, share: number | null }>, ending: { isBossBeaten: boolean, hasShieldHeld: boolean, isHoardTaken: boolean, isCutShort: boolean, playedCount: number, awards: Array<{ kind: RaidAwardKind, figure: number, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, mostMissed: Array<{ questionId: string, language: string, formattedText: string, formattedRightAnswers: Array<string>, rightCount: number, countedCount: number }> } | null } | null, race: { heat: number, heatCount: number, isFair: boolean, setsPace: boolean, heatMs: number | null, doneCount: number, racerCount: number, isCutShort: boolean, letterTotal: number, myUsualSpeed: number | null, phrase: { id: string, text: string, language: string, imageUrl: string | null, imageAlt: string | null } | null, podium: Array<{ place: number, wordsPerMinute: number | null, form: number | null, player: { number: number, name: string, avatar: Avatar, team: number | null, isAway: boolean } }>, myRuns: Array<{ heat: number, typedCount: number, isWhole: boolean, wordsPerMinute: number, accuracy: number, usualSpeed: number | null, isLeap: boolean, flaw: Unranked | null }> } | null } };

export type HostAgainMutationVariables = Exact<{
  roomId: Scalars['ID']['input'];
}>;


export type HostAgainMutation = { hostAgain: { id: string, game: RoomGame } };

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
export const RaceLaneFragmentDoc = new TypedDocumentString(`
    fragment RaceLane on RaceLane {
  player {
    number
    name
    avatar
  }
  position
  place
  wordsPerMinute
  form
}
    `, {"fragmentName":"RaceLane"}) as unknown as TypedDocumentString<RaceLaneFragment, unknown>;
export const RaceTrackFragmentDoc = new TypedDocumentString(`
    fragment RaceTrack on RaceTrack {
  heat
  lanes {
    ...RaceLane
  }
  flock
  myPosition
  myPlace
  nextInMs
}
    fragment RaceLane on RaceLane {
  player {
    number
    name
    avatar
  }
  position
  place
  wordsPerMinute
  form
}`, {"fragmentName":"RaceTrack"}) as unknown as TypedDocumentString<RaceTrackFragment, unknown>;
export const RoomPlayerFragmentDoc = new TypedDocumentString(`
    fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
    `, {"fragmentName":"RoomPlayer"}) as unknown as TypedDocumentString<RoomPlayerFragment, unknown>;
export const RaidOptionFragmentDoc = new TypedDocumentString(`
    fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
    `, {"fragmentName":"RaidOption"}) as unknown as TypedDocumentString<RaidOptionFragment, unknown>;
export const RaidQuestionFragmentDoc = new TypedDocumentString(`
    fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
    fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}`, {"fragmentName":"RaidQuestion"}) as unknown as TypedDocumentString<RaidQuestionFragment, unknown>;
export const RaidSolutionFragmentDoc = new TypedDocumentString(`
    fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
    `, {"fragmentName":"RaidSolution"}) as unknown as TypedDocumentString<RaidSolutionFragment, unknown>;
export const RaidRevealFragmentDoc = new TypedDocumentString(`
    fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
    fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}`, {"fragmentName":"RaidReveal"}) as unknown as TypedDocumentString<RaidRevealFragment, unknown>;
export const RaidEndingFragmentDoc = new TypedDocumentString(`
    fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
    fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}`, {"fragmentName":"RaidEnding"}) as unknown as TypedDocumentString<RaidEndingFragment, unknown>;
export const RaidFragmentDoc = new TypedDocumentString(`
    fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
    fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}`, {"fragmentName":"Raid"}) as unknown as TypedDocumentString<RaidFragment, unknown>;
export const RacePlacingFragmentDoc = new TypedDocumentString(`
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
    fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}`, {"fragmentName":"RacePlacing"}) as unknown as TypedDocumentString<RacePlacingFragment, unknown>;
export const RaceRunFragmentDoc = new TypedDocumentString(`
    fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
    `, {"fragmentName":"RaceRun"}) as unknown as TypedDocumentString<RaceRunFragment, unknown>;
export const RaceFragmentDoc = new TypedDocumentString(`
    fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}`, {"fragmentName":"Race"}) as unknown as TypedDocumentString<RaceFragment, unknown>;
export const RoomFragmentDoc = new TypedDocumentString(`
    fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}`, {"fragmentName":"Room"}) as unknown as TypedDocumentString<RoomFragment, unknown>;
export const RoomLinkDocument = new TypedDocumentString(`
    query RoomLink($roomId: ID!, $openedAt: String!) {
  roomLink(roomId: $roomId, openedAt: $openedAt) {
    siteUrl
    joinUrl
    obstacle
  }
}
    `) as unknown as TypedDocumentString<RoomLinkQuery, RoomLinkQueryVariables>;
export const FindOwnRoomDocument = new TypedDocumentString(`
    mutation FindOwnRoom($code: String!) {
  joinRoom(code: $code) {
    id
    game
  }
}
    `) as unknown as TypedDocumentString<FindOwnRoomMutation, FindOwnRoomMutationVariables>;
export const RaceTrackDocument = new TypedDocumentString(`
    query RaceTrack($roomId: ID!) {
  raceTrack(roomId: $roomId) {
    ...RaceTrack
  }
}
    fragment RaceLane on RaceLane {
  player {
    number
    name
    avatar
  }
  position
  place
  wordsPerMinute
  form
}
fragment RaceTrack on RaceTrack {
  heat
  lanes {
    ...RaceLane
  }
  flock
  myPosition
  myPlace
  nextInMs
}`) as unknown as TypedDocumentString<RaceTrackQuery, RaceTrackQueryVariables>;
export const ReportRaceDocument = new TypedDocumentString(`
    mutation ReportRace($roomId: ID!, $heat: Int!, $strides: Int!) {
  reportRace(roomId: $roomId, heat: $heat, strides: $strides) {
    ...RaceTrack
  }
}
    fragment RaceLane on RaceLane {
  player {
    number
    name
    avatar
  }
  position
  place
  wordsPerMinute
  form
}
fragment RaceTrack on RaceTrack {
  heat
  lanes {
    ...RaceLane
  }
  flock
  myPosition
  myPlace
  nextInMs
}`) as unknown as TypedDocumentString<ReportRaceMutation, ReportRaceMutationVariables>;
export const FinishHeatDocument = new TypedDocumentString(`
    mutation FinishHeat($roomId: ID!, $heat: Int!, $keystrokes: [Keystroke!]!, $fromMs: Int! = 0) {
  finishHeat(
    roomId: $roomId
    heat: $heat
    keystrokes: $keystrokes
    fromMs: $fromMs
  ) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<FinishHeatMutation, FinishHeatMutationVariables>;
export const RoomDocument = new TypedDocumentString(`
    query Room($id: ID!) {
  room(id: $id) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<RoomQuery, RoomQueryVariables>;
export const WatchRoomDocument = new TypedDocumentString(`
    subscription WatchRoom($id: ID!) {
  room(id: $id) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<WatchRoomSubscription, WatchRoomSubscriptionVariables>;
export const AnswerRaidDocument = new TypedDocumentString(`
    mutation AnswerRaid($roomId: ID!, $round: Int!, $answer: Answer!, $power: RaidPower) {
  answerRaid(roomId: $roomId, round: $round, answer: $answer, power: $power) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<AnswerRaidMutation, AnswerRaidMutationVariables>;
export const AdvanceRoomDocument = new TypedDocumentString(`
    mutation AdvanceRoom($roomId: ID!, $step: Int!, $lastCall: Boolean = false) {
  advanceRoom(roomId: $roomId, step: $step, lastCall: $lastCall) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<AdvanceRoomMutation, AdvanceRoomMutationVariables>;
export const SkipRaidQuestionDocument = new TypedDocumentString(`
    mutation SkipRaidQuestion($roomId: ID!, $step: Int!) {
  skipRaidQuestion(roomId: $roomId, step: $step) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<SkipRaidQuestionMutation, SkipRaidQuestionMutationVariables>;
export const ChangeRoomDocument = new TypedDocumentString(`
    mutation ChangeRoom($roomId: ID!, $changes: RoomChanges!) {
  changeRoom(roomId: $roomId, changes: $changes) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<ChangeRoomMutation, ChangeRoomMutationVariables>;
export const RemoveFromRoomDocument = new TypedDocumentString(`
    mutation RemoveFromRoom($roomId: ID!, $number: Int!) {
  removeFromRoom(roomId: $roomId, number: $number) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<RemoveFromRoomMutation, RemoveFromRoomMutationVariables>;
export const EndRoomDocument = new TypedDocumentString(`
    mutation EndRoom($roomId: ID!) {
  endRoom(roomId: $roomId) {
    ...Room
  }
}
    fragment RacePlacing on RacePlacing {
  place
  player {
    ...RoomPlayer
  }
  wordsPerMinute
  form
}
fragment RaceRun on RaceRun {
  heat
  typedCount
  isWhole
  wordsPerMinute
  accuracy
  usualSpeed
  isLeap
  flaw
}
fragment Race on Race {
  heat
  heatCount
  isFair
  setsPace
  phrase {
    id
    text
    language
    imageUrl
    imageAlt
  }
  heatMs
  doneCount
  racerCount
  podium {
    ...RacePlacing
  }
  isCutShort
  letterTotal
  myUsualSpeed
  myRuns {
    ...RaceRun
  }
}
fragment RoomPlayer on RoomPlayer {
  number
  name
  avatar
  team
  isAway
}
fragment RaidOption on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment RaidQuestion on RaidQuestion {
  kind
  language
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...RaidOption
  }
  showsCaptions
  translation {
    from
    to
  }
  unit
  slots {
    formattedLabel
    entry
    options {
      ...RaidOption
    }
    unit
    filled
  }
  reusesOptions
}
fragment RaidSolution on Solution {
  questionKind
  verdict
  isKeyHeld
  formattedQuestionText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  showsCaptions
  translation {
    from
    to
  }
  share
  parts {
    formattedLabel
    given {
      formattedText
      imageUrl
    }
    right {
      formattedText
      imageUrl
    }
    isRight
    slip
  }
  formattedExplanation
}
fragment RaidReveal on RaidReveal {
  solution {
    ...RaidSolution
  }
  rightCount
  countedCount
  tally {
    optionId
    formattedLabel
    formattedText
    imageUrl
    isRight
    count
  }
  damage
  plunder
  blow
  mended
  strikeCount
  mendCount
  comesBack
}
fragment RaidEnding on RaidEnding {
  isBossBeaten
  hasShieldHeld
  isHoardTaken
  isCutShort
  playedCount
  awards {
    kind
    figure
    player {
      ...RoomPlayer
    }
  }
  mostMissed {
    questionId
    language
    formattedText
    formattedRightAnswers
    rightCount
    countedCount
  }
}
fragment Raid on Raid {
  round
  roundCount
  isComeback
  level
  boss {
    names {
      ca
      es
      en
    }
    look
    zone
  }
  bossHealth
  bossMaxHealth
  shield
  maxShield
  hoardTaken
  hoardSize
  answeredCount
  expectedCount
  question {
    ...RaidQuestion
  }
  reveal {
    ...RaidReveal
  }
  myResult {
    ...RaidSolution
  }
  myFormattedAnswer
  myPower
  myCharge
  myRightCount
  teams {
    number
    playerCount
    share
  }
  outcome
  ending {
    ...RaidEnding
  }
}
fragment Room on Room {
  id
  code
  version
  step
  phase
  game
  title
  classId
  className
  playerCount
  players {
    ...RoomPlayer
  }
  me {
    ...RoomPlayer
  }
  isHost
  isPaused
  isLocked
  allowsGuests
  generatesNames
  advancesItself
  teamCount
  totalMs
  remainingMs
  nextCode
  raid {
    ...Raid
  }
  race {
    ...Race
  }
}`) as unknown as TypedDocumentString<EndRoomMutation, EndRoomMutationVariables>;
export const HostAgainDocument = new TypedDocumentString(`
    mutation HostAgain($roomId: ID!) {
  hostAgain(roomId: $roomId) {
    id
    game
  }
}
    `) as unknown as TypedDocumentString<HostAgainMutation, HostAgainMutationVariables>;