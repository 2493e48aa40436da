import 'graphiql/setup-workers/vite';
import { createTransport, type TransportResponse } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-sse';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import 'graphiql/style.css';
import './playground.css';

const EXAMPLES = import.meta.glob<string>('./examples/*.graphql', {
  eager: true,
  query: '?raw',
  import: 'default',
});

// The browser adds the login's cookie.
const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({ url: '/graphql' }),
});

async function warnUnlessAdmin(): Promise<void> {
  const { body } = (await transport.send({ query: '{ me { role } }' })) as TransportResponse;
  const role = (body as { data?: { me: { role: string } | null } }).data?.me?.role;
  document.getElementById('signed-out')?.toggleAttribute('hidden', role === 'ADMIN');
}

const root = document.getElementById('playground');
const defaultTabs = Object.values(EXAMPLES).map((query) => ({ query }));
if (root) createRoot(root).render(createElement(GraphiQL, { transport, defaultTabs }));
void warnUnlessAdmin();
