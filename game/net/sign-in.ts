import type { Client } from './client.ts';
import {
  LoginDocument,
  type LoginMutationVariables,
  MaySendPasswordDocument,
  type MeFragment,
} from './generated/operations.ts';

export async function signIn(client: Client, credentials: LoginMutationVariables): Promise<MeFragment> {
  // The server would refuse a teacher's password here, but by then the whole network would have heard it.
  if (!isSecureContext) await client.send(MaySendPasswordDocument, { name: credentials.name });
  return (await client.send(LoginDocument, credentials)).login;
}
