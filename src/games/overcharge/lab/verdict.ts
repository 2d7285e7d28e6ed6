import {
  type ChangeWords,
  COMMON_NAMES,
  evenVerdict,
  FIGURE_NAMES,
  hardnessVerdict,
  leadVerdict,
  packsVerdict,
  placesOf,
  standOut,
  standOutVerdict,
  type Verdict,
} from '../../../sim/verdict';
import { SORTIE_WINS } from '../trials/aims';
import { isUneven, READY_MADE } from '../trials/batch';
import { type Change, isMean } from '../trials/comparison';
import type { Results } from '../trials/results';
import type { PanelProps } from './run';

const NAMES: Record<Change['table'], (name: string) => string> = {
  ...COMMON_NAMES,
  squads: FIGURE_NAMES.winsFor,
  frames: FIGURE_NAMES.winsFor,
  gear: FIGURE_NAMES.winsFor,
  turns: () => 'Turns with an Overcharge',
  sights: (name) => `${name}, in games`,
};

export const CHANGE_WORDS: ChangeWords<Change> = {
  name: ({ table, name }) => NAMES[table](name),
  places: (change) => (isMean(change) ? placesOf(change) : null),
  isNews: ({ table, id }) => table !== 'perGame' || id !== 'decisions',
};

/** Gear shares the wins of the ready-made squads that carry it, and so makes no headline. */
function onBalance({ firstSide, squads, frames }: Results): Verdict {
  const { top, looked } = standOut([firstSide, ...squads, ...frames]);
  if (!top) return evenVerdict('Neither opening nor any squad or frame', looked, firstSide);
  const isFrame = frames.some((frame) => frame === top);
  return standOutVerdict(top, top.name, isFrame ? 'A side with it, against one without,' : 'It');
}

const stronger = ({ name }: { name: string }): string => `${name} ${name === READY_MADE ? 'are' : 'is'} stronger`;

/** Null until a game has been finished. */
export function verdictOf({ batch, summary }: Pick<PanelProps['run'], 'batch' | 'summary'>): Verdict | null {
  const { games, failed, comparison, battles: stages } = summary;
  if (games === failed) return null;
  if (comparison) return packsVerdict(CHANGE_WORDS, comparison);
  if (batch.mode === 'sortie')
    return hardnessVerdict(summary, { name: 'sortie', playersWin: 'The squad completes', aim: SORTIE_WINS, stages });
  return isUneven(batch) ? leadVerdict(summary, stronger) : onBalance(summary);
}
