import { readFileSync } from 'node:fs';
import { MODE_OF } from '../../rules/battle/kinds.ts';
import { resolve, tick } from '../../rules/battle/resolve.ts';
import { DEFAULT_SETTINGS, SAVE_INTERVAL_MS } from '../../rules/battle/settings.ts';
import { needsSpells, offerSpells } from '../../rules/battle/spellbook.ts';
import { startBattle } from '../../rules/battle/start.ts';
import { LEVELS } from '../../rules/level.ts';
import { seededRandom } from './seeded.ts';

const starter = JSON.parse(
  readFileSync(new URL('../../assets/starter/monsters.json', import.meta.url), 'utf8'),
);

export const STARTER_ITEMS = starter.items.map(({ key, ...item }) => ({ id: key, ...item }));

export const STARTER_MONSTERS = starter.monsters.map(({ key, health, drops, ...monster }) => ({
  id: key,
  trick: null,
  ...monster,
  maxHealth: health,
  drops: drops.map(({ item, chance }) => ({ item: STARTER_ITEMS.find(({ id }) => id === item), chance })),
}));

export const bankOf = (size, levels = LEVELS) =>
  Array.from({ length: size }, (_, index) => ({
    questionId: `q${index}`,
    subject: 'Maths',
    subjectId: 'maths',
    kind: 'SINGLE_CHOICE',
    formatted: false,
    language: 'en',
    level: levels[index % levels.length],
    damage: null,
    text: `Question ${index}`,
    image: null,
    body: { options: ['right', 'wrong 1', 'wrong 2', 'wrong 3'], rightAnswers: ['right'] },
    explanation: 'Because.',
  }));

/** A battle played on the rules alone, with no server. */
export class TableBattle {
  now = 0;

  constructor({
    seed = 1,
    level = 'MEDIUM',
    bank = bankOf(120),
    monsters = STARTER_MONSTERS,
    settings,
  } = {}) {
    this.random = seededRandom(seed);
    this.bank = bank;
    const candidates = this.#cutBank();
    const setup = {
      level,
      monsters,
      candidates,
      settings: { ...DEFAULT_SETTINGS, ...MODE_OF.MAIN, ...settings },
    };
    this.state = startBattle(setup, this.now, this.random);
  }

  /** A cut is random enough here, and much quicker than a shuffle over thousands of runs. */
  #cutBank() {
    const at = Math.floor(this.random() * this.bank.length);
    return this.bank.slice(at).concat(this.bank.slice(0, at));
  }

  #take({ state, events }) {
    this.state = needsSpells(state) ? offerSpells(state, this.#cutBank(), this.random) : state;
    return events;
  }

  act(action) {
    const full = typeof action === 'string' ? { type: action } : action;
    return this.#take(resolve(this.state, full, this.now, this.random));
  }

  save() {
    return this.#take(tick(this.state, this.now, this.random));
  }

  /** Time passes with the game open, saving as it does. */
  think(ms) {
    const events = [];
    for (let left = ms; left > 0; left -= SAVE_INTERVAL_MS) {
      this.now += Math.min(left, SAVE_INTERVAL_MS);
      events.push(...this.save());
    }
    return events;
  }

  open(spell = this.state.spellbook[0]) {
    return this.act({ type: 'OPEN_SPELL', spellId: spell.id });
  }

  answer(isRight) {
    if (!this.state.scroll) this.open();
    const option = this.state.scroll.options.find(
      ({ text, removed }) => !removed && (text === 'right') === isRight,
    );
    return this.act({ type: 'CAST', optionIds: [option.id] });
  }
}
