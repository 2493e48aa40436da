import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../../rules/random.ts';

const SHARE_SPOILT = 0.4;
const LONGEST_DELAY_MS = 300;

/** A bad network in front of `target`. `counts` says how often it did each mischief. */
export async function startProxy(sandbox, target, random) {
  const late = [];
  const delay = () => sleep(random() * LONGEST_DELAY_MS);

  /** Each gives the reply to pass on, if any. */
  const mischiefs = {
    droppedRequests: async () => null,
    droppedReplies: (send) => send().then(() => null),
    cutReplies: async (send) => ({ ...(await send()), isCut: true }),
    delayedReplies: (send) => send().finally(delay),
    repeatedAtOnce: async (send) => (await Promise.all([send(), send()]))[1],
    repeatedAfter: (send) => send().then(send),
    // The copy arrives once the player has moved on. A late start of a battle would rightly start another.
    repeatedLate: (send, body) =>
      send().finally(
        () =>
          !body.includes('startBattle') &&
          late.push(
            delay()
              .then(send)
              .catch(() => null),
          ),
      ),
  };
  const counts = Object.fromEntries(Object.keys(mischiefs).map((name) => [name, 0]));

  async function relay(request, response) {
    const body = await text(request);
    const { cookie = '', 'idempotency-key': key } = request.headers;
    const headers = { 'content-type': 'application/json', 'idempotency-key': key, cookie };
    async function send() {
      const reply = await fetch(`${target}/graphql`, { method: 'POST', headers, body });
      return { status: reply.status, cookies: reply.headers.getSetCookie(), body: await reply.text() };
    }
    const mischief = random() < SHARE_SPOILT && pick(Object.keys(mischiefs), random);
    if (mischief) counts[mischief]++;
    const reply = await (mischief ? mischiefs[mischief](send, body) : send());
    if (!reply) return response.destroy();
    response.writeHead(reply.status, { 'set-cookie': reply.cookies });
    if (reply.isCut) response.write(reply.body.slice(0, 20), () => response.destroy());
    else response.end(reply.body);
  }

  const server = createServer((request, response) =>
    relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  sandbox.onClose(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, counts, settled: () => Promise.all(late) };
}
