import { classOf } from './classroom.ts';
import { assign, DAY_MS, startAssigned } from './lessons.ts';
import { admit, importQuestions } from './marked-work.ts';

const choice = (text, options) => ({ text, options, rightAnswers: options.slice(0, 1) });

/** The second's key is wrong, and the third's lacks a spelling. */
const QUESTIONS = [
  choice('Which part takes in water?', ['Root', 'Leaf', 'Petal']),
  choice('Where is light captured?', ['Nucleus', 'Chloroplast', 'Vacuole']),
  { kind: 'TEXT', text: 'Which gas do leaves take in?', rightAnswers: ['carbon dioxide'] },
  {
    kind: 'GAPS',
    text: '[[1]] carries water and [[2]] carries sugar.',
    gaps: ['xylem', 'phloem'].map((word) => ({ kind: 'TEXT', rightAnswers: [word] })),
  },
];

/** The action for an option's text, a typed answer, a list for the gaps, or null to pass. */
export function castOf(pupil, given) {
  if (given === null) return 'PASS';
  if (Array.isArray(given)) return { cast: { parts: given } };
  // The sweep of screens puts markup before every text.
  const option = pupil.battle.scroll.options.find(({ text }) => text.endsWith(given));
  return { cast: option ? { optionIds: [option.id] } : { text: given } };
}

/** Gives each question's answer in the order of `questions`, whatever order they come in. */
async function sit(pupil, id, answers) {
  await startAssigned(pupil, id);
  for (let count = 0; count < answers.length; count++) {
    if (!pupil.battle.scroll) await pupil.openSpell();
    const place = QUESTIONS.findIndex(({ text }) => pupil.battle.scroll.text.endsWith(text));
    await pupil.play(castOf(pupil, answers[place]));
  }
}

/**
 * A quiz of four questions, in a class of five.
 *
 *   Zoe Abad      Root  Chloroplast  CO2             xylem, phloem    1 + 0 + 0 + 1  = 5
 *   Ana Éboli     Leaf  Nucleus      carbon dioxide  xylem, floem     0 + 1 + 1 + ½  = 6.25
 *   Ben Ferrer    Root  Chloroplast  (passes)        roots, veins     1 + 0 + 0 + 0  = 2.5, two days late
 *   Cai Zapata    has not started
 *   Dan Moll      came by the code, has no school id, and waits
 */
export async function markedClass(server, { teacher, mark = '' } = {}) {
  const people = [
    ['Zoe', 'Abad', '007'],
    ['Ana', 'Éboli', '1E3'],
    ['Ben', 'Ferrer', 'B-12'],
    ['Cai', 'Zapata', '0042'],
  ];
  const names = [...people, ['Dan', 'Moll']].map(([given, surnames]) => `${given}${mark} ${surnames}`);
  const group = await classOf(server, { teacher, name: `7B Science${mark}`, pupils: names });
  const [zoe, ana, ben, cai, dan] = group.pupils;
  await admit({ ...group, pupils: [zoe, ana, ben, cai] });
  for (const [place, [given, surnames, schoolId]] of people.entries())
    await server.db.query('UPDATE players SET given_name = $2, surnames = $3, school_id = $4 WHERE id = $1', [
      ...[group.pupils[place].account.id, given, surnames, schoolId + mark],
    ]);
  const bank = await importQuestions(group.teacher, QUESTIONS, { subject: `Plants${mark}` });
  const { id, input } = await assign(server, group, {
    ...{ title: 'Plants', mode: 'ONCE_EACH', goal: null, subjectIds: [bank.subjectId] },
    dueAt: new Date(server.clock.now() + DAY_MS).toISOString(),
  });
  await sit(zoe, id, ['Root', 'Chloroplast', 'CO2', ['xylem', 'phloem']]);
  await sit(ana, id, ['Leaf', 'Nucleus', 'carbon dioxide', ['xylem', 'floem']]);
  await sit(ben, id, ['Root', 'Chloroplast', null, ['roots', 'veins']]);
  await server.db.query(
    `UPDATE answers SET answered_at = answered_at + interval '72 hours' WHERE player_id = $1`,
    [ben.account.id],
  );
  return { ...bank, group, teacher: group.teacher, id, input, zoe, ana, ben, cai, dan };
}
