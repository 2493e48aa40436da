export { currentRoom } from './hall.ts';
export { hostRaid } from './raid/host-raid.ts';
