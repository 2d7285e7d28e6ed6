import type { BasePack } from '../../saves/packs/values';
import type { RunFile } from '../../sim/runFile';
import { explain } from '../files';
import { exportFile } from '../library/exporting';
import type { PackEditor } from '../packs/packEditor';
import { receivePack } from '../packs/sharing';
import { goTo } from '../screen';
import type { Listing } from '../storage';
import { fetchRun, fetchRunFile } from './notebook';
import { packsOf } from './reopening';

/** Does something with a stored run, or says after `lead` why it could not. */
export function withRun(key: string, lead: string, use: (run: RunFile) => unknown): void {
  fetchRun(key)
    .then(use)
    .catch((error: unknown) => explain(lead, error));
}

/** By default, the one that the run is about. Throws `BadFile`. */
export const packOfRun = ({ game, standard }: PackEditor, run: RunFile, place = -1): BasePack =>
  packsOf(game, run).at(place) ?? standard;

/** Opens one of a run's packs in the workshop, beside whatever has become of it since. */
export const restorePack = (editor: PackEditor, key: string, place?: number): void =>
  withRun(key, 'The pack was not restored.', async (run) => {
    await receivePack(editor, packOfRun(editor, run, place));
    goTo('workshop');
  });

export function exportRun(key: string): void {
  fetchRunFile(key).then(exportFile, (error: unknown) => explain('The run was not exported.', error));
}

/** Whether each of the words is somewhere in what the notebook lists of a run. */
export function hasWords({ title, run }: Listing, words: string): boolean {
  const parts = run ? [run.tool, run.headline, run.note, run.pack, run.seed, ...run.changes] : [];
  const text = [title, ...parts].join(' ').toLowerCase();
  return words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
