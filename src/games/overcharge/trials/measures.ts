import { sum } from '../../../engine/core/sum';
import { present } from '../../../engine/core/inconsistency';
import { boardOf } from '../../../engine/overcharge/board/map';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { ACTION_TYPES } from '../../../engine/overcharge/model/commands';
import { damageCause } from '../../../engine/overcharge/model/terms';
import { howMany } from '../../../sim/arithmetic';
import { type Contender, packOf } from '../../../sim/batch';
import { countShares } from '../../../sim/counting';
import { countCourse } from '../../../sim/course';
import { countBattle, countDuel, countHeat } from '../../../sim/modes/results';
import { countMech } from '../../../sim/standings';
import { type Counter, keyOf } from '../../../sim/tally';
import { countWeapon } from '../../../sim/weapons';
import type { Batch } from './batch';
import { CAUSE_NAMES, ENDING_NAMES, PER_GAME_NAMES, SIGHTS } from './names';
import type { GameOutcome, MechOutcome } from './outcome';

function measureDuel(pack: Pack, outcome: GameOutcome, counter: Counter): void {
  const { standAlone } = counter;
  const { mechs, battles, squads } = outcome;
  const teamOf = (side: Contender): MechOutcome[] => mechs.filter(({ contender }) => contender === side);
  countDuel(counter, outcome, ENDING_NAMES.duel);
  for (const { map, stood } of battles) {
    const { hexes, terrain } = boardOf(present(indexOf(pack).maps.get(map), 'map'));
    const cells = hexes.filter((hex) => terrain[hex] !== 'basicWall' && terrain[hex] !== 'reinforcedWall');
    // Where a unit was placed counts once its first turn has ended there.
    const course = { ...outcome.course, entered: [...outcome.course.entered, ...stood] };
    countCourse(counter, course, { causes: CAUSE_NAMES, mostRounds: pack.numbers.duel.rounds, map, cells });
  }
  standAlone('squads', (side) => [squads[side] ?? []].flat());
  standAlone('frames', (side) => teamOf(side).map(({ id }) => id));
  standAlone('gear', (side) => teamOf(side).flatMap(({ gear }) => gear));
}

function measureSortie({ battles, mechs, squads: [squad] }: GameOutcome, counter: Counter): void {
  const { add, stand } = counter;
  if (squad) stand('squads', squad, 0);
  for (const battle of battles) countBattle(counter, battle.id ?? '', battle, ENDING_NAMES.sortie);
  // The squad is all on one side, so a kind of mech has a record of its own and no win rate.
  for (const { inSquad, id } of mechs) add(keyOf(inSquad ? 'frames' : 'enemies', 'bothSides', id), 1);
}

export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { mode } = batch;
  const { add } = counter;
  const { mechs, battles, sights } = outcome;
  if (mode === 'duel') measureDuel(packOf(batch, outcome.edition), outcome, counter);
  else measureSortie(outcome, counter);
  countHeat(counter, battles);
  countShares(counter, 'actions', ACTION_TYPES, outcome.actions);
  countShares(counter, 'damage', damageCause.options, outcome.damage);
  add(keyOf('turns', 'overcharge'), outcome.overcharges, outcome.mechTurns);
  for (const sight of SIGHTS) add(keyOf('sights', sight), sight in sights);
  const totals: Record<string, number> = {
    points: sum(outcome.score),
    battlesWon: howMany(battles, ({ ended }) => ended?.won === true),
    kills: sum(battles.map(({ died }) => died.length)),
    traumas: sights.trauma ?? 0,
    rounds: sum(battles.map(({ rounds }) => rounds)),
    decisions: outcome.decisions,
  };
  for (const figure of Object.keys(PER_GAME_NAMES[mode])) add(keyOf('perGame', figure), totals[figure] ?? 0);
  for (const mech of mechs) {
    countMech(counter, mech.inSquad ? 'frames' : 'enemies', mech.id, mech);
    if (mech.inSquad) for (const weapon of mech.weapons) countWeapon(counter, weapon);
  }
}
