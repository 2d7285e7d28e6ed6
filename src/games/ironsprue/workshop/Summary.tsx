import type { ReactNode } from 'react';
import { isComplete } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { PackChange } from '../../../saves/packs/changes';
import { listed } from '../../../saves/words';
import { goTo } from '../../../store/screen';
import { BrokenRosters } from '../../../ui/workshop/BrokenRosters';
import { labBar, PackSummary } from '../../../ui/workshop/PackSummary';
import { compareOnRange } from '../bench/rangeRequest';
import { loadRosters, useRosters } from '../bench/rosters';
import { packFormat } from '../files/packFormat';
import { standardPack } from '../files/standardPack';
import { openLab } from '../lab/open';
import { playKits } from '../newMatch/start';
import { carriedIn, carries, kitsWith } from '../words/pack/carriers';
import { useChosenPack, withPlayablePack } from './packs';
import styles from './summary.module.css';

/** The firing range has no teammates, and names and looks change no odds. */
const OFF_THE_RANGE: PackChange['field'][] = ['name', 'drawing', 'bond', 'faction', 'specialty'];

/** Which kits a change reaches, and the way to their odds before and after it. */
function Carriers({ change }: { change: PackChange }): ReactNode {
  const [pack, carried] = [useChosenPack(), carriedIn(change)];
  if (!carried) return null;
  const kits = kitsWith(pack, carried);
  const whole = pack.kits.some((kit) => carries(pack, kit, carried) && isComplete(pack, kit));
  return (
    <small className={styles.carriers}>
      {kits.length > 0 ? `On ${listed(kits)}. ` : 'No kit has it.'}
      {whole && !OFF_THE_RANGE.includes(change.field) && (
        <button type="button" onClick={() => compareOnRange(carried)}>
          See the odds
        </button>
      )}
    </small>
  );
}

export function Summary({ onLeave }: { onLeave?: () => void }): ReactNode {
  const pack = useChosenPack();
  const trials = [
    { label: 'Compare in the Lab', barred: labBar(packFormat, pack), run: () => openLab({ kind: 'packs', pack }) },
    { label: 'Try on the bench', run: () => goTo('bench') },
    { label: 'Play a game', run: () => withPlayablePack((sound) => playKits(sound, {})) },
  ];
  return (
    <PackSummary trials={trials} noteOn={(change) => <Carriers change={change} />} onLeave={onLeave}>
      <BrokenRosters
        shelf={{ useRosters, loadRosters }}
        pack={pack}
        standard={standardPack}
        faults={(rules, { mechs }) => rosterFaults(rules, mechs)}
      />
    </PackSummary>
  );
}
