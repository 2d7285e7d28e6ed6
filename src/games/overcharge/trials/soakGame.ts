import { anyOf, type Dice, seededDice } from '../../../engine/core/dice';
import { footprintOf } from '../../../engine/overcharge/board/footprint';
import { siteIn, standingOf } from '../../../engine/overcharge/board/site';
import type { Command } from '../../../engine/overcharge/model/commands';
import { hpLeft, isMech, isPresent } from '../../../engine/overcharge/model/unit';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type Build, LEAST_PILOTS, MOST_PILOTS } from '../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../engine/overcharge/scene';
import type { Overcharge } from '../../../engine/overcharge/types';
import { soakMatch, type SoakResult } from '../../../sim/soak';
import { botAnswer } from '../bots/bots';
import { overcharge } from '../files/game';
import { type Mode, usualMaps } from './batch';

const SEEDS_TO_A_SORTIE = 50;

/** Out of ten answers, how many are `veteran`'s. Random squads alone would seldom meet, and never win a battle. */
const SENSE: Record<Mode, number[]> = { duel: [0, 0, 0, 3], sortie: [0, 3, 7, 9] };

/** Squads of any ready-made builds, on any map, for one duel or two. */
function randomBeginning(pack: Pack, mode: Mode, dice: Dice): Command {
  const players: [{ name: string }, { name: string }] = [{ name: 'First' }, { name: 'Second' }];
  const builds = pack.squads.flatMap((squad) => squad.builds);
  const squad = (length = pack.numbers.duel.squad): Build[] => Array.from({ length }, () => anyOf(builds, dice));
  if (mode === 'sortie')
    return { type: 'beginSortie', players, squad: squad(anyOf([LEAST_PILOTS, 3, MOST_PILOTS], dice)), battles: null };
  const duels = dice.roll(5, 'choice') === 1 ? 2 : 1;
  return { type: 'beginDuel', players, map: anyOf(usualMaps(pack), dice), duels, squads: [squad(), squad()] };
}

/** What is wrong with a state that no rule should lead to. */
function faultIn(scene: Scene): string | undefined {
  const { units, battle } = scene.state;
  const filled = new Set<number>();
  if (battle?.turn && (battle.turn.ap < 0 || battle.turn.speed < 0)) return 'a turn has spent more than it had';
  for (const unit of units.filter(isPresent)) {
    if (!standingOf(siteIn(scene), unit).fits[unit.hex]) return `unit ${unit.id} is where it does not fit`;
    if (footprintOf(unit).some((hex) => filled.size === filled.add(hex).size)) return `unit ${unit.id} is on another`;
    if (unit.heat < 0 || unit.damage < 0) return `unit ${unit.id} has less than no Heat or damage`;
    if (hpLeft(unit) === 0 && (isMech(unit) || !unit.downed)) return `unit ${unit.id} stands with no HP`;
  }
  return undefined;
}

/** One random duel, match or sortie. With no `mode`, every fiftieth seed is a sortie. */
export function soakGame(
  pack: Pack,
  seed: string,
  mode: Mode = Number(seed) % SEEDS_TO_A_SORTIE === 0 ? 'sortie' : 'duel',
): SoakResult<Overcharge> {
  const sense = anyOf(SENSE[mode], seededDice(`${seed} sense`));
  return soakMatch<Overcharge>(
    {
      game: overcharge,
      bot: 'random',
      begin: (dice) => ({ pack, begin: randomBeginning(pack, mode, dice) }),
      choose: (scene, decision, dice) => ({
        options: [],
        command: botAnswer(dice.roll(10, 'choice') <= sense ? 'veteran' : 'random', scene, decision, dice),
      }),
      watch:
        ({ scene }) =>
        () => {
          const fault = faultIn(scene);
          if (fault) throw new Error(fault);
        },
    },
    seed,
  );
}
