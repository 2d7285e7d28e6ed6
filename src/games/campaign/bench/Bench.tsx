import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Sheet } from '../../../engine/campaign/pack/sheet';
import { present } from '../../../engine/core/inconsistency';
import { MOST_MECHS } from '../../../engine/ironsprue/battle/setup';
import { goTo } from '../../../store/screen';
import { Bay, SpareBay } from '../../../ui/bench/Bay';
import { BenchBar } from '../../../ui/bench/BenchBar';
import { BenchLayout } from '../../../ui/bench/BenchLayout';
import { useBenchOpening } from '../../../ui/bench/useBenchOpening';
import { Button } from '../../../ui/kit/Button';
import { PackChoice } from '../../../ui/workshop/PackChoice';
import { Portrait } from '../art/Portrait';
import { FaultRemark } from '../company/editor/EditorDialog';
import { newPilotLimits } from '../company/editor/limits';
import { SheetEditor } from '../company/editor/SheetEditor';
import { entryOf } from '../company/words';
import { pilotFaults } from '../files/roster';
import { callUp } from '../newMatch/form';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import styles from './bench.module.css';
import {
  addPilot,
  bench,
  changePilot,
  dealPilot,
  dealtRoster,
  deleteRoster,
  openBench,
  removePilot,
  sharing,
} from './benchStore';
import { PilotSheets } from './PilotSheets';

function Maker({ pack, pilots, place }: { pack: Pack; pilots: Sheet[]; place: number }): ReactNode {
  return (
    <div className={styles.maker}>
      <FaultRemark fault={pilotFaults(pack, pilots)[place]} />
      <SheetEditor
        pack={pack}
        sheet={present(pilots[place], 'such pilot')}
        others={pilots.toSpliced(place, 1)}
        limits={newPilotLimits(pack)}
        onChange={changePilot}
      />
      <div className="row">
        <Button onClick={() => dealPilot(pack)}>Deal another pilot</Button>
        {pilots.length > 1 && <Button onClick={removePilot}>Remove this pilot</Button>}
      </div>
    </div>
  );
}

export default function Bench(): ReactNode {
  const pack = useChosenPack();
  const ready = useBenchOpening(pack, openBench, sharing.followLink);
  const open = bench.useBench((shown) => shown.open);
  const [tab, setTab] = useState('Pilot');
  if (!open || !ready) return null;
  const { roster, place } = open;
  const { pilots } = roster;
  const faults = pilotFaults(pack, pilots);
  const panels = {
    Pilot: <Maker key={place} pack={pack} pilots={pilots} place={place} />,
    Sheets: <PilotSheets pack={pack} roster={roster} />,
  };
  const bar = (
    <BenchBar
      {...{ bench, sharing, roster }}
      words={{ noun: 'company', menu: 'Companies', field: 'Call them up' }}
      tabs={Object.keys(panels)}
      starters={{ 'New, freshly dealt': () => dealtRoster(pack) }}
      noteOf={(each) => each.pilots.map(({ name }) => name).join(', ')}
      fault={faults.find((fault) => fault !== null)}
      onField={() => {
        callUp(roster);
        goTo('new');
      }}
      onRename={(name) => bench.editRoster(() => ({ name, run: 'name' }))}
      onDelete={() => deleteRoster(pack)}
    />
  );
  const bays = (
    <>
      {pilots.map(({ name, face, background, loadout }, at) => (
        <Bay
          key={at}
          portrait={<Portrait face={face} />}
          name={name}
          facts={`${entryOf(pack, 'backgrounds', background).name}, in ${loadout.mech.name}`}
          legal={!faults[at]}
          selected={at === place}
          onSelect={() => bench.selectPlace(at)}
        />
      ))}
      {pilots.length < MOST_MECHS && <SpareBay label="Add a pilot" onAdd={() => addPilot(pack)} />}
    </>
  );
  return (
    <BenchLayout
      {...{ bar, bays, panels, tab }}
      rosterName={roster.name}
      onTab={setTab}
      trials={<PackChoice editor={packEditor} />}
    />
  );
}
