import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import { BankSubjectsDocument } from '../../../net/generated/admin.ts';
import { type BattleFragment, FindBattleDocument } from '../../../net/generated/operations.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { HiddenNotice } from '../subjects/hidden-subjects.tsx';
import type { Result } from './import-presenter.ts';

/** A player has one run of the Tower at a time, so it asks before it ends one that has points. */
function PlayNow({ result }: { result: Result }): VNode {
  const { router, battleOrder } = useShell();
  const text = useText(IMPORT_TEXT);
  const action = useAction();
  const error = action.otherError();
  const [inTheWay, setInTheWay] = useState<BattleFragment | null>(null);

  function play(replaces: string | undefined): Promise<void> {
    const subjectIds = result.subjects.map(({ id }) => id);
    battleOrder.value = { kind: 'MAIN', level: 'MEDIUM', subjectIds, importId: result.id, replaces };
    router.go('/battle');
    return Promise.resolve();
  }
  async function begin(client: Client): Promise<void> {
    const { battle } = await client.send(FindBattleDocument, {});
    if (battle && battle.score > 0) setInTheWay(battle);
    else await play(battle?.id);
  }

  return (
    <>
      <Button primary icon="sword" aria-disabled={action.isBusy} onClick={() => action.run(begin)}>
        {text.play}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
      {inTheWay && (
        <Confirm
          title={text.endBattle}
          submitLabel={text.endAndPlay}
          onSubmit={() => play(inTheWay.id)}
          onClose={() => setInTheWay(null)}
        >
          <p>{text.battleWouldEnd(inTheWay.score)}</p>
        </Confirm>
      )}
    </>
  );
}

function Whereabouts({ result }: { result: Result }): VNode {
  const text = useText(IMPORT_TEXT);
  const { data, reload } = useQuery(BankSubjectsDocument, {});
  const ids = new Set(result.subjects.map(({ id }) => id));
  const subjects = data?.bankSubjects.subjects.filter(({ id }) => ids.has(id)) ?? [];
  const open = subjects.filter(({ inFreePlay }) => inFreePlay).map(({ name }) => name);
  return (
    <>
      <p role="status">{open.length > 0 && text.foundUnder(open.join(', '))}</p>
      <HiddenNotice subjects={subjects} onOpened={reload} />
    </>
  );
}

export function Outcome({ result }: { result: Result }): VNode {
  const text = useText(IMPORT_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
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
          <Whereabouts result={result} />
          <PlayNow result={result} />
        </>
      )}
    </section>
  );
}
