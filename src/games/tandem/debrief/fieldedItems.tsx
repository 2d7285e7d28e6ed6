import { unitOf } from '../../../engine/tandem/model/state';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { PartGroup } from '../../../ui/debrief/PartChoice';
import { ItemIcon } from '../art/ItemIcon';
import { MechPortrait } from '../art/MechFigure';
import type { Played } from '../words/figures/played';
import { crewName, itemName, orderName } from '../words/names';

/** The chassis, systems and Orders that each crew set out with. */
export const fieldedItems = (pack: Pack, { state, fielded }: Played): PartGroup[] =>
  fielded.map(({ spec, orders }, crew) => {
    const { side } = unitOf(state, crew);
    return {
      name: crewName(state, crew),
      side,
      parts: [
        { name: spec.name, picture: <MechPortrait pack={pack} spec={spec} side={side} /> },
        ...spec.systems.map((id) => ({
          name: itemName(pack, id),
          picture: <ItemIcon pack={pack} id={id} side={side} />,
        })),
        ...orders.map((id) => ({
          name: orderName(pack, id),
          picture: <ItemIcon pack={pack} id={id} side={side} order />,
        })),
      ],
    };
  });
