import { computed, signal } from '@preact/signals';
import { localeOf } from '../../../rules/locale.ts';
import { SubjectsDocument, type SubjectsQuery } from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';

export type Subject = SubjectsQuery['subjects'][number];

/** The subjects of the next battle. */
export class SubjectChoice {
  readonly #all = signal<Subject[]>([]);
  /** Null stands for all those in the interface's language, whichever that is by then. */
  readonly ids = signal<string[] | null>(null);
  readonly chosen = computed(
    () =>
      this.ids.value ?? this.#all.value.filter(({ language }) => this.#isUsual(language)).map(({ id }) => id),
  );

  constructor(private readonly shell: Shell) {}

  /** The interface's language comes first. */
  get byLanguage(): { language: string; subjects: Subject[] }[] {
    const all = this.#all.value;
    return [...new Set(all.map(({ language }) => language))]
      .sort((one, other) => Number(this.#isUsual(other)) - Number(this.#isUsual(one)))
      .map((language) => ({ language, subjects: all.filter((subject) => subject.language === language) }));
  }

  async load(): Promise<void> {
    const { client, player } = this.shell;
    const playerId = player.peek()?.id;
    const { subjects } = await client.send(SubjectsDocument, {});
    // Each player has their own, and a visitor's may arrive after they have signed in.
    if (playerId !== player.peek()?.id) return;
    this.#all.value = subjects;
    if (this.ids.value?.some((id) => !subjects.some((subject) => subject.id === id))) this.reset();
  }

  /** The subject that has been chosen by itself, if one has. */
  get lone(): Subject | undefined {
    const ids = this.ids.value;
    return ids?.length === 1 ? this.#all.value.find(({ id }) => id === ids[0]) : undefined;
  }

  toggle(subjects: Subject[], areChosen: boolean): void {
    const ids = subjects.map(({ id }) => id);
    const others = this.chosen.value.filter((other) => !ids.includes(other));
    this.ids.value = areChosen ? [...others, ...ids] : others;
  }

  chooseOnly(subjects: Subject[]): void {
    this.ids.value = subjects.map(({ id }) => id);
  }

  reset(): void {
    this.ids.value = null;
  }

  #isUsual(language: string): boolean {
    return localeOf(language) === this.shell.preferences.locale.value;
  }
}
