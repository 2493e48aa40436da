import { MIN_PASSWORD_LENGTH } from '../../rules/accounts/password.ts';
import { translations } from './translations.ts';

export const PASSWORD_TEXT = translations({
  en: {
    change: 'Change password',
    old: 'Current password',
    new: `New password (${MIN_PASSWORD_LENGTH} characters or more)`,
    changed: 'Your password is changed, and you are signed out on every other device.',
    cancel: 'Cancel',
    close: 'Close',
  },
  ca: {
    change: 'Canviar la contrasenya',
    old: 'Contrasenya actual',
    new: `Contrasenya nova (${MIN_PASSWORD_LENGTH} caràcters o més)`,
    changed: 'Has canviat la contrasenya, i s’ha tancat la sessió a la resta de dispositius.',
    cancel: 'Cancel·lar',
    close: 'Tancar',
  },
  es: {
    change: 'Cambiar la contraseña',
    old: 'Contraseña actual',
    new: `Contraseña nueva (${MIN_PASSWORD_LENGTH} caracteres o más)`,
    changed: 'Has cambiado la contraseña, y se ha cerrado la sesión en los demás dispositivos.',
    cancel: 'Cancelar',
    close: 'Cerrar',
  },
});
