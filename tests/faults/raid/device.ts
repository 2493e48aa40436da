// The game's own client and session, run in Node with as little of a browser as they need.
import { Client } from '../../../game/net/client.ts';
import * as Live from '../../../game/net/generated/live.ts';
import { RoomSession } from '../../../game/scenes/live/room-session.ts';

const nodeFetch = globalThis.fetch;
/** By player's id, which every request of the game names. */
const devices = new Map();

function browserFetch(url, init) {
  if (url !== '/graphql') return nodeFetch(url, init);
  const headers = new Headers(init.headers);
  const device = devices.get(headers.get('x-player-id'));
  if (!device) return Promise.reject(new Error('The device is off.'));
  headers.set('cookie', device.cookie);
  return nodeFetch(device.line.url + url, { ...init, headers });
}

function enterBrowser() {
  const addEventListener = () => undefined;
  const document = { hidden: false, addEventListener };
  Object.assign(globalThis, { fetch: browserFetch, document, addEventListener });
}

/** A worker goes on to other test files. */
function leaveBrowser() {
  globalThis.fetch = nodeFetch;
  delete globalThis.document;
  delete globalThis.addEventListener;
}

/** One player's browser, with one tab. Nothing here retries or reconnects: that is left to the game. */
export class Device {
  #page;

  constructor(line, { id, cookie }) {
    Object.assign(this, { line, id, cookie });
    devices.set(id, this);
    enterBrowser();
    this.#load();
  }

  /** What its screen shows. */
  get room() {
    if (this.session?.gone.value) throw this.session.gone.value;
    return this.session?.room.value;
  }

  async enter(roomId) {
    this.session = await RoomSession.open(this.client, roomId);
  }

  send(name, variables) {
    return this.session.send(Live[`${name}Document`], { roomId: this.room.id, ...variables });
  }

  /** The server's word, which the screen is not shown. */
  async peek() {
    return (await this.client.send(Live.RoomDocument, { id: this.room.id })).room;
  }

  /** Whatever the old page was sending is given up. */
  reload() {
    const { id } = this.room;
    this.session.close();
    this.#load();
    return this.enter(id);
  }

  switchOff() {
    if (!this.#page) return;
    this.#page = null;
    this.session?.close();
    this.line.close();
    devices.delete(this.id);
    // The client looks at the page once more as it lets go of its stream.
    setImmediate(() => devices.size === 0 && leaveBrowser());
  }

  #load() {
    const page = (this.#page = {});
    this.client = new Client({
      playerId: () => (this.#page === page ? this.id : undefined),
      renew: () => Promise.reject(new Error('The login was lost.')),
    });
  }
}
