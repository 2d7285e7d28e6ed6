import { z } from 'zod';
import { BadFile } from '../badFile';
import { conform } from '../conform';
import { decode } from '../decode';
import { parseJson } from '../json';
import { fileIn, fitsLink, lettersOf } from '../linkLetters';
import { lettersAfter, PACK_MARK } from '../linkMark';
import { patchBetween, patched, patchSchema } from '../patch';

/**
 * The packs that links are differences from, by names such as `tandem-1`. Each is a standard pack as it once stood, and
 * never changes, so that a link opens the same whatever becomes of the standard.
 */
export type LinkBases = Readonly<Record<string, () => Promise<unknown>>>;

const linkSchema = z.object({ base: z.string(), patch: patchSchema });

/** What follows `PACK_MARK` in a link, from the game's latest base. Null if the pack differs too much to fit. */
export async function packLetters(bases: LinkBases, system: string, pack: object): Promise<string | null> {
  let latest = 1;
  while (Object.hasOwn(bases, `${system}-${latest + 1}`)) latest++;
  const base = `${system}-${latest}`;
  const link = { base, patch: patchBetween(await bases[base]?.(), pack) };
  return fitsLink(link) ? lettersOf(link) : null;
}

/** The text of the pack in a link from any site. Throws `BadFile`. */
export async function packInLink(bases: LinkBases, link: string): Promise<string> {
  const letters = link.includes('#') ? lettersAfter(PACK_MARK, link.slice(link.indexOf('#'))) : null;
  if (letters === null)
    throw new BadFile(
      `That is not a pack’s link. Share this pack, in the Workshop, makes one: it has "${PACK_MARK}" in it.`,
    );
  const { base, patch } = conform(linkSchema, parseJson(decode(fileIn(letters, 'pack'))), 'link');
  if (!Object.hasOwn(bases, base)) throw new BadFile('The link is from a newer Ironsprue. Update this one to open it.');
  return JSON.stringify(patched(await bases[base]?.(), patch));
}
