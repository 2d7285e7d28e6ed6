import type { ReactNode } from 'react';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { LabButton } from '../../../ui/bench/LabButton';
import { SearchMenu } from '../../../ui/bench/SearchMenu';
import { type Roster, rosterFaults } from '../files/roster';
import { openLab } from '../lab/open';
import { bench } from './benchStore';

export function TestInLab({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const { name, level } = roster;
  const needed = pack.numbers.duel.crews;
  const crews = roster.crews.slice(0, needed);
  const bar =
    crews.length < needed
      ? `A duel needs ${counted(needed, 'crew')}.`
      : rosterFaults(pack, { ...roster, crews })[0]?.message;
  return (
    <>
      <LabButton
        bar={bar}
        tip={`Bots play duels with the first ${counted(needed, 'crew')} against dealt ones.`}
        onTest={() => openLab({ kind: 'rosters', pack, level, rosters: [{ name, crews }, null] })}
      />
      <SearchMenu system="tandem" bench={bench} level={level} bar={bar} />
    </>
  );
}
