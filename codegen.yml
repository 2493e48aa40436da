schema: api/**/*.graphql
config:
  useTypeImports: true
  enumsAsTypes: true
  strictScalars: true
generates:
  api/generated/schema.ts:
    plugins: [typescript]
    config:
      avoidOptionals: { field: true }
      scalars: { DateTime: Date }
  api/generated/resolvers.ts:
    plugins:
      - add: { content: "import type * as Schema from './schema.ts';" }
      - typescript-resolvers
    config:
      namespacedImportName: Schema
      contextType: ../platform/graphql/context.ts#Context
      scalars: { DateTime: Date }
  game/net/generated/operations.ts:
    documents: game/net/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: &client
      onlyOperationTypes: true
      documentMode: string
      skipTypename: true
      avoidOptionals: { field: true }
      scalars: { DateTime: string }
  game/net/generated/admin.ts:
    documents: game/net/admin/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: *client
  game/net/generated/live.ts:
    documents: game/net/live/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: *client
