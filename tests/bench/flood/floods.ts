import { getIntrospectionQuery } from 'graphql';
import { PASSWORD } from '../../support/player.ts';

const aliased = (count, field) => Array.from({ length: count }, (_, n) => `a${n}: ${field}`).join(' ');
const RANKINGS = `{ ${aliased(30, 'ranking(game: TYPING, first: 100) { scores { place playerName points } }')} }`;

/** What one pupil can send in a loop. NUMBER differs in each request, and with no `headers` they send no cookie. */
export function floodsOf({ cookie, battleId, imageId, script }) {
  const asPupil = (query) => ({ query, headers: { cookie } });
  const account = `name: "n NUMBER", password: "${PASSWORD}"`;
  return {
    nothing: () => ({ loops: 0 }),
    rankings: () => asPupil(RANKINGS),
    rankingsSignedOut: () => ({ query: RANKINGS }),
    rankingsDisguised: () => ({ query: RANKINGS, isDisguised: true }),
    myData: () => asPupil(`{ ${aliased(4, 'myData')} }`),
    saves: () => asPupil(`mutation { saveBattle(battleId: "${battleId}") { battle { turn } } }`),
    battleStarts: () =>
      asPupil(`mutation { ${aliased(30, 'startBattle(locale: EN, kind: PRACTICE) { id }')} }`),
    typingStarts: () => asPupil(`mutation { ${aliased(30, 'startTyping(level: EASY, locale: EN) { id }')} }`),
    madeUpNames: () => ({ query: `mutation { login(${account}) { id } }`, loops: 600 }),
    wrongPasswords: () => ({ query: 'mutation { login(name: "pupil 1", password: "NUMBER") { id } }' }),
    accounts: () => ({ query: `mutation { register(${account}, avatar: TOUGH_MAN) { id } }` }),
    accountsInClass: (code) => ({
      query: `mutation { registerInClass(code: "${code}", ${account}) { id } }`,
    }),
    guests: () => ({
      query: `mutation { ${aliased(30, 'playAsGuest(name: "g NUMBER") { id }')} }`,
      isDisguised: true,
    }),
    emptyNames: () => ({ query: `mutation { ${aliased(30, 'playAsGuest(name: "") { id }')} }` }),
    wrongCodes: () => ({ query: `{ ${aliased(30, 'classInvitation(code: "CCCCCC") { name }')} }` }),
    introspection: () => ({ query: `# NUMBER\n${getIntrospectionQuery()}` }),
    longTexts: () => ({
      query: `# NUMBER\n{ ${Array(30)
        .fill(`me { ${'id name '.repeat(9)} }`)
        .join(' ')} }`,
    }),
    refusals: () => ({ query: '{ ...Endless } fragment Endless on Query { ...Endless }' }),
    wrongTokens: () => ({ query: '{ me { id } }', headers: { authorization: 'Bearer wrong' } }),
    images: () => ({ path: `/images/${imageId}.webp` }),
    pauses: () => ({ path: '/class-pause?class=any' }),
    health: () => ({ path: '/healthz' }),
    downloads: () => ({ path: script, headers: { 'accept-encoding': 'br' } }),
  };
}
