import type { ReactNode } from 'react';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type Build, MOST_PILOTS } from '../../../engine/overcharge/pack/squad';
import { buildFaults } from '../../../engine/overcharge/squad/legality';
import { mechSpec } from '../../../engine/overcharge/unit/specs';
import { Bay, SpareBay } from '../../../ui/bench/Bay';
import { Portrait } from '../art/Portrait';
import { addBuild, bench } from './benchStore';

/** The squad's builds, one of them on the bench. */
export function Bays({ pack, builds, place }: { pack: Pack; builds: readonly Build[]; place: number }): ReactNode {
  return (
    <>
      {builds.map((build, at) => {
        const frame = indexOf(pack).frames.get(build.frame);
        return (
          <Bay
            key={at}
            portrait={frame ? <Portrait pack={pack} spec={mechSpec(pack, build)} side={0} /> : <span />}
            name={build.name}
            facts={frame ? `${frame.name}, Size ${frame.size}` : 'Unknown frame'}
            legal={buildFaults(pack, build).length === 0}
            selected={at === place}
            onSelect={() => bench.selectPlace(at)}
          />
        );
      })}
      {builds.length < MOST_PILOTS && <SpareBay label="Add a pilot" onAdd={() => addBuild(pack)} />}
    </>
  );
}
