import { hexAt } from '../../../../src/engine/core/hex';
import { mechsToPlace } from '../../../../src/engine/ironsprue/flow/deployment';
import type { Script } from '../../../support/dice';
import type { MechSetup, Setup } from '../../../support/skirmish';
import { fight, fromTheStart, inBattle, on, type Trial } from './twins';

const OPEN = 'R . . B';
const LANE = 'R . . . . . . . .';
const HAZARDOUS = { options: { height: 'hazardous' } } as const;
const ONE_ARMED = { R: { rightHand: 'longrifle', left: { leftArm: 0 } } };
const SHIELDED = { B: { leftHand: 'shield' } };
const KILLS = { hit: 19, penetration: 5, damage: 20 };
/** Of two plain mechs' dice, only the attacker's first succeeds. */
const ONE_SUCCESS = { hit: [15, 1, 1, 1] };

const rising = (pack) => (pack.numbers.game.zoneRise = 1);

const east = (hexes: number) => 'e '.repeat(hexes);

const shot = (layout: string, setup: Setup = {}, script: Script = {}) =>
  on(layout, setup, ({ R, B }) => R.fire(setup.R?.rightHand ?? 'rifle', B, script));
const walk = (layout: string, hexes: number, setup: Setup = {}) => on(layout, setup, ({ R }) => R.move(east(hexes)));
const roundEnd = (layout: string, setup: Setup = {}) => on(layout, setup, ({ game }) => game.finishRound());
const overheated = (R: MechSetup) => on('R', { R }, ({ R }) => R.do('endActivation'));

const melee = (setup: Setup = {}, script: Script = {}, layout = 'R B') =>
  on(layout, setup, ({ game, R, B }) => {
    R.melee(B, script);
    fight(game);
  });

const grapple = (layout: string, setup: Setup = {}, contest = [20, 1], pool = ONE_SUCCESS) =>
  on(layout, setup, ({ game, R, B }) => {
    R.melee(B, pool);
    R.grapple(0, { grapple: contest });
    fight(game);
  });

const vents = (layout: string, times: number, setup: Setup = {}) =>
  on(layout, { R: { heat: 6 }, ...setup }, ({ R }) => {
    for (let time = 0; time < times; time++) R.do('vent');
  });

const deployment = (initiative: number[], chassis?: string) =>
  fromTheStart((game) => {
    game.pickTeams();
    game.deploy({ initiative });
  }, chassis);

const bombardment = inBattle('R . . . . . B . . C', { first: { bombardments: 1 } }, ({ R, B }) =>
  R.give({ type: 'bombard', hex: B.now.hex }),
);

/**
 * For each option and number, play in which it should matter, and the number to try in its place. Without one, a number
 * is raised by 1, dice get a bonus of 1, and a named option takes each of its other values.
 */
export const TRIALS: Record<string, Trial | [Trial, number]> = {
  'options.activationOrder': deployment([20, 18, 16, 14, 12, 10]),
  'options.enraged': on('R . . B / C', { order: 'RC' }, ({ R, B, C }) => {
    R.fire('rifle', B, KILLS);
    C.nextTurn();
    C.nextTurn();
    C.move(east(7));
  }),
  'options.height': walk('R .2', 1),
  'options.longRangePenalty': shot('R . . . . . . B'),
  'options.heatShed': roundEnd('R', { R: { heat: 3 } }),

  'numbers.game.teamCap': [fromTheStart((game) => game.pickTeams(), 'heavy'), 150],
  'numbers.game.rounds': roundEnd('R', { round: 7, score: [1, 0] }),
  'numbers.game.bonusRounds': roundEnd('R', { round: 8 }),
  'numbers.game.zonePoints': roundEnd('Rz'),
  'numbers.game.zoneRise': roundEnd('Rz', { round: 5 }),
  'numbers.game.zoneRiseFrom': roundEnd('Rz', { round: 5, tune: rising }),
  'numbers.game.zoneRiseEvery': roundEnd('Rz', { round: 6, tune: rising }),
  'numbers.game.firstScoringRound': roundEnd('Rz'),
  'numbers.game.innerZonesOpen': roundEnd('Rz'),
  'numbers.game.outerZonesOpen': roundEnd('Rz . . . z', { origin: [6, 10] }),
  'numbers.game.killPoints': shot(OPEN, {}, KILLS),
  'numbers.game.deploymentRows': fromTheStart((game) => {
    game.pickTeams();
    const { id: mech = 0, side = 0 } = mechsToPlace(game.state)[0] ?? {};
    game.give({ type: 'place', mech, hex: hexAt(5, side === 0 ? 2 : 17) });
  }),
  'numbers.game.initiativeWeightStep': [deployment([20, 18, 8, 6, 4, 2], 'heavy'), 40],

  'numbers.activation.quickActions': on('R', { R: { heat: 6 } }, ({ R }) => {
    for (const action of ['vent', 'brace', 'boost'] as const) R.do(action);
  }),
  'numbers.activation.boosts': on('R', {}, ({ R }) => [R.do('boost'), R.do('boost')]),
  'numbers.activation.enragedDice': shot(OPEN, { R: { is: ['enraged'] } }, { hit: 9, condition: 6 }),
  'numbers.activation.enragedCooling': overheated({ heat: 3, is: ['enraged'] }),
  'numbers.activation.repeats': [vents('R', 2), 1],
  'numbers.activation.braceArmor': shot(OPEN, { B: { is: ['braced'] } }, { hit: 19 }),
  'numbers.activation.ventHeat': vents('R', 1),
  'numbers.activation.barrageHeat': on(OPEN, { R: { leftHand: 'pistol' } }, ({ R, B }) =>
    R.barrage(['rifle', B], ['pistol', B]),
  ),
  'numbers.activation.chargeHeat': on(OPEN, {}, ({ R, B }) => R.charge(B, 'e e')),
  'numbers.activation.enragedMp': walk(LANE, 8, { R: { is: ['enraged'] } }),
  'numbers.activation.standCost': on(LANE, { R: { is: ['prone'] } }, ({ R }) => {
    R.do('stand');
    R.move(east(3));
  }),
  'numbers.activation.guardArmor': on(OPEN, { B: { ...SHIELDED.B, is: ['prepared'] } }, ({ R, B }) => {
    R.fire('rifle', B);
    B.guard(B, { hit: 19 });
  }),
  'numbers.activation.bondRange': shot('S . . R . . B', { R: { pilot: { bond: 'S' } }, S: { pilot: { bond: 'R' } } }),

  'numbers.conditions.locked': shot(OPEN, { B: { is: ['locked'] } }),
  'numbers.conditions.highGround': shot('R1 . . B'),
  'numbers.conditions.bond': shot('S R . . B', { R: { pilot: { bond: 'S' } }, S: { pilot: { bond: 'R' } } }),
  'numbers.conditions.overwatch': on('R . . . B', { B: { watch: {} } }, ({ R, B }) => {
    R.move('e');
    B.shootAt(0);
  }),
  'numbers.conditions.prone': shot(OPEN, { B: { is: ['prone'] } }),
  'numbers.conditions.hardCover': shot('R . l B'),
  'numbers.conditions.foliage': shot('R . . Bf'),
  'numbers.conditions.adjacent': shot('R B'),
  'numbers.conditions.aimedShot': on(OPEN, {}, ({ R, B }) => R.aim('rifle', B, 'legs')),
  'numbers.conditions.heavy': on(OPEN, { R: { rightHand: 'cannon' } }, ({ R, B }) => {
    R.move('e');
    R.fire('cannon', B);
  }),
  'numbers.conditions.indirect': on('R H . B S', { R: { back: 'cradle' }, B: { is: ['locked'] } }, ({ R, B }) =>
    R.fire('mortar', B),
  ),
  'numbers.conditions.headless': shot(OPEN, { R: { left: { head: 0 } } }),
  'numbers.conditions.evade': on(OPEN, { B: { is: ['prepared'] } }, ({ R, B }) => {
    R.fire('rifle', B);
    B.evade();
  }),
  'numbers.conditions.jam': shot(OPEN, { R: { criticals: ['rightArm'] } }),

  'numbers.shot.longRangePercent': [shot('R . . . . . . . . . B'), 175],
  'numbers.shot.glancePercent': [shot(OPEN), 75],
  'numbers.shot.criticalMargin': shot(OPEN, { R: { rightHand: 'cannon' } }),
  'numbers.shot.naturalTwentyPen': shot(OPEN, {}, { hit: 20 }),
  'numbers.shot.repeatCriticalDamage': shot(OPEN, { R: { rightHand: 'cannon' }, B: { criticals: ['core'] } }),

  'numbers.damage.oneArmPen': shot(OPEN, ONE_ARMED),
  'numbers.damage.oneArmAccuracy': shot(OPEN, ONE_ARMED),
  'numbers.damage.leglessSpeed': walk(LANE, 3, { R: { left: { legs: 0 } } }),
  'numbers.damage.limpSpeed': walk(LANE, 3, { R: { criticals: ['legs'] } }),
  'numbers.damage.limpLeastSpeed': walk(LANE, 2, { R: { legs: 'treads', criticals: ['legs'] } }),
  'numbers.damage.coolantLeakHeat': overheated({ criticals: ['core'] }),

  'numbers.melee.heightLimit': melee({}, {}, 'R B2'),
  'numbers.melee.classDice.light': melee({ R: { chassis: 'light' } }),
  'numbers.melee.classDice.medium': melee({ B: { chassis: 'heavy' } }),
  'numbers.melee.classDice.heavy': melee({ R: { chassis: 'heavy' } }),
  'numbers.melee.pilotingPerDie': melee({ R: { pilot: { piloting: 2 } } }),
  'numbers.melee.classPen': melee({ R: { chassis: 'heavy' } }, ONE_SUCCESS),
  'numbers.melee.bash.dice': melee({ B: { rightHand: 'sword' } }),
  'numbers.melee.bash.accuracy': melee({ B: { rightHand: 'axe' } }, { hit: [9, 1, 1, 1] }),
  'numbers.melee.bash.pen': melee({}, ONE_SUCCESS),
  'numbers.melee.bash.damage': melee({}, ONE_SUCCESS),
  'numbers.melee.bash.parryCost': melee(),
  'numbers.melee.shieldDice': [melee(SHIELDED, { hit: [15, 15, 1, 1] }), 1],
  'numbers.melee.shieldTarget': melee(SHIELDED, ONE_SUCCESS),
  'numbers.melee.shieldDiscount': melee({ ...SHIELDED, R: { rightHand: 'maul' } }, { hit: [15, 15, 1, 1, 1] }),
  'numbers.melee.grappleParryCost': grapple('R B', {}, [20, 1], { hit: [15, 1, 15, 15] }),
  'numbers.melee.grappleWeightStep': [grapple('R B', { R: { chassis: 'heavy' } }, [8, 10]), 40],
  'numbers.melee.pushHexes': grapple('R B'),
  'numbers.melee.slamDamage': grapple('R B H'),

  'numbers.stress.enemyExcess': shot(OPEN, { R: { rightHand: 'flamer' }, B: { heat: 6 } }, { hit: [19, 19] }),
  'numbers.stress.exposedFrom': overheated({ heat: 8 }),
  'numbers.stress.meltdownFrom': overheated({ heat: 8 }),
  'numbers.stress.slowedActions': on('R', { R: { heat: 7 } }, ({ game, R }) => {
    R.do('endActivation', { stress: 1 });
    game.finishRound();
    R.do('vent');
    R.do('vent');
  }),

  'numbers.terrain.cost.open': walk(LANE, 5),
  'numbers.terrain.cost.foliage': walk('R f', 4),
  'numbers.terrain.cost.water': walk('R w', 4),
  'numbers.terrain.cost.slag': walk('R s', 4),
  'numbers.terrain.cost.lowWall': walk('R l', 3),
  'numbers.terrain.levelCost': walk('R .1 .1 .1 .1', 4),
  'numbers.terrain.waterVent': vents('Rw', 1),
  'numbers.terrain.slagDamage': walk('R s', 1),
  'numbers.terrain.hazardousLevels': walk('R .2', 1, HAZARDOUS),
  'numbers.terrain.fallDamage': grapple('R2 B2', HAZARDOUS),

  'numbers.sight.eyeHeight': shot('R . .1 . B'),
  'numbers.sight.highWallHeight': shot('R2 . H . B2'),

  'numbers.battle.dropDistance': inBattle('R B', { first: { orbitalDrop: true }, deploying: true }, ({ game }) => {
    game.give({ type: 'place', mech: 1, hex: hexAt(9, 18) });
    game.give({ type: 'place', mech: 0, hex: hexAt(5, 18) }, { initiative: [20, 1] });
  }),
  'numbers.battle.shieldRadius': inBattle('R . . . B', { R: { has: { uses: { shield: 1 } } } }, ({ R, B }) => {
    R.give({ type: 'shield', hex: R.hexAfter('e') });
    R.fire('rifle', B);
  }),
  'numbers.battle.accuracyBonus': inBattle(OPEN, { R: { has: { accuracyBonus: ['fire'] } } }, ({ R, B }) =>
    R.fire('rifle', B),
  ),
  'numbers.battle.bombardRange': [bombardment, 3],
  'numbers.battle.bombardRadius': bombardment,
  'numbers.battle.bombardDamage': bombardment,
  'numbers.battle.bombardPen': bombardment,
};
