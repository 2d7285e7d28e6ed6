import { sum } from '../../../engine/core/sum';
import { present } from '../../../engine/core/inconsistency';
import { boardOf } from '../../../engine/overcharge/board/map';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { ACTION_TYPES } from '../../../engine/overcharge/model/commands';
import { damageCause } from '../../../engine/overcharge/model/terms';
import { howMany } from '../../../sim/arithmetic';
import { type Contender, packOf } from '../../../sim/batch';
import { countContest, countShares } from '../../../sim/counting';
import { countCourse } from '../../../sim/course';
import { countMech } from '../../../sim/standings';
import { type Counter, keyOf } from '../../../sim/tally';
import { countWeapon } from '../../../sim/weapons';
import type { Batch } from './batch';
import { CAUSE_NAMES, ENDING_NAMES, PER_GAME_NAMES, SIGHTS } from './names';
import type { GameOutcome, MechOutcome } from './outcome';

function measureDuel(pack: Pack, outcome: GameOutcome, counter: Counter): void {
  const { add, stand, standAlone } = counter;
  const { mechs, battles, firstSide, squads } = outcome;
  const teamOf = (side: Contender): MechOutcome[] => mechs.filter(({ contender }) => contender === side);
  stand('sides', 'firstSide', firstSide);
  stand('sides', 'firstLoss', outcome.firstLoss);
  for (const { map, stood } of battles) {
    stand('maps', map, 0);
    stand('firstSides', map, firstSide);
    const { hexes, terrain } = boardOf(present(indexOf(pack).maps.get(map), 'map'));
    const cells = hexes.filter((hex) => terrain[hex] !== 'basicWall' && terrain[hex] !== 'reinforcedWall');
    // Where a unit was placed counts once its first turn has ended there.
    const course = { ...outcome.course, entered: [...outcome.course.entered, ...stood] };
    countCourse(counter, course, { causes: CAUSE_NAMES, mostRounds: pack.numbers.duel.rounds, map, cells });
  }
  for (const ending of Object.keys(ENDING_NAMES.duel)) add(keyOf('endings', ending), outcome.ending === ending);
  standAlone('squads', (side) => [squads[side] ?? []].flat());
  standAlone('frames', (side) => teamOf(side).map(({ id }) => id));
  standAlone('gear', (side) => teamOf(side).flatMap(({ gear }) => gear));
}

function measureSortie({ battles, mechs, squads: [squad] }: GameOutcome, counter: Counter): void {
  const { add, stand } = counter;
  if (squad) stand('squads', squad, 0);
  for (const { id, map, ended, rounds } of battles) {
    countContest(counter, 'battles', id ?? '', ended?.won === true);
    countContest(counter, 'maps', map, ended?.won === true);
    add(keyOf('battles', 'rounds', id ?? ''), rounds);
    for (const ending of Object.keys(ENDING_NAMES.sortie)) add(keyOf('endings', ending), ended?.cause === ending);
  }
  // The squad is all on one side, so a kind of mech has a record of its own and no win rate.
  for (const { inSquad, id } of mechs) add(keyOf(inSquad ? 'frames' : 'enemies', 'bothSides', id), 1);
}

export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { mode } = batch;
  const { add, mark } = counter;
  const { mechs, battles, sights } = outcome;
  if (mode === 'duel') measureDuel(packOf(batch, outcome.edition), outcome, counter);
  else measureSortie(outcome, counter);
  for (const { map, stood, died } of battles) {
    mark('stood', map, stood);
    mark('died', map, died);
    add(keyOf('maps', 'kills', map), died.length);
  }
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
