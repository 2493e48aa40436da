// What a room's page has whatever the game: its heading, and what can be done with it.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  DeleteRoomDocument,
  ExportRoomDocument,
  type ReportFormat,
  type RoomSummaryFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { ROOMS_TEXT } from '../../../text/admin/rooms.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useDayAndTime } from '../../../ui/lessons/due-date.ts';
import { Confirm, Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/files.ts';
import { AdminPage } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { Formats, useSheetStyle } from '../results/formats.tsx';
import { HostLinks } from './open-rooms.tsx';

function ExportDialog({ id, onClose }: { id: string; onClose: () => void }): VNode {
  const text = useText(RESULTS_TEXT);
  const { exportTitle, sheetNote } = useText(ROOMS_TEXT);
  const sheet = useSheetStyle();
  const action = useAction();
  const error = action.otherError();
  const [savedAs, setSavedAs] = useState<string>();
  const save = (format: ReportFormat): void =>
    action.run(async (client) => {
      setSavedAs(undefined);
      const { exportRoom } = await client.send(ExportRoomDocument, { id, format, ...sheet });
      download(exportRoom);
      setSavedAs(exportRoom.fileName);
    });
  return (
    <Dialog title={exportTitle} onDismiss={onClose}>
      <Formats
        formats={['XLSX', 'CSV']}
        notes={{ XLSX: sheetNote, CSV: text.formatNotes.CSV }}
        isBusy={action.isBusy}
        savedAs={savedAs}
        onSave={save}
      />
      {error && <ErrorLine>{error}</ErrorLine>}
      <div class="button-row">
        <Button onClick={onClose}>{text.close}</Button>
      </div>
    </Dialog>
  );
}

function RoomActions({ room }: { room: RoomSummaryFragment }): VNode {
  const text = { ...useText(RESULTS_TEXT), ...useText(ROOMS_TEXT) };
  const { remove } = useText(ADMIN_TEXT);
  const { router } = useShell();
  const { dialog, open, close } = useDialog();
  const isOver = room.phase === 'ENDED';
  const askToDelete = (): void =>
    open(
      <Confirm
        title={text.deleteTitle}
        onSubmit={(client) =>
          client.send(DeleteRoomDocument, { id: room.id }).then(() => router.replace('/admin/live'))
        }
        onClose={close}
      >
        <p>{text.deleteNote}</p>
      </Confirm>,
    );
  return (
    <>
      {!isOver && room.isHost && <HostLinks room={room} />}
      {isOver && !room.isArchived && <Button onClick={askToDelete}>{remove}</Button>}
      <Button
        class={isOver ? 'strong' : ''}
        icon="upload"
        onClick={() => open(<ExportDialog id={room.id} onClose={close} />)}
      >
        {text.export}
      </Button>
      {dialog}
    </>
  );
}

interface RoomFrameProps {
  room: RoomSummaryFragment;
  legend: ComponentChildren;
  panel: ComponentChildren;
  children: ComponentChildren;
}

export function RoomFrame({ room, legend, panel, children }: RoomFrameProps): VNode {
  const text = useText(ROOMS_TEXT);
  const [{ pages }, { archived }, when] = [useText(FRAME_TEXT), useText(RESULTS_TEXT), useDayAndTime()];
  const about = [
    room.className,
    room.phase === 'ENDED' ? when(room.createdAt) : text.openNow,
    !room.isHost && room.hostName && text.hostedBy(room.hostName),
    room.isArchived && archived,
  ];
  return (
    <AdminPage
      title={room.title}
      trail={[{ name: pages.live, href: '/admin/live' }]}
      count={about.filter(Boolean).join(' · ')}
      actions={<RoomActions room={room} />}
      tools={legend}
      panel={panel}
    >
      {children}
    </AdminPage>
  );
}
