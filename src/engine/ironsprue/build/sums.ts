import { sum } from '../../core/sum';
import { LOAD_NAMES } from '../model/names';
import type { DraftBuild } from '../pack/buildSchema';
import { type Location, LOCATIONS, type Mount, MOUNTS } from '../pack/build';
import type { Pack } from '../pack/pack';
import { carriers, type Fitted, lookUp, missingItems } from './assemble';
import { hitTable } from './hitTable';

export interface Term {
  label: string;
  value: number;
}

/** A figure with the terms that make it. It is null when it cannot be known, and never 0 for that. */
export interface Sum {
  name: string;
  rule: string;
  terms: Term[];
  value: number | null;
}

/** A Weight, and the limit that it may not pass. */
export interface Burden {
  weight: Sum;
  limit: Sum;
}

export interface Sums {
  stats: Sum[];
  /** The whole mech's, and then each Arm's, or both Arms' together. */
  burdens: Burden[];
  sizes: Sum;
  /** C7. Null until all six parts are chosen. */
  hitTable: Location[] | null;
}

const term = (label: string | undefined, value: number | undefined): Term[] =>
  label === undefined || value === undefined ? [] : [{ label, value }];

function gearTerms({ gear }: Fitted, mount: Mount): Term[] {
  const { item, load } = gear[mount] ?? {};
  return [
    ...(mount === 'back' && item?.weight === 0 ? [] : term(item?.name, item?.weight)),
    ...term(load && `${LOAD_NAMES[load.kind]} load`, load?.weight),
  ];
}

/** Speed and Reactor Cap stop at 0, however much a part takes off. */
function floored(terms: Term[]): Term[] {
  const short = -sum(terms.map(({ value }) => value));
  return short > 0 ? [...terms, { label: 'to stay at 0', value: short }] : terms;
}

/** F11. */
function meleeTerms({ numbers: { melee } }: Pack, { gear, parts, pilot }: Fitted): Term[] {
  const weapons = MOUNTS.flatMap((mount) => {
    const held = gear[mount];
    if (held?.item.kind !== 'melee') return [];
    const handling = carriers(mount, held).map((arm) => (arm === 'back' ? 0 : (parts[arm]?.handling ?? 0)));
    return [...term(held.item.name, held.item.dice), ...term('Handling', Math.max(...handling))];
  });
  return [
    ...(weapons.length > 0 ? weapons : term('Bash', melee.bash.dice)),
    ...term(parts.core && `${parts.core.class} class`, parts.core && melee.classDice[parts.core.class]),
    ...term('Piloting', pilot && Math.floor(pilot.piloting / melee.pilotingPerDie)),
  ];
}

/** B3, B4, C1, C8. The derived stats of a whole and unharmed mech, as far as its slots are filled. */
export function sumsOf(pack: Pack, build: DraftBuild): Sums {
  const fitted = lookUp(pack, build);
  const { parts, pilot, gear } = fitted;
  const { core, head, legs, back } = parts;
  const knowable = missingItems(pack, build).length === 0;
  const total = (name: string, rule: string, terms: Term[], known = terms.length > 0): Sum => ({
    name,
    rule,
    terms,
    value: knowable && known ? sum(terms.map(({ value }) => value)) : null,
  });
  const from = <K extends string>(
    stat: K,
    ...sources: (({ name: string } & Record<K, number>) | undefined)[]
  ): Term[] => sources.flatMap((source) => term(source?.name, source?.[stat]));
  const six = LOCATIONS.map((part) => parts[part]);
  const based = core !== undefined;
  const accuracies = MOUNTS.flatMap((mount) => {
    const item = gear[mount]?.item;
    return item?.kind === 'ranged'
      ? [total(`${item.name} Accuracy`, 'C8', [...term('Gunnery', pilot?.gunnery), ...from('accuracy', item, head)])]
      : [];
  });
  const arms = (name: string, hands: Mount[], ...carrying: Fitted['parts']['rightArm'][]): Burden => ({
    weight: total(
      name,
      'B4',
      hands.flatMap((hand) => gearTerms(fitted, hand)),
      true,
    ),
    limit: total('Capacity', 'B4', from('capacity', ...carrying), carrying.every(Boolean)),
  });
  const sizes = from('size', ...six);
  const whole = six.every(Boolean);
  const twoHanded = gear.rightHand?.item.hands === 2 || gear.leftHand?.item.hands === 2;
  return {
    stats: [
      total('Speed', 'C8', floored(from('speed', core, legs)), based),
      total('Evasion', 'C8', [...from('evasion', core, legs), ...term('Piloting', pilot?.piloting)], based),
      total('Sensors', 'C8', from('sensors', core, head, back), based),
      total('E-Def', 'C8', [...from('eDef', core, head, back), ...term('Systems', pilot?.systems)], based),
      total('Reactor Cap', 'C8', floored(from('reactor', core, back)), based),
      total('Hull', 'C1', from('durability', ...six)),
      total('Melee dice', 'F11', meleeTerms(pack, fitted), based),
      ...accuracies,
    ],
    burdens: [
      {
        weight: total(
          'Weight',
          'B3',
          [...from('weight', ...six), ...MOUNTS.flatMap((mount) => gearTerms(fitted, mount))],
          true,
        ),
        limit: total('Weight limit', 'B3', [...from('weightCap', core), ...from('capacityBonus', legs)], based),
      },
      ...(twoHanded
        ? [arms('Both hands', ['rightHand', 'leftHand'], parts.rightArm, parts.leftArm)]
        : [arms('Right hand', ['rightHand'], parts.rightArm), arms('Left hand', ['leftHand'], parts.leftArm)]),
    ],
    // The six parts alone decide these, whatever else is missing.
    sizes: { name: 'Size', rule: 'C7', terms: sizes, value: whole ? sum(sizes.map(({ value }) => value)) : null },
    hitTable: whole ? hitTable((part) => parts[part]?.size ?? 0) : null,
  };
}
