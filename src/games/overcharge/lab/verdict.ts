import { aimOn } from '../../../sim/aims';
import {
  balanceVerdict,
  hardnessVerdict,
  leadVerdict,
  runVerdict,
  sideWithIt,
  type Verdict,
} from '../../../sim/verdict';
import { isUneven, READY_MADE } from '../trials/batch';
import { figures } from '../trials/figures';
import type { PanelProps } from './run';

type Run = Pick<PanelProps['run'], 'batch' | 'summary'>;

const SORTIE = { name: 'sortie', playersWin: 'The squad completes' };

const stronger = ({ name }: { name: string }): string => `${name} ${name === READY_MADE ? 'are' : 'is'} stronger`;

function onOnePack({ batch, summary }: Run): Verdict {
  if (batch.mode === 'sortie')
    return hardnessVerdict(summary, { ...SORTIE, aim: aimOn(figures, batch, 'wins.sorties'), stages: summary.battles });
  if (isUneven(batch)) return leadVerdict(summary, stronger);
  // Gear shares the wins of the ready-made squads that carry it, and so makes no headline.
  return balanceVerdict('Neither opening nor any squad or frame', summary.firstSide, [
    { rows: [summary.firstSide, ...summary.squads] },
    { rows: summary.frames, who: sideWithIt },
  ]);
}

export const verdictOf = (run: Run): Verdict | null => runVerdict(run.summary, () => onOnePack(run));
