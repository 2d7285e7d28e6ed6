import { toBase64url } from '@exodus/bytes/base64.js';
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { BadFile } from './badFile';
import { bytesOfBase64url, inflateInto, isChecked } from './zlib';

/** Plain JSON, deflated, with its length before that. */
export interface Packed<Data> {
  bytes: number;
  data: Data;
}

/** Quickly, and not as small as could be, since games wait for it. */
export function packJson(value: unknown): Packed<Uint8Array> {
  const bytes = strToU8(JSON.stringify(value));
  return { bytes: bytes.length, data: zlibSync(bytes, { level: 1 }) };
}

/** Throws `BadFile`. */
export function unpackJson({ bytes, data }: Packed<Uint8Array>): unknown {
  const whole = inflateInto(data, new Uint8Array(bytes));
  if (!whole || !isChecked(data, whole)) throw new BadFile('Its record of the games is damaged.');
  return JSON.parse(strFromU8(whole));
}

export const inLetters = ({ bytes, data }: Packed<Uint8Array>): Packed<string> => ({ bytes, data: toBase64url(data) });

export const fromLetters = ({ bytes, data }: Packed<string>): Packed<Uint8Array> => ({
  bytes,
  data: bytesOfBase64url(data),
});
