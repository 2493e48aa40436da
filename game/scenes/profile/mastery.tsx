import type { VNode } from 'preact';
import { ReadMasteryDocument } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { LEARNING_TEXT } from '../../text/learning.ts';
import { useExtra } from '../../ui/use-extra.ts';
import './mastery.css';

export function Mastery(): VNode | null {
  const text = useText(LEARNING_TEXT);
  const subjects = useExtra(ReadMasteryDocument)?.mastery;
  if (!subjects) return null;
  return (
    <section class="mastery">
      <h2>{text.mastery}</h2>
      <ul>
        {subjects.map(({ name, language, questions, seen, mastered, due }, index) => (
          <li key={index}>
            <p>
              <b lang={language}>{name}</b> <small>{`${text.mastered}: ${mastered} / ${questions}`}</small>
            </p>
            <div class="mastery-bar" aria-hidden="true">
              <i style={{ flexGrow: mastered }} />
              <i style={{ flexGrow: seen - mastered }} />
              <i style={{ flexGrow: questions - seen }} />
            </div>
            <small>{`${text.learning}: ${seen - mastered} · ${text.due}: ${due}`}</small>
          </li>
        ))}
      </ul>
      <small>{subjects.length > 0 ? text.howToMaster : text.noMastery}</small>
    </section>
  );
}
