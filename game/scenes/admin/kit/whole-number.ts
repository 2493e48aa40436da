import { isWithin, type Range } from '../../../../rules/battle/ranges.ts';
import { ApiError } from '../../../net/client.ts';

export const outOfRange = (field: string): ApiError =>
  new ApiError('The number is out of range.', 'OUT_OF_RANGE', field);

/** GraphQL would refuse an empty box, a fraction or a huge number without saying which field it was. */
export function wholeNumber(field: string, value: number | null, range: Range): number {
  if (value === null || !isWithin(value, range)) throw outOfRange(field);
  return value;
}
