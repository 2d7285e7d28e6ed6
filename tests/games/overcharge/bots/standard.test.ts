import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { distance } from '../../../../src/engine/core/hex';
import { footprintAt } from '../../../../src/engine/overcharge/board/footprint';
import { boardOf } from '../../../../src/engine/overcharge/board/map';
import { apart, groundSpot, spotOf } from '../../../../src/engine/overcharge/board/space';
import { asDeployed, deploymentHexes } from '../../../../src/engine/overcharge/flow/deployment';
import { reachable } from '../../../../src/engine/overcharge/movement/reach';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { squadRefusal } from '../../../../src/engine/overcharge/squad/legality';
import { standardPack as pack } from '../../../../src/games/overcharge/files/standardPack';
import { carryOut } from '../../../../src/sim/playOut';
import { PLAYERS } from '../../../support/scriptedGame';

const kinds = <T>(values: T[]) => [...new Set(values)].sort();

describe('the standard catalogue', () => {
  const weapons = pack.weapons.filter(({ supply }) => supply === 'mech');
  const systems = [...pack.systems, ...pack.directives];

  test('has enough of everything', () => {
    expect(pack.frames.length).toBeGreaterThanOrEqual(6);
    expect(weapons.length).toBeGreaterThanOrEqual(20);
    expect(pack.systems.length).toBeGreaterThanOrEqual(12);
    expect(pack.directives.length).toBeGreaterThanOrEqual(6);
    expect(pack.weapons.filter(({ supply }) => supply === 'pilot').length).toBeGreaterThanOrEqual(4);
  });

  test('uses every size, damage type, area and tag', () => {
    expect(kinds(pack.frames.map(({ size }) => size))).toEqual([1, 2, 3, 4]);
    expect(kinds(weapons.map(({ size }) => size))).toEqual([1, 2, 3]);
    expect(kinds(weapons.map(({ type }) => type))).toEqual(['energy', 'kinetic']);
    expect(kinds(weapons.map(({ area }) => area))).toEqual(['blast', 'cone', 'line', 'single']);
    const tags = ['piercing', 'knockback', 'limited', 'loading', 'heat', 'selfHeat', 'smart', 'thrown'];
    expect(weapons.flatMap(Object.keys)).toEqual(expect.arrayContaining(tags));
  });

  test('has flight, teleport, medical help, and tech for every condition', () => {
    const effects = systems.map((each) =>
      'result' in each ? each.result : 'trait' in each ? each.trait : each.effect,
    );
    const conditions = ['stun', 'shutDown', 'prone', 'heat', 'slowed', 'exposed', 'jammed', 'burning', 'shielded'];
    expect(effects).toEqual(expect.arrayContaining(['flight', 'teleport', 'medical', ...conditions]));
  });

  test('has four squads that are legal in a duel', () => {
    expect(pack.squads.map(({ builds }) => squadRefusal(pack, builds, 3, 3))).toEqual([null, null, null, null]);
  });
});

describe.each(pack.maps.filter(({ use }) => use === 'duel'))('$name', (map) => {
  const { things, ends, terrain } = boardOf(map);

  test('has height, a hazard, both kinds of wall, and a door and a terminal for pilots only', () => {
    expect(map.height.join('')).toContain('3');
    expect(map.terrain.join('')).toContain('x');
    expect(terrain).toEqual(expect.arrayContaining(['basicWall', 'reinforcedWall']));
    expect(kinds(things.filter(({ onFoot }) => onFoot).map(({ kind }) => kind))).toEqual(['door', 'terminal']);
  });

  test('is the same from both ends', () => {
    const turned = (rows: string[]) => rows.map((row) => [...row].reverse().join('')).reverse();
    const swapped = turned(map.terrain).map((row) => row.replace(/[12]/g, (end) => (end === '1' ? '2' : '1')));
    expect([swapped, turned(map.height)]).toEqual([map.terrain, map.height]);
    for (const { column, row, ...thing } of map.things) {
      const twin = { ...thing, column: map.terrain[0]!.length - 1 - column, row: map.terrain.length - 1 - row };
      expect(map.things).toContainEqual(twin);
    }
  });

  test.each(pack.frames)(
    'lets a $name walk from any deployment hex to the far end and each open terminal',
    ({ id }) => {
      const play = { pack, state: overchargeRules.empty(), dice: seededDice('map'), events: [] };
      const builds = pack.squads[0]!.builds.map((build) => ({
        ...build,
        frame: id,
        hull: 0,
        weapons: [],
        systems: [],
      }));
      carryOut(overchargeRules, play, {
        type: 'beginDuel',
        players: PLAYERS,
        map: map.id,
        duels: 1,
        squads: [builds, builds],
      });
      carryOut(overchargeRules, play, { type: 'chooseEnd', end: 1 });
      const decision: any = overchargeRules.pending(play);
      const starts = deploymentHexes(play, decision, []);
      const unit = { ...asDeployed(play, decision.units[0]), hex: starts[0]! };
      const { hexes } = reachable(play, unit, 60);
      expect(starts.every((hex) => terrain[hex] === 'firstDeployment')).toBe(true);
      expect(hexes).toEqual(expect.arrayContaining(starts.slice(1)));
      expect(hexes.some((hex) => footprintAt(unit, hex).some((each) => ends[1].includes(each)))).toBe(true);
      for (const { hex: terminal } of things.filter(({ onFoot }) => !onFoot)) {
        const near = hexes.filter((hex) => distance(hex, terminal) <= 3);
        expect(near.some((hex) => apart(spotOf(play, unit, hex), groundSpot(play, terminal)) <= 1)).toBe(true);
      }
    },
  );
});
