export { currentRoom } from './hall.ts';
export { runViews } from './race/views.ts';
export { hostRaid } from './raid/host-raid.ts';
