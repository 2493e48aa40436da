import type { FunctionComponent, VNode } from 'preact';
import type { Game } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { ABOUT_TEXT } from '../../text/about.ts';
import { BATTLE_KIND_TEXT } from '../../text/battle-kinds.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { artUrl } from '../../ui/art.ts';
import { Page } from '../../ui/page.tsx';
import { GAMES } from '../../ui/games.ts';
import type { MenuPageProps } from './page-props.ts';
import './about.css';

function Rule({ picture, heading, body }: { picture: string; heading: string; body: string }): VNode {
  return (
    <li>
      <img
        class={picture.startsWith('portrait') ? 'medallion' : 'medallion inset'}
        src={artUrl(picture)}
        alt=""
      />
      <div>
        <h3>{heading}</h3>
        <p>{body}</p>
      </div>
    </li>
  );
}

function TowerRules(): VNode {
  const { tower } = useText(ABOUT_TEXT);
  return (
    <ul>
      <Rule picture="icon-target.svg" {...tower.weakness} />
      <Rule picture="portrait-exam-sphinx.webp" {...tower.bosses} />
      <Rule picture="chest.webp" {...tower.chest} />
      <Rule picture="shrine.webp" {...tower.shrine} />
      <Rule picture="icon-book.svg" {...tower.practice} />
      <Rule picture="icon-crown.svg" {...tower.endless} />
    </ul>
  );
}

function BattleRules(): VNode {
  const { battle } = useText(ABOUT_TEXT);
  const { names } = useText(BATTLE_KIND_TEXT);
  return (
    <>
      <ul>
        <Rule picture="portrait-cyber-dragon.webp" {...battle.goal} />
        <Rule picture="icon-fireball.svg" {...battle.spells} />
        <Rule picture="portrait-tardy-troll.webp" {...battle.clock} />
        <Rule picture="potion-mana.webp" {...battle.mana} />
        <Rule picture="potion-health.webp" {...battle.potions} />
        <Rule picture="icon-star.svg" {...battle.score} />
        <Rule picture="icon-hourglass.svg" {...battle.saving} />
      </ul>
      <h2>{names.MAIN}</h2>
      <TowerRules />
    </>
  );
}

function TypingRules(): VNode {
  const { typing } = useText(ABOUT_TEXT);
  return (
    <ul>
      <Rule picture="portrait-glamorous-woman.webp" {...typing.goal} />
      <Rule picture="icon-cross.svg" {...typing.mistakes} />
      <Rule picture="icon-lightning.svg" {...typing.score} />
    </ul>
  );
}

function MastermindRules(): VNode {
  const { mastermind } = useText(ABOUT_TEXT);
  return (
    <ul>
      <Rule picture="gem-red.webp" {...mastermind.goal} />
      <Rule picture="hint-green.svg" {...mastermind.green} />
      <Rule picture="hint-amber.svg" {...mastermind.amber} />
      <Rule picture="icon-trophy.svg" {...mastermind.levels} />
    </ul>
  );
}

const RULES_OF: Record<Game, FunctionComponent> = {
  BATTLE: BattleRules,
  TYPING: TypingRules,
  MASTERMIND: MastermindRules,
};

export function AboutPage({ scenery }: MenuPageProps): VNode {
  const { title } = useText(ABOUT_TEXT);
  const { games } = useText(COMMON_TEXT);
  return (
    <Page title={title} class="about" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet" role="region" aria-label={title} tabIndex={0}>
          {GAMES.map((game) => {
            const Rules = RULES_OF[game];
            return (
              <section key={game}>
                <h2>{games[game]}</h2>
                <Rules />
              </section>
            );
          })}
        </div>
      </div>
    </Page>
  );
}
