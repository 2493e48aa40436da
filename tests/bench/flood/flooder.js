// One pupil's loop, in a process of its own so that it does not hold up the class's stopwatch.
import { randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';

const {
  url,
  path = '/graphql',
  query,
  headers,
  isDisguised,
  loops,
  mostSeconds,
} = JSON.parse(process.argv[2]);
const agent = new Agent({ keepAlive: true });
let [sent, answered] = [0, 0];

function send() {
  const number = String(sent++);
  const disguise = isDisguised && { cookie: `speed_mages_device=${randomBytes(16).toString('base64url')}` };
  const options = {
    agent,
    method: query ? 'POST' : 'GET',
    headers: {
      'content-type': 'application/json',
      'idempotency-key': number.padEnd(16, `-${process.pid}`),
      ...headers,
      ...disguise,
    },
  };
  return new Promise((resolve, reject) =>
    request(url + path, options, (response) => response.resume().on('end', resolve))
      .on('error', reject)
      .end(query && JSON.stringify({ query: query.replaceAll('NUMBER', `${process.pid}x${number}`) })),
  );
}

function stop() {
  console.log(`answered ${answered}`);
  process.exit(0);
}
process.on('SIGTERM', stop);
setTimeout(stop, mostSeconds * 1000);
console.log('flooding');
await Promise.all(
  Array.from({ length: loops }, async () => {
    for (;;) await send().then(() => answered++);
  }),
);
