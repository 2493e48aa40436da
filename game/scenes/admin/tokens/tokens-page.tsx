import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiTokensDocument, RevokeApiTokenDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { TOKENS_TEXT } from '../../../text/admin/tokens.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useQuery } from '../kit/use-query.ts';
import { NewToken } from './new-token.tsx';

export function TokensPage(): VNode {
  const { date } = useNotation();
  const text = useText(TOKENS_TEXT);
  const { actions } = useText(ADMIN_TEXT);
  const [offset, setOffset] = useState(0);
  const [doomed, setDoomed] = useState<{ id: string; name: string } | null>(null);
  const { data } = useQuery(ApiTokensDocument, { first: PAGE_SIZE, offset });
  return (
    <AdminPage footer={<Pager offset={offset} total={data?.apiTokens.total ?? 0} onTurn={setOffset} />}>
      <p>{text.about}</p>
      <NewToken />
      <Table
        label={useText(FRAME_TEXT).pages.tokens}
        rows={data?.apiTokens.tokens}
        columns={[
          { header: text.name, cell: ({ name }) => <bdi>{name}</bdi> },
          { header: text.owner, cell: ({ ownerName }) => <bdi>{ownerName}</bdi> },
          { header: text.created, cell: ({ createdAt }) => date(createdAt) },
          {
            header: <span class="unseen">{actions}</span>,
            cell: (token) => (
              <div class="row-actions">
                <Button onClick={() => setDoomed(token)}>{text.revoke}</Button>
              </div>
            ),
          },
        ]}
      />
      {doomed && (
        <Confirm
          title={text.revoke}
          submitLabel={text.revoke}
          onSubmit={(client) => client.send(RevokeApiTokenDocument, { id: doomed.id })}
          onClose={() => setDoomed(null)}
        >
          <p>{text.revokeWarning(doomed.name)}</p>
        </Confirm>
      )}
    </AdminPage>
  );
}
