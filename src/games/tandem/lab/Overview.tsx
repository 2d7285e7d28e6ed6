import type { ReactNode } from 'react';
import { Card } from '../../../ui/kit/Card';
import { DuelWins } from '../../../ui/lab/DuelWins';
import { GameMeans, SharesCard } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { HOW_TO_READ_WINS } from '../../../ui/lab/standings';
import { WinRates } from '../../../ui/lab/WinRates';
import { isUneven } from '../trials/batch';
import { PER_GAME_NAMES } from '../trials/names';
import { sharesOf } from '../trials/shares';
import { picturesOf } from './pictures';
import type { PanelProps } from './run';

export function Overview({ run: { batch }, pack, results }: PanelProps): ReactNode {
  const { mode } = batch;
  const shares = sharesOf(mode, results);
  return (
    <>
      <GameMeans game={mode} names={PER_GAME_NAMES[mode]} perGame={results.perGame} />
      <LabColumn>
        {mode === 'duel' ? (
          <DuelWins results={results} uneven={isUneven(batch)} edge={['Wins ties', 'Winning ties']}>
            <Card title="Chassis" note="Duels in which one side alone fielded the chassis.">
              <WinRates rows={results.chassis} art={picturesOf(pack).chassis} />
            </Card>
          </DuelWins>
        ) : (
          <>
            <Card title="Missions won" note={HOW_TO_READ_WINS}>
              <WinRates rows={results.missions} judged={false} />
            </Card>
            <SharesCard title="Missions lost in a career" rows={shares.missionsLost} />
          </>
        )}
        <SharesCard title={mode === 'duel' ? 'How duels end' : 'How battles end'} rows={shares.endings} />
      </LabColumn>
      <LabColumn>
        <SharesCard title="Speeds that crews declare" rows={shares.speeds} />
        <SharesCard title="Actions that crews take" rows={shares.actions} />
        <SharesCard title="Metal lost to" rows={shares.damage} />
      </LabColumn>
    </>
  );
}
