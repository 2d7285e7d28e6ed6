import { capitalise } from '../../../engine/core/text';
import { counted } from '../../../saves/words';
import type { AccountFigure } from '../../../sim/account';
import { figureText } from '../../../sim/figures';
import type { RunFile } from '../../../sim/runFile';

export const OTHER_CODE = 'Played by another version, whose rules or bots may differ';

export function extentText(run: Pick<RunFile, 'tool' | 'played' | 'games' | 'finished' | 'seed'>): string {
  const { tool, played, games, finished, seed } = run;
  return `${capitalise(tool)} · ${finished ? counted(played, 'game') : `${played} of ${games} games`} · seed ${seed}`;
}

export const boundsText = ({ kind, low, high }: AccountFigure): string =>
  low === null ? 'too few games' : `${figureText(kind, low)} to ${figureText(kind, high)}`;
