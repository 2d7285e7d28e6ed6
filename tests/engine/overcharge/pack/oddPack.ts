import { anyOf, type Dice, seededDice } from '../../../../src/engine/core/dice';
import { boardOf } from '../../../../src/engine/overcharge/board/map';
import type { Command } from '../../../../src/engine/overcharge/model/commands';
import { type Pack, packSchema } from '../../../../src/engine/overcharge/pack/pack';
import { placedFaults } from '../../../../src/engine/overcharge/pack/packFaults';
import { duelMaps } from '../../../../src/engine/overcharge/pack/playableMaps';
import { botAnswer } from '../../../../src/games/overcharge/bots/bots';
import type { BotName } from '../../../../src/games/overcharge/bots/names';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { packNames } from '../../../../src/games/overcharge/words/pack/packNames';
import { painted, resized } from '../../../../src/games/overcharge/workshop/maps/painting';
import { newMatch, submit } from '../../../../src/saves/match';
import { oddPacks } from '../../../support/oddPacks';

function repaint(pack: Pack, dice: Dice): Pack {
  const place = dice.roll(pack.maps.length, '') - 1;
  const map = pack.maps[place];
  const hexes = Array.from({ length: 12 }, () => anyOf(boardOf(map).hexes, dice));
  const edits = [
    () => resized(map, anyOf([9, 12, 15, 32], dice), anyOf([8, 10, 20], dice)),
    () => painted(map, hexes, 'terrain', anyOf([...'.rwWi12Ex'], dice)),
    () => painted(map, hexes, 'height', anyOf([...'0139'], dice)),
  ];
  return { ...pack, maps: pack.maps.with(place, anyOf(edits, dice)()) };
}

export const { oddPack } = oddPacks(
  { schema: packSchema, names: packNames, faults: placedFaults },
  [...Array(2).fill('numbers'), 'frames', 'weapons', 'systems', 'directives', 'enemies', 'battles', 'maps', 'numbers'],
  repaint,
);

/** A duel or a sortie by bots, to its end or for so many decisions. A refusal throws. */
export function playedOn(pack: Pack, seed: string, bot: BotName, most: number) {
  const dice = seededDice(seed);
  const players: [{ name: string }, { name: string }] = [{ name: 'A' }, { name: 'B' }];
  const squad = (size = 4) => anyOf(pack.squads, dice).builds.slice(0, size);
  const { squad: size } = pack.numbers.duel;
  const begin: Command =
    pack.battles.length > 0 && dice.roll(2, '') === 1
      ? { type: 'beginSortie', players, squad: squad(), battles: null }
      : {
          type: 'beginDuel',
          players,
          map: anyOf(duelMaps(pack), dice).id,
          duels: 1,
          squads: [squad(size), squad(size)],
        };
  let outcome = newMatch(overcharge, pack, begin, { id: seed, seed, begunAt: '2000-01-01T00:00:00Z' });
  for (;;) {
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    const { match } = outcome;
    const decision = overcharge.rules.pending(match);
    if (!decision || match.state.decisions >= most) return match;
    outcome = submit(match, match.state.decisions, botAnswer(bot, match, decision, dice));
  }
}
