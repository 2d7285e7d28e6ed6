import { unitOf } from '../../../engine/overcharge/model/state';
import { itemOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { PartGroup } from '../../../ui/debrief/PartChoice';
import { ItemIcon } from '../art/ItemIcon';
import { Portrait } from '../art/Portrait';
import type { Played } from '../words/figures/played';
import { itemName, unitName } from '../words/names';

/** The frame and the gear of each mech of the squads, and of its pilot. */
export const fieldedItems = (pack: Pack, { state }: Played): PartGroup[] =>
  state.members.map(({ side, build, mech, pilot }) => {
    const { spec } = unitOf(state, mech);
    const frame = {
      name: itemOf(pack, 'frames', build.frame).name,
      picture: <Portrait pack={pack} spec={spec} side={side} />,
    };
    const gear = [...spec.gear, ...unitOf(state, pilot).spec.gear].map((id) => ({
      name: itemName(pack, id),
      picture: <ItemIcon pack={pack} id={id} side={side} />,
    }));
    return { name: unitName(state, mech), side, parts: [frame, ...gear] };
  });
