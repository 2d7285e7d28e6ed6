import type { ReactNode } from 'react';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { counted } from '../../../saves/words';
import { LabButton } from '../../../ui/bench/LabButton';
import { SearchMenu } from '../../../ui/bench/SearchMenu';
import { type Roster, rosterFaults } from '../files/roster';
import { openLab } from '../lab/open';
import { bench } from './benchStore';

export function TestInLab({ pack, roster }: { pack: Pack; roster: Roster }): ReactNode {
  const { squad } = pack.numbers.duel;
  const [builds, wanted] = [roster.builds.slice(0, squad), counted(squad, 'pilot')];
  const bar = builds.length < squad ? `A duel needs ${wanted}.` : rosterFaults(pack, { builds })[0]?.message;
  return (
    <>
      <LabButton
        tip={`Bots play duels with the first ${wanted} against the ready-made squads.`}
        bar={bar}
        onTest={() => openLab({ kind: 'rosters', pack, rosters: [{ name: roster.name, builds }, null] })}
      />
      <SearchMenu system="overcharge" bench={bench} bar={bar} />
    </>
  );
}
