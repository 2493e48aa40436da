import { createInterface } from 'node:readline';
import { OperatorError } from '../platform/operator-error.ts';

/** The first line of the input. At a terminal it is asked for twice, and not shown. */
export async function readPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  // With no output to echo to, a terminal shows nothing of what is typed.
  const input = createInterface({ input: process.stdin, terminal: isTTY, historySize: 0 });
  const lines = input[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    if (isTTY) process.stderr.write(prompt);
    const line = await lines.next();
    if (isTTY) process.stderr.write('\n');
    if (line.done)
      throw new OperatorError('No password was given. Type it, pipe it in, or set ADMIN_PASSWORD.');
    return line.value;
  }
  try {
    const password = await ask('New password: ');
    if (isTTY && (await ask('The same again: ')) !== password)
      throw new OperatorError('The two passwords differ.');
    return password;
  } finally {
    input.close();
  }
}
