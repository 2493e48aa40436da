import type { KnownPupilFragment } from '../../../net/generated/admin.ts';

/** All that tells an account from a namesake's. */
export const pupilLabel = ({ name, fullName, classes }: KnownPupilFragment): string =>
  [name === fullName ? name : `${fullName} (${name})`, ...classes].join(' · ');

/** As a register has it. */
export const registerName = ({
  givenName,
  surnames,
}: Record<'givenName' | 'surnames', string | null>): string =>
  [surnames, givenName].filter(Boolean).join(', ');
