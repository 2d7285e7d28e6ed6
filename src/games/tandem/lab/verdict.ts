import { aimOn } from '../../../sim/aims';
import {
  balanceVerdict,
  hardnessVerdict,
  leadVerdict,
  runVerdict,
  sideWithIt,
  type Verdict,
} from '../../../sim/verdict';
import { isUneven } from '../trials/batch';
import { figures } from '../trials/figures';
import type { PanelProps } from './run';

type Run = Pick<PanelProps['run'], 'batch' | 'summary'>;

function onOnePack({ batch, summary }: Run): Verdict {
  const { firstSide, chassis, orders, additions, missions: stages } = summary;
  const aim = aimOn(figures, batch, 'wins.careers');
  if (batch.mode === 'career')
    return hardnessVerdict(summary, { name: 'career', playersWin: 'The crews win', aim, stages });
  if (isUneven(batch)) return leadVerdict(summary);
  return balanceVerdict('Neither winning ties nor any chassis, addition or Order', firstSide, [
    { rows: [firstSide] },
    { rows: [...chassis, ...additions], who: sideWithIt },
    { rows: orders, who: () => 'The side that brought more of it' },
  ]);
}

export const verdictOf = (run: Run): Verdict | null => runVerdict(run.summary, () => onOnePack(run));
