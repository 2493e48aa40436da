import type { RoomContext } from '../../room-context.ts';
import { showHost } from '../../room/host/show-host.tsx';
import { Director } from './director.ts';
import { Projector } from './projector.tsx';
import { Remote } from './remote.tsx';

export const showProjector = (context: RoomContext): void =>
  showHost(context, { Director, Projector, Remote });
