import type { VNode } from 'preact';
import { useShell, useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import type { Result } from './import-presenter.ts';

export function Outcome({ result }: { result: Result }): VNode {
  const { router, battleOrder } = useShell();
  const text = useText(IMPORT_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  function play(): void {
    battleOrder.value = { kind: 'MAIN', level: 'MEDIUM', subjectIds: result.subjects.map(({ id }) => id) };
    router.go('/battle');
  }
  return (
    <section class="import-outcome">
      <h2 tabIndex={-1} ref={heading}>
        {result.id ? text.imported : text.nothingNew}
      </h2>
      <ul class="import-facts">
        {result.questions > 0 && <li>{text.newQuestions(result.questions)}</li>}
        {result.phrases > 0 && <li>{text.newPhrases(result.phrases)}</li>}
        {result.drafts > 0 && <li>{text.drafts(result.drafts)}</li>}
        {result.repeats > 0 && <li>{text.repeats(result.repeats)}</li>}
      </ul>
      {result.subjects.length > 0 && (
        <>
          <p>{text.foundUnder(result.subjects.map(({ name }) => name).join(', '))}</p>
          <Button primary icon="sword" onClick={play}>
            {text.play}
          </Button>
        </>
      )}
    </section>
  );
}
