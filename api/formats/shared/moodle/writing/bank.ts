import { groupBy } from '../../../../../rules/lists.ts';
import { plainText } from '../../../../../rules/questions/formatting.ts';
import { isDraft, readableText } from '../../../../../rules/questions/question.ts';
import { type Bank, type BankFile, type BankQuestion, type Loss, MAX_FILE_BYTES } from '../../reading.ts';
import { BadEntry, excerpt, type Reason, type Warn } from '../../reasons.ts';
import { categoryOf } from '../labels.ts';
import { ALWAYS_TYPED, DRAFT, PASSAGE_APART, TOO_MUCH_SOUND } from './losses.ts';

/** How one of Moodle's formats writes each thing. */
interface Notation {
  category(path: string): string;
  description(passage: string): string;
  /** Warns of what it changes, and throws BadEntry for a question whose meaning it cannot keep. */
  question(question: BankQuestion, warn: Warn): string;
}

const BASE64_GROWTH = 4 / 3;

export const titleOf = (question: Pick<BankQuestion, 'kind' | 'text' | 'formatted'>): string =>
  excerpt(plainText(readableText(question), true));

/** Those with no passage come first, since a description is read as the passage of all that follow it. */
function byPassage(questions: BankQuestion[]): [string, BankQuestion[]][] {
  const groups = [...groupBy(questions, ({ passage }) => passage ?? '')];
  return groups.sort(([one], [other]) => Number(one !== '') - Number(other !== ''));
}

/** The questions under their categories, and the account of what the format could not hold. */
export function blocksOf(
  { questions, phrases }: Bank,
  notation: Notation,
): { blocks: string[] } & Pick<BankFile, 'leftOut' | 'losses'> {
  const losses = new Map<Reason, Loss>();
  let leftOut = phrases.length;
  let soundBytes = 0;

  function note(reason: Reason, question: BankQuestion, isLeftOut: boolean): void {
    const loss = losses.get(reason) ?? { reason, isLeftOut, questions: [] };
    loss.questions.push({ id: question.id ?? null, subject: question.subject, text: titleOf(question) });
    losses.set(reason, loss);
  }

  function written(question: BankQuestion): string[] {
    const changes = new Set<Reason>();
    const ownBytes = (question.sound?.bytes.length ?? 0) * BASE64_GROWTH;
    try {
      if (isDraft(question)) throw new BadEntry(DRAFT);
      if (soundBytes + ownBytes > MAX_FILE_BYTES) throw new BadEntry(TOO_MUCH_SOUND);
      if (question.passage) changes.add(PASSAGE_APART);
      if (question.kind === 'TEXT' && (question.translation || question.spares?.length))
        changes.add(ALWAYS_TYPED);
      const block = notation.question(question, (reason) => changes.add(reason));
      for (const reason of changes) note(reason, question, false);
      soundBytes += ownBytes;
      return [block];
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      note(error.reason, question, true);
      leftOut++;
      return [];
    }
  }

  const headed = (heading: string[], blocks: string[]): string[] =>
    blocks.length > 0 ? heading.concat(blocks) : [];
  const blocks = [...groupBy(questions, categoryOf)].flatMap(([path, own]) =>
    headed(
      [notation.category(path)],
      byPassage(own).flatMap(([passage, readers]) =>
        headed(passage ? [notation.description(passage)] : [], readers.flatMap(written)),
      ),
    ),
  );
  return {
    blocks,
    leftOut,
    losses: [...losses.values()].sort((one, other) => Number(other.isLeftOut) - Number(one.isLeftOut)),
  };
}
