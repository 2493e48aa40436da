import { textFault } from './faults.ts';
import { escapeText, plainText } from './formatting.ts';
import { answersFault, commonest, type Dealt, type Kind } from './kind.ts';

const ANSWERS_SUMMARISED = 6;

interface Typed<Body> extends Pick<Kind<Body>, 'bodyOf' | 'identity'> {
  fault?: Kind<Body>['fault'];
  whyNotAnAnswer?(typed: string, dealt: Dealt): 'ANSWER_NOT_A_NUMBER' | null;
  accepts(body: Body, typed: string): boolean;
  /** The same for answers that a report counts together. */
  gist(body: Body, typed: string): unknown;
}

/** A kind that is answered in one field. */
export function typedKind<Body extends { rightAnswers: string[] }>(own: Typed<Body>): Kind<Body> {
  const accepts = (body: Body, text: string): boolean => own.accepts(body, plainText(text, true));
  const key: Kind<Body>['key'] = ({ body }) => body.rightAnswers.map((text) => ({ text: escapeText(text) }));
  return {
    bodyOf: own.bodyOf,
    identity: own.identity,
    key,

    fault(question) {
      const { rightAnswers } = question.body;
      if (rightAnswers.length === 0) return ['NO_RIGHT_ANSWER', 'rightAnswers'];
      return answersFault('rightAnswers', rightAnswers, false) ?? own.fault?.(question) ?? null;
    },

    deal: () => ({ options: [] }),

    respond(dealt, { text }) {
      if (!text?.trim() || textFault('text', [text])) return 'ANSWER_NOT_TYPED';
      return own.whyNotAnAnswer?.(text, dealt) ?? [{ text: escapeText(text.trim()) }];
    },

    mark: ({ body }, [given]) => ({ share: Number(given !== undefined && accepts(body, given.text)) }),

    summarise(question, responses) {
      const { body } = question;
      const typed = commonest(responses, (text) => own.gist(body, plainText(text, true)))
        .slice(0, ANSWERS_SUMMARISED)
        .map((one) => ({ ...one, isRight: accepts(body, one.text) }));
      const missing = typed.some(({ isRight }) => isRight) ? [] : key(question).slice(0, 1);
      return [...typed, ...missing.map(({ text }) => ({ text, isRight: true, givenBy: [] }))];
    },
  };
}
