import type { VNode } from 'preact';
import type { RaidEndingFragment, RoomFragment } from '../../../net/generated/live.ts';
import { FittedScroll } from '../../../questions/projected/fitted-scroll.tsx';
import { RichText } from '../../../questions/rich-text.tsx';
import { useLanguage, useNotation, useShell, useText } from '../../../shell/shell.ts';
import { HOST_TEXT } from '../../../text/live/host.ts';
import { PROJECTOR_TEXT } from '../../../text/live/projector.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useArea } from '../../../ui/use-area.ts';
import { AwardCard } from '../raid-hud/awards.tsx';
import { Stars } from '../raid-hud/stars.tsx';
import { TeamShares } from '../raid-hud/teams.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { Tools } from '../room/host/tools.tsx';
import type { Director } from './director.ts';
import './ending.css';
import { raidOf } from './raid-of.ts';

interface EndingProps {
  room: RoomFragment;
  ending: RaidEndingFragment;
}

function useStory({ room, ending }: EndingProps): [title: string, ...lines: string[]] {
  const text = { ...useText(HOST_TEXT), ...useText(RAID_TEXT), ...useText(PROJECTOR_TEXT) };
  const { percent } = useNotation();
  const { boss, bossHealth, bossMaxHealth, shield } = raidOf(room);
  const name = boss.names[useLanguage()];
  if (ending.playedCount === 0) return [text.closed];
  if (ending.isBossBeaten)
    return [
      text.victory,
      text.beat(room.className, name),
      shield > 0 ? text.shieldLeft(shield) : text.withoutShield,
    ];
  const lost = percent(Math.floor(100 * (1 - bossHealth / bossMaxHealth)));
  const wound = bossHealth < bossMaxHealth ? [text.wounded(name, lost)] : [];
  return [text.wellFought, ...wound, ending.isCutShort ? text.cutShort(ending.playedCount) : text.nextTime];
}

function Missed({ mostMissed }: Pick<RaidEndingFragment, 'mostMissed'>): VNode {
  const { rightOf } = useText(PROJECTOR_TEXT);
  return (
    <ul>
      {mostMissed.map(({ questionId, language, formattedText, formattedRightAnswers, ...counts }) => (
        <li key={questionId}>
          <p lang={language}>
            <RichText text={formattedText} />
          </p>
          <Icon name="tick" />
          <p class="missed-key" lang={language}>
            <RichText text={formattedRightAnswers.join('; ')} />
          </p>
          <small>
            <b>{counts.rightCount}</b> {rightOf(counts.countedCount)}
          </small>
        </li>
      ))}
    </ul>
  );
}

function WaysOn({ controls, ending }: HostProps & Pick<EndingProps, 'ending'>): VNode {
  const { router } = useShell();
  const text = { ...useText(HOST_TEXT), ...useText(PROJECTOR_TEXT) };
  const results = `/admin/live/${controls.room.id}`;
  const hasMisses = ending.mostMissed.length > 0;
  return (
    <div class="ending-buttons">
      {hasMisses && (
        <Button primary onClick={() => router.go(`${results}?homework`)}>
          {text.homework}
        </Button>
      )}
      <Button primary={!hasMisses} onClick={() => controls.playAgain()}>
        {text.playAgain}
      </Button>
      {ending.playedCount > 0 && <Button onClick={() => router.go(results)}>{text.results}</Button>}
      <Button onClick={() => router.go('/admin/live')}>{text.finish}</Button>
    </div>
  );
}

/** The projector's and the remote's. `children` stand between the honours and the scroll. */
export function Summary({
  controls,
  ending,
  children,
}: HostProps & { ending: RaidEndingFragment; children?: VNode }): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(PROJECTOR_TEXT) };
  const { room } = controls;
  const { playedCount, awards, mostMissed } = ending;
  const [title, ...lines] = useStory({ room, ending });
  return (
    <>
      <header class="ending-story">
        <h1 class="title" style={{ '--letters': title.length }}>
          {title}
        </h1>
        {playedCount > 0 && (
          <>
            <p class="outlined">
              {lines.map((line) => (
                <span key={line}>{line} </span>
              ))}
            </p>
            <Stars ending={ending} />
          </>
        )}
      </header>
      {playedCount > 0 && (
        <div class="ending-honours">
          <ul class="ending-awards" aria-label={text.awards}>
            {awards.map((award, place) => (
              <li key={award.kind} style={{ '--place': place }}>
                <AwardCard award={award} />
              </li>
            ))}
          </ul>
          <TeamShares teams={raidOf(room).teams} />
        </div>
      )}
      {children}
      <FittedScroll class="ending-missed" aside={<WaysOn {...{ controls, ending }} />}>
        {mostMissed.length > 0 ? (
          <>
            <h2>{text.anotherLook}</h2>
            <Missed mostMissed={mostMissed} />
          </>
        ) : (
          <p class="ending-note">{playedCount > 0 ? text.nothingMissed : text.closedNote}</p>
        )}
      </FittedScroll>
    </>
  );
}

export function Ending({ controls, director }: HostProps & { director: Director }): VNode | null {
  const { ending } = raidOf(controls.room);
  const arena = useArea<HTMLDivElement>((area) => director.layout(area));
  return (
    ending && (
      <div class="projector-ending">
        <Summary {...{ controls, ending }}>
          <div class="ending-arena" ref={arena} />
        </Summary>
        <Tools controls={controls} />
      </div>
    )
  );
}
