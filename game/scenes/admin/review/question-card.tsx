import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { QUESTION_FAULTS } from '../../../../rules/questions/faults.ts';
import { formattedForm } from '../../../../rules/questions/formatting.ts';
import { readableText } from '../../../../rules/questions/question.ts';
import { Passage } from '../../../questions/passage.tsx';
import { RichText } from '../../../questions/rich-text.tsx';
import { Listening } from '../../../questions/sound-player.tsx';
import { useLanguage, useText } from '../../../shell/shell.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Answers } from './answers.tsx';
import type { Corrected } from './corrected.ts';
import { CorrectionForm } from './correction-form.tsx';
import type { Changes } from './corrections.ts';
import { LineLink, type OnLine } from './notes.tsx';
import { isRepeat, type Review } from './review.ts';

interface CardProps {
  review: Review;
  corrected: Corrected;
}

function Badges({ corrected }: Pick<CardProps, 'corrected'>): VNode {
  const { badges } = useText(REVIEW_TEXT);
  const { entry, awaitsKey, isLeftOut } = corrected;
  const lacks = [
    awaitsKey && badges.awaitsKey,
    entry.missingImage && badges.missingImage,
    entry.missingMedia && badges.missingMedia(entry.missingMedia),
  ];
  if (isLeftOut) return <span class="read-badge">{badges.leftOut}</span>;
  return (
    <>
      {lacks.map(
        (lack, at) =>
          lack && (
            <span key={at} class="read-badge is-draft">
              {lack}
            </span>
          ),
      )}
      {entry.fate === 'UPDATE' && <span class="read-badge is-update">{badges.update}</span>}
      {isRepeat(corrected) && <span class="read-badge">{badges.repeat}</span>}
    </>
  );
}

function PassageOf({ review, corrected: { place, entry, question } }: CardProps): VNode | null {
  const text = useText(REVIEW_TEXT);
  const read = entry.question.passage;
  if (!read) return null;
  const isOn = Boolean(question.passage);
  const sharing = review.byPassage.value.get(read) ?? [];
  const toggle = (places: number[]): void => review.change(places, { passage: isOn ? null : read });
  return (
    <div class="read-passage">
      {question.passage && <Passage text={question.passage} language={entry.language} />}
      <Button class="plain" onClick={() => toggle([place])}>
        {isOn ? text.detach : text.attach}
      </Button>
      {sharing.length > 1 && (
        <Button class="plain" onClick={() => toggle(sharing)}>
          {(isOn ? text.detachAll : text.attachAll)(sharing.length)}
        </Button>
      )}
    </div>
  );
}

/** One question as it will be saved, where its key is given and its texts are corrected. */
export function QuestionCard({ review, corrected, onLine }: CardProps & { onLine?: OnLine }): VNode {
  const text = useText(REVIEW_TEXT);
  const { kinds } = useText(QUESTIONS_TEXT);
  const locale = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const card = useRef<HTMLElement>(null);
  const { place, entry, question, fault, isLeftOut, awaitsKey } = corrected;
  const { language } = entry;
  const formatted = question.formatted ?? false;
  const onChange = (changes: Changes): void => review.change([place], changes);

  function onAnswered(): void {
    if (!review.seek((one) => one.awaitsKey && one.place > place)) review.seek((one) => one.awaitsKey);
  }

  function close(): void {
    setOpen(false);
    card.current?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }

  return (
    <article
      ref={card}
      class="read-question"
      data-state={isLeftOut ? 'left-out' : awaitsKey || fault ? 'waiting' : undefined}
      aria-label={text.question(place + 1)}
    >
      <b class="read-number">{place + 1}</b>
      <div class="read-body">
        {!isLeftOut && <PassageOf {...{ review, corrected }} />}
        <p class="read-text" lang={language} dir="auto" onClick={() => setOpen(!isLeftOut)}>
          <RichText text={readableText({ ...question, formatted })} />
        </p>
        {!isLeftOut && (
          <>
            {entry.imageUrl && (
              <div class="read-picture">
                <img src={entry.imageUrl} alt={entry.imageAlt ?? ''} />
              </div>
            )}
            <Listening to={entry} language={language} />
            <Answers {...{ corrected, onChange, onAnswered }} />
            {question.explanation && (
              <p class="admin-note" lang={language} dir="auto">
                <RichText text={formattedForm(question.explanation, formatted)} />
              </p>
            )}
            {isOpen && <CorrectionForm {...{ corrected, onChange }} onClose={close} />}
            {fault && <ErrorLine>{QUESTION_FAULTS[fault[0]][locale]}</ErrorLine>}
            {entry.warnings.map((warning, at) => (
              <p key={at} class="read-warning">
                <Icon name="warning" /> {warning}
              </p>
            ))}
          </>
        )}
        <div class="read-details">
          <span>
            {question.kind === 'TEXT' && question.spares?.length ? text.word : kinds[question.kind]}
          </span>
          {entry.origin && <bdi>{entry.origin}</bdi>}
          <LineLink line={entry.line} onLine={onLine} />
          <Badges corrected={corrected} />
          <span class="read-actions">
            {!isLeftOut && (
              <Button class="plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
                {isOpen ? text.done : text.correct}
              </Button>
            )}
            <Button key="leave" class="plain" onClick={() => onChange({ leaveOut: !isLeftOut })}>
              {isLeftOut ? text.putBack : text.leaveOut}
            </Button>
          </span>
        </div>
      </div>
    </article>
  );
}
