import { parse, type PGlite, protocol } from '@electric-sql/pglite';
import type { Statement } from './prepared.ts';

const { serialize } = protocol;

/** PGlite's own `query` plans a statement anew each time, which takes longer than running one of a turn's. */
export function preparedRunner(db: PGlite): (statement: Statement) => Promise<unknown> {
  const prepared = new Set<string>();
  const send = (...messages: Uint8Array[]): ReturnType<PGlite['execProtocolStream']> =>
    db.runExclusive(() => db.execProtocolStream(Buffer.concat([...messages, serialize.sync()])));

  return async ({ name, text, values }) => {
    if (!prepared.has(name)) await send(serialize.parse({ name, text }));
    prepared.add(name);
    const reply = await send(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: 'P' }),
      serialize.execute({}),
    );
    return parse.parseResults(reply, db.parsers)[0];
  };
}
