import { translations } from '../translations.ts';

export const INVITE_TEXT = translations({
  en: {
    projector: 'Show the code',
    back: 'Back',
    openThis: 'Open this address',
    typeThis: 'Type this code',
    qrOf: (url: string) => `QR code for ${url}`,
    obstacles: {
      LOOPBACK_ONLY:
        'Pupils cannot reach the game: only this computer can open it. Start the server again with HOST=0.0.0.0, or set PUBLIC_URL if it is behind a proxy.',
      ADDRESS_UNKNOWN:
        'The server does not know at which address pupils can reach it. Check that it is on the network, or start it with that address in PUBLIC_URL.',
    },
    pasteList: 'Paste a list',
    list: 'Names, one on each line',
    listNote:
      'Rows of a spreadsheet, numbered lists and “Surname, Name” work too. Pupils whom the school already has keep their accounts.',
    checkNames: 'Check the names',
    outcomes: {
      SHORTENED: 'Shortened to fit.',
      TAKEN:
        'Numbered: another account has this name. If it is this pupil’s, they can join with the code instead.',
      REPEATED: 'Repeated in the list. Untick it if it is the same pupil.',
      IN_CLASS: 'Already in the class. If it is someone else, add an initial.',
    },
    inSchool: 'The school has this name',
    editList: 'Edit the list',
    createAccounts: (count: number) => (count === 1 ? 'Create 1 account' : `Create ${count} accounts`),
    making: 'Making the passwords…',
    cards: 'Sign-in cards',
    shownOnce: 'Print or copy them now: these passwords are not shown again. You can always make new ones.',
    print: 'Print',
    done: 'I have them',
  },
  ca: {
    projector: 'Projectar el codi',
    back: 'Tornar',
    openThis: 'Obre aquesta adreça',
    typeThis: 'Escriu aquest codi',
    qrOf: (url) => `Codi QR de ${url}`,
    obstacles: {
      LOOPBACK_ONLY:
        'Els alumnes no poden arribar al joc: només s’obre des d’aquest ordinador. Torna a engegar el servidor amb HOST=0.0.0.0, o defineix PUBLIC_URL si és darrere d’un servidor intermediari.',
      ADDRESS_UNKNOWN:
        'El servidor no sap a quina adreça el poden trobar els alumnes. Comprova que és a la xarxa, o engega’l amb aquesta adreça a PUBLIC_URL.',
    },
    pasteList: 'Enganxar una llista',
    list: 'Noms, un a cada línia',
    listNote:
      'També serveixen les files d’un full de càlcul, les llistes numerades i «Cognoms, Nom». Els alumnes que el centre ja té conserven el compte.',
    checkNames: 'Revisar els noms',
    outcomes: {
      SHORTENED: 'Escurçat perquè hi càpiga.',
      TAKEN: 'Numerat: un altre compte ja té aquest nom. Si és d’aquest alumne, pot entrar amb el codi.',
      REPEATED: 'Repetit a la llista. Desmarca’l si és el mateix alumne.',
      IN_CLASS: 'Ja és a la classe. Si és algú altre, afegeix-hi una inicial.',
    },
    inSchool: 'El centre ja té aquest nom',
    editList: 'Editar la llista',
    createAccounts: (count) => (count === 1 ? 'Crear 1 compte' : `Crear ${count} comptes`),
    making: 'S’estan creant les contrasenyes…',
    cards: 'Targetes d’accés',
    shownOnce:
      'Imprimeix-les o copia-les ara: aquestes contrasenyes no es tornaran a mostrar. Sempre en pots fer de noves.',
    print: 'Imprimir',
    done: 'Ja les tinc',
  },
  es: {
    projector: 'Proyectar el código',
    back: 'Volver',
    openThis: 'Abre esta dirección',
    typeThis: 'Escribe este código',
    qrOf: (url) => `Código QR de ${url}`,
    obstacles: {
      LOOPBACK_ONLY:
        'Los alumnos no pueden llegar al juego: solo se abre desde este ordenador. Vuelve a arrancar el servidor con HOST=0.0.0.0, o define PUBLIC_URL si está detrás de un proxy.',
      ADDRESS_UNKNOWN:
        'El servidor no sabe en qué dirección pueden encontrarlo los alumnos. Comprueba que está en la red, o arráncalo con esa dirección en PUBLIC_URL.',
    },
    pasteList: 'Pegar una lista',
    list: 'Nombres, uno en cada línea',
    listNote:
      'También sirven las filas de una hoja de cálculo, las listas numeradas y «Apellidos, Nombre». Los alumnos que el centro ya tiene conservan su cuenta.',
    checkNames: 'Revisar los nombres',
    outcomes: {
      SHORTENED: 'Acortado para que quepa.',
      TAKEN: 'Numerado: otra cuenta ya tiene este nombre. Si es de este alumno, puede entrar con el código.',
      REPEATED: 'Repetido en la lista. Desmárcalo si es el mismo alumno.',
      IN_CLASS: 'Ya está en la clase. Si es otra persona, añade una inicial.',
    },
    inSchool: 'El centro ya tiene este nombre',
    editList: 'Editar la lista',
    createAccounts: (count) => (count === 1 ? 'Crear 1 cuenta' : `Crear ${count} cuentas`),
    making: 'Creando las contraseñas…',
    cards: 'Tarjetas de acceso',
    shownOnce:
      'Imprímelas o cópialas ahora: estas contraseñas no se volverán a mostrar. Siempre puedes crear otras.',
    print: 'Imprimir',
    done: 'Ya las tengo',
  },
});
