import { useMemo } from 'react';
import { useStore } from 'zustand';
import { type Aim, type Aiming, withoutAims } from '../../engine/core/aims';
import type { BasePack } from '../../saves/packs/values';
import { sameContents } from '../../saves/sameContents';
import type { BatchOf } from '../../sim/batch';
import { aimingOf, type Figures } from '../../sim/figures';
import { setAims, setHeadline } from '../../sim/packAims';
import { notify } from '../notice';
import { choosePack } from '../packs/choosing';
import { copyPack, editPack } from '../packs/editing';
import type { PackEditor } from '../packs/packEditor';
import { chosenPack, openIn, type PackShelf, type PackStore } from '../packs/packStore';
import type { BasicLabParts } from './labParts';
import type { RunOf } from './runStore';

export type AimedPack = BasePack & Aiming;

const rulesOf = (pack: BatchOf['pack']): object => ({ ...withoutAims(pack), id: '', name: '' });

type Played = Pick<BatchOf, 'pack' | 'against'>;

/** Such a pack never changes, so it cannot take the designer's aims. */
const comesWithGame = ({ standard, shipped = [] }: PackStore, id: string): boolean =>
  [standard, ...shipped].some((each) => each.id === id);

/**
 * The pack whose aims judge a run, as it now stands: the later of the run's packs that is the designer's own. A run of
 * none of them is judged by the chosen pack, if its own comes with the game or plays as the chosen one does.
 */
export function aimedPack(store: PackStore, shelf: PackShelf<BasePack>, { pack, against }: Played): AimedPack {
  const [later, chosen] = [(against ?? pack) as AimedPack, openIn(shelf)?.pack];
  const ids = [later.id, pack.id].filter((id) => !comesWithGame(store, id));
  const [own] = ids.flatMap((id) => shelf.packs.find((each) => each.pack.id === id)?.pack ?? []);
  if (own) return own;
  if (chosen && (comesWithGame(store, later.id) || sameContents(rulesOf(later), rulesOf(chosen)))) return chosen;
  return later.id === store.standard.id ? store.standard : later;
}

export function useAimedPack(store: PackStore, { pack, against }: Played): AimedPack {
  const shelf = useStore(store.shelf);
  return useMemo(() => aimedPack(store, shelf, { pack, against }), [store, shelf, pack, against]);
}

/** A run, judged by the aims and the headline that its pack has now. They change no game. */
export function useJudgedRun<Run extends RunOf>({ trials, packStore }: BasicLabParts, run: Run | null): Run | null {
  const { aims, headline } = useAimedPack(packStore, run?.batch ?? { pack: packStore.standard });
  return useMemo(() => {
    if (!run || sameContents({ aims, headline }, aimingOf(run.batch))) return run;
    const { pack, against } = run.batch;
    const aimed = (each: BatchOf['pack']): BatchOf['pack'] => ({ ...each, aims, headline });
    const batch = { ...run.batch, pack: aimed(pack), ...(against && { against: aimed(against) }) };
    return { ...run, batch, summary: trials.summary(batch, run.tally) };
  }, [trials, run, aims, headline]);
}

/** `is` takes the place of the aim `was`. Either may be absent. */
export interface AimEdit {
  was?: Aim;
  is?: Aim;
  headline: string | undefined;
}

/** Opens the pack and edits it. One that is not the designer's own is copied first. */
export function editAims(editor: PackEditor, figures: Figures, pack: AimedPack, { was, is, headline }: AimEdit): void {
  const before = pack.aims ?? figures.standardAims;
  const aims = was ? before.flatMap((aim) => (aim === was ? (is ?? []) : aim)) : [...(is ? [is] : []), ...before];
  if (sameContents(aims, before) && headline === pack.headline) return;
  const isOwn =
    !comesWithGame(editor, pack.id) && editor.shelf.getState().packs.some((each) => each.pack.id === pack.id);
  if (!isOwn) copyPack(editor, pack);
  else if (chosenPack(editor).id !== pack.id) choosePack(editor, pack);
  const recipe = (draft: AimedPack): void => {
    setAims(figures, draft, aims);
    setHeadline(draft, headline);
  };
  editPack(editor, recipe, undefined, editor.description.sheetsTab);
  if (!isOwn) notify(`Aims belong to a pack. Yours are in a copy of ${pack.name}, called ${chosenPack(editor).name}.`);
}
