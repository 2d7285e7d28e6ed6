import { BadFile } from '../../saves/badFile';
import { type LinkBases, packInLink, packLetters } from '../../saves/packs/link';
import type { BasePack } from '../../saves/packs/values';
import { readPackOf } from '../../saves/readFile';
import { packContentsOf } from '../library/contents';
import { NOT_FETCHED } from '../notice';
import { packLinkStart } from '../screen';
import { choosePackByKey } from './choosing';
import { importPack } from './loading';
import type { PackStore } from './packStore';

function linkBases(): LinkBases {
  const files = Object.entries(import.meta.glob('../../../rules/links/*.json', { import: 'default' }));
  const fetched = (load: () => Promise<unknown>) => (): Promise<unknown> =>
    load().catch(() => Promise.reject(new BadFile(NOT_FETCHED)));
  return Object.fromEntries(files.map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), fetched(load)]));
}

/** Null if the pack differs too much to fit in one. Throws `BadFile`. */
export async function linkToPack({ game: { rules } }: PackStore, pack: BasePack): Promise<string | null> {
  const letters = await packLetters(linkBases(), rules.system, rules.schemas.pack.parse(pack));
  return letters && `${location.href.split('#')[0] ?? ''}${packLinkStart(rules.system)}${letters}`;
}

/** Stores nothing. The pack may be a draft. Throws `BadFile`. */
export const readPackLink = async ({ game }: PackStore, link: string): Promise<BasePack> =>
  readPackOf(game, await packInLink(linkBases(), link)).value;

/** Stores a pack beside the others, unless it is here already, and chooses it. Throws `BadFile`. */
export async function receivePack(store: PackStore, pack: BasePack): Promise<void> {
  const { key } = await importPack(store, packContentsOf(store.game, pack), Date.now()).catch(() => {
    throw new BadFile('The browser’s storage is full or switched off.');
  });
  choosePackByKey(store, key);
}
