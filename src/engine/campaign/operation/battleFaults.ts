import { type PlacedFault, placed } from '../../core/packFaults';
import { battleRefusal } from '../../ironsprue/battle/begin';
import { MOST_MECHS } from '../../ironsprue/battle/setup';
import { fieldOf, tableFor } from '../battle/plan';
import { OPERATION_PILOTS } from '../company/deal';
import type { Pack } from '../pack/pack';
import type { Condition } from './conditions';
import type { Battle, Operation, Twist } from './operation';
import type { Path } from './termFaults';

/** Whether the table would take it, with a company in the kits. */
function refusalUnder(pack: Pack, operation: Operation, battle: Battle, twists: readonly Twist[]): string | undefined {
  const { map, end, rounds, goal, deployment, allies, enemy } = fieldOf(pack, operation, battle, twists);
  const kits = pack.table.kits.slice(0, OPERATION_PILOTS).map((build) => ({ build }));
  const company = { name: 'The company', mechs: [...kits, ...allies].slice(0, MOST_MECHS), deployment };
  return battleRefusal(tableFor(pack, map), { sides: [company, enemy], end, rounds, goal }, map.id)?.message;
}

const subjectOf = (condition: Condition): string => JSON.stringify(Object.entries({ ...condition, not: false }).sort());

/** Two twists that read one thing in opposite ways never apply together. */
const exclude = (a: Twist, b: Twist): boolean =>
  a.if.some((one) => b.if.some((other) => !one.not !== !other.not && subjectOf(one) === subjectOf(other)));

function* faultsOf(pack: Pack, operation: Operation, battle: Battle, at: Path): Generator<PlacedFault> {
  const { twists, enemies } = battle;
  const possible = [...enemies, ...twists.flatMap(({ add }) => add)];
  for (const [{ goal }, path] of [
    [battle, at] as const,
    ...twists.map((twist, place) => [twist, [...at, 'twists', place]] as const),
  ]) {
    if (goal?.kind === 'destroy' && !possible.includes(goal.mech))
      yield placed([...path, 'goal', 'mech'], `The mech "${goal.mech}" is not among this battle's enemies.`);
  }
  const plain = refusalUnder(pack, operation, battle, []);
  if (plain) {
    yield placed(at, `This battle cannot be fought. ${plain}`);
    return;
  }
  for (const [place, twist] of twists.entries()) {
    const earlier = twists.slice(0, place).filter((other) => !exclude(other, twist));
    for (const together of [[twist], ...earlier.map((other) => [other, twist])]) {
      const fault = refusalUnder(pack, operation, battle, together);
      if (!fault) continue;
      const under =
        together.length === 1 ? 'this twist' : `this twist and twist ${twists.indexOf(together[0] ?? twist) + 1}`;
      yield placed([...at, 'twists', place], `This battle cannot be fought under ${under}. ${fault}`);
      break;
    }
  }
}

const mechsIn = ({ enemies, reinforcement, twists }: Battle): (string | undefined)[] => [
  ...enemies,
  reinforcement?.mech,
  ...twists.flatMap((twist) => [...twist.add, ...twist.allies, twist.reinforcement?.mech]),
];

/** The fields without which a battle cannot be laid out. */
const NEEDED = ['map', 'goal', 'reinforcement', 'enemies', 'add', 'allies'];

/** N19. Each battle is tried plain, under each twist, and under each two, unless a `known` fault keeps it off the table. */
export function battleFaults(pack: Pack, operation: Operation, known: readonly PlacedFault[]): PlacedFault[] {
  const illegal = new Set(known.flatMap(({ at }) => (at[0] === 'mechs' && operation.mechs[Number(at[1])]?.id) || []));
  const lacking = new Set(
    known.filter(({ at }) => at.some((key) => NEEDED.includes(String(key)))).map(({ at }) => at.slice(0, 4).join()),
  );
  return operation.missions.flatMap(({ battles }, mission) =>
    battles.flatMap((battle, place) => {
      const at = ['missions', mission, 'battles', place];
      const isBarred = lacking.has(at.join()) || mechsIn(battle).some((id) => id !== undefined && illegal.has(id));
      return isBarred ? [] : [...faultsOf(pack, operation, battle, at)];
    }),
  );
}
