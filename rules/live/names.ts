import { nameKey } from '../accounts/name.ts';
import type { Locale } from '../locale.ts';

interface Words {
  /** Masculine in Catalan and Spanish, so that every adjective agrees. */
  beasts: string;
  traits: string;
  join(beast: string, trait: string): string;
}

const WORDS: Record<Locale, Words> = {
  EN: {
    beasts:
      'Dragon Owl Wolf Lynx Falcon Tiger Lion Dolphin Panda Koala Griffin Phoenix Raven Beaver Puma Pegasus',
    traits:
      'Brave Wise Swift Merry Bold Clever Golden Silver Cosmic Magic Noble Calm Loyal Lunar Solar Arctic',
    join: (beast, trait) => `${trait} ${beast}`,
  },
  CA: {
    beasts: 'Drac Mussol Llop Linx Falcó Tigre Lleó Dofí Panda Coala Griu Fènix Corb Castor Puma Pegàs',
    traits:
      'Valent Savi Veloç Alegre Audaç Astut Daurat Platejat Còsmic Màgic Noble Serè Lleial Lunar Solar Àrtic',
    join: (beast, trait) => `${beast} ${trait}`,
  },
  ES: {
    beasts:
      'Dragón Búho Lobo Lince Halcón Tigre León Delfín Panda Koala Unicornio Fénix Cuervo Castor Puma Pegaso',
    traits:
      'Valiente Sabio Veloz Alegre Audaz Astuto Dorado Plateado Cósmico Mágico Noble Sereno Leal Lunar Solar Ártico',
    join: (beast, trait) => `${beast} ${trait}`,
  },
};

/** Any 256 numbers in a row get different names, and neighbours share neither word. */
export function generatedName(number: number, locale: Locale): string {
  const words = WORDS[locale];
  const [beasts, traits] = [words.beasts.split(' '), words.traits.split(' ')];
  const trait = traits[(5 * number + Math.floor(number / beasts.length)) % traits.length];
  return words.join(beasts[number % beasts.length] ?? '', trait ?? '');
}

/** Numbers the second and later bearers of a name. */
export function toldApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let shown = name;
    for (let count = 2; taken.has(nameKey(shown)); count++) shown = `${name} ${count}`;
    taken.add(nameKey(shown));
    return shown;
  });
}
