export { lockBoards, settleBoards } from './keep-boards.ts';
