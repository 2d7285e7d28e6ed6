import type { Hex } from '../../../../engine/core/hex';
import { rodeoChance } from '../../../../engine/overcharge/actions/onFoot';
import { fittedSystem } from '../../../../engine/overcharge/actions/systems';
import { techTest } from '../../../../engine/overcharge/actions/tech';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import type { Hazard } from '../../../../engine/overcharge/board/mapSchema';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { HazardMet } from '../../../../engine/overcharge/movement/hazards';
import type { HitOdds } from '../../../../engine/overcharge/odds/bare';
import type { TargetOdds } from '../../../../engine/overcharge/odds/odds';
import type { Danger } from '../../../../engine/overcharge/odds/threats';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import { chanceToPass } from '../../../../engine/overcharge/unit/checks';
import { firstFew, percent } from '../../../../saves/words';
import { bestOf } from '../../../../sim/choose';
import type { Tag } from '../../../../ui/board/Tags';
import { centreOf, middleOf } from '../../board/layout';
import { hazardsMet } from '../../words/aftermath';
import { REACTIONS } from '../../words/labels';
import { unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import type { Opening } from './prospects';

export const TINY = 1e-9;

/** The hex that a unit's tag is tied to: the middle of its top row. */
export function crownOf(unit: Unit, at = unit.hex): Hex {
  const hexes = footprintAt(unit, at);
  const { x } = middleOf(hexes);
  return bestOf(hexes, (hex) => -100 * centreOf(hex).y - Math.abs(centreOf(hex).x - x)) ?? at;
}

/** Such as "2–7 damage", for a hit that is not dodged. */
export function damageRange({ damage, dodged }: Pick<HitOdds, 'damage' | 'dodged'>): string {
  const least = damage.findIndex((chance, amount) => chance - (amount === 0 ? dodged : 0) > TINY);
  const most = damage.length - 1;
  if (least < 0) return 'Always dodged';
  return most === 0 ? 'No damage' : `${least === most ? most : `${least}–${most}`} damage`;
}

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');
const chanceOf = (chance: number, what: string): string | false => chance > TINY && `${percent(chance)} ${what}`;

const hazardPrice = ({ pack }: Scene, { name, severity }: Hazard): string =>
  `${name}: ${pack.numbers.hazards[severity]} damage`;

/** What a blow would do to one unit, and where it would then be thrown. One of several is `named`. */
function blowTags(scene: Scene, by: Unit, odds: TargetOdds, named: boolean): Tag[] {
  const unit = unitOf(scene.state, odds.unit);
  const isFriend = unit.side === by.side;
  const { dodged, trauma, kill, fall, hazard, knocks } = odds;
  const name = unitName(scene.state, unit.id);
  const who = isFriend ? (unit.id === by.id ? 'Itself' : `Your own ${name}`) : named && name;
  const fate = isMech(unit) || unit.downed ? 'kill' : 'Downed';
  const hit: Tag = {
    cell: crownOf(unit),
    text: who ? `${who}: ${damageRange(odds)}` : damageRange(odds),
    detail: joined([dodged < 1 - TINY && chanceOf(dodged, 'dodge'), chanceOf(trauma, 'trauma'), chanceOf(kill, fate)]),
    look: isFriend ? 'bad' : 'plain',
  };
  const falls = fall.chance > TINY && `Falls ${fall.hexes}${fall.damage > 0 ? `: ${fall.damage} damage` : ''}`;
  const [text, ...more] = [
    ...(falls ? [falls] : []),
    ...hazardsMet(scene, odds).map((each) => hazardPrice(scene, each)),
  ];
  const chance = Math.max(fall.chance, hazard);
  const detail = joined([...more, chance < 1 - TINY && `${percent(chance)} chance`]);
  return text ? [hit, { cell: knocks[0]?.route.at(-1) ?? unit.hex, text, detail, look: 'signal' }] : [hit];
}

/** On everyone that an action would affect. Any other action names itself where it is aimed. */
export function actionTags(draft: Draft): Tag[] {
  const { scene, attack, aim, action, label, refusal } = draft;
  if (attack) {
    const by = unitOf(scene.state, attack.plan.attacker);
    const tags = attack.odds.flatMap((odds) => blowTags(scene, by, odds, attack.odds.length > 1));
    return tags.length > 0 ? tags : [{ cell: attack.plan.at, text: 'Hits nobody', look: 'quiet' }];
  }
  if (!aim || !action || refusal) return [];
  const target = scene.state.units[aim.unit ?? -1];
  return [{ cell: target ? crownOf(target) : aim.at, text: label, detail: chanceText(draft) }];
}

/** O29, O31. */
function chanceText({ scene, action }: Draft): string | undefined {
  if (action?.type === 'rodeo') {
    const rider = activeUnit(scene);
    return joined([
      chanceOf(rodeoChance(scene, rider, 'won'), 'wins'),
      chanceOf(rodeoChance(scene, rider, 'thrown'), 'Downed'),
      chanceOf(rodeoChance(scene, rider, 'killed'), 'killed'),
    ]);
  }
  if (action?.type !== 'tech') return undefined;
  const { system } = fittedSystem(scene, activeUnit(scene), 'tech', action.system);
  const test = techTest(scene.pack, activeUnit(scene), system, unitOf(scene.state, action.unit));
  return `${percent(chanceToPass(test))} to work`;
}

/** Such as "2 AP · 7 Speed", and what the turn has left after it. */
export function costTag({ move, commands, scene, unit = -1 }: Draft): Tag[] {
  if (!move) return [];
  const { ap, cost, speed, after } = move.preview;
  // An Overcharge that only the action needs is no part of the move's price.
  const overcharged = commands[commands.indexOf(move.movement) - 1]?.type === 'overcharge';
  const height = move.movement.type === 'fly' && (move.altitude === 0 ? 'lands' : `altitude ${move.altitude}`);
  const left = [`${turnIn(after).ap} AP`, ...(speed > cost ? [`${speed - cost} Speed`] : [])].join(' and ');
  return [
    {
      cell: crownOf(unitOf(scene.state, unit), move.end),
      text: joined([`${ap} AP`, `${cost} Speed`, height, overcharged && 'Overcharge']),
      detail: `leaves ${left}`,
      look: overcharged ? 'signal' : 'quiet',
    },
  ];
}

const hazardTag = (scene: Scene, { hazard, hex }: HazardMet): Tag => ({
  cell: hex,
  text: hazardPrice(scene, hazard),
  detail: hazard.check ? 'unless a check is passed' : undefined,
  look: 'bad',
});

/** What would happen on the way, each where it would happen. */
export function routeTags({ move, scene }: Draft): Tag[] {
  if (!move) return [];
  const { reactions, hazard, fall } = move.preview;
  return [
    ...reactions.map(({ unit, cause, attacks }): Tag => ({
      cell: crownOf(unitOf(scene.state, unit)),
      text: `May Fight: ${REACTIONS[cause].label.toLowerCase()}`,
      detail: firstFew(
        attacks.map(({ arm }) => arm.weapon.name),
        1,
      ).join(' '),
      look: 'bad',
    })),
    ...(hazard ? [hazardTag(scene, hazard)] : []),
    ...(fall?.damage
      ? [{ cell: move.end, text: `Falls ${fall.hexes}: ${fall.damage} damage`, look: 'bad' } as const]
      : []),
  ];
}

/** What ending the turn would bring about. A meltdown is told as soon as it is due, and the rest as the turn does end. */
export function endTags({ turnEnd, after, attack, unit = -1 }: Draft): Tag[] {
  if (!turnEnd) return [];
  const { now, meltdowns, fall, hazard } = turnEnd;
  const own = unitOf(after.state, unit);
  const blasts = meltdowns.flatMap(({ mech: id, odds }): Tag[] => {
    const mech = unitOf(after.state, id);
    const text = now ? 'Meltdown' : 'Meltdown, if the turn ends so';
    const detail = mech.partner === null ? undefined : 'its pilot dies';
    const caught = odds.flatMap((each) => blowTags(after, mech, each, true));
    // Beside an attack's tags, these must say what they are of.
    const told = attack ? caught.map((tag) => ({ ...tag, text: `Meltdown · ${tag.text}` })) : caught;
    return [{ cell: crownOf(mech), text, detail, look: 'bad' }, ...told];
  });
  const falls: Tag[] = fall ? [{ cell: own.hex, text: `Falls ${fall.hexes}: ${fall.damage} damage`, look: 'bad' }] : [];
  return [...blasts, ...(now ? [...falls, ...(hazard ? [hazardTag(after, hazard)] : [])] : [])];
}

export const openingTags = (openings: readonly Opening[]): Tag[] =>
  openings.map(({ target, weapon, odds, overcharge }) => ({
    cell: crownOf(target),
    text: weapon.name,
    detail: joined([damageRange(odds), overcharge && 'Overcharge']),
    look: 'quiet',
  }));

/** On a unit that an inspected one could Fight. */
export const dangerTags = (target: Unit, dangers: readonly Danger[]): Tag[] =>
  dangers.map(({ weapons }) => {
    const plain = weapons.filter(({ overcharge }) => !overcharge);
    const names = (plain.length > 0 ? plain : weapons)
      .map(({ weapon }) => weapon)
      .sort((a, b) => b.size - a.size)
      .map(({ name }) => name);
    const text = plain.length > 0 ? 'In reach' : 'In reach with Overcharge';
    return {
      cell: crownOf(target),
      text,
      detail: firstFew(names, 1).join(' '),
      look: plain.length > 0 ? 'bad' : 'signal',
    };
  });
