import { randomUUID } from 'node:crypto';
import { TestPlayer } from './player.ts';

/** A new account with the teacher role, signed in. */
export async function teacherOf(server, name) {
  const teacher = new TestPlayer(server);
  const { id } = await teacher.register(name);
  await server.db.query(`UPDATE players SET role = 'TEACHER' WHERE id = $1`, [id]);
  return teacher;
}

/** A class and its signed-in people: `{ id, code, name, teacher, pupils }`. `pupils` is a count or a list of names. */
export async function classOf(
  server,
  { pupils = 0, teacher, name = `Class ${randomUUID().slice(0, 8)}` } = {},
) {
  const owner = teacher ?? (await teacherOf(server));
  const { createClass: made } = await owner.graphql(
    'mutation ($name: String!) { createClass(name: $name) { id code name } }',
    { name },
  );
  const members = [];
  for (const pupilName of Array.isArray(pupils) ? pupils : Array.from({ length: pupils })) {
    const pupil = new TestPlayer(server);
    await pupil.register(pupilName);
    await pupil.graphql('mutation ($code: String!) { joinClass(code: $code) { id } }', { code: made.code });
    members.push(pupil);
  }
  return { ...made, teacher: owner, pupils: members };
}

export const addTeacher = (caller, classId, { account }) =>
  caller.graphql(`mutation { addClassTeacher(classId: "${classId}", teacherId: "${account.id}") { id } }`);

/** `colleagues` is a list of `[teacher, canEdit]`. */
export const share = (owner, id, colleagues) =>
  owner.graphql(
    'mutation ($id: ID!, $shares: [SubjectShareInput!]!) { shareSubject(id: $id, shares: $shares) { id } }',
    {
      id,
      shares: colleagues.map(([{ account }, canEdit]) => ({ teacherId: account.id, canEdit })),
    },
  );
