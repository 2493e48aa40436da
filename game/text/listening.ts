import { translations } from './translations.ts';

export const LISTENING_TEXT = translations({
  en: {
    sound: 'The question’s sound',
    play: 'Listen',
    pause: 'Pause the sound',
    replay: 'Listen from the start',
    position: 'Place in the sound',
    seconds: (at: number, all: number) => `Second ${at} of ${all}`,
    transcript: 'Transcript',
    faults: {
      NOT_LOADED: 'The sound could not be loaded. Check the connection, and press Listen again.',
      NOT_PLAYABLE: 'This browser cannot play the sound. Try another browser, or tell your teacher.',
    },
  },
  ca: {
    sound: 'So de la pregunta',
    play: 'Escolta',
    pause: 'Atura el so',
    replay: 'Escolta des del principi',
    position: 'Punt del so',
    seconds: (at: number, all: number) => `Segon ${at} de ${all}`,
    transcript: 'Transcripció',
    faults: {
      NOT_LOADED: 'No s’ha pogut carregar el so. Comprova la connexió i torna a prémer Escolta.',
      NOT_PLAYABLE: 'Aquest navegador no pot reproduir el so. Prova’n un altre o avisa el teu docent.',
    },
  },
  es: {
    sound: 'Sonido de la pregunta',
    play: 'Escuchar',
    pause: 'Pausar el sonido',
    replay: 'Escuchar desde el principio',
    position: 'Punto del sonido',
    seconds: (at: number, all: number) => `Segundo ${at} de ${all}`,
    transcript: 'Transcripción',
    faults: {
      NOT_LOADED: 'No se ha podido cargar el sonido. Comprueba la conexión y vuelve a pulsar Escuchar.',
      NOT_PLAYABLE: 'Este navegador no puede reproducir el sonido. Prueba con otro o avisa a tu docente.',
    },
  },
});
