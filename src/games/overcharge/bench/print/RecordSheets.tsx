import type { ReactNode } from 'react';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { buildFaults } from '../../../../engine/overcharge/squad/legality';
import { profileOf } from '../../../../engine/overcharge/squad/profile';
import { Boxes } from '../../../../ui/bench/Boxes';
import { Printing, Sheets } from '../../../../ui/bench/Paper';
import { DiagramSheet } from '../../../../ui/bench/SheetParts';
import type { Roster } from '../../files/roster';
import type { OnBench } from '../benchStore';
import { Diagram } from '../Diagram';
import { GearList, PilotCard } from './Lists';
import { Conditions, Reference } from './Reference';

function RecordSheet({ pack, build, rosterName }: OnBench & { rosterName: string }): ReactNode {
  const profile = profileOf(pack, build);
  if (!profile) return null;
  const { spec } = profile;
  const gauges = (
    <>
      <h3>HP {spec.hp}</h3>
      <Boxes count={spec.hp} room={40} label="HP" />
      <h3>Heat Cap {spec.heatCap}</h3>
      <Boxes count={spec.heatCap} room={20} label="Heat" />
      <h3>
        Size {spec.size} · Speed {spec.speed}
      </h3>
      <h3>
        Sensors {spec.sensors} · Hull {spec.hull}
      </h3>
      <h3>Processing {spec.processing}</h3>
      <h3>Engineering {spec.engineering}</h3>
    </>
  );
  return (
    <DiagramSheet
      name={build.name}
      rosterName={rosterName}
      about={`Overcharge, ${indexOf(pack).frames.get(build.frame)?.name} frame · ${pack.name}`}
      faults={buildFaults(pack, build)}
      diagram={<Diagram pack={pack} spec={spec} />}
      gauges={gauges}
    >
      <GearList pack={pack} profile={profile} />
      <PilotCard pack={pack} build={build} />
      <Conditions pack={pack} />
      <Reference pack={pack} />
    </DiagramSheet>
  );
}

/** A squad on paper, one page a build. */
export function RecordSheets({ pack, roster: { name, builds } }: { pack: Pack; roster: Roster }): ReactNode {
  const frameless = builds.filter(({ frame }) => !indexOf(pack).frames.has(frame));
  return (
    <>
      <Printing
        disabled={frameless.length === builds.length}
        missing={frameless.map((build) => `The pack lacks the frame of ${build.name}.`).join(' ')}
      />
      <Sheets>
        {builds.map((build, place) => (
          <RecordSheet key={place} pack={pack} build={build} rosterName={name} />
        ))}
      </Sheets>
    </>
  );
}
