export const DAY_MS = 24 * 3_600_000;

/** Sets a class of `classOf` some work, due tomorrow, and returns `{ id, input }`. A battle is on one English subject. */
export async function assign(server, { id: classId, teacher }, fields = {}) {
  const { subjects } = await teacher.graphql('{ subjects { id language } }');
  const input = {
    ...{ title: 'Monday', game: 'BATTLE', level: 'EASY', locale: 'EN', goal: 2 },
    subjectIds: [subjects.find(({ language }) => language === 'en').id],
    dueAt: new Date(server.clock.now() + DAY_MS).toISOString(),
    ...fields,
  };
  const { createAssignment } = await teacher.graphql(
    'mutation ($classId: ID!, $input: AssignmentInput!) { createAssignment(classId: $classId, input: $input) { id } }',
    { classId, input },
  );
  return { id: createAssignment.id, input };
}

/** Starts or rejoins a pupil's battle for an assignment. */
export async function startAssigned(pupil, assignmentId) {
  const { startBattle } = await pupil.graphql(
    'mutation ($assignmentId: ID, $clientId: ID) { startBattle(locale: EN, assignmentId: $assignmentId, clientId: $clientId) { id } }',
    { assignmentId, clientId: pupil.clientId },
  );
  return (pupil.battle = await pupil.send('battle', startBattle));
}

const classCommand =
  (field) =>
  async ({ id, teacher }) =>
    (await teacher.graphql(`mutation ($id: ID!) { ${field}(classId: $id) }`, { id }))[field];
export const pause = classCommand('pauseClass');
export const resume = classCommand('resumeClass');
