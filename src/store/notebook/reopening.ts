import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Types } from '../../engine/core/rules';
import { conform } from '../../saves/conform';
import type { Game } from '../../saves/game';
import { fromLetters, unpackJson } from '../../saves/packedJson';
import { type RunFile, withPacks } from '../../sim/runFile';
import { explain } from '../files';
import { playCode } from '../lab/playCode';
import { LAB_TOOLS, type LabTool, showRunIn } from '../lab/tools';
import { readSetting, writeSetting } from '../settings';
import { fetchRun } from './notebook';

/** To play `again` is to ask the same question in a new run. */
export type Reopening = 'reload' | 'show' | 'continue' | 'again';

/** A stored run, for the tool that played it. */
export interface Reopened {
  run: RunFile;
  question: unknown;
  /** Undefined if it is to be played again. */
  work: unknown;
  how: Reopening;
}

/** It waits here until its tool is on the screen. */
const useRequest = create<{ request: Reopened | null }>(() => ({ request: null }));

export const toolOf = ({ tool }: Pick<RunFile, 'tool'>): LabTool | undefined =>
  LAB_TOOLS.find((each) => each !== 'Notebook' && each.toLowerCase() === tool);

/** Whether this version plays the games that the run did, and so may go on with it and read its work. */
export const isCurrent = ({ playedBy }: Pick<RunFile, 'playedBy'>): boolean => playedBy === playCode();

/** As this version reads them. Throws `BadFile`. */
export const packsOf = <T extends Types>({ rules }: Game<T>, { packs }: RunFile): T['pack'][] =>
  packs.map((pack) => conform(rules.schemas.pack, pack, 'rules pack'));

const reopened = (game: Game, run: RunFile, how: Reopening): Reopened => ({
  run,
  how,
  question: withPacks(run.question, packsOf(game, run)),
  work: how === 'again' ? undefined : unpackJson(fromLetters(run.work)),
});

/** Hands a run to its tool. One that is not current can only be played again. */
export async function reopenRun(game: Game, key: string, how: Reopening): Promise<void> {
  try {
    const run = await fetchRun(key);
    useRequest.setState({ request: reopened(game, run, isCurrent(run) ? how : 'again') });
    showRunIn(toolOf(run) ?? 'Notebook');
  } catch (error) {
    explain('The run was not opened.', error);
  }
}

/** Makes it the run that this tab's tool comes back to after a reload. */
export const bookmarkRun = ({ system, tool }: Record<'system' | 'tool', string>, id: string): void =>
  writeSetting('sessionStorage', `${system} ${tool} run`, id);

async function bookmarked(game: Game, tool: string): Promise<Reopened | null> {
  const key = readSetting('sessionStorage', `${game.rules.system} ${tool} run`);
  const run = key === null ? null : await fetchRun(key);
  return run && isCurrent(run) ? reopened(game, run, 'reload') : null;
}

/** Has a tool `take` the runs that the notebook hands it and, while it `isEmpty`, the one that it had before a reload. */
export function useReopening(game: Game, tool: string, isEmpty: () => boolean, take: (run: Reopened) => void): void {
  const { request } = useRequest();
  const wantsOne = useEffectEvent(isEmpty);
  const give = useEffectEvent(take);
  useEffect(() => {
    const waiting = useRequest.getState().request;
    if (waiting?.run.tool === tool && waiting.run.system === game.rules.system) {
      useRequest.setState({ request: null });
      try {
        give(waiting);
      } catch (error) {
        explain('The run was not opened.', error);
      }
    } else if (wantsOne()) {
      bookmarked(game, tool)
        .then((run) => run && wantsOne() && give(run))
        .catch(() => undefined);
    }
  }, [game, tool, request]);
}
