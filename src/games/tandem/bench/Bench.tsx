import { type ReactNode, useState } from 'react';
import { present } from '../../../engine/core/inconsistency';
import { goTo } from '../../../store/screen';
import { BenchBar } from '../../../ui/bench/BenchBar';
import { BenchLayout } from '../../../ui/bench/BenchLayout';
import { useBenchOpening } from '../../../ui/bench/useBenchOpening';
import { PackChoice } from '../../../ui/workshop/PackChoice';
import { rosterFaults } from '../files/roster';
import { useMatchForm } from '../newMatch/matchForm';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { Bays } from './Bays';
import { bench, dealtRoster, deleteRoster, openBench, renameRoster, sharing, stockRoster } from './benchStore';
import { Build } from './build/Build';
import { Figures } from './figures/Figures';
import { Orders } from './Orders';
import { RecordSheets } from './print/RecordSheets';
import { TestInLab } from './TestInLab';

/** Goes to New match, set for a duel at the roster's level. Its muster then offers the roster. */
function field(level: number): void {
  bench.storedKey();
  useMatchForm.setState({ mode: 'duel', level });
  goTo('new');
}

export default function Bench(): ReactNode {
  const pack = useChosenPack();
  const { open } = bench.useBench();
  const [tab, setTab] = useState('Build');
  const ready = useBenchOpening(pack, openBench, sharing.followLink);
  if (!open || !ready) return null;
  const { roster, place } = open;
  const onBench = { pack, level: roster.level, crew: present(roster.crews[place], 'such crew') };
  const panels = {
    Build: <Build key={place} {...onBench} removable={roster.crews.length > 1} />,
    Orders: <Orders {...onBench} />,
    Odds: <Figures {...onBench} />,
    'Record sheets': <RecordSheets pack={pack} roster={roster} />,
  };
  const bar = (
    <BenchBar
      bench={bench}
      sharing={sharing}
      tabs={Object.keys(panels)}
      roster={roster}
      starters={{ 'New roster, dealt': () => dealtRoster(pack), 'New roster of stock mechs': () => stockRoster(pack) }}
      noteOf={({ level, crews }) => `Level ${level}: ${crews.map(({ pilot }) => pilot.name).join(', ')}`}
      fault={rosterFaults(pack, roster)[0]}
      onRename={renameRoster}
      onDelete={() => deleteRoster(pack)}
      onField={() => field(roster.level)}
    />
  );
  return (
    <BenchLayout
      rosterName={roster.name}
      tab={tab}
      onTab={setTab}
      bar={bar}
      bays={<Bays pack={pack} roster={roster} place={place} />}
      trials={
        <>
          <PackChoice editor={packEditor} />
          <TestInLab pack={pack} roster={roster} />
        </>
      }
      panels={panels}
    />
  );
}
