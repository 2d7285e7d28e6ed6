import { placed, type PlacedFault } from '../../core/packFaults';
import { boardOf } from '../board/map';
import { standingOf } from '../board/site';
import { hexOf, shutSite } from '../board/survey';
import { forceHexes, forceName, forceShape, inEachBattle } from './battleFaults';
import type { BattlePlan } from './battles';
import { indexOf } from './lookup';
import type { Pack } from './pack';
import { barredMaps, mapBar } from './playableMaps';

function* itemAdvice(pack: Pack): Generator<PlacedFault> {
  const { numbers, frames, enemies, battles } = pack;
  const mostAp = numbers.turn.ap + numbers.actions.overchargeAp;
  const room = { mech: Math.max(...frames.map(({ mounts }) => mounts)), pilot: numbers.build.hands };
  const carried = enemies.flatMap((enemy) => {
    const { weapons, pilotWeapons } = { weapons: [], pilotWeapons: [], ...enemy };
    return [...weapons, ...pilotWeapons];
  });
  for (const [place, { id, name, supply, size }] of pack.weapons.entries()) {
    const advice = (key: string, message: string): PlacedFault => placed(['weapons', place, key], message);
    if (supply === 'special' && !carried.includes(id))
      yield advice('supply', `${name} is for enemies only, and none of them has it.`);
    if ((supply === 'mech' || supply === 'pilot') && size > room[supply])
      yield advice('size', `O2: no ${supply} has room for ${name}.`);
    else if (size > (supply === 'pilot' ? numbers.turn.ap : mostAp))
      yield advice('size', `O12: no turn has the AP to use ${name}.`);
  }
  const fielded = battles.flatMap(({ forces }) => forces.map(({ enemy }) => enemy));
  for (const [place, { id, name }] of enemies.entries()) {
    if (!fielded.includes(id)) yield placed(['enemies', place, 'name'], `${name} is in no battle.`);
  }
}

function* battleAdvice(pack: Pack, { map: id, forces }: BattlePlan): Generator<PlacedFault> {
  const map = indexOf(pack).maps.get(id);
  if (!map || mapBar(pack, map)) return;
  const board = boardOf(map);
  if (!forces.some(({ role }) => role === 'enemy'))
    yield placed(['forces'], 'It has no enemy, so it is won as it begins.');
  for (const [place, force] of forces.entries()) {
    const [name, hex, hexes] = [forceName(pack, force), hexOf(force), forceHexes(pack, force)];
    if (force.round > pack.numbers.sortie.rounds)
      yield placed(['forces', place, 'round'], `${name} would arrive after the last round.`);
    const isCrowded = forces
      .slice(0, place)
      .some((other) => other.round === force.round && forceHexes(pack, other).some((each) => hexes.includes(each)));
    if (board.terrain[hex] && (isCrowded || !standingOf(shutSite(board), forceShape(pack, force)).fits[hex]))
      yield placed(['forces', place], `${name} has no room there, and will arrive on the nearest hex that has.`);
  }
}

function* numberAdvice({ battles, numbers: { sortie, rodeo } }: Pack): Generator<PlacedFault> {
  if (battles.length === 0) yield placed(['battles'], 'O34: with no battle, the pack has duels and no sortie.');
  else if (battles.length < sortie.battles)
    yield placed(
      ['numbers', 'sortie', 'battles'],
      `O34: a sortie will be shorter, since the pack has ${battles.length}.`,
    );
  if (sortie.battlesToWin > sortie.battles)
    yield placed(
      ['numbers', 'sortie', 'battlesToWin'],
      'O34: a sortie has fewer battles than that, so all must be won.',
    );
  if (rodeo.dies >= rodeo.wins)
    yield placed(['numbers', 'rodeo', 'dies'], 'O31: one roll of a Rodeo cannot both win and kill the rider.');
}

function* mapAdvice({ maps }: Pack): Generator<PlacedFault> {
  for (const [place, { name, use, things }] of maps.entries()) {
    if (use === 'duel' && !things.some(({ kind }) => kind === 'terminal'))
      yield placed(['maps', place], `O34: ${name} has no terminal, so only mechs destroyed or taken score on it.`);
  }
}

/** Where a pack has a piece that is of no use, or probably not what was meant. None of it stops a game. */
export const packAdvice = (pack: Pack): PlacedFault[] => [
  ...itemAdvice(pack),
  ...inEachBattle(pack, (battle) => battleAdvice(pack, battle)),
  ...numberAdvice(pack),
  ...mapAdvice(pack),
  ...barredMaps(pack),
];
