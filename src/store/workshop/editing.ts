import { Immer } from 'immer';
import { type Pack, packSchema } from '../../engine/pack/pack';
import { conform } from '../../saves/envelope';
import { standardPack } from '../../saves/standardPack';
import { randomId } from '../autosave';
import { explain } from '../files';
import { freeName } from '../freeName';
import { choosePack } from './chosen';
import { keepPack, type KeptPack, openIn, usePackShelf } from './packs';

const MOST_STEPS = 500;

/** Packs are shared with saves, so nothing here may freeze them. */
const { produce } = new Immer({ autoFreeze: false });

/** The pack that is open in the workshop. It may have faults: see `faultsOf`. */
export const useEditedPack = (): Pack => usePackShelf((shelf) => openIn(shelf)?.pack ?? standardPack);
export const editedPack = (): Pack => openIn(usePackShelf.getState())?.pack ?? standardPack;

/** Stores a copy under a name and an ID of its own, and opens it. */
export function copyPack(original: Pack, wanted = original === standardPack ? 'My pack' : original.name): KeptPack {
  const taken = [standardPack.name, ...usePackShelf.getState().packs.map(({ pack }) => pack.name)];
  const pack = { ...original, id: randomId(), name: freeName(wanted, taken) };
  const copy = { kept: {}, pack, past: [], future: [] };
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
  const renamed = after.name !== before.name;
  const open = openIn(usePackShelf.getState()) ?? copyPack(standardPack);
  const joins = run !== undefined && `${open.pack.id} ${run}` === lastRun;
  lastRun = run && `${open.pack.id} ${run}`;
  keepPack({
    ...open,
    pack: { ...after, id: open.pack.id, name: renamed ? after.name : open.pack.name },
    past: joins ? open.past : [...open.past, open.pack].slice(-MOST_STEPS),
    future: [],
  });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const open = openIn(usePackShelf.getState());
  const pack = open?.[from].at(-1);
  lastRun = undefined;
  if (open && pack) keepPack({ ...open, pack, [from]: open[from].slice(0, -1), [to]: [...open[to], open.pack] });
}

export const undoPackEdit = (): void => travel('past', 'future');
export const redoPackEdit = (): void => travel('future', 'past');
