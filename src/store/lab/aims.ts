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
import { chosenPack, openIn, type PackStore } from '../packs/packStore';
import type { LabParts } from './labParts';
import type { RunOf } from './runStore';

export type AimedPack = BasePack & Aiming;

const rulesOf = (pack: BatchOf['pack']): object => ({ ...withoutAims(pack), id: '', name: '' });

/**
 * The pack whose aims judge a run, as it now stands: the later of the run's packs that is the designer's own. A run of
 * none of them is judged by the chosen pack, if it is the standard's or plays as the chosen one does.
 */
export function useAimedPack(
  { shelf, standard }: PackStore,
  { pack, against }: Pick<BatchOf, 'pack' | 'against'>,
): AimedPack {
  const [packs, chosen] = [useStore(shelf).packs, useStore(shelf, openIn)?.pack];
  return useMemo(() => {
    const [first, later] = [pack, against ?? pack] as [AimedPack, AimedPack];
    const [own] = [later, first].flatMap(({ id }) => packs.find((each) => each.pack.id === id)?.pack ?? []);
    if (own) return own;
    if (chosen && (later.id === standard.id || sameContents(rulesOf(later), rulesOf(chosen)))) return chosen;
    return later.id === standard.id ? standard : later;
  }, [pack, against, packs, chosen, standard]);
}

/** A run, judged by the aims and the headline that its pack has now. They change no game. */
export function useJudgedRun<Run extends RunOf>({ trials, packStore }: LabParts, run: Run | null): Run | null {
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
  const isOwn = editor.shelf.getState().packs.some((each) => each.pack.id === pack.id);
  if (!isOwn) copyPack(editor, pack);
  else if (chosenPack(editor).id !== pack.id) choosePack(editor, pack);
  const recipe = (draft: AimedPack): void => {
    setAims(figures, draft, aims);
    setHeadline(draft, headline);
  };
  editPack(editor, recipe, undefined, editor.description.sheetsTab);
  if (!isOwn) notify(`Aims belong to a pack. Yours are in a copy of ${pack.name}, called ${chosenPack(editor).name}.`);
}
