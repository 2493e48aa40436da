import type { ColumnRole } from '../../../net/generated/admin.ts';

/** Letters or numbers that point at options: `B`, `1,3`. */
const POSITIONS = /^[a-j1-9]([ ,;]+[a-j1-9])*$/i;

/**
 * The roles once a column is given a new one. Beside options, a right answer must point at one of them. So when one
 * of the options is itself named the right answer, the others become the wrong ones.
 */
export function withRole(
  roles: ColumnRole[],
  index: number,
  role: ColumnRole,
  samples: string[],
): ColumnRole[] {
  const isRightOption =
    roles[index] === 'OPTION' && role === 'RIGHT_ANSWER' && !samples.every((cell) => POSITIONS.test(cell));
  return roles.with(index, role).map((each) => (isRightOption && each === 'OPTION' ? 'WRONG_ANSWER' : each));
}
