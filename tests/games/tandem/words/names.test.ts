import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { emptyState, type State } from '../../../../src/engine/tandem/model/state';
import { freshUnit } from '../../../../src/engine/tandem/model/unit';
import { characterName, namesakeNumber, targetName, unitName } from '../../../../src/games/tandem/words/names';

/** Crews as side, chassis, Pilot and Operator, and then the GM's units by name. */
function fielding(crews: [0 | 1, string, string, string][], others: string[] = []): State {
  const state = emptyState();
  state.players = [{ name: 'Red' }, { name: 'Blue' }];
  const add = (side: 0 | 1, name: string, seats: string[]) =>
    state.units.push(freshUnit(state.units.length, side, { name, seats } as any));
  for (const [side, chassis, pilot, operator] of crews) {
    state.crews.push({ side, plan: { pilot: { name: pilot }, operator: { name: operator } } } as any);
    add(side, chassis, ['operator', 'pilot']);
  }
  for (const name of others) add(1, name, name === 'Warden' ? ['operator', 'pilot'] : ['pilot']);
  return state;
}

const namesIn = (state: State) => state.units.map(({ id }) => unitName(state, id));

test('two Bears go by their Pilots, and three Pickets by number', () => {
  const state = fielding(
    [
      [0, 'Bear', 'Mara', 'Ode'],
      [0, 'Bear', 'Ines', 'Tam'],
      [0, 'Cheetah', 'Kit', 'Bo'],
    ],
    ['Picket', 'Warden', 'Picket', 'Picket'],
  );
  expect(namesIn(state)).toEqual([
    "Mara's Bear",
    "Ines's Bear",
    'Cheetah',
    'Picket 1',
    'Warden',
    'Picket 2',
    'Picket 3',
  ]);
  expect(state.units.map(({ id }) => namesakeNumber(state, id))).toEqual([null, null, null, 1, null, 2, 3]);
  expect(characterName(state, { unit: 5, seat: 'pilot' })).toBe('Picket 2');
  expect(characterName(state, { unit: 4, seat: 'operator' })).toBe("Warden's Operator");
  expect(targetName(state, { kind: 'drone', unit: 2 })).toBe('the drone of Cheetah');
  expect(targetName(state, { kind: 'turret', square: squareAt(5, 6) })).toBe('the turret at F7');
});

test('crews that are alike in everything are told apart by side, and then by number', () => {
  const state = fielding([
    [0, 'Bear', 'Al', 'Al'],
    [1, 'Bear', 'Al', 'Bo'],
    [1, 'Bear', 'Al', 'Cy'],
  ]);
  expect(namesIn(state)).toEqual(["Al's Bear (Red)", "Al's Bear (1)", "Al's Bear (2)"]);
  const people = state.units.flatMap(({ id, spec }) =>
    spec.seats.map((seat) => characterName(state, { unit: id, seat })),
  );
  expect(new Set(people).size).toBe(6);
});
