export { checkedAccount, lockChecked, maySendPassword } from './login.ts';
export { callerReader, findCaller, revokeLogin, startLogin } from './logins.ts';
export { allowedName, blockedWords, wellFormedName } from './names.ts';
export { checkedHash } from './passwords.ts';
export { lockPlayer, playerView } from './player.ts';
export { register } from './register.ts';
export { resetPassword, storePassword } from './reset-password.ts';
export { takeNameFromGuests } from './staff-names.ts';
export { keyOf } from './throttle.ts';
