import { rodeoChance } from '../../../../engine/overcharge/actions/onFoot';
import { unitOf } from '../../../../engine/overcharge/model/state';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { percent } from '../../../../saves/words';
import type { Draft } from './draft';

/** What confirming would bring about that a player might not expect, in a few words. */
export function warningOf({ turnEnd, attack, move, scene, unit, action }: Draft): string | undefined {
  const sideOf = (id: number): number => unitOf(scene.state, id).side;
  if (turnEnd?.meltdowns.length) return turnEnd.now ? 'Meltdown' : 'Over Cap';
  if (turnEnd?.now && turnEnd.fall) return 'It falls';
  if (attack?.odds.some((each) => each.unit === unit)) return 'Hits itself';
  if (attack?.odds.some((each) => sideOf(each.unit) === sideOf(attack.plan.attacker))) return 'Hits a friend';
  if (attack?.odds.length === 0) return 'Hits nobody';
  if (move?.preview.fall?.damage) return 'It falls';
  if (move?.preview.reactions.length) return 'Reaction';
  if (move?.preview.hazard ?? (turnEnd?.now && turnEnd.hazard)) return 'Hazard';
  if (action?.type !== 'rodeo') return undefined;
  return rodeoChance(scene, activeUnit(scene), 'killed') > 0 ? 'May be killed' : 'May be Downed';
}

/** A draft in one line, such as "Move and Rail Gun: 4.5 damage · 17% kill". */
export function draftText({ label, refusal, attack, aim }: Draft): string {
  if (refusal) return refusal.message;
  const odds = attack?.odds.find(({ unit }) => unit === aim?.unit);
  if (!odds) return label;
  const chances = Object.entries({ dodge: odds.dodged, trauma: odds.trauma, kill: odds.kill })
    .filter(([, chance]) => chance > 0)
    .map(([name, chance]) => `${percent(chance)} ${name}`);
  return [`${label}: ${odds.meanDamage.toFixed(1)} damage`, ...chances].join(' · ');
}
