import { type Signal, signal } from '@preact/signals';
import { reasonOf } from '../../../net/client.ts';
import { AnswerRaidDocument, type Answer, type RaidPower } from '../../../net/generated/live.ts';
import { memorise, recall } from '../../../storage.ts';
import type { RoomContext } from '../room-context.ts';

/** What a pupil has decided in one round. It has an answer from the press until the server has replied. */
interface Spell {
  /** Tabs are handed on, and rooms follow one another. */
  seat: string;
  round: number;
  power: RaidPower | null;
  answer: Answer | null;
}

const STORED_AS = 'raid.spell';

/** Gets a pupil's answers to the server, through a lost connection and a reload. */
export class Caster {
  readonly seat: string;
  /** The last round that had closed before their answer came. */
  readonly lateRound = signal<number | null>(null);
  readonly #spell: Signal<Spell | null>;
  #triedRound: number | null = null;

  constructor(private readonly context: RoomContext) {
    const { id, me } = context.session.room.peek();
    this.seat = `${id} ${me?.number}`;
    const kept = recall(STORED_AS) as Spell | null;
    this.#spell = signal(kept?.seat === this.seat ? kept : null);
    void this.#send();
  }

  powerIn(round: number): RaidPower | null {
    return this.#spell.value?.round === round ? this.#spell.value.power : null;
  }

  isSending(round: number): boolean {
    return this.#spell.value?.round === round && this.#spell.value.answer !== null;
  }

  hasTried(round: number): boolean {
    return this.#triedRound === round;
  }

  choosePower(round: number, power: RaidPower | null): void {
    this.#keep({ seat: this.seat, round, power, answer: null });
  }

  cast(round: number, answer: Answer): void {
    if (this.isSending(round)) return;
    this.#keep({ seat: this.seat, round, power: this.powerIn(round), answer });
    this.context.shell.sound.play('cast');
    void this.#send();
  }

  #keep(spell: Spell): void {
    this.#spell.value = spell;
    memorise(STORED_AS, spell);
  }

  async #send(): Promise<void> {
    const { session, shell } = this.context;
    const spell = this.#spell.peek();
    if (!spell?.answer) return;
    const { round, answer, power } = spell;
    this.#triedRound = round;
    try {
      await session.send(AnswerRaidDocument, { roomId: session.room.peek().id, round, answer, power });
    } catch (error) {
      const { phase, raid } = session.room.peek();
      const isOnShow = raid?.round === round && phase !== 'ENDED';
      if (isOnShow && reasonOf(error) === 'ROUND_CLOSED') this.lateRound.value = round;
      else shell.problem.value = error;
    }
    if (this.#spell.peek() === spell) this.#keep({ ...spell, answer: null });
  }
}
