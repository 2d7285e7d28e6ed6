import { type ReactNode, useState } from 'react';
import { present } from '../../../engine/core/inconsistency';
import { LEAST_PILOTS } from '../../../engine/overcharge/pack/squad';
import { BenchBar } from '../../../ui/bench/BenchBar';
import { BenchLayout } from '../../../ui/bench/BenchLayout';
import { useBenchOpening } from '../../../ui/bench/useBenchOpening';
import { PackChoice } from '../../../ui/workshop/PackChoice';
import { rosterFaults } from '../files/roster';
import { fieldSquad } from '../newMatch/fielding';
import { packEditor } from '../workshop/packEditor';
import { useChosenPack } from '../workshop/packs';
import { Bays } from './Bays';
import { bareRoster, bench, deleteRoster, openBench, readyRoster, renameRoster, sharing } from './benchStore';
import { Build } from './Build';
import { Odds } from './figures/Odds';
import { RecordSheets } from './print/RecordSheets';
import { TestInLab } from './TestInLab';

export default function Bench(): ReactNode {
  const pack = useChosenPack();
  const ready = useBenchOpening(pack, openBench, sharing.followLink);
  const { open } = bench.useBench();
  const [tab, setTab] = useState('Build');
  if (!ready || !open) return null;
  const { roster, place } = open;
  const build = present(roster.builds[place], 'such build');
  const panels = {
    Build: <Build key={place} pack={pack} build={build} removable={roster.builds.length > LEAST_PILOTS} />,
    Odds: <Odds pack={pack} build={build} />,
    'Record sheets': <RecordSheets pack={pack} roster={roster} />,
  };
  const starters = Object.fromEntries(
    pack.squads.map((squad) => [`New, from ${squad.name}`, () => readyRoster(pack, squad)]),
  );
  const field = (): void => {
    const key = bench.storedKey();
    if (key !== undefined) fieldSquad(pack, roster, key);
  };
  return (
    <BenchLayout
      rosterName={roster.name}
      panels={panels}
      tab={tab}
      onTab={setTab}
      bar={
        <BenchBar
          {...{ bench, sharing, roster }}
          tabs={Object.keys(panels)}
          starters={{ ...starters, 'New, of bare frames': () => bareRoster(pack) }}
          noteOf={({ builds }) => builds.map(({ name }) => name).join(', ')}
          fault={rosterFaults(pack, roster)[0]}
          onField={field}
          onRename={renameRoster}
          onDelete={() => deleteRoster(pack)}
        />
      }
      bays={<Bays pack={pack} builds={roster.builds} place={place} />}
      trials={
        <>
          <PackChoice editor={packEditor} />
          <TestInLab pack={pack} roster={roster} />
        </>
      }
    />
  );
}
