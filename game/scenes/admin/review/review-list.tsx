import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { LongList } from './long-list.tsx';
import { NoteRow, type OnLine } from './notes.tsx';
import { QuestionCard } from './question-card.tsx';
import { GROUP_NAMES, type Review } from './review.ts';

const USUAL_ROW_REMS = 8;

interface ReviewListProps {
  review: Review;
  /** False where nothing has been compared with the bank. */
  knowsRepeats?: boolean;
  onLine?: OnLine;
}

/** Each count shows only what it counts. */
function Counts({ review, knowsRepeats }: ReviewListProps): VNode {
  const text = useText(REVIEW_TEXT);
  const [counts, shown] = [review.counts.value, review.group.value];
  const names = knowsRepeats ? text.counts : { ...text.counts, fresh: text.questions };
  const isNothingNew = counts.fresh + counts.updates + counts.phrases === 0;
  return (
    <div class="read-counts">
      <div role="status" aria-atomic="false">
        {isNothingNew && <b>{counts.repeats + counts.leftOut > 0 ? text.nothingNew : text.nothingRead}</b>}
        {GROUP_NAMES.filter((group) => counts[group] > 0 || group === shown).map((group) => (
          <button
            key={group}
            type="button"
            data-group={group}
            aria-pressed={group === shown}
            onClick={() => review.showOnly(group === shown ? null : group)}
          >
            {names[group](counts[group])}
          </button>
        ))}
        {shown && (
          <button type="button" onClick={() => review.showOnly(null)}>
            {text.showAll}
          </button>
        )}
      </div>
      {review.kept.value.some(({ entry }) => entry.awaitsKey) && <p class="admin-note">{text.howToKey}</p>}
    </div>
  );
}

/** Everything that was read, in its order, with what could not be read in between. */
export function ReviewList(props: ReviewListProps): VNode {
  const { review, onLine } = props;
  const text = useText(REVIEW_TEXT);
  const rows = review.rows.value;
  function draw(at: number): VNode | undefined {
    const row = rows[at];
    if (!row || 'entry' in row)
      return row && <QuestionCard key={row.place} {...{ review, onLine }} corrected={row} />;
    if ('reason' in row) return <NoteRow note={row} onLine={onLine} />;
    return (
      <p class="read-phrase" dir="auto" translate={false}>
        {row.phrase}
      </p>
    );
  }
  return (
    <>
      <Counts {...props} />
      {rows.length > 0 && (
        <LongList
          label={text.everything}
          length={rows.length}
          rowRems={USUAL_ROW_REMS}
          sought={review.sought.value}
        >
          {draw}
        </LongList>
      )}
    </>
  );
}
