import { translations } from './translations.ts';

export const SOUND_TEXT = translations({
  en: { mute: 'Mute', unmute: 'Turn sound on', effects: 'Sound effects', music: 'Music', off: 'Off' },
  ca: {
    mute: 'Silencia',
    unmute: 'Activa el so',
    effects: 'Efectes de so',
    music: 'Música',
    off: 'Sense so',
  },
  es: {
    mute: 'Silenciar',
    unmute: 'Activar el sonido',
    effects: 'Efectos de sonido',
    music: 'Música',
    off: 'Sin sonido',
  },
});
