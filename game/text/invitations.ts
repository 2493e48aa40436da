import { translations } from './translations.ts';

export const ROOM_INVITATION_TEXT = translations({
  en: {
    region: 'Invitation',
    calls: { RAID: 'Your class is on a raid!' },
    joins: { RAID: 'Join the raid' },
    returns: { RAID: 'Back to the raid' },
    join: 'Join',
    later: 'Not now',
    whereToJoin: 'The button to join is at the end of this page.',
  },
  ca: {
    region: 'Invitació',
    calls: { RAID: 'La teva classe fa un assalt!' },
    joins: { RAID: 'Uneix-te a l’assalt' },
    returns: { RAID: 'Torna a l’assalt' },
    join: 'Uneix-t’hi',
    later: 'Ara no',
    whereToJoin: 'El botó per unir-t’hi és al final d’aquesta pàgina.',
  },
  es: {
    region: 'Invitación',
    calls: { RAID: '¡Tu clase va al asalto!' },
    joins: { RAID: 'Únete al asalto' },
    returns: { RAID: 'Vuelve al asalto' },
    join: 'Únete',
    later: 'Ahora no',
    whereToJoin: 'El botón para unirte está al final de esta página.',
  },
});
