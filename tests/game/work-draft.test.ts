import { expect, test } from '@jest/globals';
import {
  consequencesOf,
  draftOf,
  duplicateOf,
  inputOf,
  withProposals,
} from '../../game/scenes/admin/lessons/work-draft.ts';
import { Calendar } from '../../rules/calendar.ts';

const calendar = new Calendar('Europe/Madrid');
const now = Date.parse('2030-03-10T12:00Z');
const QUIZ = {
  ...{
    id: 'quiz',
    classId: '1A',
    title: 'Rivers',
    game: 'BATTLE',
    level: 'EASY',
    locale: 'EN',
    mode: 'ONCE_EACH',
  },
  ...{ subjectIds: ['rivers'], questionIds: [], phraseIds: [], goal: 10, showsKeys: false },
  ...{
    questionCount: null,
    questionSeconds: null,
    opensAt: '2030-03-01T07:00:00.000Z',
    dueAt: '2030-03-11T09:30:12.000Z',
  },
};
const before = draftOf(QUIZ, calendar);

test.each([
  [{ title: 'Lakes' }, []],
  [{ isDrawn: true }, ['marks']],
  [{ subjectIds: ['lakes'], level: 'HARD' }, ['marks']],
  [{ questionSeconds: 30 }, ['pace']],
  [{ showsKeys: true }, ['keys']],
  [{ due: { day: '2030-03-09', time: '10:00' } }, ['due', 'keys']],
  [{ opens: { day: '2030-03-11', time: '08:00' } }, ['closes']],
])('the edit %j warns of %j', (edit, warnings) =>
  expect(consequencesOf(before, { ...before, ...edit }, calendar, now)).toEqual(warnings),
);

test('an edit that leaves the dates alone sends them as they were', () => {
  const { opensAt, dueAt } = QUIZ;
  expect(inputOf(withProposals(before, 10), calendar, QUIZ)).toMatchObject({ opensAt, dueAt });
});

test('a duplicate keeps only the dates that are still to come', () => {
  const sent = (at) => inputOf(withProposals(duplicateOf(QUIZ, calendar, at), 10), calendar);
  expect(sent(now)).toMatchObject({ opensAt: null, dueAt: '2030-03-11T09:30:59.000Z' });
  expect(sent(Date.parse('2030-03-28T12:00Z')).dueAt).toBe('2030-04-04T21:59:59.000Z');
});
