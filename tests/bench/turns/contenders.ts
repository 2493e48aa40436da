// Each starts its server on a database of its own, and gives for each connection a function that takes one turn.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Connection } from '../load/connection.ts';
import { answerKey, enrol } from '../load/enrol.ts';
import { preparedDatabase } from '../load/prepare.ts';
import { Pupil } from '../load/pupil.ts';
import { recordBattle } from './record-battle.ts';

const CONNECTIONS = 50;

const connectionsTo = (url) => Array.from({ length: CONNECTIONS }, () => new Connection(url));

async function serve(sandbox, file, args, settings) {
  const server = sandbox.node([fileURLToPath(new URL(file, import.meta.url)), ...args], settings);
  return (await server.printed(/ready at (\S+)\n/))[1];
}

export async function product(sandbox) {
  const { settings, accounts, key } = await preparedDatabase(sandbox, async (db) => ({
    accounts: await enrol(db, CONNECTIONS),
    key: await answerKey(db),
  }));
  const { url } = await sandbox.serve(settings);
  return connectionsTo(url).map((connection, index) => {
    const pupil = new Pupil(accounts[index], key, (...request) => connection.graphql(...request));
    return async () => {
      // A new battle takes time, and counts as no turn.
      if (!pupil.isPlaying) await pupil.start();
      await pupil.play();
    };
  });
}

export async function stock(sandbox) {
  const url = await serve(sandbox, 'stock-server.js', [], {
    ...(await sandbox.database()),
    NODE_ENV: 'production',
  });
  const play = 'mutation ($id: Int!, $given: String!) { play(id: $id, given: $given) { id turn score } }';
  return Promise.all(
    connectionsTo(url).map(async (connection) => {
      const { start } = await connection.graphql('mutation { start { id } }');
      return () => connection.graphql(play, { id: start.id, given: 'an answer' });
    }),
  );
}

export async function floor(sandbox) {
  const { settings, ...recording } = await preparedDatabase(sandbox, async (db) => {
    const [recorded, ...accounts] = await enrol(db, 1 + CONNECTIONS);
    return { accounts, ...(await recordBattle(db, recorded, await answerKey(db))) };
  });
  const file = join(sandbox.folder(), 'recording.json');
  writeFileSync(file, JSON.stringify(recording));
  const url = await serve(sandbox, 'floor-server.js', [file], settings);
  return connectionsTo(url).map((connection, index) => () => connection.request(`/${index}`));
}
