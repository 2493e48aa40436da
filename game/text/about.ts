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
    tower: {
      weakness: {
        heading: 'Every monster has a weakness',
        body: 'The spellbook marks the spell of that element, which deals a quarter more.',
      },
      bosses: {
        heading: 'Three zones, three bosses',
        body: 'Each boss has a trick of its own, shown under its health. No trick shortens your time. Press M to see the map.',
      },
      chest: {
        heading: 'Crack a rune chest',
        body: 'Between fights, find its code of gems. The fewer the guesses, the more potions.',
      },
      shrine: {
        heading: 'Or chant at a shrine',
        body: 'Type its phrase: the better you type, the more mana. To walk on instead, open a spell.',
      },
      practice: {
        heading: 'Practise with no clock',
        body: 'Practice is the same climb at your own pace. It is never ranked.',
      },
      endless: {
        heading: 'Win, and keep climbing',
        body: 'Beating the Tower opens the endless climb, with its own ranking. The monsters come back stronger on every lap.',
      },
    },
    typing: {
      goal: {
        heading: 'Type the phrase',
        body: 'After 3, 2, 1 the phrase appears. Every right letter charges your mage’s spell, and the last one casts it.',
      },
      mistakes: {
        heading: 'There is no going back',
        body: 'A wrong letter is crossed out and you move on. Accents and capitals count. If your keyboard lacks a letter such as ñ, press it on the screen.',
      },
      score: {
        heading: 'Exact first, then fast',
        body: 'Points grow with speed, and even more with accuracy. With an account, your best run on a phrase races you as a ghost.',
      },
    },
    mastermind: {
      goal: {
        heading: 'Crack the code in ten rows',
        body: 'Choose your colours. The secret is four gems of those colours, and one may appear up to three times. Fewer rows always score more.',
      },
      green: {
        heading: 'A tick: the right place',
        body: 'The secret has this colour exactly here.',
      },
      amber: {
        heading: 'A triangle: the wrong place',
        body: 'The secret has this colour, but elsewhere. A dash means that it has no more of it.',
      },
      levels: {
        heading: 'Three levels and a daily code',
        body: 'Medium only counts the hints, without saying whose they are. Hard also uses six colours. The daily code is the same for everyone, with one attempt per account.',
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
        heading: 'El mana t’ajuda',
        body: 'Gasta’l per descartar una opció incorrecta o per afegir 60 segons. Els encanteris no gasten mana.',
      },
      potions: {
        heading: 'Els monstres deixen pocions',
        body: 'Et tornen vida o mana. Beu-te-les quan vulguis, sense perdre el torn.',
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
    tower: {
      weakness: {
        heading: 'Cada monstre té un punt feble',
        body: 'El llibre marca l’encanteri d’aquell element, que fa un 25 % més de dany.',
      },
      bosses: {
        heading: 'Tres zones, tres guardians',
        body: 'Cada guardià té el seu truc, que veuràs sota la seva vida. Cap truc no t’escurça el temps. Prem M per veure el mapa.',
      },
      chest: {
        heading: 'Obre un cofre rúnic',
        body: 'Entre combats, desxifra’n el codi de gemmes. Com menys intents, més pocions.',
      },
      shrine: {
        heading: 'O recita en un santuari',
        body: 'Escriu-ne la frase: com més bé ho facis, més mana. Per passar de llarg, obre un encanteri.',
      },
      practice: {
        heading: 'Practica sense rellotge',
        body: 'La pràctica és el mateix ascens, al teu ritme. No entra a la classificació.',
      },
      endless: {
        heading: 'Guanya i continua pujant',
        body: 'Superar la Torre obre l’ascens sense fi, amb classificació pròpia. Els monstres tornen més forts a cada volta.',
      },
    },
    typing: {
      goal: {
        heading: 'Escriu la frase',
        body: 'Després del 3, 2, 1 apareix la frase. Cada lletra correcta carrega l’encanteri, i l’última el llança.',
      },
      mistakes: {
        heading: 'No es pot tornar enrere',
        body: 'Una lletra equivocada queda marcada i continues. Els accents i les majúscules compten. Si al teclat li falta una lletra com la ç, prem-la a la pantalla.',
      },
      score: {
        heading: 'Primer precisió, després velocitat',
        body: 'Els punts creixen amb la velocitat, i encara més amb la precisió. Amb un compte, competeixes contra el fantasma del teu millor intent.',
      },
    },
    mastermind: {
      goal: {
        heading: 'Desxifra el codi en deu files',
        body: 'Tria els colors. El secret són quatre gemmes d’aquests colors, i un pot sortir fins a tres vegades. Menys files sempre donen més punts.',
      },
      green: {
        heading: 'Marca verda: lloc correcte',
        body: 'El secret té aquest color exactament aquí.',
      },
      amber: {
        heading: 'Triangle: lloc equivocat',
        body: 'El secret té aquest color, però en un altre lloc. Un guió vol dir que no en té cap més.',
      },
      levels: {
        heading: 'Tres nivells i un codi del dia',
        body: 'El mitjà només compta les pistes, sense dir de quina gemma són. El difícil, a més, fa servir sis colors. El codi del dia és igual per a tothom, amb un intent per compte.',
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
    tower: {
      weakness: {
        heading: 'Cada monstruo tiene un punto débil',
        body: 'El libro marca el hechizo de ese elemento, que hace un 25 % más de daño.',
      },
      bosses: {
        heading: 'Tres zonas, tres jefes',
        body: 'Cada jefe tiene su truco, que verás bajo su vida. Ningún truco te acorta el tiempo. Pulsa M para ver el mapa.',
      },
      chest: {
        heading: 'Abre un cofre rúnico',
        body: 'Entre combates, descifra su código de gemas. Cuantos menos intentos, más pociones.',
      },
      shrine: {
        heading: 'O recita en un santuario',
        body: 'Escribe su frase: cuanto mejor lo hagas, más maná. Para pasar de largo, abre un hechizo.',
      },
      practice: {
        heading: 'Practica sin reloj',
        body: 'La práctica es el mismo ascenso, a tu ritmo. No entra en la clasificación.',
      },
      endless: {
        heading: 'Gana y sigue subiendo',
        body: 'Superar la Torre abre el ascenso sin fin, con clasificación propia. Los monstruos vuelven más fuertes en cada vuelta.',
      },
    },
    typing: {
      goal: {
        heading: 'Escribe la frase',
        body: 'Tras el 3, 2, 1 aparece la frase. Cada letra correcta carga el hechizo, y la última lo lanza.',
      },
      mistakes: {
        heading: 'No hay vuelta atrás',
        body: 'Una letra equivocada queda marcada y sigues. Las tildes y las mayúsculas cuentan. Si a tu teclado le falta una letra como la ñ, púlsala en la pantalla.',
      },
      score: {
        heading: 'Primero precisión, luego velocidad',
        body: 'Los puntos crecen con la velocidad, y aún más con la precisión. Con una cuenta, compites contra el fantasma de tu mejor intento.',
      },
    },
    mastermind: {
      goal: {
        heading: 'Descifra el código en diez filas',
        body: 'Elige los colores. El secreto son cuatro gemas de esos colores, y uno puede salir hasta tres veces. Menos filas siempre dan más puntos.',
      },
      green: {
        heading: 'Marca verde: lugar correcto',
        body: 'El secreto tiene este color justo aquí.',
      },
      amber: {
        heading: 'Triángulo: lugar equivocado',
        body: 'El secreto tiene este color, pero en otro lugar. Un guion significa que no tiene ninguno más.',
      },
      levels: {
        heading: 'Tres niveles y un código del día',
        body: 'El medio solo cuenta las pistas, sin decir de qué gema son. El difícil, además, usa seis colores. El código del día es igual para todos, con un intento por cuenta.',
      },
    },
  },
});
