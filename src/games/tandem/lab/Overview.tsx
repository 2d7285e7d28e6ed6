import type { ReactNode } from 'react';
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

export function Overview({ run: { batch }, pack, results }: PanelProps): ReactNode {
  const { mode } = batch;
  return (
    <>
      <GameMeans game={mode} />
      <LabColumn>
        {mode === 'duel' ? (
          <DuelWins results={results} uneven={isUneven(batch)} edge={['Wins ties', 'Winning ties']}>
            <Card title="Chassis" note="Duels in which one side alone fielded the chassis.">
              <WinRates group="chassis" rows={results.chassis} art={picturesOf(pack).chassis} />
            </Card>
          </DuelWins>
        ) : (
          <>
            <Card title="Missions won" note={HOW_TO_READ_WINS}>
              <WinRates group="missions" rows={results.missions} judged={false} />
            </Card>
            <SharesCard group="missionsLost" />
          </>
        )}
        <CourseCards />
        <SharesCard title={mode === 'duel' ? 'How duels end' : 'How battles end'} group="endings" />
      </LabColumn>
      <LabColumn>
        <SharesCard title="Speeds that crews declare" group="speeds" />
        <SharesCard title="Actions that crews take" group="actions" ranked />
        <SharesCard group="damage" ranked />
      </LabColumn>
    </>
  );
}
