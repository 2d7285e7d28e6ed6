import type { State } from '../../../engine/ironsprue/model/state';
import { LOCATIONS, MOUNTS } from '../../../engine/ironsprue/pack/build';
import type { PartGroup } from '../../../ui/debrief/PartChoice';
import { PartIcon } from '../art/PartIcon';
import { mechName } from '../words/names';

/** The weapons and parts of each mech that was fielded. */
export const fittedParts = (state: State): PartGroup[] =>
  state.mechs.map(({ id, side, spec }) => ({
    name: mechName(state, id),
    side,
    parts: [
      ...MOUNTS.flatMap((mount) => spec.gear[mount] ?? []).map(({ item }) => ({ place: 'item' as const, part: item })),
      ...LOCATIONS.map((place) => ({ place, part: spec.parts[place] })),
    ].map(({ place, part }) => ({
      name: part.name,
      picture: <PartIcon side={side} paint={spec.paint} place={place} part={part} />,
    })),
  }));
