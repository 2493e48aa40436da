import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { answerOf } from '../../api/cli/demo/answer.ts';
import { SAVE_INTERVAL_MS } from '../../rules/battle/settings.ts';
import { pick, shuffle } from '../../rules/random.ts';
import { OPERATIONS } from './operations.ts';
import { streamOf } from './streams.ts';

export const PASSWORD = 'a long spell word';

/** In place of chance: every pick is the first. */
const FIRST = () => 0;

/** The `extensions` of the error that a call fails with. */
export const failureOf = (call) =>
  call.then(
    (result) => Promise.reject(new Error(`Expected a failure, but got ${JSON.stringify(result)}`)),
    (error) => error.extensions ?? Promise.reject(error),
  );

/** With `fetch`, sending a small request would take longer than answering it. */
export const post = (url, headers, body) =>
  new Promise((resolve, reject) =>
    request(url, { method: 'POST', headers }, resolve).on('error', reject).end(body),
  );

/** One browser tab: it keeps its cookies and the last battle that it saw. */
export class TestPlayer {
  battle = null;

  constructor(server, { cookie = '', device = '', clientId = randomUUID(), headers = {} } = {}) {
    Object.assign(this, { server, cookie, device, clientId, headers });
  }

  anotherTab() {
    return new TestPlayer(this.server, { cookie: this.cookie, device: this.device });
  }

  /** The `data` of any operation, or a subscription's first. It throws the first error, with its `extensions`. */
  async graphql(query, variables, key = randomUUID()) {
    if (/^subscription\b/.test(query)) {
      const stream = await streamOf(this, query, variables);
      return stream.next().finally(stream.close);
    }
    const headers = {
      'content-type': 'application/json',
      'idempotency-key': key,
      cookie: `${this.cookie}; ${this.device}`,
      ...this.headers,
    };
    const response = await post(`${this.server.url}/graphql`, headers, JSON.stringify({ query, variables }));
    const [login = null, device] = response.headers['set-cookie'] ?? [];
    this.setCookie = login;
    if (device) this.device = device.split(';')[0];
    if (this.setCookie) this.cookie = this.setCookie.split(';')[0];
    const { data, errors } = JSON.parse(await text(response));
    if (errors) throw Object.assign(new Error(errors[0].message), { extensions: errors[0].extensions });
    return data;
  }

  async send(field, variables) {
    return (await this.graphql(OPERATIONS[field], variables))[field];
  }

  async register(name = `Mage ${randomUUID().replace(/\D/g, '').slice(0, 12)}`, options = {}) {
    const account = { name, password: PASSWORD, avatar: 'STUDIOUS_WOMAN', ...options };
    return (this.account = await this.send('register', account));
  }

  login(name, options = {}) {
    return this.send('login', { name, password: PASSWORD, ...options });
  }

  async startBattle(options = {}) {
    const input = { locale: 'EN', clientId: this.clientId, ...options };
    return (this.battle = await this.send('startBattle', input));
  }

  async #step(field, variables) {
    const step = await this.send(field, { battleId: this.battle.id, clientId: this.clientId, ...variables });
    this.battle = step.battle;
    return step;
  }

  /** Takes an action, or the name of a command. */
  play(action, turn = this.battle.turn) {
    return this.#step('playBattle', {
      turn,
      action: typeof action === 'string' ? { command: action } : action,
    });
  }

  save() {
    return this.#step('saveBattle');
  }

  /** Time passes with the game open, saving as it does. Returns the last save. */
  async think(ms) {
    let step;
    for (let left = ms; left > 0; left -= SAVE_INTERVAL_MS) {
      this.server.clock.advance(Math.min(left, SAVE_INTERVAL_MS));
      step = await this.save();
    }
    return step;
  }

  openSpell(spell = this.battle.spellbook[0]) {
    return this.play({ openSpell: spell.id });
  }

  /** The action that casts a right or a wrong answer, by the key in the database. */
  async castOf(isRight) {
    if (!this.battle.scroll) await this.openSpell();
    const [{ scroll }] = await this.server.db.query('SELECT scroll FROM battles WHERE id = $1', [
      this.battle.id,
    ]);
    return { cast: answerOf(scroll.spell.card, scroll, isRight, FIRST) };
  }

  /** The action that casts some answer to the open scroll, for a player who cannot reach the database. */
  blindCast(random = FIRST) {
    const { options, slots } = this.battle.scroll;
    const anyOf = (list) =>
      pick(
        list.filter(({ removed }) => !removed),
        random,
      ).id;
    if (!slots?.length) return { cast: options.length > 0 ? { optionIds: [anyOf(options)] } : { text: '1' } };
    const bank = shuffle(options, random).filter(({ id }) => slots.every(({ filled }) => filled !== id));
    const fill = (slot) =>
      slot.entry === 'BANK'
        ? (bank.shift() ?? options[0]).id
        : slot.entry === 'LIST'
          ? anyOf(slot.options)
          : '1';
    return { cast: { parts: slots.map((slot) => slot.filled ?? fill(slot)) } };
  }

  async answerRight() {
    return this.play(await this.castOf(true));
  }

  async answerWrong() {
    return this.play(await this.castOf(false));
  }

  recordScore() {
    return this.send('recordScore', { game: 'BATTLE', id: this.battle.id });
  }
}

/** A new account, with the first scroll of a battle open. */
export async function playerInBattle(server, options) {
  const player = new TestPlayer(server);
  await player.register();
  await player.startBattle(options);
  return player;
}

export async function guestOf(server, name = 'Guest') {
  const guest = new TestPlayer(server);
  guest.account = await guest.send('playAsGuest', { name });
  return guest;
}
