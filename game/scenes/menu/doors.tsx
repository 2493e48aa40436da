import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { artUrl } from '../../ui/art.ts';
import { Ground } from '../../ui/ground.tsx';
import { Icon } from '../../ui/icon.tsx';
import { GAMES } from '../../ui/games.ts';
import type { MenuPageProps } from './page-props.ts';
import '../../ui/controls.css';
import './doors.css';

export function Doors({ presenter, scenery }: MenuPageProps): VNode {
  const { games } = useText(COMMON_TEXT);
  return (
    <div
      class="doors"
      role="radiogroup"
      aria-label={useText(MENU_TEXT).game}
      style={{ '--doors': String(GAMES.length) }}
    >
      <Ground scenery={scenery} />
      {GAMES.map((game) => {
        const isChosen = game === presenter.game.value;
        return (
          <label key={game} class="door picture-choice">
            <input type="radio" name="game" checked={isChosen} onChange={() => presenter.chooseGame(game)} />
            <img src={artUrl(`door-${game.toLowerCase()}.webp`)} alt="" />
            <img src={artUrl(isChosen ? 'door-frame-chosen.webp' : 'door-frame.webp')} alt="" />
            <span class="plaque">
              {isChosen && <Icon name="tick" />} {games[game]}
            </span>
          </label>
        );
      })}
    </div>
  );
}
