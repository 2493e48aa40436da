import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import type { KindView, PlayProps } from '../kind.ts';
import { answerInParts, placesOf } from '../parts/attempt.ts';
import { ListSolution } from '../parts/marked.tsx';
import { Knot, Threads } from '../parts/threads.tsx';
import { ByMana, How, UsedFor } from '../parts/tiles.tsx';
import { usePlacing } from '../parts/use-placing.ts';
import { spoken } from '../spoken.ts';
import { Wording } from '../wording.tsx';
import './match.css';

function Play(props: PlayProps): VNode {
  const { asked, language, onAttempt } = props;
  const text = useText(QUESTION_TEXT);
  const nameOf = (place: number): string => spoken(asked.slots[place]?.formattedLabel ?? '', language);
  const placing = usePlacing(props, { nameOf, holdsTiles: false });
  // Items that share a partner share its mark.
  const markOf = (id = ''): number | undefined => (id ? placesOf(asked, placing.parts, id)[0] : undefined);
  return (
    <div class="placing" {...placing.board}>
      <div class="pairs">
        <div role="group" aria-label={text.match.items}>
          {asked.slots.map(({ formattedLabel, filled }, index) => {
            const partner = placing.optionIn(index);
            return (
              <button key={index} class="tile" {...placing.button({ side: 'slot', index })}>
                <Wording text={formattedLabel} language={language} />
                <span class="unseen">: {!partner && text.empty}</span>
                {partner && (
                  <span class="partner">
                    <Wording text={partner.formattedText} language={language} />
                  </span>
                )}
                {filled && <ByMana />}
                <Knot mark={markOf(partner?.id)} />
              </button>
            );
          })}
        </div>
        <div role="group" aria-label={text.match.partners}>
          {asked.options.map(({ id, formattedText }, index) => (
            <button key={id} class="tile" {...placing.button({ side: 'option', index })}>
              <Wording text={formattedText} language={language} />
              <UsedFor {...{ placing, id }} />
              <Knot mark={markOf(id)} />
            </button>
          ))}
        </div>
        <Threads {...{ placing, markOf }} />
      </div>
      {onAttempt && <How placing={placing}>{text.match.how}</How>}
    </div>
  );
}

export const match: KindView = {
  Play,
  Solution: ListSolution,
  answerOf: answerInParts,
  isLong: () => true,
  title: (text) => text.match.title,
  help: (text) => text.match.help,
  spoken: ({ slots, options }, language) => [
    ...slots.map(({ formattedLabel }, index) => `${index + 1}: ${spoken(formattedLabel, language)}`),
    options.map(({ formattedText }) => spoken(formattedText, language)).join('; '),
  ],
};
