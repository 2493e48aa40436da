import type Phaser from 'phaser';
import type { StageArea } from './cast.ts';
import type { RoomMage } from './crowd/outfit.ts';
import { Course } from './race/course.ts';
import type { Heat, Podium, Situation } from './race/situation.ts';
import { Stage } from './stage.ts';

/** The typing race's stage. Anything may be called before `ready`. */
export class RaceStage {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private readonly situation: Situation;
  private course: Course | null = null;

  /** `own` is the pupil whose screen it is, or null for the projector. */
  constructor(scene: Phaser.Scene, own: number | null) {
    const situation: Situation = (this.situation = { own, area: null, view: { kind: 'LOBBY', mages: [] } });
    const stage = (this.stage = new Stage(scene, (elapsedMs) => this.course?.update(elapsedMs)));
    this.ready = stage.withSheets(['scenery', 'race'], () => (this.course = new Course(stage, situation)));
  }

  /** The space for the crowd, the podium, or the lanes from their start to the far side of the tower. */
  layout({ left, top, width, height }: StageArea): void {
    this.situation.area = { left, top, width, height };
  }

  showLobby(mages: readonly RoomMage[]): void {
    this.situation.view = { kind: 'LOBBY', mages };
  }

  showHeat(heat: Heat): void {
    this.situation.view = { kind: 'HEAT', ...heat };
  }

  showPodium(podium: Podium): void {
    this.situation.view = { kind: 'PODIUM', ...podium };
    // If the fireworks never come, the podium does without.
    if (podium.isFinal) this.stage.withSheets(['dawn']).catch(() => {});
  }
}
