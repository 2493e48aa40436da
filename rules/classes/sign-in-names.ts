// From a pupil's full name to one that fits an account, and that no other has.
import { MAX_NAME_LENGTH, nameFault, nameKey } from '../accounts/name.ts';
import { fullName, type PersonName, personKey, withOneSurname } from './person-name.ts';

const isTooLong = (name: string): boolean =>
  name.length > MAX_NAME_LENGTH && nameFault(name) === 'NAME_TOO_LONG';

/** Cuts the last words to their initials until the name fits. The word at `kept` stays whole. */
export function fitted(name: string, ending = '', kept = 0): string {
  const words = name.split(' ');
  const whole = (): string => words.join(' ') + ending;
  for (let last = words.length - 1; last > 0 && isTooLong(whole()); last--) {
    const [initial = ''] = words[last] ?? '';
    // Particles such as "de" and "i" leave no initial.
    const isParticle = /\p{Ll}/u.test(initial) && /\p{Lu}/u.test(name);
    if (last !== kept) words.splice(last, 1, ...(isParticle ? [] : [`${initial}.`]));
  }
  return isTooLong(whole()) && kept === 0
    ? [...words.join(' ')]
        .slice(0, MAX_NAME_LENGTH - ending.length)
        .join('')
        .trim() + ending
    : whole();
}

/** The ways to make a name fit, the best first. */
const shortenings = (name: string, ending = ''): string[] =>
  name
    .split(' ')
    .map((_, kept) => fitted(name, ending, kept))
    .filter((form) => !isTooLong(form));

/** Without end. A long name is shortened in other ways before it is numbered. */
function* formsOf(name: string, tag: string): Generator<string, never> {
  const ending = tag && ` ${tag}`;
  yield* shortenings(name, ending);
  for (let number = 2; ; number++) yield fitted(name, `${ending} ${number}`);
}

/** Takes the name that it gives. `tag` is what tells the pupil from a namesake. */
export function takeSignInName(name: string, takenKeys: Set<string>, tag = ''): string {
  for (const forms = formsOf(name, tag); ;) {
    const { value } = forms.next();
    if (takenKeys.has(nameKey(value))) continue;
    takenKeys.add(nameKey(value));
    return value;
  }
}

export interface NamedAccount {
  name: string;
  givenName: string | null;
  surnames: string | null;
}

export const recordedName = ({ givenName, surnames }: NamedAccount): PersonName | null =>
  givenName === null ? null : { givenName, surnames: surnames ?? '' };

/**
 * Finds the accounts that may be a person's: by the whole name, or by a shortening of it where the account has no
 * other. Unless `isStrict`, one surname in place of two will do as well.
 */
export function namesakeFinder<Account extends NamedAccount>(
  accounts: Account[],
  { isStrict = false } = {},
): (person: PersonName) => Account[] {
  const index = new Map<string, Account[]>();
  const file = (key: string, account: Account): void => {
    if (!index.get(key)?.push(account)) index.set(key, [account]);
  };
  for (const account of accounts) {
    const recorded = recordedName(account);
    if (recorded) {
      file(`whole ${personKey(fullName(recorded))}`, account);
      file(`short ${personKey(withOneSurname(recorded))}`, account);
    } else file(`bare ${personKey(account.name.replace(/ \d+$/, ''))}`, account);
  }
  return (person) => {
    const name = fullName(person);
    const [whole, short] = [personKey(name), personKey(withOneSurname(person))];
    const cut = isTooLong(`${name} 2`) ? [...shortenings(name), fitted(name, ' 2').slice(0, -2)] : [];
    const keys = [`whole ${whole}`, `bare ${whole}`, ...cut.map((form) => `bare ${personKey(form)}`)];
    if (!isStrict) keys.push(`short ${whole}`, `whole ${short}`, `bare ${short}`);
    return [...new Set(keys.flatMap((key) => index.get(key) ?? []))];
  };
}

export interface PlannedName extends PersonName {
  listed: string;
  name: string;
  outcome: 'NEW' | 'SHORTENED' | 'TAKEN' | 'REPEATED' | 'IN_CLASS';
}

/** Gives each name one that no account has. A list pasted again finds its pupils, numbered or not, in the class. */
export function planNames(
  people: PersonName[],
  takenKeys: ReadonlySet<string>,
  members: NamedAccount[],
): PlannedName[] {
  const [taken, found, seen] = [new Set(takenKeys), new Set<NamedAccount>(), new Set<string>()];
  const membersLike = namesakeFinder(members, { isStrict: true });
  return people.map((person) => {
    const listed = fullName(person);
    const isRepeated = seen.has(nameKey(listed));
    seen.add(nameKey(listed));
    const member = [
      ...members.filter(({ name }) => nameKey(name) === nameKey(listed)),
      ...membersLike(person),
    ].find((one) => !found.has(one));
    if (member) {
      found.add(member);
      return { ...person, listed, name: member.name, outcome: 'IN_CLASS' };
    }
    const name = takeSignInName(listed, taken);
    const isNumbered = name !== listed && / \d+$/.test(name);
    const outcome = isRepeated ? 'REPEATED' : isNumbered ? 'TAKEN' : name === listed ? 'NEW' : 'SHORTENED';
    return { ...person, listed, name, outcome };
  });
}
