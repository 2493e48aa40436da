// What the Host form holds whatever the game, and where it leads.
import { ClassesToSetDocument, type RoomGame } from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';
import { useQuery } from '../kit/use-query.ts';

/** What a room starts with. */
export interface HostSeed {
  subjectIds?: string[];
  /** To ask in place of a draw. */
  questionIds?: string[];
  /** Draws only the questions that came in it. */
  importId?: string | null;
  classId?: string;
}

export interface RoomDraft {
  classId: string | null;
  allowsGuests: boolean;
  generatesNames: boolean;
}

export interface HostClass {
  id: string;
  name: string;
}

const PATHS: Record<RoomGame, string> = { RAID: 'raid', RACE: 'race' };

export const roomHref = ({ id, game }: { id: string; game: RoomGame }): string => `/${PATHS[game]}/${id}`;

export const roomResultsHref = (id: string): string => `/admin/live/${id}`;

/** Those that the teacher teaches, and the one in view: an admin is sent everybody's. Undefined while loading. */
export function useHostClasses({ classId }: HostSeed): HostClass[] | undefined {
  const me = useShell().player.value?.id;
  return useQuery(ClassesToSetDocument, {}).data?.classes.filter(
    ({ id, teachers }) => id === classId || teachers.some((teacher) => teacher.id === me),
  );
}

export function newRoomDraft({ classId }: HostSeed, classes: HostClass[]): RoomDraft {
  const invited = classes.length === 1 ? classes[0] : classes.find(({ id }) => id === classId);
  return { classId: invited?.id ?? null, allowsGuests: true, generatesNames: false };
}
