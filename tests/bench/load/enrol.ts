import { randomBytes, randomUUID } from 'node:crypto';
import { checkedHash } from '../../../api/features/accounts/passwords.ts';
import { sha256 } from '../../../api/platform/ids.ts';
import { systemEntropy } from '../../../api/platform/services.ts';
import { formattedForm } from '../../../rules/questions/formatting.ts';
import { keyOf, linesOf } from '../../../rules/questions/question.ts';
import { PASSWORD } from '../../support/player.ts';

const CLASS_SIZE = 30;

/** Accounts in classes, each with a login of its own: signing them all in would be minutes of hashing. */
export async function enrol(db, count) {
  const classIds = Array.from({ length: Math.ceil(count / CLASS_SIZE) }, () => randomUUID());
  const accounts = Array.from({ length: count }, (_, index) => {
    const token = randomBytes(32).toString('base64url');
    return {
      ...{ id: randomUUID(), name: `pupil ${index}`, classId: classIds[Math.floor(index / CLASS_SIZE)] },
      ...{ token, tokenHash: sha256(token), cookie: `speed_mages_login=${token}` },
    };
  });
  await db.query(
    `WITH pupil AS (
       SELECT * FROM json_to_recordset($1) given (id uuid, name text, "classId" uuid, "tokenHash" text)
     ), accounts AS (
       INSERT INTO players (id, name, name_key, avatar, is_guest, password_hash, created_at)
       SELECT id, name, name, 'STUDIOUS_WOMAN', false, $2, now() FROM pupil
     ), rooms AS (
       INSERT INTO classes (id, name, code, created_at) SELECT DISTINCT "classId", 'Class', "classId", now() FROM pupil
     ), members AS (
       INSERT INTO class_members (class_id, player_id, joined_at) SELECT "classId", id, now() FROM pupil
     )
     INSERT INTO logins (token_hash, player_id, expires_at) SELECT "tokenHash", id, now() + '1 day' FROM pupil`,
    [JSON.stringify(accounts), await checkedHash({ entropy: systemEntropy }, PASSWORD)],
  );
  return accounts;
}

/** The right answers by the question's text, both as a scroll shows them. */
export async function answerKey(db) {
  const questions = await db.query('SELECT kind, text, body, formatted FROM questions');
  return new Map(
    questions.map((question) => [
      formattedForm(question.text, question.formatted),
      linesOf(question, keyOf(question)),
    ]),
  );
}
