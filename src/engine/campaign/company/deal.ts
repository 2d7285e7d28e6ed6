import { anyOf, type Dice } from '../../core/dice';
import type { Build } from '../../ironsprue/pack/buildSchema';
import type { Kit } from '../pack/catalogue';
import type { Pack } from '../pack/pack';
import type { Sheet } from '../pack/sheet';
import { SKILLS } from '../pack/terms';
import { kitOf } from './stats';

/** N26. */
export const OPERATION_PILOTS = 3;

/** So many of the options, and those that are `taken` only when the rest run out. */
function draw(options: readonly string[], wanted: number, taken: readonly string[], dice: Dice): string[] {
  const drawn: string[] = [];
  while (drawn.length < Math.min(wanted, options.length)) {
    const left = options.filter((option) => !drawn.includes(option));
    const fresh = left.filter((option) => !taken.includes(option));
    drawn.push(anyOf(fresh.length > 0 ? fresh : left, dice));
  }
  return drawn;
}

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

function dealMech({ table }: Pack, others: readonly Sheet[], dice: Dice): Build {
  const flown = others.map(({ loadout }) => loadout.mech.pilot);
  const free = table.kits.filter(({ pilot }) => !flown.includes(pilot));
  if (free.length > 0) return anyOf(free, dice);
  const kit = anyOf(table.kits, dice);
  return { ...kit, name: `${kit.name} II`, pilot: draw(idsOf(table.pilots), 1, flown, dice)[0] ?? kit.pilot };
}

/** A new pilot who is good at what the `others` are not. */
export function dealSheet(pack: Pack, others: readonly Sheet[], dice: Dice, fallen: readonly string[] = []): Sheet {
  const { triggers, triggerStep, skillPoints, mostSkill, weapons, gear } = pack.numbers.pilot;
  const names = [...fallen, ...others.map(({ name }) => name)];
  const [name = ''] = draw(pack.names.pilots, 1, names, dice);
  const backgrounds = others.map(({ background }) => background);
  const known = others.flatMap((other) => other.triggers.map(({ trigger }) => trigger));
  const carried = others.flatMap(({ loadout }) => kitOf(loadout));
  const kit = (kind: Kit['kind'], wanted: number): string[] =>
    draw(idsOf(pack.kit.filter((item) => item.kind === kind)), wanted, carried, dice);
  const skills = { hull: 0, agility: 0, systems: 0, engineering: 0 };
  for (let point = 0; point < Math.min(skillPoints, mostSkill * SKILLS.length); point++) {
    const open = SKILLS.filter((skill) => skills[skill] < mostSkill);
    const unclaimed = open.filter((skill) => others.every((other) => other.skills[skill] === 0));
    skills[anyOf(unclaimed.length > 0 ? unclaimed : open, dice)]++;
  }
  return {
    name: names.includes(name) ? `${name.slice(0, 36)} ${names.length + 1}` : name,
    face: dice.roll(10_000, 'face') - 1,
    background: draw(idsOf(pack.backgrounds), 1, backgrounds, dice)[0] ?? '',
    triggers: draw(idsOf(pack.triggers), triggers, known, dice).map((trigger) => ({ trigger, bonus: triggerStep })),
    skills,
    loadout: {
      mech: dealMech(pack, others, dice),
      armor: kit('armor', 1)[0] ?? null,
      weapons: kit('weapon', weapons),
      gear: kit('gear', gear),
    },
  };
}

export function dealCompany(pack: Pack, dice: Dice, size = OPERATION_PILOTS): { company: string; pilots: Sheet[] } {
  const pilots: Sheet[] = [];
  while (pilots.length < size) pilots.push(dealSheet(pack, pilots, dice));
  return { company: anyOf(pack.names.companies, dice), pilots };
}
