import { Foundation } from './1798156800000-foundation.ts';
import { TypingAndMastermind } from './1798160400000-typing-and-mastermind.ts';

export const SCHEMA_MIGRATIONS = [Foundation, TypingAndMastermind];
