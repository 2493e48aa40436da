import { MAX_SOUND_MEGABYTES } from '../../../rules/questions/sound.ts';
import { translations } from '../translations.ts';

export const SOUNDS_TEXT = translations({
  en: {
    choose: 'Choose a sound',
    remove: 'Remove the sound',
    formats: `MP3, M4A, Ogg or WAV, up to ${MAX_SOUND_MEGABYTES} MB`,
    uploading: 'Uploading the sound…',
    transcript: 'Transcript',
    transcriptNote:
      'What is heard. Pupils read it after answering, or before if their accommodations allow it.',
  },
  ca: {
    choose: 'Tria un so',
    remove: 'Treu el so',
    formats: `MP3, M4A, Ogg o WAV, fins a ${MAX_SOUND_MEGABYTES} MB`,
    uploading: 'Pujant el so…',
    transcript: 'Transcripció',
    transcriptNote:
      'El que se sent. Els alumnes la llegeixen després de respondre, o abans si ho tenen com a adaptació.',
  },
  es: {
    choose: 'Elegir un sonido',
    remove: 'Quitar el sonido',
    formats: `MP3, M4A, Ogg o WAV, hasta ${MAX_SOUND_MEGABYTES} MB`,
    uploading: 'Subiendo el sonido…',
    transcript: 'Transcripción',
    transcriptNote:
      'Lo que se oye. Los alumnos la leen después de responder, o antes si lo tienen como adaptación.',
  },
});
