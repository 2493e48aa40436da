import type { Client } from './client.ts';
import { LoginDocument, type LoginMutationVariables, type MeFragment } from './generated/operations.ts';

export const signIn = async (client: Client, credentials: LoginMutationVariables): Promise<MeFragment> =>
  (await client.send(LoginDocument, credentials)).login;
