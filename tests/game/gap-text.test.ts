import { expect, test } from '@jest/globals';
import { splitHeading } from '../../game/questions/parts/gap-text.ts';

test.each([
  ['Fill in.\n\nA [[1]].', 'Fill in.', 'A [[1]].'],
  ['Fill in.<br>A [[1]].<br>B [[2]].', 'Fill in.', 'A [[1]].<br>B [[2]].'],
  ['<em>Fill in.<br>A</em> [[1]].', '<em>Fill in.', '<em>A</em> [[1]].'],
  ['A [[1]].\nB [[2]].', '', 'A [[1]].\nB [[2]].'],
  ['A [[1]].', '', 'A [[1]].'],
  ['$$a\n+b$$ is [[1]].', '', '$$a\n+b$$ is [[1]].'],
  ['<code>if (a)\n  [[1]];</code>', '', '<code>if (a)\n  [[1]];</code>'],
])('the heading of %j is %j', (text, heading, body) => {
  expect(splitHeading(text)).toEqual({ heading, body });
});
