import { translations } from './translations.ts';

export const ROOM_INVITATION_TEXT = translations({
  en: {
    region: 'Invitation',
    calls: { RAID: 'Your class is on a raid!', RACE: 'Your class is racing!' },
    joins: { RAID: 'Join the raid', RACE: 'Join the race' },
    returns: { RAID: 'Back to the raid', RACE: 'Back to the race' },
    join: 'Join',
    later: 'Not now',
    whereToJoin: 'The button to join is at the end of this page.',
  },
  ca: {
    region: 'Invitació',
    calls: { RAID: 'La teva classe fa un assalt!', RACE: 'La teva classe fa una cursa!' },
    joins: { RAID: 'Uneix-te a l’assalt', RACE: 'Uneix-te a la cursa' },
    returns: { RAID: 'Torna a l’assalt', RACE: 'Torna a la cursa' },
    join: 'Uneix-t’hi',
    later: 'Ara no',
    whereToJoin: 'El botó per unir-t’hi és al final d’aquesta pàgina.',
  },
  es: {
    region: 'Invitación',
    calls: { RAID: '¡Tu clase va al asalto!', RACE: '¡Tu clase echa una carrera!' },
    joins: { RAID: 'Únete al asalto', RACE: 'Únete a la carrera' },
    returns: { RAID: 'Vuelve al asalto', RACE: 'Vuelve a la carrera' },
    join: 'Únete',
    later: 'Ahora no',
    whereToJoin: 'El botón para unirte está al final de esta página.',
  },
});
