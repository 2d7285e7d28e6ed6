import type { ReactNode } from 'react';
import { percentage } from '../../../sim/standings';
import { Card } from '../../../ui/kit/Card';
import { CourseCards } from '../../../ui/lab/Course';
import { DuelWins } from '../../../ui/lab/DuelWins';
import { GameMeans, SharesCard } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { HOW_TO_READ_WINS } from '../../../ui/lab/standings';
import { WinRates } from '../../../ui/lab/WinRates';
import { isUneven } from '../trials/batch';
import { picturesOf } from './pictures';
import type { PanelProps } from './run';

function SortieWins({ pack, results: { squads, contenders } }: PanelProps): ReactNode {
  return (
    <Card title="Sorties completed" note={HOW_TO_READ_WINS}>
      <WinRates rows={[{ ...contenders[0], name: 'In all' }, ...squads]} art={picturesOf(pack).squad} judged={false} />
    </Card>
  );
}

export function Overview(shown: PanelProps): ReactNode {
  const { run, pack, results } = shown;
  const { mode } = run.batch;
  const overcharged = `A mech Overcharges in ${percentage(results.overchargeShare)} of its turns.`;
  return (
    <>
      <GameMeans game={mode} />
      <LabColumn>
        {mode === 'sortie' ? (
          <SortieWins {...shown} />
        ) : (
          <DuelWins results={results} uneven={isUneven(run.batch)} edge={['Opens', 'Opening']}>
            <Card title="Squads">
              <WinRates group="squads" rows={results.squads} art={picturesOf(pack).squad} />
            </Card>
          </DuelWins>
        )}
        <CourseCards />
        <SharesCard title={mode === 'duel' ? 'How duels end' : 'How battles end'} group="endings" />
        <SharesCard group="sights" />
      </LabColumn>
      <LabColumn>
        <SharesCard title="Actions that squads take" note={overcharged} group="actions" ranked />
        <SharesCard group="damage" ranked />
      </LabColumn>
    </>
  );
}
