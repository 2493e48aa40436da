import type { VNode } from 'preact';
import { MAX_PAIRS, MAX_SPARES } from '../../../../../rules/questions/faults.ts';
import { useText } from '../../../../shell/shell.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import type { EditProps, KindEditor } from './editor.ts';
import { changed, isFilled, Rows, RowText, TextRows } from './rows.tsx';

interface MatchSheet {
  pairs: { text: string; right: string }[];
  spares: string[];
}

const BLANK_PAIR = { text: '', right: '' };

function Edit({ sheet: { pairs, spares }, action, onChange }: EditProps<MatchSheet>): VNode {
  const text = useText(EDITOR_TEXT);
  const error = action.errorAt('pairs');
  return (
    <>
      <Rows
        legend={text.pairs}
        rowName={text.item}
        addLabel={text.addPair}
        rows={pairs}
        blank={BLANK_PAIR}
        most={MAX_PAIRS}
        note={text.pairsNote}
        error={error}
        isAtFault={(pair) => !isFilled(pair.text) && isFilled(pair.right)}
        onChange={(rows) => onChange({ pairs: rows })}
        after={(pair, index, goOn) => (
          <>
            <span aria-hidden="true">→</span>
            <RowText
              label={text.matchOf(index + 1)}
              value={pair.right}
              onEnter={goOn}
              isInvalid={error !== null && isFilled(pair.text) && !isFilled(pair.right)}
              onInput={(right) => onChange({ pairs: changed(pairs, index, { right }) })}
            />
          </>
        )}
      />
      <TextRows
        legend={text.spares}
        rowName={text.spare}
        addLabel={text.addSpare}
        rows={spares}
        most={MAX_SPARES}
        error={action.errorAt('spares')}
        onChange={(rows) => onChange({ spares: rows })}
      />
    </>
  );
}

export const match: KindEditor<MatchSheet> = {
  sheetName: 'match',
  sheetOf: ({ pairs, spares }) => ({
    pairs: pairs?.map(({ left, right }) => ({ text: left, right })) ?? [BLANK_PAIR, BLANK_PAIR, BLANK_PAIR],
    spares: spares ?? [],
  }),
  written: ({ pairs, spares }) => ({
    pairs: pairs
      .filter(({ text, right }) => isFilled(text + right))
      .map(({ text, right }) => ({ left: text, right })),
    spares: spares.filter(isFilled),
  }),
  fields: () => ['pairs', 'spares'],
  Edit,
};
