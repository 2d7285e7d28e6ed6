import { type Member, unitOf } from '../../../engine/overcharge/model/state';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted } from '../../../saves/words';
import { freeName } from '../../../store/freeName';

export interface Berth {
  build: Build;
  /** What the drydock did for it. */
  news: string;
}

function mechNews({ state }: Scene, { mech, build }: Member): string {
  const { status, damage, gear } = unitOf(state, mech);
  if (status === 'lost' || state.battleResults.some(({ lost }) => lost.includes(mech)))
    return `${build.name} was lost, and a new one carries the name.`;
  if (status === 'destroyed') return `${build.name} came home on a trailer, and is rebuilt.`;
  const broken = gear.filter(({ destroyed }) => destroyed).length;
  const mended = [damage > 0 && `${damage} HP`, broken > 0 && counted(broken, 'broken part')].filter(Boolean);
  return mended.length > 0
    ? `${build.name} has ${mended.join(' and ')} made good.`
    : `${build.name} needs only a wash.`;
}

/** O33. The squad as it leaves the drydock. A dead pilot's place goes to one of the pack's whom the squad never had. */
export function berthsOf(scene: Scene): Berth[] {
  const { pack, state } = scene;
  const known = state.members.map(({ build }) => build.pilot.name);
  const recruits = pack.squads.flatMap(({ builds }) => builds.map(({ pilot }) => pilot));
  return state.members.map((member) => {
    const { build } = member;
    const news = mechNews(scene, member);
    if (unitOf(state, member.pilot).status !== 'dead') return { build, news };
    const pilot = recruits.find(({ name }) => !known.includes(name)) ?? {
      name: freeName('Recruit', known),
      face: known.length,
    };
    known.push(pilot.name);
    return {
      build: { ...build, pilot },
      news: `${news} ${build.pilot.name} did not come back, and ${pilot.name} takes the seat.`,
    };
  });
}
