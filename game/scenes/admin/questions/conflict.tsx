import type { VNode } from 'preact';
import { OneQuestionDocument } from '../../../net/generated/admin.ts';
import { QuestionPreview } from '../../../questions/preview.tsx';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { useQuery } from '../kit/use-query.ts';
import { scrollOf } from './viewer.tsx';

interface ConflictProps {
  id: string;
  /** Saves over the version that was shown. */
  onOverwrite: (version: string) => void;
  onSaveAsNew: () => void;
  onGiveWay: () => void;
  onClose: () => void;
}

/** Shows what someone else has made of a question, and asks which is to stay. */
export function Conflict({ id, onOverwrite, onSaveAsNew, onGiveWay, onClose }: ConflictProps): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(COMMON_TEXT), ...useText(QUESTIONS_TEXT) };
  const { data } = useQuery(OneQuestionDocument, { id });
  const theirs = data?.questions.questions[0];
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={text.notSavedYet} onDismiss={onClose}>
      {data ? <p>{theirs ? text.changedMeanwhile : text.deletedMeanwhile}</p> : <Loading />}
      {theirs && (
        <>
          <p class="admin-note">{`${text.kinds[theirs.kind]} · ${text.levels[theirs.level]}`}</p>
          <div class="as-played">
            <QuestionPreview {...scrollOf(theirs)} />
          </div>
        </>
      )}
      <div class="button-row">
        <Button onClick={onClose}>{text.cancel}</Button>
        {theirs && <Button onClick={closing(onGiveWay)}>{text.keepTheirs}</Button>}
        {data && <Button onClick={closing(onSaveAsNew)}>{theirs ? text.keepBoth : text.saveAsNew}</Button>}
        {theirs && (
          <Button class="strong" onClick={closing(() => onOverwrite(theirs.version))}>
            {text.keepMine}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
