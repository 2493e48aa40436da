import {
  PlayBattleDocument,
  SaveBattleDocument,
  StartBattleDocument,
} from '../../../game/net/generated/operations.ts';
import { seededRandom } from '../../support/seeded.ts';

const SHARE_KNOWN = 0.8;

/** Plays with the game's own operations. `send(query, variables, cookie)` gives an operation's data. */
export class Pupil {
  battle = null;

  constructor(account, key, send) {
    Object.assign(this, { account, key, send, random: seededRandom(account.name) });
  }

  get isPlaying() {
    return this.battle?.outcome === 'PLAYING';
  }

  #send(operation, variables) {
    return this.send(operation.toString(), { ...variables, clientId: 'tab' }, this.account.cookie);
  }

  async start() {
    this.battle = (await this.#send(StartBattleDocument, { locale: 'EN' })).startBattle;
  }

  async save() {
    const { saveBattle } = await this.#send(SaveBattleDocument, { battleId: this.battle.id });
    Object.assign(this.battle, saveBattle.battle);
  }

  nextAction() {
    const { scroll, spellbook } = this.battle;
    if (!scroll) return { openSpell: spellbook[Math.floor(this.random() * spellbook.length)].id };
    if (scroll.paused) return { command: 'RESUME' };
    // Its key holds only whole answers.
    if (scroll.slots.length > 0) return { command: 'PASS' };
    const known = this.random() < SHARE_KNOWN ? (this.key.get(scroll.formattedText) ?? []) : [];
    if (scroll.options.length === 0) return { cast: { text: known[0] ?? '0' } };
    const right = scroll.options.filter(({ formattedText }) => known.includes(formattedText));
    const chosen = right.length > 0 ? right : scroll.options.slice(0, 1);
    return { cast: { optionIds: chosen.map(({ id }) => id) } };
  }

  /** One turn: it opens a spell, or casts the one that is open. */
  async play() {
    const { id: battleId, turn } = this.battle;
    const { playBattle } = await this.#send(PlayBattleDocument, {
      battleId,
      turn,
      action: this.nextAction(),
    });
    Object.assign(this.battle, playBattle.battle);
    if (this.battle.turn !== turn + 1) throw new Error(`Turn ${turn} led to turn ${this.battle.turn}.`);
  }
}
