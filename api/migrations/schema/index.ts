import { Foundation } from './1798156800000-foundation.ts';

export const SCHEMA_MIGRATIONS = [Foundation];
