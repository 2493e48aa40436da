import { connect } from 'node:net';

const END_OF_HEAD = '\r\n\r\n';

/** The body, once all of it has come. Every reply here is small enough to be sent as one chunk. */
function bodyOf(head, rest) {
  const length = /content-length: (\d+)/i.exec(head)?.[1];
  if (length) return rest.length >= Number(length) ? rest : null;
  const isWhole = rest.subarray(-7).toString() === '\r\n0\r\n\r\n';
  return isWhole ? rest.subarray(rest.indexOf('\n') + 1, -7) : null;
}

/** One kept-alive connection, for one request at a time. `fetch` would take more processor than the server does. */
export class Connection {
  #socket = null;
  #awaited = null;
  #received = Buffer.alloc(0);
  #reusableUntil = 0;

  constructor(url) {
    this.url = new URL(url);
  }

  /** A POST of `body`, or a GET if there is none. Gives the reply's JSON, and throws unless its status is 200. */
  request(path, body, cookie = '') {
    if (!this.#socket || performance.now() > this.#reusableUntil) this.#open();
    const head = `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\nhost: ${this.url.host}\r\ncookie: ${cookie}`;
    const content = body
      ? `\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}`
      : '';
    this.#socket.write(`${head}${content}${END_OF_HEAD}${body ?? ''}`);
    return new Promise((resolve, reject) => (this.#awaited = { resolve, reject }));
  }

  /** The `data` of an operation. It throws if the reply has any error. */
  async graphql(query, variables, cookie) {
    const { data, errors } = await this.request('/graphql', JSON.stringify({ query, variables }), cookie);
    if (errors) throw new Error(JSON.stringify(errors[0]));
    return data;
  }

  close() {
    this.#socket?.destroy();
    this.#socket = null;
  }

  #open() {
    this.close();
    const socket = connect({ host: this.url.hostname, port: Number(this.url.port), noDelay: true });
    const fail = (error) => {
      if (this.#socket !== socket) return;
      this.close();
      this.#awaited?.reject(error ?? new Error('The server closed the connection.'));
    };
    this.#received = Buffer.alloc(0);
    this.#socket = socket.on('data', (data) => this.#receive(data));
    socket.on('error', fail).on('end', fail);
  }

  #receive(data) {
    const received = (this.#received =
      this.#received.length > 0 ? Buffer.concat([this.#received, data]) : data);
    const end = received.indexOf(END_OF_HEAD);
    if (end < 0) return;
    const head = received.latin1Slice(0, end);
    const body = bodyOf(head, received.subarray(end + END_OF_HEAD.length))?.toString();
    if (body === undefined) return;
    this.#received = Buffer.alloc(0);
    const keptSeconds = Number(/keep-alive: timeout=(\d+)/i.exec(head)?.[1] ?? 0);
    this.#reusableUntil = performance.now() + (keptSeconds - 1) * 1000;
    if (head.startsWith('HTTP/1.1 200')) this.#awaited.resolve(JSON.parse(body));
    else this.#awaited.reject(new Error(`${head.split('\r')[0]}: ${body}`));
  }
}
