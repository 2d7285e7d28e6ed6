import type { ReactNode } from 'react';
import { itemOf } from '../../../engine/overcharge/pack/lookup';
import { mechSpec } from '../../../engine/overcharge/unit/specs';
import { Hangar, HangarBay } from '../../../ui/home/Hangar';
import { Portrait } from '../art/Portrait';
import { standardPack as pack } from '../files/standardPack';

const SIZES = [1, 2, 3, 4];

/** Home's picture: a ready-made mech of each Size. */
export function Frames(): ReactNode {
  const mechs = pack.squads
    .flatMap(({ builds }) => builds)
    .map((build) => ({ build, frame: itemOf(pack, 'frames', build.frame) }));
  const credit = (
    <>
      Overcharge follows <cite>The 0pen Mech Game</cite>.
    </>
  );
  return (
    <Hangar label="A mech of each Size" credit={credit}>
      {SIZES.flatMap((size) => mechs.find(({ frame }) => frame.size === size) ?? []).map(({ build, frame }, place) => (
        <HangarBay
          key={frame.id}
          plate={`Size ${frame.size}`}
          name={frame.name}
          note={`${frame.hp} HP, Speed ${frame.speed}`}
        >
          <Portrait pack={pack} spec={mechSpec(pack, build)} side={place % 2 === 0 ? 0 : 1} />
        </HangarBay>
      ))}
    </Hangar>
  );
}
