import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  AccountsInCareDocument,
  SchoolGroupsDocument,
  type TaughtPupilFragment,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { CLASS_TEACHERS_TEXT } from '../../../text/admin/colleagues.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { ArchiveButton } from '../years/archive.tsx';
import { useQuery } from '../kit/use-query.ts';
import { AddGroupDialog } from './add-group.tsx';
import { AddPupils } from './add-pupils.tsx';
import { usePupilsAddress } from './address.tsx';
import { ChangeCodeDialog, DeleteClassDialog, RenameClassDialog } from './class-dialogs.tsx';
import { CodeBar } from './code-bar.tsx';
import { EditPupilDialog, NewCardsDialog, RemovePupilDialog } from './pupil-dialogs.tsx';
import { PupilTable } from './pupil-table.tsx';
import { SignInCards } from './sign-in-cards.tsx';
import type { ClassTabProps } from './tab-props.ts';
import { TeachersDialog, useIsInCharge } from './teachers-dialog.tsx';
import { useUnprintedCards } from './use-unprinted-cards.ts';
import { WaitingPupils } from './waiting-pupils.tsx';

export function PupilsTab({ schoolClass }: ClassTabProps): VNode {
  const text = useText(CLASSES_TEXT);
  const { teachers } = useText(CLASS_TEACHERS_TEXT);
  const isInCharge = useIsInCharge(schoolClass);
  const address = usePupilsAddress(schoolClass);
  const { dialog, open, close } = useDialog();
  const [isPasting, setPasting] = useState(false);
  const [cards, setCards] = useUnprintedCards(schoolClass.id);
  const { id: classId, name, pupils } = schoolClass;
  const { addGroup } = useText(ROSTER_TEXT);
  const inCare = useQuery(AccountsInCareDocument, { classId }).data?.accountsInCare;
  const groups =
    useQuery(SchoolGroupsDocument, {}).data?.schoolGroups.filter(({ id }) => id !== classId) ?? [];
  const cardHolders = pupils.filter(({ id }) => inCare?.includes(id));

  function showRoll(): void {
    setCards(null);
    setPasting(false);
  }
  const issueCards = (holders: TaughtPupilFragment[]): void =>
    open(<NewCardsDialog classId={classId} pupils={holders} onIssued={setCards} onClose={close} />);
  const opener = (label: string, Dialog: typeof RenameClassDialog): VNode => (
    <Button onClick={() => open(<Dialog schoolClass={schoolClass} onClose={close} />)}>{label}</Button>
  );

  if (cards) return <SignInCards cards={cards} className={name} address={address} onDone={showRoll} />;
  if (isPasting) return <AddPupils classId={classId} onAdded={setCards} onClose={showRoll} />;
  return (
    <>
      <CodeBar schoolClass={schoolClass} address={address} onPaste={() => setPasting(true)}>
        {groups.length > 0 && (
          <Button
            class="add-group"
            onClick={() => open(<AddGroupDialog schoolClass={schoolClass} groups={groups} onClose={close} />)}
          >
            {addGroup}
          </Button>
        )}
      </CodeBar>
      <WaitingPupils schoolClass={schoolClass} />
      <PupilTable
        pupils={pupils}
        inCare={inCare}
        onEdit={(pupil) =>
          open(
            <EditPupilDialog
              classId={classId}
              pupil={pupil}
              isInCare={cardHolders.includes(pupil)}
              onClose={close}
            />,
          )
        }
        onReset={(pupil) => issueCards([pupil])}
        onRemove={(pupil) => open(<RemovePupilDialog classId={classId} pupil={pupil} onClose={close} />)}
      />
      <div class="admin-toolbar">
        {cardHolders.length > 1 && <Button onClick={() => issueCards(cardHolders)}>{text.newCards}</Button>}
        {opener(text.changeCode, ChangeCodeDialog)}
        {opener(text.renameClass, RenameClassDialog)}
        {opener(teachers, TeachersDialog)}
        {isInCharge && opener(text.deleteClass, DeleteClassDialog)}
        <ArchiveButton schoolClass={schoolClass} />
      </div>
      {dialog}
    </>
  );
}
