import { textFault } from './faults.ts';
import { escapeText, plainText } from './formatting.ts';
import { answersFault, commonest, type Dealt, type Kind, type Shown, type Slip } from './kind.ts';

const ANSWERS_SUMMARISED = 6;

interface Typed<Body> extends Pick<Kind<Body>, 'bodyOf' | 'identity'> {
  fault?: Kind<Body>['fault'];
  deal?: Kind<Body>['deal'];
  whyNotAnAnswer?(typed: string, dealt: Dealt): 'ANSWER_NOT_A_NUMBER' | null;
  accepts(body: Body, typed: string): boolean;
  /** Asked only of what is not accepted. */
  slipIn(body: Body, typed: string): Slip | null;
  /** The right answers, as plain text. */
  shown(body: Body): Shown[];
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

    deal: own.deal ?? (() => ({ options: [] })),

    respond(dealt, { text }) {
      if (!text?.trim() || textFault('text', [text])) return 'ANSWER_NOT_TYPED';
      return own.whyNotAnAnswer?.(text, dealt) ?? [{ text: escapeText(text.trim()) }];
    },

    mark({ body }, response) {
      const given = response.slice(0, 1).map(({ text }) => ({ text }));
      const right = own.shown(body).map((one) => ({ ...one, text: escapeText(one.text) }));
      const isRight = given.some(({ text }) => accepts(body, text));
      const slip = given[0] && !isRight ? own.slipIn(body, plainText(given[0].text, true)) : null;
      return [{ given, right, isRight, slip }];
    },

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
