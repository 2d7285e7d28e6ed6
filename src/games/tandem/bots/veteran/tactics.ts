import { distance, neighbours, type Square } from '../../../../engine/core/square';
import { sum } from '../../../../engine/core/sum';
import { shovedTo } from '../../../../engine/tandem/actions/wrestling';
import { groundIn, isAtBeacon, isBurning, isCoveredFrom } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { boardIn } from '../../../../engine/tandem/scene';
import { checkChance } from '../../../../engine/tandem/unit/checks';
import { statOf } from '../../../../engine/tandem/unit/systems';
import { fireHarm, markHarm, pinWorth, threatTo } from './danger';
import { beaconShare, type Fighter, type Outlook } from './outlook';
import type { Idea, Stance, Thinkers } from './stance';
import { WEIGHTS } from './weights';

const chanceOf = ({ unit, seat }: Stance): number => checkChance(statOf(unit, seat));

const foesBeside = ({ outlook, unit }: Stance): Fighter[] =>
  outlook.foes.filter((foe) => distance(foe.unit.square, unit.square) <= 1);

/** What it would be worth to be spared all that some enemies would do to the mech in a round. */
function shelterWorth({ outlook, me, unit }: Stance, foes: readonly Fighter[]): number {
  const share = (outlook.roundsLeft > 0 ? 1.2 : 0.5) / (1 + outlook.friends.length);
  return -me.perPoint * share * threatTo(outlook.scene, foes, unit.square);
}

/** T22. */
const camouflageWorth = (stance: Stance): number =>
  shelterWorth(stance, stance.outlook.foes) / stance.outlook.scene.pack.numbers.camouflage.missDie;

function hidingWorth(stance: Stance): number {
  const isFar = ({ unit, might }: Fighter): boolean => distance(unit.square, stance.unit.square) > might.move + 1;
  const beside = foesBeside(stance);
  const others = stance.outlook.foes.filter((foe) => !beside.includes(foe));
  return sum(others.map((foe) => shelterWorth(stance, [foe]) * (isFar(foe) ? 1 : 0.4)));
}

/** T22. What an attack or an Order throws away. */
export const stealthWorth = (stance: Stance): number =>
  stance.unit.camouflaged ? camouflageWorth(stance) + (stance.unit.hidden ? hidingWorth(stance) : 0) : 0;

/** T17. A step of the d20 saves about this share of an attack's damage. */
const SAVED_BY_STEP = 0.045;

/** Cover lasts until the mech moves, so it is worth more where the mech will stay. */
export function coverWorth(stance: Stance, foes: readonly Fighter[]): number {
  const { scene, beacon } = stance.outlook;
  const rounds =
    stance.unit.turret !== null || (beacon > 0 && isAtBeacon(boardIn(scene), stance.unit.square)) ? 2 : 1.2;
  return rounds * SAVED_BY_STEP * scene.pack.numbers.attack.cover * shelterWorth(stance, foes);
}

/** T16. What it is worth to have an enemy on another square: off the beacon, under a mark or in a fire. */
function pushWorth(outlook: Outlook, foe: Fighter, to: Square): number {
  const { scene } = outlook;
  const { square, pilot } = foe.unit;
  const { round } = battleOf(scene.state);
  const isOusted = foe.beacon === 'there' && !isAtBeacon(boardIn(scene), to);
  // It scores nothing while another of theirs is there, or can come.
  const ousted = isOusted ? beaconShare(outlook, foe) ** 2 / outlook.beacon : 0;
  const marks = markHarm(scene, foe, to, round) - markHarm(scene, foe, square, round);
  const fire = (Number(isBurning(scene, to)) - Number(isBurning(scene, square))) * 0.2 * fireHarm(scene, foe);
  return (ousted + marks) * (pilot.taken ? 1 : 0.15) + fire + (foe.unit.turret === null ? 0 : 3);
}

/** T18. */
function scanWorth({ outlook, me, unit }: Stance, foe: Fighter): number {
  const { scene, roundsLeft, foes } = outlook;
  if (foe.stake < 0) return WEIGHTS.goal;
  const attacks = Math.min(2 * roundsLeft, foe.metal / 3) / Math.sqrt(foes.length);
  const step = SAVED_BY_STEP * (me.might.output / 2) * foe.perPoint;
  const bonus = foe.unit.scannedBy.includes(unit.id) ? 0 : -scene.pack.numbers.attack.scanned * step * attacks;
  const near = distance(unit.square, foe.unit.square) <= 12 ? 1 : 0.6;
  return near * (bonus + (foe.unit.hidden ? 4 : 0) + (foe.unit.veil.block && foe.stake > 0 ? 1 : 0));
}

type Tactic = 'shove' | 'grapple' | 'breakFree' | 'takeCover' | 'camouflage' | 'hide' | 'scan' | 'putOutFire';

export const TACTICS: Thinkers<Tactic | 'removeHarpoon' | 'pushTheMachine'> = {
  shove: (stance) =>
    foesBeside(stance).flatMap((foe): Idea[] => {
      const { outlook, unit } = stance;
      const to = shovedTo(outlook.scene, unit, foe.unit);
      const worths = { push: to === null ? 0 : pushWorth(outlook, foe, to), prone: 0.7 + pinWorth(outlook, foe) };
      return (['push', 'prone'] as const).map((result) => ({
        action: { type: 'shove', unit: foe.unit.id, result },
        worth: chanceOf(stance) * worths[result],
      }));
    }),
  // A hold outlasts a fall, unless the enemy breaks it.
  grapple: (stance) =>
    foesBeside(stance).map((foe) => ({
      action: { type: 'grapple', unit: foe.unit.id },
      worth: chanceOf(stance) * pinWorth(stance.outlook, foe) * (1.6 - checkChance(foe.unit.spec.prowess)),
    })),
  breakFree(stance) {
    const { outlook, me, unit } = stance;
    const { scene } = outlook;
    const { round } = battleOf(scene.state);
    const marks = markHarm(scene, me, unit.square, round) + markHarm(scene, me, unit.square, round + 1);
    const fire = isBurning(scene, unit.square) ? fireHarm(scene, me) : 0;
    const isWanted = outlook.beacon > 0 ? me.beacon !== 'there' : foesBeside(stance).length === 0;
    return [{ action: { type: 'breakFree' }, worth: chanceOf(stance) * ((isWanted ? 8 : 1) - marks - fire) }];
  },
  takeCover(stance) {
    const { outlook, unit } = stance;
    const foes = outlook.foes.filter((foe) => isCoveredFrom(outlook.scene, unit.square, foe.unit.square));
    return foes.length > 0 ? [{ action: { type: 'takeCover' }, worth: coverWorth(stance, foes) }] : [];
  },
  camouflage(stance) {
    const isKept = stance.seat === 'operator' || stance.unit.operator.taken || stance.unit.spec.seats.length === 1;
    return [{ action: { type: 'camouflage' }, worth: camouflageWorth(stance) * (isKept ? 1.3 : 0.7) }];
  },
  hide: (stance) =>
    stance.unit.camouflaged ? [{ action: { type: 'hide' }, worth: chanceOf(stance) * hidingWorth(stance) }] : [],
  scan: (stance) =>
    stance.outlook.foes.map((foe) => ({
      action: { type: 'scan', unit: foe.unit.id },
      worth: chanceOf(stance) * scanWorth(stance, foe),
    })),
  putOutFire({ outlook, me, unit }) {
    const { scene, friends } = outlook;
    const isSaved = (square: Square): boolean => distance(square, unit.square) <= 1 && isBurning(scene, square);
    const mates = friends.filter((friend) => friend !== me && isSaved(friend.unit.square));
    const own = isSaved(unit.square) ? 1.3 * fireHarm(scene, me) : 0;
    const ground = groundIn(scene).fires.length > 0 ? 0.03 * neighbours(unit.square).filter(isSaved).length : 0;
    return [
      { action: { type: 'putOutFire' }, worth: ground - own - 0.5 * sum(mates.map((mate) => fireHarm(scene, mate))) },
    ];
  },
  removeHarpoon: ({ outlook, me, unit }) => {
    const turns = Math.min(outlook.roundsLeft, Math.max(...unit.harpoons.map((each) => each.turns)));
    return [{ action: { type: 'removeHarpoon' }, worth: 0.25 * me.might.output * turns }];
  },
  pushTheMachine({ outlook: { scene, horizon }, me, unit }) {
    const burns = Math.min(3, horizon) * scene.pack.numbers.heat.emptyDamage;
    const worth = heatLeft(unit) > 0 ? 0 : Math.min(horizon, 3) * WEIGHTS.heat - burns * me.perPoint;
    return [{ action: { type: 'pushTheMachine' }, worth }];
  },
};
