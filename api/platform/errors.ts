import { GraphQLError } from 'graphql';
import { MAX_NAME_LENGTH } from '../../rules/accounts/name.ts';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../rules/accounts/password.ts';
import {
  MAX_DAMAGE,
  MAX_IMAGE_MEGABYTES,
  MAX_IMAGE_MEGAPIXELS,
  MAX_PHRASE_LENGTH,
} from '../../rules/content/limits.ts';
import { MAX_POOL, PAPER_RANGE } from '../../rules/lessons/assignment.ts';
import { eachFault } from '../../rules/questions/faults.ts';
import type { ErrorReason } from '../generated/schema.ts';

type ErrorCode =
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'STALE_TURN'
  | 'NOT_ALLOWED_NOW'
  | 'RATE_LIMITED';

const FAILURES: Record<ErrorReason, [code: ErrorCode, message: string, field?: string]> = {
  SIGN_IN_NEEDED: ['UNAUTHENTICATED', 'Sign in first.'],
  ACCOUNT_NEEDED: ['FORBIDDEN', 'This needs an account, not a guest.'],
  ADMIN_NEEDED: ['FORBIDDEN', 'Only an admin can do this.'],
  TEACHER_NEEDED: ['FORBIDDEN', 'Only a teacher can do this.'],
  HTTPS_NEEDED: [
    'FORBIDDEN',
    'Teachers and admins sign in and work only over HTTPS, or on the server’s own computer. Open /admin.',
  ],
  CLASS_NAME_TAKEN: ['BAD_USER_INPUT', 'This teacher already has a class of that name.', 'name'],
  ROOM_CODE_UNKNOWN: ['NOT_FOUND', 'No game has that code. Check it on the big screen.', 'code'],
  ROOM_DECK_GONE: ['NOT_ALLOWED_NOW', 'What this game asked is no longer in your bank. Host a new one.'],
  ROOM_FULL: ['NOT_ALLOWED_NOW', 'This game is full.', 'code'],
  ROOM_LOCKED: ['NOT_ALLOWED_NOW', 'This game is locked. Ask your teacher to unlock it.', 'code'],
  ROOM_NEEDS_ACCOUNT: ['FORBIDDEN', 'This game takes no guests. Sign in with your account.'],
  REMOVED_FROM_ROOM: ['FORBIDDEN', 'The host has taken you out of this game.'],
  TOO_MANY_ROOMS: ['NOT_ALLOWED_NOW', 'You have too many games open. End one first.'],
  ROUND_CLOSED: ['NOT_ALLOWED_NOW', 'The round had closed before your answer arrived.'],
  POWER_NOT_CHARGED: ['NOT_ALLOWED_NOW', 'Your power needs three right answers.'],
  CLASS_CODE_UNKNOWN: ['NOT_FOUND', 'No class has that code. Check it with your teacher.', 'code'],
  CLASS_CLOSED: ['NOT_ALLOWED_NOW', 'That class is closed. Ask your teacher to open it.', 'code'],
  CLASS_FULL: ['NOT_ALLOWED_NOW', 'The class has no room for more pupils.'],
  TOO_MANY_REQUESTS: ['RATE_LIMITED', 'Too many requests. Wait a moment, and send it again.'],
  REQUEST_TOO_LARGE: ['BAD_REQUEST', 'The request is too large.'],
  REQUEST_STALLED: ['BAD_REQUEST', 'The body took too long to arrive.'],
  NOT_JSON: ['BAD_REQUEST', 'The body is not JSON.'],
  QUERY_TOO_COMPLEX: ['BAD_REQUEST', 'The operation asks for too much at once.'],
  MAIN_TEACHER_NEEDED: ['FORBIDDEN', 'Only the class’s main teacher, or an admin, can do this.'],
  LAST_TEACHER: ['NOT_ALLOWED_NOW', 'The class would have no teacher. Add another first.'],
  ACCOUNT_NOT_IN_CARE: [
    'FORBIDDEN',
    'Only the teachers of this pupil’s own group, or an admin, can change their account.',
  ],
  SCHOOL_ID_TAKEN: ['BAD_USER_INPUT', 'Another pupil has that id.', 'schoolId'],
  ROSTER_BAD_ROWS: ['BAD_USER_INPUT', 'The sheet has bad rows. Nothing was imported.', 'list'],
  ROSTER_CHANGED: [
    'NOT_ALLOWED_NOW',
    'The accounts have changed since the preview. Nothing was imported: check it again.',
  ],
  PUPIL_IS_STAFF: ['FORBIDDEN', 'The account of a teacher or an admin cannot be changed from a class.'],
  WRONG_PASSWORD: ['FORBIDDEN', 'That is not your present password.', 'oldPassword'],
  PASSWORD_UNCHANGED: ['BAD_USER_INPUT', 'The new password must differ from the old one.', 'password'],
  PASSWORD_ON_CARD: [
    'NOT_ALLOWED_NOW',
    'A teacher has seen this account’s password. Give it a new one first.',
  ],
  SET_UP_LINK_SPENT: ['FORBIDDEN', 'That set-up link does not work any more.'],
  INVITATION_SPENT: ['FORBIDDEN', 'That invitation does not work any more. Ask an admin for another.'],
  REGISTRATION_CLOSED: ['FORBIDDEN', 'Registration is closed. Join a class with its code instead.'],
  GUESTS_CLOSED: ['FORBIDDEN', 'Guest play is closed. Sign in instead.'],
  RANKINGS_HIDDEN: ['FORBIDDEN', 'The school does not show its rankings.'],
  NAME_EMPTY: ['BAD_USER_INPUT', 'The name is empty.', 'name'],
  NAME_TOO_LONG: ['BAD_USER_INPUT', `A name has at most ${MAX_NAME_LENGTH} characters.`, 'name'],
  NAME_UNPRINTABLE: ['BAD_USER_INPUT', 'The name has characters that cannot be shown.', 'name'],
  NAME_BLOCKED: ['BAD_USER_INPUT', 'That name is not allowed.', 'name'],
  NAME_TAKEN: ['BAD_USER_INPUT', 'An account already has that name.', 'name'],
  PASSWORD_TOO_SHORT: [
    'BAD_USER_INPUT',
    `A password has at least ${MIN_PASSWORD_LENGTH} characters.`,
    'password',
  ],
  PASSWORD_TOO_LONG: [
    'BAD_USER_INPUT',
    `A password has at most ${MAX_PASSWORD_LENGTH} characters.`,
    'password',
  ],
  WRONG_CREDENTIALS: ['UNAUTHENTICATED', 'The name or the password is wrong.', 'password'],
  TOO_MANY_ATTEMPTS: [
    'RATE_LIMITED',
    'Too many wrong passwords for this name. Wait a few minutes.',
    'password',
  ],
  INVALID_VALUE: ['BAD_USER_INPUT', 'The value is not valid.'],
  NOT_FOUND: ['NOT_FOUND', 'There is no such thing, or it is not yours.'],
  UNKNOWN_SUBJECT: [
    'BAD_USER_INPUT',
    'One of the subjects does not exist or has no questions.',
    'subjectIds',
  ],
  NO_QUESTIONS: ['BAD_USER_INPUT', 'Choose at least one subject that has questions.', 'subjectIds'],
  NO_MONSTERS: ['NOT_ALLOWED_NOW', 'There are no monsters to fight.'],
  ENDLESS_LOCKED: ['NOT_ALLOWED_NOW', 'The endless climb opens once a main run is won.', 'kind'],
  FIRST_TRY: ['NOT_ALLOWED_NOW', 'Mana buys nothing on a first try.'],
  WORK_DONE: ['NOT_ALLOWED_NOW', 'That work is finished.'],
  WORK_NOT_OPEN: ['NOT_ALLOWED_NOW', 'That work has not opened yet.'],
  WORK_GONE: ['NOT_ALLOWED_NOW', 'What that work asks has been deleted. Tell your teacher.'],
  WORK_BEGUN: [
    'NOT_ALLOWED_NOW',
    'Pupils have begun this work, so its mode cannot change. Duplicate it instead.',
  ],
  CLASS_ARCHIVED: ['NOT_ALLOWED_NOW', 'That class is archived, so it can only be read.'],
  CLASSES_CHANGED: ['NOT_ALLOWED_NOW', 'The classes have changed meanwhile. Check the list again.'],
  YEAR_ENDED: ['NOT_ALLOWED_NOW', 'A year of that name has already been ended.', 'year'],
  NOT_MERGEABLE: ['NOT_ALLOWED_NOW', 'Only two accounts of a pupil can be merged.'],
  HAS_MARKS: [
    'NOT_ALLOWED_NOW',
    'You have work with a mark, so an admin must delete your data. Ask for it instead.',
  ],
  NOT_ADMITTED: ['FORBIDDEN', 'This work gives a mark, so your teacher must let you in first.'],
  KEPT_FOR_MARKS: ['NOT_ALLOWED_NOW', 'Those questions are kept for marked work for now.'],
  TOO_MANY_QUESTIONS: [
    'BAD_USER_INPUT',
    `Marked work asks each pupil up to ${PAPER_RANGE.max} questions, out of ${MAX_POOL} at most.`,
  ],
  OPEN_ELSEWHERE: [
    'NOT_ALLOWED_NOW',
    'That question is open in another of your battles. Answer it there first.',
  ],
  UNTIMED: ['NOT_ALLOWED_NOW', 'This battle has no clock to add time to.'],
  STALE_TURN: ['STALE_TURN', 'That is not the current turn.'],
  TAKEN_OVER: ['STALE_TURN', 'Another tab or device has taken this battle over.'],
  BATTLE_OVER: ['NOT_ALLOWED_NOW', 'The battle is over.'],
  SCROLL_OPEN: ['NOT_ALLOWED_NOW', 'A scroll is already open.'],
  NO_SCROLL: ['NOT_ALLOWED_NOW', 'No scroll is open.'],
  PAUSED: ['NOT_ALLOWED_NOW', 'The battle is paused.'],
  NOT_PAUSED: ['NOT_ALLOWED_NOW', 'The battle is not paused.'],
  UNKNOWN_SPELL: ['BAD_USER_INPUT', 'That spell is not on offer.', 'openSpell'],
  BAD_ANSWER: [
    'BAD_USER_INPUT',
    'Choose among the options left on the scroll: just one in a single choice.',
    'optionIds',
  ],
  ANSWER_NOT_TYPED: ['BAD_USER_INPUT', 'Type an answer, of printable characters.', 'text'],
  ANSWER_NOT_A_NUMBER: ['BAD_USER_INPUT', 'The answer is not a number.', 'text'],
  SINGLE_CHOICE_ONLY: ['NOT_ALLOWED_NOW', 'Mana helps only with a single choice, or with slots to fill.'],
  TOO_FEW_PARTS: ['NOT_ALLOWED_NOW', 'Mana leaves the last slots to the player.'],
  NOT_ENOUGH_MANA: ['NOT_ALLOWED_NOW', 'There is not enough mana.'],
  TOO_FEW_OPTIONS: ['NOT_ALLOWED_NOW', 'Only two options are left.'],
  NO_SUCH_POTION: ['NOT_ALLOWED_NOW', 'The inventory has no such potion.'],
  ALREADY_FULL: ['NOT_ALLOWED_NOW', 'That bar is already full.'],
  NOT_FINISHED: ['NOT_ALLOWED_NOW', 'The game is not finished.'],
  GAME_OVER: ['NOT_ALLOWED_NOW', 'That game has already ended.'],
  NOT_RECORDABLE: ['NOT_ALLOWED_NOW', 'That result cannot be ranked.'],
  NO_PHRASES: ['NOT_ALLOWED_NOW', 'There are no phrases of that level in that language.'],
  NOT_BETWEEN_FIGHTS: ['NOT_ALLOWED_NOW', 'The battle is not in that gap between fights.'],
  DETOUR_TAKEN: ['NOT_ALLOWED_NOW', 'A gap has one detour, and the other one was taken.'],
  CHEST_EMPTY: ['NOT_ALLOWED_NOW', 'No monster of this battle carries a potion, so its chests are empty.'],
  KEYSTROKES_INCOMPLETE: ['BAD_USER_INPUT', 'There are fewer keystrokes than letters.', 'keystrokes'],
  KEYSTROKES_MALFORMED: [
    'BAD_USER_INPUT',
    'Send one character for each letter, with times that start at 0 or later and never go back.',
    'keystrokes',
  ],
  KEYSTROKES_AHEAD_OF_CLOCK: ['BAD_USER_INPUT', 'The run claims more time than has passed.', 'keystrokes'],
  BAD_PALETTE: ['BAD_USER_INPUT', 'The colours do not suit the level.', 'colors'],
  UNREADABLE_FILE: ['BAD_USER_INPUT', 'The file cannot be read.', 'base64'],
  NOTHING_TO_IMPORT: [
    'BAD_USER_INPUT',
    'No entry of the file could be read. The preview says why.',
    'base64',
  ],
  NOTHING_TO_EXPORT: ['BAD_USER_INPUT', 'No question or phrase meets the filter.', 'filter'],
  BAD_GUESS: ['BAD_USER_INPUT', 'A guess is four pegs of the colours in play.', 'guess'],
  OUT_OF_RANGE: ['BAD_USER_INPUT', 'The number is out of range.'],
  LAST_MONSTER: ['NOT_ALLOWED_NOW', 'The last monster cannot be deleted: a battle needs one.', 'id'],
  TOO_MANY_MONSTERS: ['NOT_ALLOWED_NOW', 'There is no room for more monsters.'],
  UNKNOWN_ITEM: ['BAD_USER_INPUT', 'One of the items no longer exists.', 'drops'],
  WORD_WITHOUT_LETTERS: ['BAD_USER_INPUT', 'A blocked word needs letters.', 'word'],
  WORD_LISTED: ['BAD_USER_INPUT', 'That word is already on the list.', 'word'],
  LAST_ADMIN: ['NOT_ALLOWED_NOW', 'This is the last admin. Make someone else an admin first.', 'id'],
  PLAYER_IS_GUEST: ['NOT_ALLOWED_NOW', 'A guest has no password and cannot be a teacher or an admin.', 'id'],
  IMAGE_UNREADABLE: [
    'BAD_USER_INPUT',
    'The file is not a PNG, JPEG, WebP, GIF or SVG image, or is damaged.',
    'image',
  ],
  IMAGE_TOO_LARGE: [
    'BAD_USER_INPUT',
    `An image has at most ${MAX_IMAGE_MEGABYTES} MB and ${MAX_IMAGE_MEGAPIXELS} megapixels.`,
    'image',
  ],
  IMAGE_BLANK: ['BAD_USER_INPUT', 'This SVG comes out blank. Save it as a PNG.', 'image'],
  IMAGE_FONT_MISSING: [
    'BAD_USER_INPUT',
    'The server has no font for some of the text in this SVG. Save it as a PNG.',
    'image',
  ],
  QUESTION_CHANGED: ['NOT_ALLOWED_NOW', 'The question has changed since it was read.', 'version'],
  IMAGE_ALT_NEEDED: ['BAD_USER_INPUT', 'An image needs a description.', 'imageAlt'],
  BAD_LANGUAGE: ['BAD_USER_INPUT', 'A language is a BCP 47 tag, such as ca, fr or en-GB.', 'language'],
  BAD_DAMAGE: ['BAD_USER_INPUT', `Damage is a whole number from 1 to ${MAX_DAMAGE}.`, 'damage'],
  SUBJECT_NEEDED: ['BAD_USER_INPUT', 'There is no such subject.', 'subjectId'],
  SUBJECT_TAKEN: ['BAD_USER_INPUT', 'That language already has a subject of that name.', 'name'],
  SHARED_BANK: ['FORBIDDEN', 'Only an admin can change the shared bank. Make a copy of your own.'],
  COLLEAGUES_SUBJECT: ['FORBIDDEN', 'The subject is a colleague’s, who has not let you change this.'],
  PHRASE_UNTYPEABLE: [
    'BAD_USER_INPUT',
    'A phrase is one line that a keyboard for its language can type.',
    'text',
  ],
  PHRASE_TOO_LONG: ['BAD_USER_INPUT', `A phrase has at most ${MAX_PHRASE_LENGTH} characters.`, 'text'],
  ...eachFault(({ en }) => ['BAD_USER_INPUT', en]),
  TEXT_EMPTY: ['BAD_USER_INPUT', 'The text is empty.'],
  TEXT_TOO_LONG: ['BAD_USER_INPUT', 'The text is too long.'],
};

/** A failure that the caller can expect and act on. Any other error is hidden from them. */
export class Failure extends GraphQLError {
  constructor(
    reason: ErrorReason,
    details: { message?: string; field?: string; limit?: string; retryAfterMs?: number } = {},
  ) {
    const [code, standardMessage, standardField] = FAILURES[reason];
    const { message = standardMessage, field = standardField, ...rest } = details;
    super(message, { extensions: { code, reason, ...(field ? { field } : {}), ...rest } });
  }
}

export const invalid = (field: string, message: string): Failure =>
  new Failure('INVALID_VALUE', { field, message });
