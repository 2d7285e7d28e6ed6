import type { ReactNode } from 'react';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { PackChange } from '../../../saves/packs/changes';
import { counted } from '../../../saves/words';
import { AGAINST_A_BOT } from '../../../store/match/seats';
import { BrokenRosters } from '../../../ui/workshop/BrokenRosters';
import { ChangeNote, labBar, PackSummary } from '../../../ui/workshop/PackSummary';
import { shelf } from '../bench/rosters';
import { packFormat } from '../files/packFormat';
import { rosterFaults } from '../files/roster';
import { standardPack } from '../files/standardPack';
import { openLab } from '../lab/open';
import { playDealtCareer, startQuickGame } from '../newMatch/start';
import { useChosenPack, withPlayablePack } from './packs';
import { USUAL_STAT, weaponFigures } from './weaponFigures';

const IN_THE_ODDS: PackChange['field'][] = ['damage', 'range', 'melee', 'effect'];

/** What a change does to a weapon's mean damage, at the nearest distance where it does anything. */
function OddsNote({ change: { item, field } }: { change: PackChange }): ReactNode {
  const pack = useChosenPack();
  const weapon = item?.list === 'weapons' && IN_THE_ODDS.includes(field) && indexOf(pack).weapons.get(item.id);
  const row = weapon && weaponFigures(pack, weapon, USUAL_STAT).find(({ figures }) => figures[1]?.was !== undefined);
  if (!row) return null;
  return (
    <ChangeNote>
      Mean damage {row.figures[1]?.was} → {row.figures[1]?.is} at {counted(row.squares, 'square')}, with a stat of{' '}
      {USUAL_STAT}.
    </ChangeNote>
  );
}

export function Summary({ onLeave }: { onLeave?: () => void }): ReactNode {
  const pack = useChosenPack();
  const noCareer = pack.missions.length === 0 ? 'This pack has no mission.' : undefined;
  const trials = [
    {
      label: 'Test this change in the Lab',
      barred: labBar(packFormat, pack),
      run: () => openLab({ kind: 'packs', pack }),
    },
    { label: 'Play a duel', run: () => startQuickGame(AGAINST_A_BOT) },
    { label: 'Play a career', barred: noCareer, run: () => withPlayablePack(playDealtCareer) },
  ];
  return (
    <PackSummary trials={trials} noteOn={(change) => <OddsNote change={change} />} onLeave={onLeave}>
      <BrokenRosters shelf={shelf} pack={pack} standard={standardPack} faults={rosterFaults} />
    </PackSummary>
  );
}
