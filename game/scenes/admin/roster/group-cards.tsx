import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { groupBy } from '../../../../rules/lists.ts';
import { ClassLinkDocument, type ImportRosterMutation } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/select.tsx';
import { SignInCards } from '../classes/sign-in-cards.tsx';
import { useQuery } from '../kit/use-query.ts';

interface GroupCardsProps {
  result: ImportRosterMutation['importRoster'];
  onDone: () => void;
}

/** One group is on show at a time: six hundred QR codes take seconds to draw. */
export function GroupCards({ result, onDone }: GroupCardsProps): VNode {
  const text = useText(ROSTER_TEXT);
  const { created, matched, moved, leftOut, cards } = result;
  const [first] = cards;
  const groups = groupBy(cards, ({ group }) => group);
  const [shown, setShown] = useState(first?.group ?? '');
  const [isPrintingAll, setPrintingAll] = useState(false);
  const link = { id: first?.classId ?? '', openedAt: location.origin };
  const address = useQuery(ClassLinkDocument, link, { isWanted: Boolean(first) }).data?.classLink ?? null;
  useEffect(() => {
    if (!isPrintingAll) return;
    addEventListener('afterprint', () => setPrintingAll(false), { once: true });
    print();
  }, [isPrintingAll]);
  const sheets = [...groups].map(([className, own]) => ({ className, cards: own }));
  return (
    <>
      <p role="status">
        {text.done(created, matched, moved, leftOut)} {text.next}
      </p>
      {first ? (
        <SignInCards
          cards={groups.get(shown) ?? []}
          className={shown}
          address={address}
          toPrint={isPrintingAll ? sheets : undefined}
          onDone={onDone}
        >
          {groups.size > 1 && (
            <>
              <Button onClick={() => setPrintingAll(true)}>{text.printAll}</Button>
              <Select
                label={text.group}
                options={[...groups.keys()]}
                names={Object.fromEntries(
                  sheets.map(({ className, cards: own }) => [className, `${className} (${own.length})`]),
                )}
                value={shown}
                onChoose={setShown}
              />
            </>
          )}
        </SignInCards>
      ) : (
        <div class="admin-toolbar">
          <Button primary onClick={onDone}>
            {text.toClasses}
          </Button>
        </div>
      )}
    </>
  );
}
