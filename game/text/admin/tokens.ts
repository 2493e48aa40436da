import { translations } from '../translations.ts';

export const TOKENS_TEXT = translations({
  en: {
    about: 'A token lets a script do all that you can, until it is revoked or you stop being an admin.',
    create: 'Create a token',
    name: 'What it is for',
    owner: 'Admin',
    created: 'Created',
    secret: 'Your new token',
    shownOnce: 'Copy it now: it will not be shown again. Send it in this header:',
    revoke: 'Revoke',
    revokeWarning: (name: string) => `Scripts that use “${name}” will stop working.`,
  },
  ca: {
    about:
      'Amb una clau, un script pot fer tot el que fas tu, fins que es revoqui o deixis de ser administrador.',
    create: 'Crear una clau',
    name: 'Per a què és',
    owner: 'Admin',
    created: 'Creada',
    secret: 'La teva clau nova',
    shownOnce: 'Copia-la ara: no es tornarà a mostrar. Envia-la en aquesta capçalera:',
    revoke: 'Revocar',
    revokeWarning: (name) => `Els scripts que fan servir «${name}» deixaran de funcionar.`,
  },
  es: {
    about:
      'Con una clave, un script puede hacer lo mismo que tú, hasta que se revoque o dejes de ser administrador.',
    create: 'Crear una clave',
    name: 'Para qué es',
    owner: 'Admin',
    created: 'Creada',
    secret: 'Tu clave nueva',
    shownOnce: 'Cópiala ahora: no se volverá a mostrar. Envíala en esta cabecera:',
    revoke: 'Revocar',
    revokeWarning: (name) => `Los scripts que usan «${name}» dejarán de funcionar.`,
  },
});
