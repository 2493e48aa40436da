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

export type MeFragment = { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role };

export type BootQueryVariables = Exact<{ [key: string]: never; }>;


export type BootQuery = { me: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } | null, schoolPolicy: { registrationOpen: boolean, guestsAllowed: boolean, rankingsPublic: boolean, timeZone: string, isTimeZoneSet: boolean } };

export type WhoAmIQueryVariables = Exact<{ [key: string]: never; }>;


export type WhoAmIQuery = { me: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } | null };

export type RegisterMutationVariables = Exact<{
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  avatar: Avatar;
  remember: Scalars['Boolean']['input'];
  keepScores: Scalars['Boolean']['input'];
}>;


export type RegisterMutation = { register: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type LoginMutationVariables = Exact<{
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
}>;


export type LoginMutation = { login: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type PlayAsGuestMutationVariables = Exact<{
  name: Scalars['String']['input'];
  avatar?: InputMaybe<Avatar>;
}>;


export type PlayAsGuestMutation = { playAsGuest: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type LogoutMutationVariables = Exact<{
  everywhere: Scalars['Boolean']['input'];
}>;


export type LogoutMutation = { logout: boolean };

export type ChooseAvatarMutationVariables = Exact<{
  avatar: Avatar;
}>;


export type ChooseAvatarMutation = { chooseAvatar: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type ChangePasswordMutationVariables = Exact<{
  oldPassword: Scalars['String']['input'];
  password: Scalars['String']['input'];
}>;


export type ChangePasswordMutation = { changePassword: boolean };

export type SpellFragment = { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number };

export type OpponentFragment = { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } };

export type ShownAnswerFragment = { formattedText: string, imageUrl: string | null };

export type OptionFragment = { id: string, formattedText: string, imageUrl: string | null, removed: boolean };

export type ResultFragment = { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> };

export type ScrollFragment = { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> };

export type FightFragment = { turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null };

export type BattleFragment = { id: string, kind: BattleKind, assignmentId: string | null, level: Level, monsterCount: number, turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, lineup: Array<{ look: string, zone: Zone, trick: Trick | null, names: { ca: string, es: string, en: string } }>, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null };

export type StepFragment = { battle: { turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null }, events: Array<
    | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
    | { __typename: 'MageDamaged', amount: number, healthAfter: number }
    | { __typename: 'MageRevived', healthAfter: number }
    | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } } }
    | { __typename: 'MonsterCharged', damage: number }
    | { __typename: 'MonsterDamaged', element: Element, amount: number, bonusDamage: number, healthAfter: number }
    | { __typename: 'MonsterDefeated' }
    | { __typename: 'MonsterHealed', amount: number, healthAfter: number }
    | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
    | { __typename: 'QuestionResolved', questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }
    | { __typename: 'WeaknessChanged', weakness: Element }
  > };

export type SubjectsQueryVariables = Exact<{ [key: string]: never; }>;


export type SubjectsQuery = { subjects: Array<{ id: string, name: string, language: string }> };

export type FindBattleQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindBattleQuery = { battle: { id: string, kind: BattleKind, assignmentId: string | null, level: Level, monsterCount: number, turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, lineup: Array<{ look: string, zone: Zone, trick: Trick | null, names: { ca: string, es: string, en: string } }>, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null } | null };

export type StartBattleMutationVariables = Exact<{
  kind?: BattleKind;
  locale: Locale;
  level?: InputMaybe<Level>;
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  clientId: Scalars['ID']['input'];
  assignmentId?: InputMaybe<Scalars['ID']['input']>;
  replaces?: InputMaybe<Scalars['ID']['input']>;
  importId?: InputMaybe<Scalars['ID']['input']>;
}>;


export type StartBattleMutation = { startBattle: { id: string, kind: BattleKind, assignmentId: string | null, level: Level, monsterCount: number, turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, lineup: Array<{ look: string, zone: Zone, trick: Trick | null, names: { ca: string, es: string, en: string } }>, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null } };

export type PlayBattleMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  turn: Scalars['Int']['input'];
  action: BattleAction;
  clientId: Scalars['ID']['input'];
}>;


export type PlayBattleMutation = { playBattle: { battle: { turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null }, events: Array<
      | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
      | { __typename: 'MageDamaged', amount: number, healthAfter: number }
      | { __typename: 'MageRevived', healthAfter: number }
      | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } } }
      | { __typename: 'MonsterCharged', damage: number }
      | { __typename: 'MonsterDamaged', element: Element, amount: number, bonusDamage: number, healthAfter: number }
      | { __typename: 'MonsterDefeated' }
      | { __typename: 'MonsterHealed', amount: number, healthAfter: number }
      | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
      | { __typename: 'QuestionResolved', questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }
      | { __typename: 'WeaknessChanged', weakness: Element }
    > } };

export type SaveBattleMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  clientId: Scalars['ID']['input'];
  draft?: InputMaybe<Answer>;
}>;


export type SaveBattleMutation = { saveBattle: { battle: { turn: number, outcome: Outcome, withdrawn: boolean, questionsLeft: number | null, keepsQuestionsBack: boolean, untimed: boolean, score: number, streak: number, health: number, mana: number, bankedMs: number, lap: number, monstersBeaten: number, betweenFights: boolean, settings: { maxHealth: number, maxMana: number, questionMs: number, removeOptionCost: number, addTimeCost: number }, monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } }, inventory: Array<{ itemId: string, kind: ItemKind, strength: number, count: number }>, spellbook: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, scroll: { kind: QuestionKind, formattedText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, unit: string | null, reusesOptions: boolean, remainingMs: number | null, paused: boolean, interrupted: boolean, isFirstTry: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, chosenFrom: Array<{ id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }>, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }>, translation: { from: string, to: string } | null, slots: Array<{ formattedLabel: string, entry: Entry, unit: string | null, filled: string | null, options: Array<{ id: string, formattedText: string, imageUrl: string | null, removed: boolean }> }> } | null, lastResult: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } | null }, events: Array<
      | { __typename: 'ItemDropped', itemId: string, kind: ItemKind, strength: number }
      | { __typename: 'MageDamaged', amount: number, healthAfter: number }
      | { __typename: 'MageRevived', healthAfter: number }
      | { __typename: 'MonsterAppeared', monster: { look: string, number: number, health: number, maxHealth: number, damage: number, charged: boolean, zone: Zone, weakness: Element, trick: Trick | null, names: { ca: string, es: string, en: string } } }
      | { __typename: 'MonsterCharged', damage: number }
      | { __typename: 'MonsterDamaged', element: Element, amount: number, bonusDamage: number, healthAfter: number }
      | { __typename: 'MonsterDefeated' }
      | { __typename: 'MonsterHealed', amount: number, healthAfter: number }
      | { __typename: 'PotionDrunk', kind: ItemKind, amount: number }
      | { __typename: 'QuestionResolved', questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }
      | { __typename: 'WeaknessChanged', weakness: Element }
    > } };

export type DetourFragment = { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null };

export type FindGapQueryVariables = Exact<{
  battleId: Scalars['ID']['input'];
  monsterNumber: Scalars['Int']['input'];
  locale: Locale;
}>;


export type FindGapQuery = { gap: { chestRefusal: ErrorReason | null, shrineRefusal: ErrorReason | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null } };

export type OpenChestMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  monsterNumber: Scalars['Int']['input'];
}>;


export type OpenChestMutation = { openChest: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type ChantAtShrineMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
  monsterNumber: Scalars['Int']['input'];
  locale: Locale;
}>;


export type ChantAtShrineMutation = { chantAtShrine: { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } } };

export type ClassInvitationQueryVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type ClassInvitationQuery = { classInvitation: { name: string, isMember: boolean } };

export type JoinClassMutationVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type JoinClassMutation = { joinClass: { name: string } };

export type RegisterInClassMutationVariables = Exact<{
  code: Scalars['String']['input'];
  name: Scalars['String']['input'];
  password: Scalars['String']['input'];
  remember: Scalars['Boolean']['input'];
  keepScores: Scalars['Boolean']['input'];
}>;


export type RegisterInClassMutation = { registerInClass: { id: string, name: string, avatar: Avatar | null, isGuest: boolean, role: Role } };

export type DoorFragment = { code: string, game: RoomGame, title: string, className: string | null, allowsGuests: boolean, isLocked: boolean, isFull: boolean, roomId: string | null };

export type RoomAtCodeQueryVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type RoomAtCodeQuery = { roomAtCode: { code: string, game: RoomGame, title: string, className: string | null, allowsGuests: boolean, isLocked: boolean, isFull: boolean, roomId: string | null } | null };

export type EnterRoomMutationVariables = Exact<{
  code: Scalars['String']['input'];
}>;


export type EnterRoomMutation = { joinRoom: { id: string, game: RoomGame } };

export type ReviewBattleQueryVariables = Exact<{
  battleId: Scalars['ID']['input'];
}>;


export type ReviewBattleQuery = { battleReview: { withheld: number, canRematch: boolean, isRematchUnderWay: boolean, misses: Array<{ questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, wasCutShort: boolean, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, share: number, formattedExplanation: string | null, points: number, bankedMs: number, interrupted: boolean, spell: { id: string, element: Element, subject: string, language: string, level: Level, damage: number, bonusDamage: number }, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> }> } };

export type StartRematchMutationVariables = Exact<{
  battleId: Scalars['ID']['input'];
}>;


export type StartRematchMutation = { startRematch: { id: string } };

export type ReadMasteryQueryVariables = Exact<{ [key: string]: never; }>;


export type ReadMasteryQuery = { mastery: Array<{ name: string, language: string, questions: number, seen: number, mastered: number, due: number }> };

export type WeakKeysQueryVariables = Exact<{ [key: string]: never; }>;


export type WeakKeysQuery = { weakKeys: Array<string> };

export type StartKeyPracticeMutationVariables = Exact<{
  level: Level;
  locale: Locale;
}>;


export type StartKeyPracticeMutation = { startKeyPractice: { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } } };

export type TaskFragment = { id: string, title: string, game: Game, goal: number, done: number, dueAt: string, isLate: boolean, mode: AssignmentMode, mark: number | null, awaitsAdmission: boolean, questionSeconds: number | null, holdsKeys: boolean };

export type MyLessonsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyLessonsQuery = { myLessons: Array<{ classId: string, className: string, showsRanking: boolean, tasks: Array<{ id: string, title: string, game: Game, goal: number, done: number, dueAt: string, isLate: boolean, mode: AssignmentMode, mark: number | null, awaitsAdmission: boolean, questionSeconds: number | null, holdsKeys: boolean }> }> };

export type MyTaskQueryVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
}>;


export type MyTaskQuery = { myTask: { id: string, title: string, game: Game, goal: number, done: number, dueAt: string, isLate: boolean, mode: AssignmentMode, mark: number | null, awaitsAdmission: boolean, questionSeconds: number | null, holdsKeys: boolean } };

export type MyResultQueryVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
}>;


export type MyResultQuery = { myResult: { title: string, mode: AssignmentMode, result: { mark: number | null, isLate: boolean, dueAt: string, finishedAt: string | null, cells: Array<{ questionId: string, state: CellState, share: number, tries: Array<{ toldVerdict: Verdict | null }> }> }, firstTries: Array<{ questionId: string, language: string, solution: { questionKind: QuestionKind, verdict: Verdict, isKeyHeld: boolean, share: number, formattedQuestionText: string, imageUrl: string | null, imageAlt: string | null, formattedPassage: string | null, soundUrl: string | null, transcript: string | null, showsCaptions: boolean, formattedExplanation: string | null, translation: { from: string, to: string } | null, parts: Array<{ formattedLabel: string | null, isRight: boolean, slip: Slip | null, given: Array<{ formattedText: string, imageUrl: string | null }>, right: Array<{ formattedText: string, imageUrl: string | null }> }> } }> } };

export type MyMarksQueryVariables = Exact<{ [key: string]: never; }>;


export type MyMarksQuery = { myMarks: Array<{ assignmentId: string, title: string, className: string, mode: AssignmentMode, mark: number, dueAt: string, isLate: boolean, isFinished: boolean }> };

export type StartAssignedTypingMutationVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
}>;


export type StartAssignedTypingMutation = { run: { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } } };

export type StartAssignedMastermindMutationVariables = Exact<{
  assignmentId: Scalars['ID']['input'];
}>;


export type StartAssignedMastermindMutation = { board: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type ClassRankingQueryVariables = Exact<{
  classId: Scalars['ID']['input'];
  game: Game;
  level: Level;
  period: Period;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
  endless: Scalars['Boolean']['input'];
}>;


export type ClassRankingQuery = { ranking: { nextCursor: string | null, previousCursor: string | null, scores: Array<{ id: string, place: number, isBest: boolean, playerName: string, isGuest: boolean, points: number, subjects: Array<string>, endless: boolean, monstersBeaten: number | null, recordedAt: string }> } };

export type NewsFragment = { workStamp: string, pauseLeftMs: number, invitations: Array<{ roomId: string, code: string, game: RoomGame, title: string, className: string, bossLook: string | null, hasJoined: boolean }> };

export type NewsQueryVariables = Exact<{ [key: string]: never; }>;


export type NewsQuery = { news: { workStamp: string, pauseLeftMs: number, invitations: Array<{ roomId: string, code: string, game: RoomGame, title: string, className: string, bossLook: string | null, hasJoined: boolean }> } };

export type WatchNewsSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchNewsSubscription = { news: { workStamp: string, pauseLeftMs: number, invitations: Array<{ roomId: string, code: string, game: RoomGame, title: string, className: string, bossLook: string | null, hasJoined: boolean }> } };

export type BoardFragment = { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> };

export type FindMastermindQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindMastermindQuery = { mastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } | null };

export type StartMastermindMutationVariables = Exact<{
  colors: Array<Color> | Color;
  level: Level;
}>;


export type StartMastermindMutation = { startMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type StartDailyMastermindMutationVariables = Exact<{ [key: string]: never; }>;


export type StartDailyMastermindMutation = { startDailyMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type GuessMastermindMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  row: Scalars['Int']['input'];
  guess: Array<Color> | Color;
}>;


export type GuessMastermindMutation = { guessMastermind: { id: string, outcome: Outcome, level: Level, colors: Array<Color>, secret: Array<Color> | null, score: number, day: string | null, assignmentId: string | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, rows: Array<{ guess: Array<Color>, hints: Array<Hint> | null, greens: number, ambers: number }> } };

export type MyDataQueryVariables = Exact<{ [key: string]: never; }>;


export type MyDataQuery = { myData: string };

export type DeleteMyDataMutationVariables = Exact<{
  password?: InputMaybe<Scalars['String']['input']>;
}>;


export type DeleteMyDataMutation = { deleteMyData: string };

export type MyDeletionQueryVariables = Exact<{ [key: string]: never; }>;


export type MyDeletionQuery = { myDeletion: { needsAdmin: boolean, askedAt: string | null, declinedBecause: string | null } };

export type RequestDeletionMutationVariables = Exact<{
  password: Scalars['String']['input'];
}>;


export type RequestDeletionMutation = { requestDeletion: { needsAdmin: boolean, askedAt: string | null, declinedBecause: string | null } };

export type WithdrawDeletionMutationVariables = Exact<{ [key: string]: never; }>;


export type WithdrawDeletionMutation = { withdrawDeletion: { needsAdmin: boolean, askedAt: string | null, declinedBecause: string | null } };

export type ProfileFragment = { level: number, isNewLevel: boolean, experience: number, levelStart: number, nextLevelStart: number, badges: Array<{ id: BadgeId, progress: number, goal: number, earned: boolean, isNew: boolean }>, bests: Array<{ game: Game, endless: boolean, level: Level, points: number }>, bestiary: Array<{ look: string, isBoss: boolean, timesBeaten: number, names: { ca: string, es: string, en: string } }> };

export type ReadProfileQueryVariables = Exact<{ [key: string]: never; }>;


export type ReadProfileQuery = { profile: { level: number, isNewLevel: boolean, experience: number, levelStart: number, nextLevelStart: number, badges: Array<{ id: BadgeId, progress: number, goal: number, earned: boolean, isNew: boolean }>, bests: Array<{ game: Game, endless: boolean, level: Level, points: number }>, bestiary: Array<{ look: string, isBoss: boolean, timesBeaten: number, names: { ca: string, es: string, en: string } }> } };

export type MarkProfileSeenMutationVariables = Exact<{
  level: Scalars['Int']['input'];
  badges: Array<BadgeId> | BadgeId;
}>;


export type MarkProfileSeenMutation = { markProfileSeen: boolean };

export type UnseenHintsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnseenHintsQuery = { unseenHints: Array<BattleHint> };

export type MarkHintsSeenMutationVariables = Exact<{
  hints: Array<BattleHint> | BattleHint;
}>;


export type MarkHintsSeenMutation = { markHintsSeen: Array<BattleHint> };

export type RankingPageFragment = { nextCursor: string | null, previousCursor: string | null, scores: Array<{ id: string, place: number, isBest: boolean, playerName: string, isGuest: boolean, points: number, subjects: Array<string>, endless: boolean, monstersBeaten: number | null, recordedAt: string }> };

export type RankingQueryVariables = Exact<{
  game: Game;
  level: Level;
  period: Period;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
  around?: InputMaybe<Scalars['ID']['input']>;
  endless: Scalars['Boolean']['input'];
}>;


export type RankingQuery = { ranking: { nextCursor: string | null, previousCursor: string | null, scores: Array<{ id: string, place: number, isBest: boolean, playerName: string, isGuest: boolean, points: number, subjects: Array<string>, endless: boolean, monstersBeaten: number | null, recordedAt: string }> } };

export type RecordScoreMutationVariables = Exact<{
  game: Game;
  id: Scalars['ID']['input'];
}>;


export type RecordScoreMutation = { recordScore: { id: string, level: Level, endless: boolean } };

export type MaySendPasswordQueryVariables = Exact<{
  name: Scalars['String']['input'];
}>;


export type MaySendPasswordQuery = { maySendPassword: boolean };

export type TypingRunFragment = { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } };

export type TypingResultFragment = { runId: string, assignmentId: string | null, level: Level, score: number, wordsPerMinute: number, accuracy: number, whyUnranked: Unranked | null, durationMs: number, speedOverTime: Array<{ atMs: number, wordsPerMinute: number, averageWordsPerMinute: number, mistakes: number }>, missedKeys: Array<{ character: string, misses: number }>, personalBest: { runId: string, score: number, wordsPerMinute: number } | null };

export type StartTypingMutationVariables = Exact<{
  level: Level;
  locale: Locale;
}>;


export type StartTypingMutation = { startTyping: { id: string, level: Level, startsInMs: number, ghostMs: Array<number> | null, detour: { battleId: string, monsterNumber: number, kind: DetourKind, status: DetourStatus, level: Level, mana: number, maxMana: number, reward: { mana: number, spilledMana: number, potions: Array<{ kind: ItemKind, strength: number, count: number }> } | null } | null, phrase: { text: string, language: string, imageUrl: string | null, imageAlt: string | null } } };

export type FinishTypingMutationVariables = Exact<{
  runId: Scalars['ID']['input'];
  keystrokes: Array<Keystroke> | Keystroke;
}>;


export type FinishTypingMutation = { finishTyping: { runId: string } };

export type FindTypingResultQueryVariables = Exact<{
  runId: Scalars['ID']['input'];
}>;


export type FindTypingResultQuery = { typingResult: { runId: string, assignmentId: string | null, level: Level, score: number, wordsPerMinute: number, accuracy: number, whyUnranked: Unranked | null, durationMs: number, speedOverTime: Array<{ atMs: number, wordsPerMinute: number, averageWordsPerMinute: number, mistakes: number }>, missedKeys: Array<{ character: string, misses: number }>, personalBest: { runId: string, score: number, wordsPerMinute: number } | null } };

export type FindTypingPausedMsQueryVariables = Exact<{
  runId: Scalars['ID']['input'];
}>;


export type FindTypingPausedMsQuery = { typingPausedMs: number };

export type UnfinishedFragment = { step: NextStep, game: Game, id: string, level: Level, points: number, kind: BattleKind | null, assignment: string | null, day: string | null, place: number | null, length: number | null, misses: number | null };

export type FindUnfinishedQueryVariables = Exact<{ [key: string]: never; }>;


export type FindUnfinishedQuery = { endlessUnlocked: boolean, unfinished: Array<{ step: NextStep, game: Game, id: string, level: Level, points: number, kind: BattleKind | null, assignment: string | null, day: string | null, place: number | null, length: number | null, misses: number | null }>, myRoom: { code: string, game: RoomGame, title: string, className: string | null, allowsGuests: boolean, isLocked: boolean, isFull: boolean, roomId: string | null } | null };

export type FindScoreStatusQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FindScoreStatusQuery = { scoreStatus: ScoreStatus };

export type DeclineScoreMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeclineScoreMutation = { declineScore: boolean };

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
  role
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
  charged
  zone
  weakness
  trick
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
  bonusDamage
}
    `, {"fragmentName":"Spell"}) as unknown as TypedDocumentString<SpellFragment, unknown>;
export const OptionFragmentDoc = new TypedDocumentString(`
    fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
    `, {"fragmentName":"Option"}) as unknown as TypedDocumentString<OptionFragment, unknown>;
export const ScrollFragmentDoc = new TypedDocumentString(`
    fragment Scroll on Scroll {
  spell {
    ...Spell
  }
  chosenFrom {
    ...Spell
  }
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
  bonusDamage
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}`, {"fragmentName":"Scroll"}) as unknown as TypedDocumentString<ScrollFragment, unknown>;
export const ShownAnswerFragmentDoc = new TypedDocumentString(`
    fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
    `, {"fragmentName":"ShownAnswer"}) as unknown as TypedDocumentString<ShownAnswerFragment, unknown>;
export const ResultFragmentDoc = new TypedDocumentString(`
    fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  bonusDamage
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}`, {"fragmentName":"Result"}) as unknown as TypedDocumentString<ResultFragment, unknown>;
export const FightFragmentDoc = new TypedDocumentString(`
    fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}`, {"fragmentName":"Fight"}) as unknown as TypedDocumentString<FightFragment, unknown>;
export const BattleFragmentDoc = new TypedDocumentString(`
    fragment Battle on Battle {
  id
  kind
  assignmentId
  level
  lineup {
    names {
      ca
      es
      en
    }
    look
    zone
    trick
  }
  monsterCount
  ...Fight
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
}`, {"fragmentName":"Battle"}) as unknown as TypedDocumentString<BattleFragment, unknown>;
export const StepFragmentDoc = new TypedDocumentString(`
    fragment Step on BattleStep {
  battle {
    ...Fight
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      bonusDamage
      healthAfter
    }
    ... on MonsterHealed {
      amount
      healthAfter
    }
    ... on MonsterCharged {
      damage
    }
    ... on WeaknessChanged {
      weakness
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on MageRevived {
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
export const DoorFragmentDoc = new TypedDocumentString(`
    fragment Door on RoomDoor {
  code
  game
  title
  className
  allowsGuests
  isLocked
  isFull
  roomId
}
    `, {"fragmentName":"Door"}) as unknown as TypedDocumentString<DoorFragment, unknown>;
export const TaskFragmentDoc = new TypedDocumentString(`
    fragment Task on Task {
  id
  title
  game
  goal
  done
  dueAt
  isLate
  mode
  mark
  awaitsAdmission
  questionSeconds
  holdsKeys
}
    `, {"fragmentName":"Task"}) as unknown as TypedDocumentString<TaskFragment, unknown>;
export const NewsFragmentDoc = new TypedDocumentString(`
    fragment News on News {
  workStamp
  pauseLeftMs
  invitations {
    roomId
    code
    game
    title
    className
    bossLook
    hasJoined
  }
}
    `, {"fragmentName":"News"}) as unknown as TypedDocumentString<NewsFragment, unknown>;
export const DetourFragmentDoc = new TypedDocumentString(`
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}
    `, {"fragmentName":"Detour"}) as unknown as TypedDocumentString<DetourFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on MastermindGame {
  id
  outcome
  level
  colors
  secret
  score
  day
  assignmentId
  detour {
    ...Detour
  }
  rows {
    guess
    hints
    greens
    ambers
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}`, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const ProfileFragmentDoc = new TypedDocumentString(`
    fragment Profile on Profile {
  level
  isNewLevel
  experience
  levelStart
  nextLevelStart
  badges {
    id
    progress
    goal
    earned
    isNew
  }
  bests {
    game
    endless
    level
    points
  }
  bestiary {
    names {
      ca
      es
      en
    }
    look
    isBoss
    timesBeaten
  }
}
    `, {"fragmentName":"Profile"}) as unknown as TypedDocumentString<ProfileFragment, unknown>;
export const RankingPageFragmentDoc = new TypedDocumentString(`
    fragment RankingPage on RankingPage {
  scores {
    id
    place
    isBest
    playerName
    isGuest
    points
    subjects
    endless
    monstersBeaten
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
  detour {
    ...Detour
  }
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}`, {"fragmentName":"TypingRun"}) as unknown as TypedDocumentString<TypingRunFragment, unknown>;
export const TypingResultFragmentDoc = new TypedDocumentString(`
    fragment TypingResult on TypingResult {
  runId
  assignmentId
  level
  score
  wordsPerMinute
  accuracy
  whyUnranked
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
export const UnfinishedFragmentDoc = new TypedDocumentString(`
    fragment Unfinished on Unfinished {
  step
  game
  id
  level
  points
  kind
  assignment
  day
  place
  length
  misses
}
    `, {"fragmentName":"Unfinished"}) as unknown as TypedDocumentString<UnfinishedFragment, unknown>;
export const BootDocument = new TypedDocumentString(`
    query Boot {
  me {
    ...Me
  }
  schoolPolicy {
    registrationOpen
    guestsAllowed
    rankingsPublic
    timeZone
    isTimeZoneSet
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<BootQuery, BootQueryVariables>;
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
  role
}`) as unknown as TypedDocumentString<WhoAmIQuery, WhoAmIQueryVariables>;
export const RegisterDocument = new TypedDocumentString(`
    mutation Register($name: String!, $password: String!, $avatar: Avatar!, $remember: Boolean!, $keepScores: Boolean!) {
  register(
    name: $name
    password: $password
    avatar: $avatar
    remember: $remember
    keepScores: $keepScores
  ) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
  role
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
  role
}`) as unknown as TypedDocumentString<LoginMutation, LoginMutationVariables>;
export const PlayAsGuestDocument = new TypedDocumentString(`
    mutation PlayAsGuest($name: String!, $avatar: Avatar) {
  playAsGuest(name: $name, avatar: $avatar) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
  role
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
  role
}`) as unknown as TypedDocumentString<ChooseAvatarMutation, ChooseAvatarMutationVariables>;
export const ChangePasswordDocument = new TypedDocumentString(`
    mutation ChangePassword($oldPassword: String!, $password: String!) {
  changePassword(oldPassword: $oldPassword, password: $password)
}
    `) as unknown as TypedDocumentString<ChangePasswordMutation, ChangePasswordMutationVariables>;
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
fragment Battle on Battle {
  id
  kind
  assignmentId
  level
  lineup {
    names {
      ca
      es
      en
    }
    look
    zone
    trick
  }
  monsterCount
  ...Fight
}`) as unknown as TypedDocumentString<FindBattleQuery, FindBattleQueryVariables>;
export const StartBattleDocument = new TypedDocumentString(`
    mutation StartBattle($kind: BattleKind! = MAIN, $locale: Locale!, $level: Level, $subjectIds: [ID!], $clientId: ID!, $assignmentId: ID, $replaces: ID, $importId: ID) {
  startBattle(
    assignmentId: $assignmentId
    replaces: $replaces
    importId: $importId
    kind: $kind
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
fragment Battle on Battle {
  id
  kind
  assignmentId
  level
  lineup {
    names {
      ca
      es
      en
    }
    look
    zone
    trick
  }
  monsterCount
  ...Fight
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
    ...Fight
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      bonusDamage
      healthAfter
    }
    ... on MonsterHealed {
      amount
      healthAfter
    }
    ... on MonsterCharged {
      damage
    }
    ... on WeaknessChanged {
      weakness
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on MageRevived {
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
    mutation SaveBattle($battleId: ID!, $clientId: ID!, $draft: Answer) {
  saveBattle(battleId: $battleId, clientId: $clientId, draft: $draft) {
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
  bonusDamage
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
  charged
  zone
  weakness
  trick
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Option on Option {
  id
  formattedText
  imageUrl
  removed
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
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
  kind
  formattedText
  imageUrl
  imageAlt
  formattedPassage
  soundUrl
  transcript
  options {
    ...Option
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
      ...Option
    }
    unit
    filled
  }
  reusesOptions
  remainingMs
  paused
  interrupted
  isFirstTry
}
fragment Fight on Battle {
  turn
  outcome
  withdrawn
  questionsLeft
  keepsQuestionsBack
  untimed
  settings {
    maxHealth
    maxMana
    questionMs
    removeOptionCost
    addTimeCost
  }
  score
  streak
  health
  mana
  bankedMs
  monster {
    ...Opponent
  }
  lap
  monstersBeaten
  betweenFights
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
    ...Fight
  }
  events {
    __typename
    ... on QuestionResolved {
      ...Result
    }
    ... on MonsterDamaged {
      element
      amount
      bonusDamage
      healthAfter
    }
    ... on MonsterHealed {
      amount
      healthAfter
    }
    ... on MonsterCharged {
      damage
    }
    ... on WeaknessChanged {
      weakness
    }
    ... on MageDamaged {
      amount
      healthAfter
    }
    ... on MageRevived {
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
export const FindGapDocument = new TypedDocumentString(`
    query FindGap($battleId: ID!, $monsterNumber: Int!, $locale: Locale!) {
  gap(battleId: $battleId, monsterNumber: $monsterNumber, locale: $locale) {
    chestRefusal
    shrineRefusal
    detour {
      ...Detour
    }
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}`) as unknown as TypedDocumentString<FindGapQuery, FindGapQueryVariables>;
export const OpenChestDocument = new TypedDocumentString(`
    mutation OpenChest($battleId: ID!, $monsterNumber: Int!) {
  openChest(battleId: $battleId, monsterNumber: $monsterNumber) {
    ...Board
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<OpenChestMutation, OpenChestMutationVariables>;
export const ChantAtShrineDocument = new TypedDocumentString(`
    mutation ChantAtShrine($battleId: ID!, $monsterNumber: Int!, $locale: Locale!) {
  chantAtShrine(
    battleId: $battleId
    monsterNumber: $monsterNumber
    locale: $locale
  ) {
    ...TypingRun
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}
fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  detour {
    ...Detour
  }
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}`) as unknown as TypedDocumentString<ChantAtShrineMutation, ChantAtShrineMutationVariables>;
export const ClassInvitationDocument = new TypedDocumentString(`
    query ClassInvitation($code: String!) {
  classInvitation(code: $code) {
    name
    isMember
  }
}
    `) as unknown as TypedDocumentString<ClassInvitationQuery, ClassInvitationQueryVariables>;
export const JoinClassDocument = new TypedDocumentString(`
    mutation JoinClass($code: String!) {
  joinClass(code: $code) {
    name
  }
}
    `) as unknown as TypedDocumentString<JoinClassMutation, JoinClassMutationVariables>;
export const RegisterInClassDocument = new TypedDocumentString(`
    mutation RegisterInClass($code: String!, $name: String!, $password: String!, $remember: Boolean!, $keepScores: Boolean!) {
  registerInClass(
    code: $code
    name: $name
    password: $password
    remember: $remember
    keepScores: $keepScores
  ) {
    ...Me
  }
}
    fragment Me on Player {
  id
  name
  avatar
  isGuest
  role
}`) as unknown as TypedDocumentString<RegisterInClassMutation, RegisterInClassMutationVariables>;
export const RoomAtCodeDocument = new TypedDocumentString(`
    query RoomAtCode($code: String!) {
  roomAtCode(code: $code) {
    ...Door
  }
}
    fragment Door on RoomDoor {
  code
  game
  title
  className
  allowsGuests
  isLocked
  isFull
  roomId
}`) as unknown as TypedDocumentString<RoomAtCodeQuery, RoomAtCodeQueryVariables>;
export const EnterRoomDocument = new TypedDocumentString(`
    mutation EnterRoom($code: String!) {
  joinRoom(code: $code) {
    id
    game
  }
}
    `) as unknown as TypedDocumentString<EnterRoomMutation, EnterRoomMutationVariables>;
export const ReviewBattleDocument = new TypedDocumentString(`
    query ReviewBattle($battleId: ID!) {
  battleReview(battleId: $battleId) {
    misses {
      ...Result
    }
    withheld
    canRematch
    isRematchUnderWay
  }
}
    fragment Spell on Spell {
  id
  element
  subject
  language
  level
  damage
  bonusDamage
}
fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}
fragment Result on QuestionResolved {
  questionKind
  verdict
  isKeyHeld
  wasCutShort
  spell {
    ...Spell
  }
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
      ...ShownAnswer
    }
    right {
      ...ShownAnswer
    }
    isRight
    slip
  }
  formattedExplanation
  points
  bankedMs
  interrupted
}`) as unknown as TypedDocumentString<ReviewBattleQuery, ReviewBattleQueryVariables>;
export const StartRematchDocument = new TypedDocumentString(`
    mutation StartRematch($battleId: ID!) {
  startRematch(battleId: $battleId) {
    id
  }
}
    `) as unknown as TypedDocumentString<StartRematchMutation, StartRematchMutationVariables>;
export const ReadMasteryDocument = new TypedDocumentString(`
    query ReadMastery {
  mastery {
    name
    language
    questions
    seen
    mastered
    due
  }
}
    `) as unknown as TypedDocumentString<ReadMasteryQuery, ReadMasteryQueryVariables>;
export const WeakKeysDocument = new TypedDocumentString(`
    query WeakKeys {
  weakKeys
}
    `) as unknown as TypedDocumentString<WeakKeysQuery, WeakKeysQueryVariables>;
export const StartKeyPracticeDocument = new TypedDocumentString(`
    mutation StartKeyPractice($level: Level!, $locale: Locale!) {
  startKeyPractice(level: $level, locale: $locale) {
    ...TypingRun
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}
fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  detour {
    ...Detour
  }
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}`) as unknown as TypedDocumentString<StartKeyPracticeMutation, StartKeyPracticeMutationVariables>;
export const MyLessonsDocument = new TypedDocumentString(`
    query MyLessons {
  myLessons {
    classId
    className
    showsRanking
    tasks {
      ...Task
    }
  }
}
    fragment Task on Task {
  id
  title
  game
  goal
  done
  dueAt
  isLate
  mode
  mark
  awaitsAdmission
  questionSeconds
  holdsKeys
}`) as unknown as TypedDocumentString<MyLessonsQuery, MyLessonsQueryVariables>;
export const MyTaskDocument = new TypedDocumentString(`
    query MyTask($assignmentId: ID!) {
  myTask(assignmentId: $assignmentId) {
    ...Task
  }
}
    fragment Task on Task {
  id
  title
  game
  goal
  done
  dueAt
  isLate
  mode
  mark
  awaitsAdmission
  questionSeconds
  holdsKeys
}`) as unknown as TypedDocumentString<MyTaskQuery, MyTaskQueryVariables>;
export const MyResultDocument = new TypedDocumentString(`
    query MyResult($assignmentId: ID!) {
  myResult(assignmentId: $assignmentId) {
    title
    mode
    result {
      mark
      isLate
      dueAt
      finishedAt
      cells {
        questionId
        state
        share
        tries {
          toldVerdict
        }
      }
    }
    firstTries {
      questionId
      language
      solution {
        questionKind
        verdict
        isKeyHeld
        share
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
        parts {
          formattedLabel
          given {
            ...ShownAnswer
          }
          right {
            ...ShownAnswer
          }
          isRight
          slip
        }
        formattedExplanation
      }
    }
  }
}
    fragment ShownAnswer on ShownAnswer {
  formattedText
  imageUrl
}`) as unknown as TypedDocumentString<MyResultQuery, MyResultQueryVariables>;
export const MyMarksDocument = new TypedDocumentString(`
    query MyMarks {
  myMarks {
    assignmentId
    title
    className
    mode
    mark
    dueAt
    isLate
    isFinished
  }
}
    `) as unknown as TypedDocumentString<MyMarksQuery, MyMarksQueryVariables>;
export const StartAssignedTypingDocument = new TypedDocumentString(`
    mutation StartAssignedTyping($assignmentId: ID!) {
  run: startAssignedTyping(assignmentId: $assignmentId) {
    ...TypingRun
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}
fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  detour {
    ...Detour
  }
  phrase {
    text
    language
    imageUrl
    imageAlt
  }
}`) as unknown as TypedDocumentString<StartAssignedTypingMutation, StartAssignedTypingMutationVariables>;
export const StartAssignedMastermindDocument = new TypedDocumentString(`
    mutation StartAssignedMastermind($assignmentId: ID!) {
  board: startAssignedMastermind(assignmentId: $assignmentId) {
    ...Board
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<StartAssignedMastermindMutation, StartAssignedMastermindMutationVariables>;
export const ClassRankingDocument = new TypedDocumentString(`
    query ClassRanking($classId: ID!, $game: Game!, $level: Level!, $period: Period!, $first: Int!, $after: String, $around: ID, $endless: Boolean!) {
  ranking: classRanking(
    classId: $classId
    game: $game
    level: $level
    period: $period
    first: $first
    after: $after
    around: $around
    endless: $endless
  ) {
    ...RankingPage
  }
}
    fragment RankingPage on RankingPage {
  scores {
    id
    place
    isBest
    playerName
    isGuest
    points
    subjects
    endless
    monstersBeaten
    recordedAt
  }
  nextCursor
  previousCursor
}`) as unknown as TypedDocumentString<ClassRankingQuery, ClassRankingQueryVariables>;
export const NewsDocument = new TypedDocumentString(`
    query News {
  news {
    ...News
  }
}
    fragment News on News {
  workStamp
  pauseLeftMs
  invitations {
    roomId
    code
    game
    title
    className
    bossLook
    hasJoined
  }
}`) as unknown as TypedDocumentString<NewsQuery, NewsQueryVariables>;
export const WatchNewsDocument = new TypedDocumentString(`
    subscription WatchNews {
  news {
    ...News
  }
}
    fragment News on News {
  workStamp
  pauseLeftMs
  invitations {
    roomId
    code
    game
    title
    className
    bossLook
    hasJoined
  }
}`) as unknown as TypedDocumentString<WatchNewsSubscription, WatchNewsSubscriptionVariables>;
export const FindMastermindDocument = new TypedDocumentString(`
    query FindMastermind($id: ID) {
  mastermind(id: $id) {
    ...Board
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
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
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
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
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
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
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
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
  assignmentId
  detour {
    ...Detour
  }
  rows {
    guess
    hints
    greens
    ambers
  }
}`) as unknown as TypedDocumentString<GuessMastermindMutation, GuessMastermindMutationVariables>;
export const MyDataDocument = new TypedDocumentString(`
    query MyData {
  myData
}
    `) as unknown as TypedDocumentString<MyDataQuery, MyDataQueryVariables>;
export const DeleteMyDataDocument = new TypedDocumentString(`
    mutation DeleteMyData($password: String) {
  deleteMyData(password: $password)
}
    `) as unknown as TypedDocumentString<DeleteMyDataMutation, DeleteMyDataMutationVariables>;
export const MyDeletionDocument = new TypedDocumentString(`
    query MyDeletion {
  myDeletion {
    needsAdmin
    askedAt
    declinedBecause
  }
}
    `) as unknown as TypedDocumentString<MyDeletionQuery, MyDeletionQueryVariables>;
export const RequestDeletionDocument = new TypedDocumentString(`
    mutation RequestDeletion($password: String!) {
  requestDeletion(password: $password) {
    needsAdmin
    askedAt
    declinedBecause
  }
}
    `) as unknown as TypedDocumentString<RequestDeletionMutation, RequestDeletionMutationVariables>;
export const WithdrawDeletionDocument = new TypedDocumentString(`
    mutation WithdrawDeletion {
  withdrawDeletion {
    needsAdmin
    askedAt
    declinedBecause
  }
}
    `) as unknown as TypedDocumentString<WithdrawDeletionMutation, WithdrawDeletionMutationVariables>;
export const ReadProfileDocument = new TypedDocumentString(`
    query ReadProfile {
  profile {
    ...Profile
  }
}
    fragment Profile on Profile {
  level
  isNewLevel
  experience
  levelStart
  nextLevelStart
  badges {
    id
    progress
    goal
    earned
    isNew
  }
  bests {
    game
    endless
    level
    points
  }
  bestiary {
    names {
      ca
      es
      en
    }
    look
    isBoss
    timesBeaten
  }
}`) as unknown as TypedDocumentString<ReadProfileQuery, ReadProfileQueryVariables>;
export const MarkProfileSeenDocument = new TypedDocumentString(`
    mutation MarkProfileSeen($level: Int!, $badges: [BadgeId!]!) {
  markProfileSeen(level: $level, badges: $badges)
}
    `) as unknown as TypedDocumentString<MarkProfileSeenMutation, MarkProfileSeenMutationVariables>;
export const UnseenHintsDocument = new TypedDocumentString(`
    query UnseenHints {
  unseenHints
}
    `) as unknown as TypedDocumentString<UnseenHintsQuery, UnseenHintsQueryVariables>;
export const MarkHintsSeenDocument = new TypedDocumentString(`
    mutation MarkHintsSeen($hints: [BattleHint!]!) {
  markHintsSeen(hints: $hints)
}
    `) as unknown as TypedDocumentString<MarkHintsSeenMutation, MarkHintsSeenMutationVariables>;
export const RankingDocument = new TypedDocumentString(`
    query Ranking($game: Game!, $level: Level!, $period: Period!, $first: Int!, $after: String, $around: ID, $endless: Boolean!) {
  ranking(
    game: $game
    level: $level
    period: $period
    first: $first
    after: $after
    around: $around
    endless: $endless
  ) {
    ...RankingPage
  }
}
    fragment RankingPage on RankingPage {
  scores {
    id
    place
    isBest
    playerName
    isGuest
    points
    subjects
    endless
    monstersBeaten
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
    endless
  }
}
    `) as unknown as TypedDocumentString<RecordScoreMutation, RecordScoreMutationVariables>;
export const MaySendPasswordDocument = new TypedDocumentString(`
    query MaySendPassword($name: String!) {
  maySendPassword(name: $name)
}
    `) as unknown as TypedDocumentString<MaySendPasswordQuery, MaySendPasswordQueryVariables>;
export const StartTypingDocument = new TypedDocumentString(`
    mutation StartTyping($level: Level!, $locale: Locale!) {
  startTyping(level: $level, locale: $locale) {
    ...TypingRun
  }
}
    fragment Detour on Detour {
  battleId
  monsterNumber
  kind
  status
  level
  mana
  maxMana
  reward {
    mana
    spilledMana
    potions {
      kind
      strength
      count
    }
  }
}
fragment TypingRun on TypingRun {
  id
  level
  startsInMs
  ghostMs
  detour {
    ...Detour
  }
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
  assignmentId
  level
  score
  wordsPerMinute
  accuracy
  whyUnranked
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
export const FindTypingPausedMsDocument = new TypedDocumentString(`
    query FindTypingPausedMs($runId: ID!) {
  typingPausedMs(runId: $runId)
}
    `) as unknown as TypedDocumentString<FindTypingPausedMsQuery, FindTypingPausedMsQueryVariables>;
export const FindUnfinishedDocument = new TypedDocumentString(`
    query FindUnfinished {
  unfinished {
    ...Unfinished
  }
  endlessUnlocked
  myRoom {
    ...Door
  }
}
    fragment Door on RoomDoor {
  code
  game
  title
  className
  allowsGuests
  isLocked
  isFull
  roomId
}
fragment Unfinished on Unfinished {
  step
  game
  id
  level
  points
  kind
  assignment
  day
  place
  length
  misses
}`) as unknown as TypedDocumentString<FindUnfinishedQuery, FindUnfinishedQueryVariables>;
export const FindScoreStatusDocument = new TypedDocumentString(`
    query FindScoreStatus($id: ID!) {
  scoreStatus(id: $id)
}
    `) as unknown as TypedDocumentString<FindScoreStatusQuery, FindScoreStatusQueryVariables>;
export const DeclineScoreDocument = new TypedDocumentString(`
    mutation DeclineScore($id: ID!) {
  declineScore(id: $id)
}
    `) as unknown as TypedDocumentString<DeclineScoreMutation, DeclineScoreMutationVariables>;