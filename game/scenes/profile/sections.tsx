import type { VNode } from 'preact';
import { LEVELS } from '../../../rules/level.ts';
import type { ProfileFragment } from '../../net/generated/operations.ts';
import { useLanguage, useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MAP_TEXT } from '../../text/map.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { PROFILE_TEXT } from '../../text/profile.ts';
import { artUrl, lookOf, mageOf } from '../../ui/art.ts';
import { GAMES } from '../../ui/games.ts';
import { Icon, Portrait } from '../../ui/icon.tsx';
import { BadgePicture } from '../../ui/profile-news.tsx';

interface SectionProps {
  profile: ProfileFragment;
}

const BOARDS = [
  ...GAMES.map((game) => ({ game, endless: false })),
  { game: 'BATTLE', endless: true } as const,
];

function Heading({ title, done, of }: { title: string; done: number; of: number }): VNode {
  return (
    <h2>
      {title} <small>{`${done} / ${of}`}</small>
    </h2>
  );
}

export function Standing({ profile }: SectionProps): VNode {
  const player = useShell().player.value;
  const text = useText(PROFILE_TEXT);
  const { level, experience, levelStart, nextLevelStart } = profile;
  const toNext = text.toNext(nextLevelStart - experience, level + 1);
  return (
    <section class="standing">
      <Portrait of={mageOf(player?.avatar)} />
      <div>
        <h2>
          <bdi>{player?.name}</bdi>
          <span class="plaque">
            {text.level(level)} {profile.isNewLevel && <span class="new-tag">{text.isNew}</span>}
          </span>
        </h2>
        <progress
          aria-label={text.experience}
          value={experience - levelStart}
          max={nextLevelStart - levelStart}
        />
        <p>
          <b>{`${text.experience}: ${experience}`}</b> <span>{toNext}</span>
        </p>
      </div>
      <small>{text.howToEarn}</small>
    </section>
  );
}

export function Badges({ profile: { badges } }: SectionProps): VNode {
  const text = useText(PROFILE_TEXT);
  return (
    <section>
      <Heading title={text.badges} done={badges.filter(({ earned }) => earned).length} of={badges.length} />
      <ul class="badges">
        {badges.map(({ id, earned, isNew, progress, goal }) => (
          <li key={id} class={earned ? 'raised' : 'locked'}>
            <BadgePicture id={id} />
            {!earned && <Icon name="padlock" />}
            <div>
              <b>{text.feats[id].name}</b>
              <span class="unseen">, {earned ? text.earned : text.locked}. </span>
              <small>
                {text.feats[id].how} {!earned && goal > 1 && <b>{`${progress}/${goal}`}</b>}
              </small>
            </div>
            {isNew && <span class="new-tag">{text.isNew}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Bests({ profile: { bests } }: SectionProps): VNode {
  const text = useText(PROFILE_TEXT);
  const { games, levels } = useText(COMMON_TEXT);
  const menu = useText(MENU_TEXT);
  const none = (
    <>
      <Icon name="dash" /> <span class="unseen">{text.noScore}</span>
    </>
  );
  return (
    <section>
      <h2>{text.bests}</h2>
      <table class="bests">
        <thead>
          <tr>
            <th scope="col">{menu.game}</th>
            {LEVELS.map((level) => (
              <th key={level} scope="col">
                {levels[level]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {BOARDS.map(({ game, endless }) => (
            <tr key={`${game} ${endless}`}>
              <th scope="row">{endless ? text.endless : games[game]}</th>
              {LEVELS.map((level) => (
                <td key={level}>
                  {bests.find(
                    (best) => best.game === game && best.endless === endless && best.level === level,
                  )?.points ?? none}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Bestiary({ profile: { bestiary } }: SectionProps): VNode {
  const language = useLanguage();
  const text = useText(PROFILE_TEXT);
  const { boss } = useText(MAP_TEXT);
  const known = bestiary.filter(({ timesBeaten }) => timesBeaten > 0);
  return (
    <section>
      <Heading title={text.bestiary} done={known.length} of={bestiary.length} />
      <ul class="bestiary">
        {bestiary.map(({ names, look, isBoss, timesBeaten }, index) => (
          <li key={index}>
            {timesBeaten > 0 ? (
              <Portrait of={lookOf(look)} />
            ) : (
              <img class="medallion unknown" src={artUrl(`silhouette-${lookOf(look)}.webp`)} alt="" />
            )}
            {timesBeaten > 0 && <b>{names[language]}</b>}
            {isBoss && (
              <small>
                <Icon name="crown" /> {boss}
              </small>
            )}
            <small>{timesBeaten > 0 ? text.timesBeaten(timesBeaten) : text.unknown}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
