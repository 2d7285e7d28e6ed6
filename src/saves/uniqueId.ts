const RANDOM_BYTES = 6;
const ENDING = new RegExp(`-[0-9a-f]{${2 * RANDOM_BYTES}}$`);

/** Whether `uniqueId` made it. Any other ID may mean different things in two people's packs. */
export const isUniqueId = (id: string): boolean => ENDING.test(id);

/** `crypto.randomUUID` is missing on plain-HTTP hosts, and this is not. */
const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const randomId = (): string => randomHex(12);

/** An ID that no other pack has, beginning with something that a person can recognise. */
export const uniqueId = (stem: string): string => `${stem.replace(ENDING, '').slice(0, 40)}-${randomHex(RANDOM_BYTES)}`;
