export { createAdmin, type Credentials, prepareAdmin, resetAdminPassword } from './admin-account.ts';
export { findTokenOwner } from './api-tokens.ts';
export { ensureFirstAdmin, issueSetUpToken } from './first-admin.ts';
