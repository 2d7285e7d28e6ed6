import { present } from '../../../../engine/core/inconsistency';
import { sum } from '../../../../engine/core/sum';
import { planReaction } from '../../../../engine/overcharge/flow/answers';
import { optionsFor } from '../../../../engine/overcharge/flow/options';
import type { Command } from '../../../../engine/overcharge/model/commands';
import type { DecisionOf } from '../../../../engine/overcharge/model/decisions';
import { bodyOf, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { hpLeft, isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Scene } from '../../../../engine/overcharge/scene';
import { bestOf } from '../../../../sim/choose';
import { gapOf, hexPost } from './geometry';
import { apWorth, type Figure, type Outlook, outlookOf, turnsLeft } from './outlook';
import { WEIGHTS } from './weights';
import { blowWorth, figureFor, heatWorth, planWorth } from './worth';

/** The best attack that one unit could make on another after a Move. */
function blowAtHand(outlook: Outlook, attacker: Figure, target: Figure): number {
  const gap = gapOf(attacker, target) - attacker.kit.speed;
  const { main } = attacker.kit;
  return main && attacker.isActive && gap <= main.reach
    ? blowWorth(outlook, main, target) / Math.sqrt(main.weapon.size)
    : 0;
}

/** Those who can strike an enemy that has yet to act, or may not live to act later, go first. Whoever would take a terminal waits. */
function urgency(outlook: Outlook, figure: Figure): number {
  const { scene, site, foes } = outlook;
  const waiting = foes.filter((foe) => turnsLeft(outlook, foe) > outlook.roundsLeft);
  const strike = Math.max(
    0,
    ...foes.map((foe) => blowAtHand(outlook, figure, foe) * (waiting.includes(foe) ? 1.5 : 1)),
  );
  const peril = sum(waiting.map((foe) => blowAtHand(outlook, foe, figure))) / Math.max(2, hpLeft(figure.unit));
  const isByTerminal = site.board.things.some(
    ({ kind, hex, onFoot }) =>
      kind === 'terminal' && !onFoot && gapOf(figure, hexPost(site, hex)) <= figure.kit.speed + 1,
  );
  const isCaptive = figure.unit.captive || (scene.state.mode === 'sortie' && !isMech(figure.unit));
  return strike + 4 * peril + (isCaptive ? WEIGHTS.point : 0) - (isByTerminal ? WEIGHTS.point : 0);
}

/** O4. */
export function pickAnswer(scene: Scene, { units }: DecisionOf<'pick'>): Command {
  const bodyFor = (id: UnitId): Unit => bodyOf(scene.state, unitOf(scene.state, id));
  const first = present(units[0], 'character');
  const outlook = outlookOf(scene, bodyFor(first));
  const unit = bestOf(units, (id) => urgency(outlook, figureFor(outlook, bodyFor(id).id) ?? outlook.me));
  return { type: 'pick', unit: unit ?? first };
}

/** O18. It Fights when that does more than the AP would in its next turn, and never takes itself over its Heat Cap. */
export function reactionAnswer(scene: Scene, decision: DecisionOf<'reaction'>): Command {
  const outlook = outlookOf(scene, unitOf(scene.state, decision.unit));
  const { me } = outlook;
  const hasTurn = turnsLeft(outlook, me) > 0;
  const worthOf = (command: Command): number => {
    const gun = command.type === 'react' && me.kit.guns.find(({ weapon }) => weapon.id === command.weapon);
    if (!gun) return hasTurn ? 0.8 * apWorth(outlook, me) * scene.pack.numbers.costs.reaction : 0;
    const heat = gun.weapon.selfHeat ?? 0;
    if (hasTurn && heat > 0 && me.unit.heat + heat > me.kit.heatCap) return -Infinity;
    return planWorth(outlook, gun, planReaction(scene, decision, command)) - heatWorth(outlook, me, heat);
  };
  return bestOf(optionsFor(scene, decision), worthOf) ?? { type: 'pass' };
}
