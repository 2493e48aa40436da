import { hash } from 'node:crypto';

/** Postgres raises an error on comparing a uuid column with anything else. */
export const isUuid = (id: string): boolean => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(id);

/** The same goes for an integer column. */
export const isSerial = (id: string): boolean => /^\d{1,9}$/.test(id);

export const sha256 = (content: string | Buffer): string => hash('sha256', content);
