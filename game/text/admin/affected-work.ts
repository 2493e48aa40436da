import { translations } from '../translations.ts';

export const AFFECTED_WORK_TEXT = translations({
  en: {
    label: 'Assignments affected',
    effects: {
      EMPTIED: 'This practice loses all that it asks, and cannot be started again:',
      LOSES: 'This work goes on with the rest, and is given nothing in their place:',
      GAINS: 'This work will ask them too:',
      MARKED_AGAIN:
        'Pupils have begun this marked work. A changed key marks their answers again; if the wording changes too, work in which it was answered keeps the old question:',
      FOLLOWS: 'Nobody has begun this marked work, which will ask the changed question:',
      KEEPS_COPIES: 'This marked work goes on asking its own copies, and no mark changes:',
    },
    others: (count: number) =>
      count === 1 ? '1 assignment of a colleague’s class' : `${count} assignments of colleagues’ classes`,
  },
  ca: {
    label: 'Tasques afectades',
    effects: {
      EMPTIED: 'Aquestes pràctiques perden tot el que pregunten, i ja no es podran començar:',
      LOSES: 'Aquestes tasques continuen amb la resta, i no reben res a canvi:',
      GAINS: 'Aquestes tasques també les preguntaran:',
      MARKED_AGAIN:
        'Aquestes tasques amb nota ja s’han començat. Si canvia la solució, les respostes es tornen a corregir; si també canvia l’enunciat, on ja s’ha respost es manté la pregunta antiga:',
      FOLLOWS: 'Ningú no ha començat aquestes tasques amb nota, que faran la pregunta canviada:',
      KEEPS_COPIES: 'Aquestes tasques amb nota continuen amb les seves còpies, i no canvia cap nota:',
    },
    others: (count) => (count === 1 ? '1 tasca d’un altre docent' : `${count} tasques d’altres docents`),
  },
  es: {
    label: 'Tareas afectadas',
    effects: {
      EMPTIED: 'Estas prácticas pierden todo lo que preguntan, y ya no se podrán empezar:',
      LOSES: 'Estas tareas siguen con el resto, y no reciben nada a cambio:',
      GAINS: 'Estas tareas también las preguntarán:',
      MARKED_AGAIN:
        'Estas tareas con nota ya se han empezado. Si cambia la solución, las respuestas se corrigen de nuevo; si también cambia el enunciado, donde ya se ha respondido se mantiene la pregunta antigua:',
      FOLLOWS: 'Nadie ha empezado estas tareas con nota, que harán la pregunta cambiada:',
      KEEPS_COPIES: 'Estas tareas con nota siguen con sus copias, y no cambia ninguna nota:',
    },
    others: (count) => (count === 1 ? '1 tarea de otro docente' : `${count} tareas de otros docentes`),
  },
});
