import { readSetting, writeSetting } from '../../../../store/settings';
import { type Staging, stagingSchema } from './staging';

/**
 * Each tab has its own staging, and a new tab begins with the last one changed. When a tab's takes the place of one
 * that it did not grow from, that one is set aside.
 */
const [LATEST, ASIDE] = ['sandbox', 'sandbox set aside'];
const MOST_ASIDE = 8;

function parsed(text: string | null): Staging[] {
  try {
    return [stagingSchema.parse(JSON.parse(text ?? ''))];
  } catch {
    return [];
  }
}

/** The schema puts the keys in order, so that equal stagings have equal text. */
const textOf = (staging: Staging): string => JSON.stringify(stagingSchema.safeParse(staging).data ?? staging);

export const storedStaging = (): Staging | undefined =>
  [...parsed(readSetting('sessionStorage', LATEST)), ...parsed(readSetting('localStorage', LATEST))][0];

/** Those that other tabs have made, latest first. */
export function stagingsBesides(...own: Staging[]): Staging[] {
  const lines = [readSetting('localStorage', LATEST), ...(readSetting('localStorage', ASIDE)?.split('\n') ?? [])];
  const known = own.map(textOf);
  return lines.flatMap(parsed).filter((other) => !known.includes(textOf(other)));
}

/** `former` is what this tab's staging was, if that need not be kept. */
export function storeStaging(staging: Staging, former = staging): void {
  writeSetting('localStorage', ASIDE, stagingsBesides(staging, former).slice(0, MOST_ASIDE).map(textOf).join('\n'));
  writeSetting('localStorage', LATEST, textOf(staging));
  writeSetting('sessionStorage', LATEST, textOf(staging));
}
