import assert from 'node:assert/strict';
import { numberOf } from '../../support/marked-work.ts';

const HOST = 'mutation ($input: RaidInput!) { hostRaid(input: $input) { id code } }';
const JOIN = 'mutation ($code: String!) { joinRoom(code: $code) { me { number } } }';

/** What a round deals when all are right. The rules are not asked, so that they cannot agree with themselves. */
const FULL_VOLLEY = 300;

/** A host and their pupils in one raid. Each acts only on what their own screen shows. */
export class Party {
  pupils = [];
  #dealt = 0;

  constructor(venue, host) {
    Object.assign(this, { venue, host, ledger: venue.ledger });
  }

  get everyone() {
    return [this.host, ...this.pupils];
  }

  async open(input) {
    Object.assign(this, (await this.host.client.send(HOST, { input })).hostRaid);
    await this.host.enter(this.id);
  }

  async seat(pupil) {
    const { joinRoom } = await pupil.client.send(JOIN, { code: this.code });
    this.ledger.write('seats', this.id, pupil.id, joinRoom.me.number);
    await pupil.enter(this.id);
    this.pupils.push(pupil);
  }

  untilShown(what, isSo, devices = this.everyone) {
    return this.venue.until(`screens to show ${what}`, () => devices.every(({ room }) => isSo(room)));
  }

  untilAt(phase, round, devices) {
    const isThere = (room) => room.phase === phase && room.raid.round === round;
    return this.untilShown(`${phase} in round ${round}`, isThere, devices);
  }

  press() {
    return this.host.send('AdvanceRoom', { step: this.host.room.step });
  }

  async ask(round, devices) {
    await this.press();
    await this.untilAt('ASKING', round, devices);
  }

  /** Some answer to the question on a pupil's screen, and its row for the ledger. */
  choose(pupil, isRight = this.venue.random() < 0.6) {
    const { round, question } = pupil.room.raid;
    const text = isRight ? `right ${numberOf({ text: question.formattedText })}` : 'wrong 1';
    const { id } = question.options.find(({ formattedText }) => formattedText === text);
    const acknowledge = () => {
      this.ledger.write('answers', this.id, round, pupil.id, isRight ? 'RIGHT' : 'WRONG', [text]);
      this.ledger.write('casts', this.id, round, pupil.id, isRight);
    };
    return {
      text,
      acknowledge,
      send: () => pupil.send('AnswerRaid', { round, answer: { optionIds: [id] } }),
    };
  }

  async cast(...pupils) {
    const choices = pupils.map((pupil) => this.choose(pupil));
    await Promise.all(choices.map(({ send, acknowledge }) => send().then(acknowledge)));
  }

  /** Every screen must show the reveal that the acknowledged answers make, out of `counted` pupils. */
  async checkReveal(round, devices = this.everyone, counted = this.pupils.length) {
    await this.untilAt('REVEALED', round, devices);
    const answers = this.ledger.rowsOf('answers').filter((row) => row[0] === this.id && row[1] === round);
    const right = answers.filter((row) => row[3] === 'RIGHT').length;
    const damage = Math.round((FULL_VOLLEY * right) / counted);
    this.#dealt += damage;
    this.ledger.write('volleys', this.id, round, answers.length, right, counted, damage);
    for (const device of devices) {
      const { bossHealth, bossMaxHealth, reveal, myResult } = device.room.raid;
      const own = answers.find((row) => row[2] === device.id)?.[3] ?? 'TIMED_OUT';
      assert.deepEqual(
        [bossMaxHealth - bossHealth, reveal.rightCount, reveal.countedCount, myResult?.verdict],
        [this.#dealt, right, counted, device === this.host ? undefined : own],
      );
    }
  }

  /** The last answer closes it. */
  async play(round) {
    await this.ask(round);
    await this.cast(...this.pupils);
    await this.checkReveal(round);
  }

  async end() {
    await this.host.send('EndRoom');
    await this.untilShown('the end', ({ phase }) => phase === 'ENDED');
    for (const { room } of this.everyone)
      assert.equal(room.raid.bossMaxHealth - room.raid.bossHealth, this.#dealt);
  }

  leave() {
    for (const device of this.everyone) device.switchOff();
  }
}
