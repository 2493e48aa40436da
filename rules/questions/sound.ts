import type { LocalizedText } from '../locale.ts';

export const MAX_SOUND_MEGABYTES = 10;
export const MAX_SOUND_BYTES = MAX_SOUND_MEGABYTES * 1024 * 1024;
export const MAX_TRANSCRIPT_LENGTH = 10_000;

/** By the extension of each format. */
export const SOUND_TYPES = { mp3: 'audio/mpeg', m4a: 'audio/mp4', ogg: 'audio/ogg', wav: 'audio/wav' };
export type SoundFormat = keyof typeof SOUND_TYPES;

export interface Sound {
  /** A hash of the stored file. */
  id: string;
  /** What is heard, as plain text. It usually gives the answer away. */
  transcript: string;
}

export const SOUND_FAULTS = {
  SOUND_TOO_LARGE: {
    en: `A sound has at most ${MAX_SOUND_MEGABYTES} MB. Shorten it, or save it as an MP3 of lower quality.`,
    ca: `Un so pot tenir ${MAX_SOUND_MEGABYTES} MB com a màxim. Escurça’l o desa’l en un MP3 de menys qualitat.`,
    es: `Un sonido puede tener ${MAX_SOUND_MEGABYTES} MB como máximo. Acórtalo o guárdalo en un MP3 de menos calidad.`,
  },
  SOUND_UNKNOWN: {
    en: 'The file is not an MP3, M4A, Ogg or WAV sound.',
    ca: 'El fitxer no és un so MP3, M4A, Ogg ni WAV.',
    es: 'El archivo no es un sonido MP3, M4A, Ogg ni WAV.',
  },
  SOUND_IS_VIDEO: {
    en: 'The file is a video. Save just its sound, as an MP3.',
    ca: 'El fitxer és un vídeo. Desa’n només el so, en MP3.',
    es: 'El archivo es un vídeo. Guarda solo su sonido, en MP3.',
  },
  SOUND_DAMAGED: {
    en: 'The sound is damaged, cut short or empty. Save it or download it again.',
    ca: 'El so està malmès, tallat o buit. Torna’l a desar o a baixar.',
    es: 'El sonido está dañado, cortado o vacío. Vuelve a guardarlo o a descargarlo.',
  },
  SOUND_UNPLAYABLE: {
    en: 'The sound is encoded in a way that many browsers cannot play. Save it as an MP3.',
    ca: 'El so té una codificació que molts navegadors no poden reproduir. Desa’l en MP3.',
    es: 'El sonido tiene una codificación que muchos navegadores no pueden reproducir. Guárdalo en MP3.',
  },
  TRANSCRIPT_NEEDED: {
    en: 'A sound needs a transcript.',
    ca: 'Un so necessita una transcripció.',
    es: 'Un sonido necesita una transcripción.',
  },
  TRANSCRIPT_TOO_LONG: {
    en: `A transcript is longer than ${MAX_TRANSCRIPT_LENGTH} characters.`,
    ca: `Una transcripció passa de ${MAX_TRANSCRIPT_LENGTH} caràcters.`,
    es: `Una transcripción pasa de ${MAX_TRANSCRIPT_LENGTH} caracteres.`,
  },
} satisfies Record<string, LocalizedText>;

/** Why a file cannot be a question's sound. */
export type SoundFault = Extract<keyof typeof SOUND_FAULTS, `SOUND_${string}`>;
