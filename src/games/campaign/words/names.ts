import { GM } from '../../../engine/campaign/model/decisions';
import type { State } from '../../../engine/campaign/model/state';
import type { PilotId } from '../../../engine/campaign/model/terms';
import type { Stakes } from '../../../engine/campaign/pack/terms';
import { present } from '../../../engine/core/inconsistency';
import type { Side } from '../../../engine/core/sides';
import { listed } from '../../../saves/words';

export const pilotName = ({ pilots }: State, pilot: PilotId): string => present(pilots[pilot], `pilot ${pilot}`).name;

export const pilotNames = (state: State, pilots: readonly PilotId[]): string =>
  listed(pilots.map((pilot) => pilotName(state, pilot)));

export const sideName = ({ company, operation }: State, side: Side): string =>
  side !== GM ? company : operation === null ? 'The GM' : 'The enemy';

export const STAKES_NAMES: Record<Stakes, string> = { normal: 'Normal', risky: 'Risky', heroic: 'Heroic' };
