import type { ReactNode } from 'react';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { PackChange } from '../../../saves/packs/changes';
import { AGAINST_A_BOT } from '../../../store/match/seats';
import { BrokenRosters } from '../../../ui/workshop/BrokenRosters';
import { ChangeNote, labBar, PackSummary } from '../../../ui/workshop/PackSummary';
import { shelf } from '../bench/rosters';
import { packFormat } from '../files/packFormat';
import { rosterFaults } from '../files/roster';
import { standardPack } from '../files/standardPack';
import { openLab } from '../lab/open';
import { playDealtSortie, startQuickGame } from '../newMatch/start';
import { carriersText } from '../words/pack/carriers';
import { useChosenPack, withPlayablePack } from './packs';
import { FIGURES, USUAL_TARGET, weaponFigures } from './weaponFigures';

const IN_THE_ODDS: PackChange['field'][] = ['damage', 'type', 'piercing', 'smart', 'size'];

/** What a change does to a weapon's odds against a usual mech. */
function OddsNote({ change: { item, field } }: { change: PackChange }): ReactNode {
  const pack = useChosenPack();
  const weapon = item?.list === 'weapons' && IN_THE_ODDS.includes(field) && indexOf(pack).weapons.get(item.id);
  if (!weapon || weapon.supply === 'pilot') return null;
  const moved = weaponFigures(pack, weapon, USUAL_TARGET).flatMap(({ was, is }, place) =>
    was === undefined ? [] : `${FIGURES[place] ?? ''} ${was} → ${is}.`,
  );
  return (
    moved.length > 0 && (
      <ChangeNote>
        Against Hull {USUAL_TARGET.hull} and Processing {USUAL_TARGET.processing}: {moved.join(' ')}
      </ChangeNote>
    )
  );
}

/** What a change does to the odds, and whom it reaches. */
function Notes({ change }: { change: PackChange }): ReactNode {
  const pack = useChosenPack();
  const carriers = change.item && carriersText(pack, change.item);
  return (
    <>
      <OddsNote change={change} />
      {carriers && <ChangeNote>{carriers}</ChangeNote>}
    </>
  );
}

export function Summary({ onLeave }: { onLeave?: () => void }): ReactNode {
  const pack = useChosenPack();
  const trials = [
    {
      label: 'Test this change in the Lab',
      barred: labBar(packFormat, pack),
      run: () => openLab({ kind: 'packs', pack }),
    },
    { label: 'Play a duel', run: () => startQuickGame(AGAINST_A_BOT) },
    {
      label: 'Play a sortie',
      barred: pack.battles.length === 0 ? 'This pack has no battle.' : undefined,
      run: () => withPlayablePack((playable) => playDealtSortie(playable)),
    },
  ];
  return (
    <PackSummary trials={trials} noteOn={(change) => <Notes change={change} />} onLeave={onLeave}>
      <BrokenRosters shelf={shelf} pack={pack} standard={standardPack} faults={rosterFaults} />
    </PackSummary>
  );
}
