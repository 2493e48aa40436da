import { type DestinationStream, type Logger, pino } from 'pino';
import type { LogLevel } from '../config.ts';

const LONGEST_BACKLOG = 1_000_000;

// These SQLSTATE classes quote only the names of tables, columns and constraints.
const QUOTES_NAMES = /^(23|25|40|42(?!601)|5\d)/;

const withoutValues = (message: string): string =>
  message
    .replace(/["{[].*["}\]]/s, '…')
    .replace(/Received .*/s, 'Received …')
    .replace(/\w+:\/\/\S+/g, '…');

/** Built field by field: an error carries its query's parameters and the failing row, and may quote a value. */
function describeError(error: unknown): object {
  const {
    name,
    message = '',
    stack = '',
    code,
    table,
    column,
    constraint,
  } = Object(error) as Partial<Record<string, string>>;
  const text = String(message);
  return {
    type: name ?? typeof error,
    message: QUOTES_NAMES.test(code ?? '') ? text : withoutValues(text),
    code,
    table,
    column,
    constraint,
    stack: stack
      .replace(text, '')
      .split('\n')
      .filter((line) => line.startsWith('    at '))
      .map((line) => line.slice('    at '.length)),
  };
}

/** Output to a file on a full disk is kept for later, up to a point. Pino's own would crash, and then spin as it exits. */
const standardOutput = (): DestinationStream =>
  pino.destination({ sync: true, maxLength: LONGEST_BACKLOG }).on('error', () => undefined);

/** One JSON object to a line. Pass an error as `err`, with a message of your own. */
export const createLog = (level: LogLevel, destination?: DestinationStream): Logger =>
  pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination ?? standardOutput(),
  );
