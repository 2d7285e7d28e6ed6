import { capitalise } from '../../../engine/core/text';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { SKILLS } from '../../../engine/overcharge/pack/terms';
import { buildFaults } from '../../../engine/overcharge/squad/legality';
import { howMany, recordOf } from '../../../sim/arithmetic';
import { type Catalogue, listChoices, listIn, listSlots, type Unit } from '../../../sim/search/catalogue';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { type Roster, rosterOf } from '../files/roster';

/** What a build's file can hold, of a list of items and of points in one skill. */
const [MOST_ITEMS, MOST_POINTS] = [12, 9];

type Fitting = Omit<Build, 'name' | 'pilot' | 'frame'>;

const NOBODY = { name: '', pilot: { name: '', face: 0 } };

export function catalogueOf(pack: Pack): Catalogue<Roster> {
  const { frames, numbers } = pack;
  const supplied = (to: string): Subject[] => subjectsOf(pack.weapons.filter(({ supply }) => supply === to));
  const skills = SKILLS.map((id) => ({ id, name: capitalise(id) }));
  const points = listSlots('Points', Math.min(numbers.build.points, SKILLS.length * MOST_POINTS), skills);
  const weapons = listSlots('Weapons', Math.max(...frames.map(({ mounts }) => mounts)), supplied('mech'), true);
  const systems = listSlots('Systems', Math.max(...frames.map(({ slots }) => slots)), subjectsOf(pack.systems));
  const directive = listSlots('Directive', 1, subjectsOf(pack.directives));
  const pilotWeapons = listSlots('Pilot’s weapons', Math.min(numbers.build.hands, MOST_ITEMS), supplied('pilot'));
  const size = numbers.duel.squad;

  const fittingOf = (unit: Unit): Fitting => ({
    ...recordOf(SKILLS, (skill) => howMany(points, ({ key }) => unit[key] === skill)),
    weapons: listIn(unit, weapons),
    systems: listIn(unit, systems),
    directive: listIn(unit, directive)[0] ?? null,
    pilotWeapons: listIn(unit, pilotWeapons),
  });

  const people = new Map(pack.squads.flatMap(({ builds }) => builds.map(({ pilot }) => [pilot.name, pilot] as const)));
  const buildAt = (unit: Unit, place: number): Build => ({
    name: `${frames.find(({ id }) => id === unit.frame)?.name.slice(0, 50) ?? 'Mech'} ${place + 1}`,
    pilot: [...people.values()][place] ?? { name: `Pilot ${place + 1}`, face: place },
    frame: unit.frame ?? '',
    ...fittingOf(unit),
  });

  return {
    size,
    slots: [
      { key: 'frame', kind: 'Frame', items: subjectsOf(frames), mayBeEmpty: false, leads: true },
      ...[points, weapons, systems, directive, pilotWeapons].flat(),
    ],
    /** O2. Anything but the frame may be left empty. */
    canFinish(unit) {
      const fitting = fittingOf(unit);
      const fits = (frame: string): boolean => buildFaults(pack, { ...NOBODY, frame, ...fitting }).length === 0;
      return (
        SKILLS.every((skill) => fitting[skill] <= MOST_POINTS) &&
        (unit.frame ? fits(unit.frame) : frames.some(({ id }) => fits(id)))
      );
    },
    rosterOf: (name, units) => rosterOf(name, units.map(buildAt)),
    unitsOf: ({ builds }) =>
      builds.slice(0, size).map((build) => ({
        frame: build.frame,
        ...listChoices(
          points,
          SKILLS.flatMap((skill) => new Array<string>(build[skill]).fill(skill)),
        ),
        ...listChoices(weapons, build.weapons),
        ...listChoices(systems, build.systems),
        ...listChoices(directive, build.directive === null ? [] : [build.directive]),
        ...listChoices(pilotWeapons, build.pilotWeapons),
      })),
  };
}
