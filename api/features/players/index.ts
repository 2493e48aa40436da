export { deletePlayer } from './edit-players.ts';
