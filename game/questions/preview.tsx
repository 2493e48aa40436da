import type { VNode } from 'preact';
import { formattedForm, plainText } from '../../rules/questions/formatting.ts';
import type { Dealt, Option, Response, Slot, Written } from '../../rules/questions/kind.ts';
import {
  contentOf,
  keyOf,
  kindOf,
  type WholeBody,
  wholeBodyOf,
  type WrittenQuestion,
} from '../../rules/questions/question.ts';
import type { Asked, Attempt } from './kind.ts';
import { lengthOf } from './kinds.ts';
import { ProjectedQuestion } from './projected/question.tsx';
import { QuestionView } from './question-view.tsx';
import { RichText } from './rich-text.tsx';

interface QuestionPreviewProps {
  /** As it is written, or with its `body` apart, as the bank gives it. */
  question: WrittenQuestion & { body?: Written<WholeBody> & { optionImageUrls?: (string | null)[] } };
  /** One or null for each option, where the body does not have them. */
  optionImageUrls?: (string | null)[];
  imageUrl?: string | null;
  imageAlt?: string | null;
  soundUrl?: string | null;
  language: string;
}

/** Shuffles nothing, so that the preview holds still while its author types. */
const inAuthorsOrder = (): number => 0;

/** A preview's pictures go by their addresses. */
const optionView = ({ id, text, removed, imageId }: Option): Asked['options'][number] => ({
  ...{ id, removed },
  formattedText: text,
  imageUrl: imageId ?? null,
});

const slotView = ({ label, entry, options, unit }: Slot): Asked['slots'][number] => ({
  formattedLabel: label,
  entry,
  options: options.map(optionView),
  unit: unit ?? null,
  filled: null,
});

function attemptOf({ options, slots = [] }: Dealt, key: Response): Attempt {
  const parts = slots.map((slot) => {
    const right = key.find(({ part }) => part === slot.label)?.text ?? '';
    const listed = slot.entry === 'BANK' ? options : slot.options;
    return listed.find(({ text }) => text === right)?.id ?? plainText(right, true);
  });
  return {
    parts,
    optionIds: options.filter(({ text }) => key.some((right) => right.text === text)).map(({ id }) => id),
    text: plainText(key[0]?.text ?? '', true),
  };
}

function dealPreview(props: QuestionPreviewProps): {
  content: ReturnType<typeof contentOf>;
  dealt: Dealt;
  asked: Asked;
} {
  const { question, imageUrl = null, imageAlt = null, soundUrl = null } = props;
  const optionImageIds = props.optionImageUrls ?? question.body?.optionImageUrls;
  const content = contentOf({ ...question, ...question.body, optionImageIds });
  const { kind, formatted } = content;
  const dealt = kindOf(content).deal(content, inAuthorsOrder, 'preview');
  const asked: Asked = {
    ...{ kind, imageUrl, imageAlt, soundUrl, transcript: null },
    formattedText: formattedForm(content.text, formatted),
    formattedPassage: content.passage ?? null,
    options: dealt.options.map(optionView),
    showsCaptions: dealt.showsCaptions ?? false,
    translation: wholeBodyOf(content).translation,
    unit: dealt.unit ?? null,
    slots: dealt.slots?.map(slotView) ?? [],
    reusesOptions: dealt.reusesOptions ?? false,
  };
  return { content, dealt, asked };
}

/** The scroll that a room sees on its projector. */
export function ProjectorPreview(props: QuestionPreviewProps): VNode {
  return <ProjectedQuestion asked={dealPreview(props).asked} language={props.language} />;
}

/** The scroll that a player sees, in the author's order, with the right answer filled in and explained. */
export function QuestionPreview(props: QuestionPreviewProps): VNode {
  const { language } = props;
  const { content, dealt, asked } = dealPreview(props);
  const { formatted, explanation } = content;
  return (
    <div class={`question-preview scroll ${lengthOf(asked) === 'SHORT' ? '' : 'long'}`}>
      <QuestionView {...{ asked, language }} attempt={attemptOf(dealt, keyOf(content))} onAttempt={null} />
      {explanation && (
        <p class="explanation" lang={language}>
          <RichText text={formattedForm(explanation, formatted)} />
        </p>
      )}
    </div>
  );
}
