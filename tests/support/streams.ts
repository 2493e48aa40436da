import { request } from 'node:http';

/**
 * A subscription of a TestPlayer's, read with no library. `events` has all that came, as `{ event, data }`, where a
 * comment's event is `ping`. `ended` resolves when the connection does.
 */
export async function streamOf(player, query, variables, headers = {}) {
  const outgoing = request(`${player.server.url}/graphql`, {
    method: 'POST',
    agent: false,
    headers: {
      'content-type': 'application/json',
      accept: 'text/event-stream',
      cookie: `${player.cookie}; ${player.device}`,
      ...player.headers,
      ...headers,
    },
  });
  const response = await new Promise((resolve, reject) =>
    outgoing
      .on('response', resolve)
      .on('error', reject)
      .end(JSON.stringify({ query: String(query), variables })),
  );
  const [events, unread] = [[], []];
  let [text, isOver, wake] = ['', false, () => undefined];
  response.setEncoding('utf8').on('data', (chunk) => {
    const blocks = (text + chunk).split('\n\n');
    text = blocks.pop();
    for (const block of blocks) {
      const [, event = 'ping', json] = /^event: (\w+)\ndata: ?(.*)$/.exec(block) ?? [];
      events.push({ event, data: json ? JSON.parse(json) : null });
      if (event === 'next') unread.push(events.at(-1).data);
    }
    wake();
  });
  const ended = new Promise((end) => response.on('error', () => undefined).on('close', end)).then(() => {
    if (response.statusCode !== 200) unread.push(JSON.parse(text));
    isOver = true;
    wake();
  });

  /** The next `data`. It throws the first error, with its `extensions`, as `TestPlayer.graphql` does. */
  async function next() {
    while (unread.length === 0 && !isOver) await new Promise((resume) => (wake = resume));
    if (unread.length === 0) throw new Error('The stream has ended.');
    const { data, errors } = unread.shift();
    if (errors) throw Object.assign(new Error(errors[0].message), { extensions: errors[0].extensions });
    return data ?? next();
  }

  /** Reads up to the first `data` that passes `test`. */
  async function until(test) {
    for (;;) {
      const data = await next();
      if (test(data)) return data;
    }
  }

  return { response, events, ended, next, until, close: () => void outgoing.destroy() };
}
