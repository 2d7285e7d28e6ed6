import { Immer } from 'immer';
import { type Pack, packSchema } from '../../engine/pack/pack';
import { conform } from '../../saves/envelope';
import { standardPack } from '../../saves/standardPack';
import { keeping } from '../autosave';
import { explain } from '../files';
import { choosePack } from './chosen';
import { dropPack, freePackName, keepPack, type KeptPack, openIn, usePackShelf } from './packs';

const MOST_STEPS = 500;

/** Packs are shared with saves, so nothing here may freeze them. */
const { produce } = new Immer({ autoFreeze: false });

/** The pack that is open in the workshop. It may have faults: see `faultsOf`. */
export const useEditedPack = (): Pack => usePackShelf((shelf) => openIn(shelf)?.pack ?? standardPack);
export const editedPack = (): Pack => openIn(usePackShelf.getState())?.pack ?? standardPack;

/** Stores a copy under a name and an ID of its own, and opens it. */
export function copyPack(original: Pack, wanted = original === standardPack ? 'My pack' : original.name): KeptPack {
  const kept = keeping('packs');
  const pack = { ...original, id: kept.key, name: freePackName(wanted) };
  const copy = { kept, pack, past: [], future: [] };
  keepPack(copy);
  choosePack(pack);
  return copy;
}

let lastRun: string | undefined;

/**
 * Changes the open pack as one step to undo, or a new copy if that is the standard pack. The recipe changes its draft
 * or returns a whole pack. Edits in a row with the same `run`, such as keystrokes or a stroke of paint, are one step.
 */
export function editPack(recipe: (draft: Pack) => unknown, run?: string): void {
  const before = editedPack();
  const after = produce(before, recipe as (draft: Pack) => Pack | undefined);
  if (after === before || JSON.stringify(after) === JSON.stringify(before)) return;
  try {
    conform(packSchema, after, 'rules pack');
  } catch (error) {
    return explain('Nothing was changed.', error);
  }
  const open = openIn(usePackShelf.getState()) ?? copyPack(standardPack);
  const joins = run !== undefined && `${open.pack.id} ${run}` === lastRun;
  lastRun = run && `${open.pack.id} ${run}`;
  keepPack({
    ...open,
    pack: {
      ...after,
      id: open.pack.id,
      name: after.name === before.name ? open.pack.name : freePackName(after.name, open),
    },
    past: joins ? open.past : [...open.past, open.pack].slice(-MOST_STEPS),
    future: [],
  });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const open = openIn(usePackShelf.getState());
  const pack = open?.[from].at(-1);
  lastRun = undefined;
  if (open && pack)
    keepPack({
      ...open,
      pack: { ...pack, id: open.pack.id },
      [from]: open[from].slice(0, -1),
      [to]: [...open[to], open.pack],
    });
}

/** The standard pack is then open, and has no edits of its own to undo. */
export function deletePack(): void {
  const open = openIn(usePackShelf.getState());
  if (!open) return;
  choosePack(standardPack);
  dropPack(open);
  usePackShelf.setState(({ deleted }) => ({ deleted: [...deleted, open] }));
}

/** It comes back as a copy, since another tab may have stored it again meanwhile. */
export function restorePack(): void {
  const { deleted } = usePackShelf.getState();
  const last = deleted.at(-1);
  if (!last) return;
  usePackShelf.setState({ deleted: deleted.slice(0, -1) });
  keepPack({ ...copyPack(last.pack), past: last.past });
}

export const undoPackEdit = (): void => (openIn(usePackShelf.getState()) ? travel('past', 'future') : restorePack());
export const redoPackEdit = (): void => travel('future', 'past');
