import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { isUniqueId } from '../../../saves/uniqueId';
import { freeName } from '../../../store/freeName';
import { copyPack, editPack } from '../../../store/packs/editing';
import { type CustomUse, itemIn, meantItem, sameKey, withRecords } from '../files/customItems';
import { withFreshIds } from '../files/rosterUnder';
import { standardPack } from '../files/standardPack';
import type { PackEntry } from '../words/pack/fieldNames';
import { packEditor } from '../workshop/packEditor';
import { editedPack } from '../workshop/packs';
import { replaceRoster, useBench } from './benchStore';
import { storedPacks, usesOf } from './itemOrigins';

export const canImport = (use: CustomUse): boolean => use.standing !== 'here' && meantItem(use) !== undefined;

/** Nothing that the pack has is altered, so a Bond lasts only with a partner who comes too, or who has none. */
function addItems(draft: Pack, uses: readonly CustomUse[]): void {
  for (const use of uses) {
    const meant = meantItem(use);
    if (!meant) continue;
    const item = { ...structuredClone(meant), id: use.id };
    const entries: PackEntry[] = draft[use.list];
    const taken = entries.flatMap((entry) => ('name' in entry ? entry.name : []));
    if ('name' in item) item.name = freeName(item.name, taken);
    if ('runner' in item && !draft.runners.some(({ id }) => id === item.runner))
      item.runner = draft.runners[0]?.id ?? item.runner;
    entries.push(item);
  }
  for (const pilot of draft.pilots.filter(({ id }) => uses.some((use) => sameKey(use, { list: 'pilots', id })))) {
    const partner = draft.pilots.find(({ id }) => id === pilot.bond);
    if (partner) partner.bond ??= pilot.id;
    if (partner?.bond !== pilot.id) delete pilot.bond;
  }
}

/** Adds the items that the open roster brought to the chosen pack, or to a copy if that is the standard one. */
export function importItems(): void {
  const open = useBench.getState().open?.roster;
  if (!open) return;
  const namesakes = usesOf(editedPack(), open).filter((use) => canImport(use) && use.found);
  const roster = withFreshIds(open, namesakes);
  const uses = usesOf(editedPack(), roster).filter(canImport);
  if (editedPack() === standardPack) copyPack(packEditor, standardPack, `Standard, for ${roster.name}`.slice(0, 55));
  editPack(packEditor, (draft) => addItems(draft, uses), undefined, 'Catalogue');
  const added = (use: CustomUse): boolean => uses.some((each) => sameKey(each, use)) && !isUniqueId(use.id);
  replaceRoster(withRecords(editedPack(), roster, storedPacks(), added));
}

/** The stored packs' items of the same ID that could be meant: any pack's, if the roster does not describe its own. */
export function namesakesOf(chosen: Pack, use: CustomUse): { pack: Pack; namesake: CustomUse }[] {
  if (use.standing === 'here') return [];
  return (meantItem(use) ? [chosen] : storedPacks()).flatMap((pack) => {
    const found = itemIn(pack, use);
    return found ? { pack, namesake: { ...use, found, recorded: undefined, standing: 'here' } } : [];
  });
}

/** Takes a pack's item for the one of the same ID in the open roster. */
export function acceptNamesake(pack: Pack, namesake: CustomUse): void {
  const open = useBench.getState().open?.roster;
  if (open) replaceRoster(withRecords(pack, open, storedPacks(), (use) => sameKey(use, namesake)));
}
