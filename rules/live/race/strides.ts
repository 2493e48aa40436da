import type { Mark } from '../../typing/run.ts';

/**
 * How many letters move a racer on: the right ones, but for any that stands alone among mistakes. Holding the space bar
 * or mashing keys hits a letter now and then, and hardly ever two together. Typing more never lowers it.
 */
export const stridesOf = (marks: readonly Pick<Mark, 'isRight'>[]): number =>
  marks.filter(
    ({ isRight }, index) =>
      isRight && (index === 0 || marks[index - 1]?.isRight || marks[index + 1]?.isRight),
  ).length;
