/** A problem that whoever runs the server can mend. The command prints its one line, with no stack. */
export class OperatorError extends Error {}

export function causeOf(error: unknown): string {
  // Node reports a host with several addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const { message } = Object(error) as { message?: unknown };
  return String(typeof message === 'string' ? message : error).replace(/\s*\n\s*/g, ' ');
}
