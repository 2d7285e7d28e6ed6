import { fullHp } from '../../../engine/campaign/company/stats';
import type { Pilot } from '../../../engine/campaign/model/terms';
import type { Scene } from '../../../engine/campaign/scene';
import type { Health } from '../art/people/Bust';

/** How a pilot's portrait looks. */
export const healthOf = ({ pack, state }: Scene, { hp, status }: Pick<Pilot, 'hp' | 'status'>): Health =>
  status !== 'standing' ? status : hp < fullHp(pack, state.level) ? 'hurt' : 'well';
