import { isWithin, type Range } from '../../../rules/battle/ranges.ts';
import { Failure } from '../../platform/errors.ts';

export function checkedNumber(field: string, value: number | null, range: Range): number {
  if (value !== null && isWithin(value, range)) return value;
  throw new Failure('OUT_OF_RANGE', {
    field,
    message: `Use a whole number from ${range.min} to ${range.max}.`,
  });
}
