import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../../rules/random.ts';
import { lettersOf } from '../../rules/typing/letters.ts';
import { TestPlayer } from '../support/player.ts';

/** As fast as a run that is ranked can be. */
const KEY_MS = 45;

const RETRY_MS = 150;
// Longer than the game's: on a starved machine, bots that gave up on a slow sign-up would only queue more of them.
const PATIENCE_MS = 60_000;
const COLORS = ['RED', 'BLUE', 'PURPLE', 'WHITE'];

const unless = (reason, recover) => (error) =>
  error.extensions?.reason === reason ? recover() : Promise.reject(error);

/** A pupil who plays all three games, and writes each acknowledged action in the ledger. */
export class Bot extends TestPlayer {
  /** How many tries got each status, or no reply. */
  failedTries = {};
  actions = 0;
  #tries = 0;
  #battleRow;
  #board;
  #typing;

  /** `school.urls` are the servers that are up, which its requests alternate between. */
  constructor(school, name, random) {
    super(school);
    Object.assign(this, { name, random, ledger: school.ledger });
  }

  /** As the game's client does: anything but a verdict is sent again, unchanged. */
  async graphql(query, variables) {
    const key = randomBytes(16).toString('hex');
    for (;;) {
      const reply = await this.#post(JSON.stringify({ query, variables }), key);
      if (reply?.errors) {
        const [{ message, extensions }] = reply.errors;
        throw Object.assign(new Error(`${this.name}: ${message} ${query.slice(0, 160)}`), { extensions });
      }
      if (reply) return reply.data;
      await sleep(RETRY_MS, null, { signal: this.server.abandoned });
    }
  }

  async #post(body, key) {
    const { urls } = this.server;
    if (urls.length === 0) return null;
    let failure = 'no reply';
    try {
      const response = await fetch(`${urls[this.#tries++ % urls.length]}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'idempotency-key': key, cookie: this.cookie },
        body,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
      const text = await response.text();
      if (response.status <= 500 && response.status !== 429) return JSON.parse(text);
      failure = response.status;
    } catch {
      // Counted below.
    }
    this.failedTries[failure] = (this.failedTries[failure] ?? 0) + 1;
    return null;
  }

  /** One action, mostly a battle's turn. */
  async act() {
    if (!this.account) return this.#signUp();
    if (!this.#typing) return this.#startTyping();
    if (Date.now() > this.#typing.dueAt) return this.#finishTyping();
    if (this.random() < 0.2) return this.#guess();
    if (!this.battle) return this.#startBattle();
    if (this.battle.outcome === 'PLAYING') return this.#takeTurn();
    await this.#record('BATTLE', this.battle);
    this.battle = null;
  }

  async #signUp() {
    this.account = await this.register(this.name);
    this.ledger.write('accounts', this.account.id, this.name);
  }

  async #record(game, { id, score }) {
    await this.send('recordScore', { game, id });
    this.ledger.write('scores', game, id, this.account.id, score);
  }

  async #startBattle() {
    const { id, turn, outcome, score, health, mana } = await this.startBattle();
    this.#battleRow = this.ledger.write('battles', id, this.account.id, turn, outcome, score, health, mana);
  }

  #chooseAction() {
    const { scroll, spellbook, mana, settings } = this.battle;
    if (!scroll) return { openSpell: pick(spellbook, this.random).id };
    if (scroll.paused) return 'RESUME';
    const luck = this.random();
    if (luck < 0.1) return 'PAUSE';
    if (luck < 0.2 && mana >= settings.addTimeCost) return 'ADD_TIME';
    return luck < 0.3 ? 'PASS' : this.blindCast(this.random);
  }

  async #takeTurn() {
    const { id } = this.battle;
    // Counted here, not read from the reply, so that a turn applied twice shows.
    const turn = this.#battleRow[2];
    // A long silence pauses the battle.
    const { battle, events } = await this.play(this.#chooseAction(), turn).catch(
      unless('PAUSED', () => this.play('RESUME', turn)),
    );
    this.ledger.turns++;
    this.#battleRow.splice(2, 5, turn + 1, battle.outcome, battle.score, battle.health, battle.mana);
    for (const { __typename, verdict, points, givenAnswers } of events)
      if (__typename === 'QuestionResolved')
        this.ledger.write('answers', id, turn, verdict, points, givenAnswers);
  }

  /** Keeps the green pegs and tries the next colour in the others, which wins within four rows. */
  async #guess() {
    if (!this.#board) {
      this.#board = await this.send('startMastermind', { colors: COLORS, level: 'EASY' });
      this.ledger.write('boardStarts', this.#board.id, this.account.id);
    }
    const { id, rows } = this.#board;
    const last = rows.at(-1);
    const guess = COLORS.map((_, peg) =>
      last?.hints[peg] === 'GREEN' ? last.guess[peg] : COLORS[rows.length],
    );
    this.#board = await this.send('guessMastermind', { gameId: id, row: rows.length, guess });
    this.ledger.write('guesses', id, rows.length, guess);
    if (this.#board.outcome === 'PLAYING') return;
    await this.#record('MASTERMIND', this.#board);
    this.#board = null;
  }

  async #startTyping() {
    const run = await this.send('startTyping', { level: 'EASY', locale: 'EN' });
    this.ledger.write('typingStarts', run.id, this.account.id);
    this.#typing = { run, dueAt: Date.now() + run.startsInMs + run.phrase.text.length * KEY_MS };
  }

  async #finishTyping() {
    const { id: runId, phrase } = this.#typing.run;
    const typed = lettersOf(phrase.text).map((letter, index) =>
      index % 5 ? letter : pick([...'#%&'], this.random),
    );
    const keystrokes = typed.map((character, index) => ({ character, atMs: index * KEY_MS }));
    const { score, recordable } = await this.send('finishTyping', { runId, keystrokes });
    this.ledger.write('typingRuns', runId, typed, score);
    if (recordable) await this.#record('TYPING', { id: runId, score });
    this.#typing = null;
  }
}
