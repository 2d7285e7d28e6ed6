import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { freeName } from '../../../store/freeName';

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

export const filledTo = (pack: Pack, builds: Build[], size: number): Build[] =>
  builds.length < size ? filledTo(pack, withBareFrame(pack, builds), size) : builds;
