import type { ReactNode } from 'react';
import { percentage } from '../../../sim/standings';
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
  const { endings, sights, actions, damage } = sharesOf(mode, results);
  const overcharged = `A mech Overcharges in ${percentage(results.overchargeShare)} of its turns.`;
  return (
    <>
      <GameMeans game={mode} names={PER_GAME_NAMES[mode]} perGame={results.perGame} />
      <LabColumn>
        {mode === 'sortie' ? (
          <SortieWins {...shown} />
        ) : (
          <DuelWins results={results} uneven={isUneven(run.batch)} edge={['Opens', 'Opening']}>
            <Card title="Squads">
              <WinRates rows={results.squads} art={picturesOf(pack).squad} />
            </Card>
          </DuelWins>
        )}
        <SharesCard title={mode === 'duel' ? 'How duels end' : 'How battles end'} rows={endings} />
        <SharesCard title="Turns up in games" note="At least once, on either side." rows={sights} />
      </LabColumn>
      <LabColumn>
        <SharesCard title="Actions that squads take" note={overcharged} rows={actions} />
        <SharesCard title="HP lost to" rows={damage} />
      </LabColumn>
    </>
  );
}
