import { translations } from './translations.ts';

export const ABOUT_TEXT = translations({
  en: {
    title: 'About',
    battle: {
      goal: {
        heading: 'Beat every monster',
        body: 'Each is stronger than the last. You win when the final one falls, and lose if your health runs out or you give up.',
      },
      spells: {
        heading: 'Every question is a spell',
        body: 'Choose one in the spellbook, pick an answer and cast it. Get it right and the monster takes the damage. Get it wrong, or pass, and it strikes you.',
      },
      clock: {
        heading: 'The monster is the clock',
        body: 'It walks towards you while you think. The time left when you answer is banked, and becomes a shield when a later question’s time runs out.',
      },
      mana: {
        heading: 'Mana buys help',
        body: 'Spend it to discard a wrong option or to add 60 seconds. Spells cost no mana.',
      },
      potions: {
        heading: 'Monsters drop potions',
        body: 'They restore health or mana. Drink them at any time, without losing your turn.',
      },
      score: {
        heading: 'Knowing beats guessing',
        body: 'Points come from the damage you deal, with a bonus for a streak and a smaller one for speed. Passing keeps your streak.',
      },
      saving: {
        heading: 'Your battle is always saved',
        body: 'Leave and come back whenever you like. A question answered after a pause deals full damage, but earns half the points.',
      },
    },
  },
  ca: {
    title: 'Com es juga',
    battle: {
      goal: {
        heading: 'Venç tots els monstres',
        body: 'Cadascun és més fort que l’anterior. Guanyes quan cau l’últim, i perds si et quedes sense vida o et rendeixes.',
      },
      spells: {
        heading: 'Cada pregunta és un encanteri',
        body: 'Tria’n un al llibre, marca una resposta i llança’l. Si l’encertes, el monstre rep el dany. Si falles o passes, t’ataca.',
      },
      clock: {
        heading: 'El monstre és el rellotge',
        body: 'Se t’acosta mentre penses. El temps que et sobra en respondre va a la reserva, que et fa d’escut quan s’acaba el temps d’una altra pregunta.',
      },
      mana: {
        heading: 'El mannà t’ajuda',
        body: 'Gasta’l per descartar una opció incorrecta o per afegir 60 segons. Els encanteris no gasten mannà.',
      },
      potions: {
        heading: 'Els monstres deixen pocions',
        body: 'Et tornen vida o mannà. Beu-te-les quan vulguis, sense perdre el torn.',
      },
      score: {
        heading: 'Val més saber que endevinar',
        body: 'Els punts surten del dany que fas, amb un premi per la ratxa i un de més petit per la rapidesa. Passar no trenca la ratxa.',
      },
      saving: {
        heading: 'La batalla sempre es desa',
        body: 'Surt i torna quan vulguis. Una pregunta resposta després d’una pausa fa el mateix dany, però val la meitat de punts.',
      },
    },
  },
  es: {
    title: 'Acerca de',
    battle: {
      goal: {
        heading: 'Vence a todos los monstruos',
        body: 'Cada uno es más fuerte que el anterior. Ganas cuando cae el último, y pierdes si te quedas sin vida o te rindes.',
      },
      spells: {
        heading: 'Cada pregunta es un hechizo',
        body: 'Elige uno en el libro, marca una respuesta y lánzalo. Si aciertas, el monstruo recibe el daño. Si fallas o pasas, te ataca.',
      },
      clock: {
        heading: 'El monstruo es el reloj',
        body: 'Se te acerca mientras piensas. El tiempo que te sobra al responder va a la reserva, que te sirve de escudo cuando se agota el de otra pregunta.',
      },
      mana: {
        heading: 'El maná te ayuda',
        body: 'Gástalo para descartar una opción incorrecta o para añadir 60 segundos. Los hechizos no gastan maná.',
      },
      potions: {
        heading: 'Los monstruos sueltan pociones',
        body: 'Te devuelven vida o maná. Bébelas cuando quieras, sin perder el turno.',
      },
      score: {
        heading: 'Más vale saber que adivinar',
        body: 'Los puntos salen del daño que haces, con un premio por la racha y otro menor por la rapidez. Pasar no rompe la racha.',
      },
      saving: {
        heading: 'La batalla siempre se guarda',
        body: 'Sal y vuelve cuando quieras. Una pregunta respondida tras una pausa hace el mismo daño, pero vale la mitad de puntos.',
      },
    },
  },
});
