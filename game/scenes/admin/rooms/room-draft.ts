// What the Host form holds whatever the game, and where it leads.
import type { ComponentChildren } from 'preact';
import { ClassesToSetDocument, type Level } from '../../../net/generated/admin.ts';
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
  /** Makes it a race: on a draw of phrases, or of one heat on `phrase`. */
  race?: { language?: string; level?: Level; onlyOwn?: boolean; phrase?: { id: string; text: string } };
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

export interface HostFormProps {
  seed: HostSeed;
  classes: HostClass[];
  /** Goes at the top of the form. */
  gameChoice: ComponentChildren;
  onClose: () => void;
}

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
