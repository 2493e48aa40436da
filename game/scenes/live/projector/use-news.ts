import { useEffect } from 'preact/hooks';
import type { RaidQuestionFragment, RaidRevealFragment, RoomFragment } from '../../../net/generated/live.ts';
import { spokenQuestion } from '../../../questions/question-view.tsx';
import { spoken } from '../../../questions/spoken.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { BATTLE_TEXT } from '../../../text/battle.ts';
import { HOST_TEXT } from '../../../text/live/host.ts';
import { PROJECTOR_TEXT } from '../../../text/live/projector.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { useAnnouncedInLull } from '../room/host/use-lull.ts';
import { raidOf } from './raid-of.ts';

const spokenKey = ({ solution }: RaidRevealFragment, { language }: RaidQuestionFragment): string =>
  solution.parts
    .flatMap(({ right }) => right.map(({ formattedText }) => spoken(formattedText, language)))
    .join('; ');

/** Tells a screen reader what the room can see. */
export function useNews(room: RoomFragment): void {
  const { announce } = useShell();
  const text = { ...useText(HOST_TEXT), ...useText(RAID_TEXT), ...useText(PROJECTOR_TEXT) };
  const { rightAnswer } = useText(BATTLE_TEXT);
  const { question, reveal, answeredCount, expectedCount } = raidOf(room);

  useEffect(() => {
    if (!question) return;
    if (room.isPaused) return announce(text.paused);
    if (!reveal) return announce(spokenQuestion(question, question.language).join(' '), question.language);
    announce(`${reveal.rightCount} ${text.rightOf(reveal.countedCount)}. ${rightAnswer}`);
    announce(spokenKey(reveal, question), question.translation?.to ?? question.language);
  }, [room.step, room.isPaused]);

  const ready =
    room.phase === 'ASKING' && answeredCount > 0 ? `${answeredCount} ${text.ready(expectedCount)}` : '';
  useAnnouncedInLull(room.phase === 'LOBBY' ? text.joined(room.playerCount) : ready);
}
