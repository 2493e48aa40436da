import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Calendar, isoDate } from '../../../../rules/calendar.ts';
import { ApiError, type Client } from '../../../net/client.ts';
import { ExtendAssignmentDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { ErrorLine, Field } from '../../../ui/field.tsx';
import { useDayAndTime } from '../../../ui/lessons/due-date.ts';
import { FormDialog } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { instantOf, REST_OF_MINUTE_MS } from '../lessons/work-draft.ts';
import { isExtended, type Pupil, type Results } from './results.ts';

const USUAL_DAYS = 3;

interface ExtendProps {
  results: Results;
  /** Those to choose from. */
  pupils: Pupil[];
  onClose: () => void;
}

export function ExtendDialog({ results, pupils, onClose }: ExtendProps): VNode {
  const text = useText(RESULTS_TEXT);
  const calendar = new Calendar(useShell().policy.value.timeZone);
  const dayOf = useDayAndTime();
  const action = useAction();
  const { id, dueAt } = results.assignment;
  const dueDay = calendar.dayAt(Date.parse(dueAt));
  const [until, setUntil] = useState({
    day: isoDate(Math.max(dueDay, calendar.dayAt(Date.now())) + USUAL_DAYS),
    time: calendar.timeAt(Date.parse(dueAt)),
  });
  // Extending for all must not cut short what one of them was given before.
  const [chosen, choose] = useState(
    pupils.filter((pupil) => pupils.length === 1 || !isExtended(pupil, results)),
  );

  async function extend(client: Client, to: string | null): Promise<void> {
    if (chosen.length === 0) throw new ApiError('Nobody is chosen.', 'INVALID_VALUE', 'pupils');
    for (const { id: pupilId } of chosen)
      await client.send(ExtendAssignmentDocument, { id, pupilId, dueAt: to });
  }
  async function save(client: Client): Promise<void> {
    const instant = instantOf(until, calendar);
    if (instant === null) throw new ApiError('The date is not whole.', 'INVALID_VALUE', 'dueAt');
    await extend(client, new Date(instant + REST_OF_MINUTE_MS).toISOString());
  }
  const field = (label: string, part: keyof typeof until): VNode => (
    <Field label={label}>
      {(attributes) => (
        <input
          {...attributes}
          type={part === 'day' ? 'date' : 'time'}
          value={until[part]}
          onInput={({ currentTarget }) => setUntil({ ...until, [part]: currentTarget.value })}
        />
      )}
    </Field>
  );

  return (
    <FormDialog
      title={text.extendTitle}
      action={action}
      fields={['dueAt', 'pupils']}
      submitLabel={text.extend}
      onSubmit={save}
      onClose={onClose}
    >
      <div class="admin-toolbar">
        {field(text.newDueDate, 'day')}
        {field(text.time, 'time')}
      </div>
      {action.errorAt('dueAt') && <ErrorLine>{text.laterThan(dayOf(dueAt))}</ErrorLine>}
      <fieldset class="results-options in-columns">
        <legend>{text.extendFor}</legend>
        {pupils.map((pupil) => (
          <Checkbox
            key={pupil.id}
            checked={chosen.includes(pupil)}
            onToggle={(isOn) => choose(isOn ? [...chosen, pupil] : chosen.filter((other) => other !== pupil))}
          >
            <span>
              <bdi>{pupil.listedName}</bdi> {pupil.tag && <small>{pupil.tag} </small>}
              {isExtended(pupil, results) && <small>{text.extendedTo(dayOf(pupil.dueAt))}</small>}
            </span>
          </Checkbox>
        ))}
      </fieldset>
      {action.errorAt('pupils') && <ErrorLine>{text.choosePupil}</ErrorLine>}
      {chosen.some((pupil) => isExtended(pupil, results)) && (
        <Button class="plain" onClick={() => action.run((client) => extend(client, null).then(onClose))}>
          {text.endExtension}
        </Button>
      )}
    </FormDialog>
  );
}
