import { expect, test } from '@jest/globals';
import { partTallies } from '../../game/questions/projected/tally.ts';

const part = (formattedLabel, ...keys) => ({
  formattedLabel,
  right: keys.map((formattedText) => ({ formattedText })),
});
const line = (formattedLabel, formattedText, isRight, count) => ({
  formattedLabel,
  formattedText,
  isRight,
  count,
});

test('every way of typing the key counts for it, and what the tally leaves out is “others”', () => {
  const reveal = {
    solution: { questionKind: 'TEXT', parts: [part(null, 'colour', 'color')] },
    tally: [line(null, 'Color', true, 4), line(null, 'collar', false, 2), line(null, 'culler', false, 3)],
    rightCount: 6,
  };
  expect(partTallies(reveal, 13)).toEqual([
    {
      formattedLabel: null,
      formattedKey: 'colour; color',
      rightCount: 6,
      wrong: [
        { formattedText: 'culler', count: 3 },
        { formattedText: 'collar', count: 2 },
      ],
      otherCount: 2,
    },
  ]);
});

test('each part has its own count, and its commonest mistake', () => {
  const reveal = {
    solution: { questionKind: 'ORDER', parts: [part('1', 'Egg'), part('2', 'Tadpole')] },
    tally: [
      line('1', 'Egg', true, 9),
      line('2', 'Tadpole', true, 5),
      line('2', 'Frog', false, 1),
      line('2', 'Froglet', false, 3),
    ],
    rightCount: 5,
  };
  expect(partTallies(reveal, 9)).toMatchObject([
    { rightCount: 9, wrong: [], otherCount: 0 },
    { rightCount: 5, wrong: [{ formattedText: 'Froglet', count: 3 }], otherCount: 1 },
  ]);
});
