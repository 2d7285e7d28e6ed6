import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { freeName, stemOf } from '../../../store/freeName';

/** Some builds and one more: a frame with nothing fitted, and a pilot whom the squad does not have yet. */
export function withBareFrame({ frames, squads }: Pack, builds: readonly Build[]): Build[] {
  const taken = builds.map(({ pilot }) => pilot.name);
  const spare = squads.flatMap((squad) => squad.builds).find(({ pilot }) => !taken.includes(pilot.name));
  const frame = frames[builds.length % frames.length];
  const bare: Build = {
    name: freeName(
      frame?.name ?? 'Mech',
      builds.map(({ name }) => name),
    ),
    pilot: spare?.pilot ?? { name: freeName('Pilot', taken), face: builds.length },
    frame: frame?.id ?? '',
    hull: 0,
    processing: 0,
    engineering: 0,
    weapons: [],
    systems: [],
    directive: null,
    pilotWeapons: [],
  };
  return [...builds, bare];
}

/** `after`, in the place of `before` among some builds. A mech that is named for its frame takes a new frame's name. */
export function renamed(pack: Pack, builds: readonly Build[], before: Build, after: Build): Build {
  const [was, is] = [before, after].map(({ frame }) => indexOf(pack).frames.get(frame));
  if (!was || !is || was === is || stemOf(after.name) !== stemOf(was.name)) return after;
  const taken = builds.filter((build) => build !== before).map(({ name }) => name);
  return { ...after, name: freeName(is.name, taken) };
}

export const filledTo = (pack: Pack, builds: Build[], size: number): Build[] =>
  builds.length < size ? filledTo(pack, withBareFrame(pack, builds), size) : builds;
