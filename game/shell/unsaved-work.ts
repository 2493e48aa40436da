import { memorise, memorisedNames } from '../storage.ts';

/** Tabs cannot be counted, so silence for this long means that none has any. */
const REPLY_MS = 200;

type Message = [verb: 'ASK' | 'HAVE' | 'DISCARD', playerId: string];

/** The workspace memorises what is unsaved as `unsaved.<form>.<player id>`. */
const namesOf = (playerId: string): string[] =>
  memorisedNames().filter((name) => name.startsWith('unsaved.') && name.endsWith(`.${playerId}`));

const discardHere = (playerId: string): void => namesOf(playerId).forEach((name) => memorise(name, null));

/** What a teacher has typed and not saved, in every tab of this browser. */
export class UnsavedWork {
  readonly #tabs = new BroadcastChannel('speed-mages.unsaved');
  #onFound: (() => void) | null = null;

  constructor() {
    this.#tabs.onmessage = ({ data: [verb, playerId] }: MessageEvent<Message>) => {
      if (verb === 'HAVE') this.#onFound?.();
      else if (verb === 'DISCARD') discardHere(playerId);
      else if (namesOf(playerId).length > 0) this.#tell('HAVE', playerId);
    };
  }

  isThere(playerId: string): Promise<boolean> {
    return new Promise((resolve) => {
      if (namesOf(playerId).length > 0) return resolve(true);
      this.#onFound = () => resolve(true);
      setTimeout(() => resolve(false), REPLY_MS);
      this.#tell('ASK', playerId);
    });
  }

  discard(playerId: string): void {
    discardHere(playerId);
    this.#tell('DISCARD', playerId);
  }

  #tell(...message: Message): void {
    this.#tabs.postMessage(message);
  }
}
