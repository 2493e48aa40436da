import { computed } from '@preact/signals';
import { AdminScene } from './scenes/admin/admin-scene.tsx';
import { BattleScene } from './scenes/battle/battle-scene.tsx';
import { BootScene } from './scenes/boot/boot-scene.tsx';
import { CountdownScene } from './scenes/countdown/countdown-scene.tsx';
import { GameOverScene } from './scenes/game-over/game-over-scene.tsx';
import { RoomScene } from './scenes/live/room-scene.tsx';
import { MastermindScene } from './scenes/mastermind/mastermind-scene.tsx';
import { MenuScene } from './scenes/menu/menu-scene.tsx';
import { ProfileScene } from './scenes/profile/profile-scene.tsx';
import { RankingScene } from './scenes/ranking/ranking-scene.tsx';
import { TypingScene } from './scenes/typing/typing-scene.tsx';
import { roomInPath } from './shell/addresses.ts';
import { finishAnimations, onAnyInput } from './shell/any-input.ts';
import { guardAgainstDoubleClicks } from './shell/double-clicks.ts';
import { followHeadings } from './shell/follow-headings.ts';
import { followUpgrades } from './shell/follow-upgrades.ts';
import { followWindow } from './shell/follow-window.ts';
import { layer } from './shell/layers.ts';
import { createShell, type Shell } from './shell/shell.ts';
import { soundControls } from './sound/sound.ts';
import { createGame } from './stage/canvas.ts';
import { dissolve } from './stage/dissolve.ts';
import { giveSenses } from './stage/senses.ts';
import { followLessons } from './ui/lessons/lazy.tsx';
import { coverEndedLogins } from './ui/login-ended.tsx';
import { showNotices } from './ui/notices.tsx';
import './ui/unroll.css';

/** Every other path is one of the Menu's pages. */
const SCENE_AT: Record<string, string> = {
  '/battle': 'Battle',
  '/countdown': 'Countdown',
  '/typing': 'Typing',
  '/game-over': 'GameOver',
  '/mastermind': 'Mastermind',
  '/profile': 'Profile',
  '/ranking': 'Ranking',
};

const shell: Shell = createShell(async () => (await import('./ui/ask-to-discard.tsx')).askToDiscard(shell));
const isInAdmin = computed(() => /^\/admin(\/|$)/.test(shell.router.path.value));
followWindow(
  shell.preferences.textSize,
  computed(() => {
    if (isInAdmin.value) return shell.isProjecting.value ? 'GAME' : 'WORKSPACE';
    return shell.isProjecting.value ? 'PICTURE' : 'GAME';
  }),
);
followHeadings(shell);
followUpgrades(shell.router);
showNotices(shell);
coverEndedLogins(shell);
guardAgainstDoubleClicks(layer('screen'));
soundControls(layer('screen'), shell.sound);
onAnyInput(finishAnimations);

function followRouter(): void {
  followLessons(shell);
  let current = 'Boot';
  shell.router.path.subscribe((path) => {
    const wanted = isInAdmin.peek() ? 'Admin' : roomInPath(path) ? 'Room' : (SCENE_AT[path] ?? 'Menu');
    // Back must not take somebody who has typed their name into the last guest's games.
    const isPersonal = path === '/my-data' || !['Menu', 'Ranking', 'Admin'].includes(wanted);
    if (isPersonal && shell.seat.isClaimed.peek()) return shell.router.replace('/');
    if (wanted === current) return;
    // Typing goes on in the Countdown's room, and its clock is already running.
    if (wanted !== 'Typing' && !shell.preferences.reducedMotion) dissolve(game);
    game.scene.stop(current);
    current = wanted;
    // A battle chooses its own, by zone.
    if (wanted !== 'Battle') shell.sound.theme.value = ['Admin', 'Room'].includes(wanted) ? null : 'MENU';
    game.scene.start(wanted);
  });
}

const game = createGame(layer('world'), [
  new BootScene(shell, followRouter),
  new MenuScene(shell),
  new BattleScene(shell),
  new MastermindScene(shell),
  new CountdownScene(shell),
  new TypingScene(shell),
  new GameOverScene(shell),
  new ProfileScene(shell),
  new RankingScene(shell),
  new RoomScene(shell),
  new AdminScene(shell),
]);
giveSenses(game, {
  prefersStillness: () => shell.preferences.reducedMotion,
  play: (effect) => shell.sound.play(effect),
  onSkip: onAnyInput,
});
