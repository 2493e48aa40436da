import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type ManagedPlayerFragment,
  type MergedAccountFragment,
  MergePlayersDocument,
  MergePreviewDocument,
  PlayersDocument,
} from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { MERGE_TEXT } from '../../../text/admin/accounts.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { Confirm, Dialog } from '../kit/dialogs.tsx';
import { SearchField } from '../kit/fields.tsx';
import { useQuery } from '../kit/use-query.ts';
import './players.css';

const MOST_OFFERED = 8;

interface Props {
  player: ManagedPlayerFragment;
  onClose: () => void;
}

function Finder({ player, onClose, onChoose }: Props & { onChoose: (id: string) => void }): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(MERGE_TEXT) };
  const { date } = useNotation();
  // A second account is usually the same name with a number.
  const [search, setSearch] = useState(player.name.replace(/\s+\d+$/, ''));
  const filter = { search, role: 'PLAYER', isGuest: false, first: MOST_OFFERED, offset: 0 } as const;
  const others = useQuery(PlayersDocument, filter).data?.players.players.filter(
    (one) => one.player.id !== player.id,
  );
  return (
    <Dialog title={text.title(player.name)} onDismiss={onClose}>
      <div class="admin-form">
        <SearchField label={text.find} value={search} onInput={setSearch} />
        {others?.length === 0 && <p role="status">{text.nobody}</p>}
        <div class="merge-choices">
          {others?.map(({ player: { id, name }, createdAt }) => (
            <Button key={id} onClick={() => onChoose(id)}>
              <bdi>{name}</bdi> · {date(createdAt)}
            </Button>
          ))}
        </div>
        <div class="button-row">
          <Button onClick={onClose}>{text.cancel}</Button>
        </div>
      </div>
    </Dialog>
  );
}

function Account({ fate, account }: { fate: string; account: MergedAccountFragment }): VNode {
  const { name, schoolId, classNames, answerCount, markedWorkCount } = account;
  return (
    <div class="raised">
      <p class="admin-note">{fate}</p>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <p>{[schoolId ?? [], classNames].flat().join(' · ')}</p>
      <p>{useText(MERGE_TEXT).holds(answerCount, markedWorkCount)}</p>
    </div>
  );
}

function Comparison({ keptId, mergedId }: { keptId: string; mergedId: string }): VNode {
  const text = useText(MERGE_TEXT);
  const { number } = useNotation();
  const preview = useQuery(MergePreviewDocument, { keptId, mergedId }).data?.mergePreview;
  const shown = (mark: number | null): string => (mark === null ? '–' : number(mark));
  if (!preview) return <Loading />;
  return (
    <>
      <div class="merge-accounts" aria-live="polite">
        <Account fate={text.stays} account={preview.kept} />
        <Account fate={text.goes} account={preview.merged} />
      </div>
      {preview.marks.length > 0 && <p class="admin-note">{text.bothBegun}</p>}
      {preview.marks.map(({ title, className, kept, merged, after }, index) => (
        <p key={index}>
          <bdi>{title}</bdi> (<bdi>{className}</bdi>): {text.marks(shown(kept), shown(merged))}{' '}
          <strong>{shown(after)}</strong>
        </p>
      ))}
    </>
  );
}

export function MergeDialog({ player, onClose }: Props): VNode {
  const text = useText(MERGE_TEXT);
  const [pair, setPair] = useState<{ keptId: string; mergedId: string } | null>(null);
  const { client, problem } = useShell();
  /** It proposes to keep the account from the school's sheet, whose card the pupil holds. */
  function choose(otherId: string): void {
    const asOpened = { keptId: player.id, mergedId: otherId };
    client.send(MergePreviewDocument, asOpened).then(
      ({ mergePreview: { kept, merged } }) =>
        setPair(merged.schoolId && !kept.schoolId ? { keptId: otherId, mergedId: player.id } : asOpened),
      (error: unknown) => (problem.value = error),
    );
  }
  if (!pair) return <Finder player={player} onClose={onClose} onChoose={choose} />;
  return (
    <Confirm
      title={text.title(player.name)}
      submitLabel={text.merge}
      onSubmit={(client) => client.send(MergePlayersDocument, pair)}
      onClose={onClose}
    >
      <div class="admin-toolbar">
        <Button onClick={() => setPair({ keptId: pair.mergedId, mergedId: pair.keptId })}>{text.swap}</Button>
        <Button onClick={() => setPair(null)}>{text.chooseAnother}</Button>
      </div>
      <Comparison key={pair.keptId} {...pair} />
      <p>{text.note}</p>
    </Confirm>
  );
}
