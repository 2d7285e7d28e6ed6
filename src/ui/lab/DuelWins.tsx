import type { ReactNode } from 'react';
import type { Standing } from '../../sim/standings';
import { Card } from '../kit/Card';
import { HOW_TO_READ_WINS } from './standings';
import { WinRates } from './WinRates';

interface DuelWinsProps {
  results: {
    contenders: [Standing, Standing];
    firstSide: Standing;
    comeback: Standing;
    maps: (Standing & { firstSide: Standing })[];
  };
  /** Whether the contenders differ. */
  uneven: boolean;
  /** The first side's edge, as in "Wins ties" and "Winning ties". */
  edge: [has: string, having: string];
  /** What leads when the contenders are alike. */
  children: ReactNode;
}

export function DuelWins({ results, uneven, edge: [has, having], children }: DuelWinsProps): ReactNode {
  const { contenders, firstSide, comeback, maps } = results;
  const sides = [
    ...(uneven ? contenders : []),
    { ...firstSide, name: has },
    { ...comeback, name: 'Loses a mech first' },
  ];
  return (
    <>
      {uneven ? (
        <Card title={`${contenders[0].name}, by map`}>
          <WinRates rows={maps} />
        </Card>
      ) : (
        children
      )}
      <Card title="Sides" note={HOW_TO_READ_WINS}>
        <WinRates group="wins" rows={sides} judged={({ id }) => id !== comeback.id} />
      </Card>
      <Card title={`${having}, by map`}>
        <WinRates rows={maps.map((map) => map.firstSide)} />
      </Card>
    </>
  );
}
