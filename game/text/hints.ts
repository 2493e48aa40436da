import { translations } from './translations.ts';

export const HINT_TEXT = translations({
  en: {
    tip: 'Tip',
    understood: 'Got it',
    dismissAll: 'No more tips',
    hints: {
      CAST: 'Answer on the scroll, then cast. Get it right and your spell hits the monster.',
      CLOCK: 'The monster is the clock: if it reaches you, it strikes. Spare seconds are saved.',
      SPELLBOOK: 'Pick a spell from the book. The element the monster is weak to hits harder.',
      MANA: 'Stuck? Spend mana on help with the answer, or to gain time.',
      POTIONS: 'You have a potion. Red restores health and blue restores mana: press a flask to drink.',
    },
  },
  ca: {
    tip: 'Consell',
    understood: 'Entesos',
    dismissAll: 'Prou consells',
    hints: {
      CAST: 'Respon al pergamí i llança l’encanteri. Si l’encertes, fereixes el monstre.',
      CLOCK: 'El monstre és el rellotge: si t’atrapa, ataca. Els segons que et sobren es guarden.',
      SPELLBOOK: 'Tria un encanteri del llibre. El punt feble del monstre li fa més mal.',
      MANA: 'T’encalles? Gasta mana per rebre ajuda amb la resposta o per guanyar temps.',
      POTIONS: 'Tens una poció. La vermella dona vida i la blava, mana: prem el flascó per beure.',
    },
  },
  es: {
    tip: 'Consejo',
    understood: 'Entendido',
    dismissAll: 'No más consejos',
    hints: {
      CAST: 'Responde en el pergamino y lanza el hechizo. Si aciertas, hieres al monstruo.',
      CLOCK: 'El monstruo es el reloj: si te alcanza, ataca. Los segundos que te sobran se guardan.',
      SPELLBOOK: 'Elige un hechizo del libro. El punto débil del monstruo le hace más daño.',
      MANA: '¿Te atascas? Gasta maná para recibir ayuda con la respuesta o para ganar tiempo.',
      POTIONS: 'Tienes una poción. La roja da vida y la azul, maná: pulsa el frasco para beber.',
    },
  },
});
