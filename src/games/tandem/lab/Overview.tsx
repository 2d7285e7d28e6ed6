import type { ReactNode } from 'react';
import { Card } from '../../../ui/kit/Card';
import { Means, Shares } from '../../../ui/lab/Figures';
import { LabColumn } from '../../../ui/lab/LabTabs';
import { mean } from '../../../ui/lab/panel';
import { HOW_TO_READ_WINS } from '../../../ui/lab/standings';
import { WinRates } from '../../../ui/lab/WinRates';
import { isUneven } from '../trials/batch';
import { PER_GAME_NAMES } from '../trials/names';
import { sharesOf } from '../trials/shares';
import { picturesOf } from './pictures';
import type { PanelProps } from './run';

function DuelWins({ run, pack, results }: PanelProps): ReactNode {
  const { contenders, firstSide, comeback, chassis, maps } = results;
  const uneven = isUneven(run.batch);
  const sides = [
    ...(uneven ? contenders : []),
    { ...firstSide, name: 'Wins ties' },
    { ...comeback, name: 'Loses a mech first' },
  ];
  return (
    <>
      {uneven ? (
        <Card title={`${contenders[0].name}, by map`}>
          <WinRates rows={maps} />
        </Card>
      ) : (
        <Card title="Chassis" note="Duels in which one side alone fielded the chassis.">
          <WinRates rows={chassis} art={picturesOf(pack).chassis} />
        </Card>
      )}
      <Card title="Sides" note={HOW_TO_READ_WINS}>
        <WinRates rows={sides} judged={({ id }) => id !== comeback.id} />
      </Card>
      <Card title="Winning ties, by map">
        <WinRates rows={maps.map(({ firstSide }) => firstSide)} />
      </Card>
    </>
  );
}

export function Overview(shown: PanelProps): ReactNode {
  const { results } = shown;
  const { mode } = shown.run.batch;
  const shares = sharesOf(mode, results);
  const means = Object.entries(PER_GAME_NAMES[mode]).map(([id, name], at): [string, string] => [
    at === 0 ? `${name} in a ${mode}` : name,
    mean(results.perGame[id] ?? null, id === 'decisions' ? 0 : 1),
  ]);
  const card = (title: string, rows: [string, number][]): ReactNode => (
    <Card title={title}>
      <Shares rows={rows} />
    </Card>
  );
  return (
    <>
      <Means items={means} />
      <LabColumn>
        {mode === 'duel' ? (
          <DuelWins {...shown} />
        ) : (
          <>
            <Card title="Missions won" note={HOW_TO_READ_WINS}>
              <WinRates rows={results.missions} judged={false} />
            </Card>
            {card('Missions lost in a career', shares.missionsLost)}
          </>
        )}
        {card(mode === 'duel' ? 'How duels end' : 'How battles end', shares.endings)}
      </LabColumn>
      <LabColumn>
        {card('Speeds that crews declare', shares.speeds)}
        {card('Actions that crews take', shares.actions)}
        {card('Metal lost to', shares.damage)}
      </LabColumn>
    </>
  );
}
