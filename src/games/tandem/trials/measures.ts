import { SIDES } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import { present } from '../../../engine/core/inconsistency';
import { boardOf } from '../../../engine/tandem/board/map';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import { ACTION_TYPES } from '../../../engine/tandem/model/commands';
import { GM, PLAYERS } from '../../../engine/tandem/model/state';
import { damageCause } from '../../../engine/tandem/model/terms';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SPEEDS } from '../../../engine/tandem/pack/terms';
import { howMany } from '../../../sim/arithmetic';
import { type Contender, packOf } from '../../../sim/batch';
import { countContest, countShares } from '../../../sim/counting';
import { countCourse } from '../../../sim/course';
import { countBattle, countDuel, countHeat } from '../../../sim/modes/results';
import { countMech } from '../../../sim/standings';
import { type Counter, keyOf } from '../../../sim/tally';
import { countWeapon } from '../../../sim/weapons';
import type { Batch } from './batch';
import { loadoutId } from './loadouts';
import { battleId, DAMAGE_NAMES, ENDING_NAMES, PER_GAME_NAMES, type PerGame } from './names';
import type { GameOutcome, MechOutcome } from './outcome';

function measureDuel(pack: Pack, outcome: GameOutcome, counter: Counter): void {
  const { stand, standAlone } = counter;
  const { mechs, battles } = outcome;
  countDuel(counter, outcome, ENDING_NAMES.duel);
  for (const { map } of battles) {
    const { squares, solid } = boardOf(present(indexOf(pack).maps.get(map), 'map'));
    const cells = squares.filter((square) => !solid[square]);
    countCourse(counter, outcome.course, { causes: DAMAGE_NAMES, mostRounds: pack.numbers.duel.rounds, map, cells });
  }

  const teamOf = (side: Contender): MechOutcome[] => mechs.filter(({ contender }) => contender === side);
  standAlone('chassis', (side) => teamOf(side).map(({ id }) => id));
  standAlone('additions', (side) => teamOf(side).flatMap(({ additions }) => additions));
  for (const { contender, loadout } of mechs) stand('loadouts', loadoutId(pack, loadout), contender);
  const brought = SIDES.map((side) => teamOf(side).flatMap(({ loadout }) => loadout));
  for (const id of new Set(brought.flat())) {
    const [first = 0, second = 0] = brought.map((orders) => howMany(orders, (order) => order === id));
    if (first !== second) stand('orders', id, first > second ? 0 : 1);
  }
}

function measureCareer(pack: Pack, { missions, battles, mechs }: GameOutcome, counter: Counter): void {
  const { add } = counter;
  const lost = howMany(missions, (won) => !won);
  for (let count = 0; count <= pack.missions.length; count++) add(keyOf('missionsLost', String(count)), lost === count);
  missions.forEach((won, at) => countContest(counter, 'missions', pack.missions[at]?.id ?? '', won));
  for (const battle of battles) {
    const { mission, number, losses, crowd } = battle;
    const id = battleId(pack.missions[mission]?.id ?? '', number);
    countBattle(counter, id, battle, ENDING_NAMES.career);
    const means = { crowd, kills: losses[GM], mechsLost: losses[PLAYERS] };
    for (const [figure, value] of Object.entries(means)) add(keyOf('battles', figure, id), value);
  }
  // The crews are all on one side, so a kind of mech has a record of its own and no win rate.
  for (const { crewed, id } of mechs) add(keyOf(crewed ? 'chassis' : 'enemies', 'bothSides', id), 1);
}

export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { add } = counter;
  const { mode } = batch;
  const { mechs, battles } = outcome;
  const pack = packOf(batch, outcome.edition);
  (mode === 'duel' ? measureDuel : measureCareer)(pack, outcome, counter);

  countHeat(counter, battles);
  countShares(counter, 'speeds', SPEEDS, outcome.speeds);
  countShares(counter, 'actions', ACTION_TYPES, outcome.actions);
  countShares(counter, 'damage', damageCause.options, outcome.damage);
  const totals: Record<PerGame, number> = {
    kills: sum(battles.map(({ died, losses }) => (mode === 'duel' ? died.length : losses[GM]))),
    mechsLost: howMany(mechs, ({ crewed, destroyed }) => crewed && destroyed),
    points: sum(outcome.score),
    missionsWon: howMany(outcome.missions, Boolean),
    orders: outcome.actions.callOrder ?? 0,
    rounds: sum(battles.map(({ rounds }) => rounds)),
    decisions: outcome.decisions,
  };
  for (const [figure, value] of Object.entries(totals)) {
    if (figure in PER_GAME_NAMES[mode]) add(keyOf('perGame', figure), value);
  }

  for (const mech of mechs) {
    countMech(counter, mech.crewed ? 'chassis' : 'enemies', mech.id, mech);
    if (!mech.crewed) continue;
    for (const weapon of mech.weapons) countWeapon(counter, weapon);
    for (const order of mech.orders) countWeapon(counter, order, 'orders');
    add(keyOf('loadouts', 'chosen'), 1);
    for (const id of new Set(mech.loadout)) add(keyOf('orders', 'chosen', id), 1);
  }
}
