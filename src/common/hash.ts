import { hash } from 'node:crypto';

/** 64 bits, as hex: ids and fingerprints are read by people, and guard no secret. */
export const shortHash = (data: string | Uint8Array): string => hash('sha256', data, 'hex').slice(0, 16);
