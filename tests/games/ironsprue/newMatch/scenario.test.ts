import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { battleRefusal } from '../../../../src/engine/ironsprue/battle/begin';
import { battleSetupSchema } from '../../../../src/engine/ironsprue/battle/setup';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { MECH_RESERVES, SIDE_RESERVES, sideOf } from '../../../../src/games/ironsprue/newMatch/scenario/reserves';
import { SCENARIOS } from '../../../../src/games/ironsprue/newMatch/scenario/scenarios';
import { forceOf, lineUp, mapFor, recruitsOf, setupOf } from '../../../../src/games/ironsprue/newMatch/scenario/setup';
import { writeSave } from '../../../../src/saves/save';
import { samplePack } from '../../../support/samplePack';
import { playOn } from '../files/playOn';

const kitsOf = (pack) => ({ key: 'kits', name: 'Kits', mechs: pack.kits });
const USUAL = { slots: {}, reserved: false, reserves: [], carrier: 0 };

function usualSetup(pack, scenario, map) {
  const kits = kitsOf(pack);
  const forces = scenario.mechs.map((usual) => forceOf(pack, kits, lineUp(usual, kits, [], USUAL), USUAL));
  return setupOf(pack, scenario, { map, rounds: scenario.rounds, nameOf: (side) => ['Ann', 'Bo'][side]!, forces });
}

test.each(Object.entries(SCENARIOS))(
  '%s can be begun on every standard map, unless it lacks a zone',
  (kind, scenario) => {
    expect(mapFor(standardPack, scenario, null)?.id).toBe(scenario.map);
    for (const map of standardPack.maps) {
      const setup = battleSetupSchema.parse(usualSetup(standardPack, scenario, map));
      expect(setup.goal.kind).toBe(kind);
      const zoneless = kind === 'hold' && map.zones.length === 0;
      expect(battleRefusal(standardPack, setup, map.id)?.code).toBe(zoneless ? 'noZone' : undefined);
    }
  },
);

test('under a pack without its map, a scenario takes one that suits it', () => {
  const [flat, zoned] = [false, true].map((has) => samplePack.maps.find(({ zones }) => zones.length > 0 === has)!);
  const pack = { ...samplePack, maps: [flat!, { ...zoned!, id: 'mine' }] };
  expect(mapFor(pack, SCENARIOS.hold, null)?.id).toBe('mine');
  expect(mapFor(pack, SCENARIOS.survive, 'gone')).toBe(flat);
  expect(mapFor(pack, SCENARIOS.hold, flat!.id)).toBe(flat);
});

test('a place keeps its choice, or its emptiness, and falls back on the roster if that mech is gone', () => {
  const kits = kitsOf(samplePack);
  const all = recruitsOf(kits);
  const choice = { ...USUAL, slots: { 0: null, 1: '0 deleted', 4: all[0]!.key }, carrier: 4 };
  const places = lineUp([0, 1, 2], kits, all, choice);
  expect(places.map((recruit) => recruit?.name)).toEqual([undefined, 'Reaver', 'Anvil', undefined, 'Wisp']);
  expect(forceOf(samplePack, kits, places, choice)).toMatchObject({ carrier: 2, spare: { name: 'Bastion' } });
});

test('reserves go to the side, or to the one mech that carries them', () => {
  const [wisp, reaver, , bastion] = samplePack.kits;
  const force = {
    builds: [wisp!, reaver!],
    reserves: [...SIDE_RESERVES, ...MECH_RESERVES],
    carrier: 1,
    spare: bastion,
  };
  expect(sideOf(samplePack, 'Ann', force)).toEqual({
    name: 'Ann',
    mechs: [
      { build: wisp, uses: { corePower: 1, shield: 0, redundantRepair: 0 } },
      {
        build: reaver,
        uses: { corePower: 2, shield: 1, redundantRepair: 1 },
        ammo: { rightHand: 2 },
        smartAmmo: ['rightHand', 'back'],
        accuracyBonus: ['fire'],
        boostedServos: true,
        jumpJets: true,
      },
    ],
    reinforcement: { build: bastion },
    bombardments: 1,
    orbitalDrop: true,
    slagShielded: true,
  });
});

// The file stands for the scenarios that people have kept. If it stops opening, add a migration: never write it again.
test('a frozen scenario opens where it stopped, and plays to its end', () => {
  const match = readSave(readFileSync('tests/saves/scenario.json'));
  expect(match.state).toMatchObject({
    round: 2,
    battle: { setup: { title: 'Last stand', goal: { kind: 'survive' } } },
  });
  const { state, save } = playOn(match);
  expect(state.phase).toBe('over');
  expect(readSave(writeSave(save)).state).toEqual(state);
});
