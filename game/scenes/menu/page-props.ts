import type { Scenery } from '../../ui/ground.tsx';
import type { MenuPresenter } from './menu-presenter.ts';

export interface MenuPageProps {
  presenter: MenuPresenter;
  scenery: Scenery;
}
