import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RankingPageFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { GAME_OVER_TEXT } from '../../text/game-over.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { RANKING_TEXT } from '../../text/ranking.ts';
import { Icon } from '../../ui/icon.tsx';
import './score-table.css';

type Score = RankingPageFragment['scores'][number];

const MEDALS = ['gold', 'silver', 'bronze'];

function Row({ score, isRecorded }: { score: Score; isRecorded: boolean }): VNode {
  const text = useText(RANKING_TEXT);
  const { monstersBeaten } = useText(GAME_OVER_TEXT);
  const row = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => {
    if (isRecorded) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isRecorded]);
  const medal = score.isBest ? MEDALS[score.place - 1] : undefined;
  const subjects = score.subjects.join(', ');
  return (
    <tr ref={row} aria-current={isRecorded || undefined}>
      <td class="place">
        {isRecorded && <Icon name="play" />}
        <span class={medal && `medal ${medal}`}>{score.isBest ? score.place : '–'}</span>
      </td>
      <th scope="row">
        <bdi>{score.playerName}</bdi> {score.isGuest && <span class="tag">{text.guest}</span>}{' '}
        {score.endless && (
          <span class="tag" title={monstersBeaten}>
            <Icon name="sword" /> <span class="unseen">{monstersBeaten}:</span> {score.monstersBeaten}
          </span>
        )}{' '}
        {isRecorded && <span class="tag yours">{text.yours}</span>}{' '}
        {!score.isBest && <small class="unplaced">{text.notBest}</small>}
      </th>
      <td class="subjects">{subjects}</td>
      <td class="points">{score.points}</td>
    </tr>
  );
}

export function ScoreTable({ scores, recordedId }: { scores: Score[]; recordedId: string | null }): VNode {
  const text = useText(RANKING_TEXT);
  const subjectsHeading = useText(MENU_TEXT).subjects;
  return (
    <table class="scores" aria-label={text.title}>
      <thead>
        <tr>
          <th scope="col" class="place">
            {text.place}
          </th>
          <th scope="col" class="name">
            {text.name}
          </th>
          <th scope="col" class="subjects">
            {scores.some(({ subjects }) => subjects.length > 0) && subjectsHeading}
          </th>
          <th scope="col" class="points">
            {useText(COMMON_TEXT).points}
          </th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <Row key={score.id} score={score} isRecorded={score.id === recordedId} />
        ))}
      </tbody>
    </table>
  );
}
