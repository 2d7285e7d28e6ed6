import { beforeEach, expect, test } from 'vitest';
import { hexAt } from '../../../../../src/engine/core/hex';
import type { Build } from '../../../../../src/engine/ironsprue/pack/buildSchema';
import { walkThrough } from '../../../../../src/games/ironsprue/table/draft/walk';
import { useNotices } from '../../../../../src/store/notice';
import {
  pickOnCourse,
  setDrive,
  stageDrive,
  useDrive,
  whyNoWalk,
} from '../../../../../src/games/ironsprue/bench/drive/course';
import { build } from '../../../../support/pack';
import { skirmish } from '../../../../support/skirmish';

const { game } = skirmish('H H H H H H / R f1 s1 . . H / H H H H H H');
const at = (step: number) => hexAt(6 + step, 9);
const drive = (mine: Partial<Build> = {}, legsLost = false) =>
  stageDrive(game.pack, build('W', mine), { map: 'field', start: at(0), legsLost, ability: false });

beforeEach(() => useDrive.setState(useDrive.getInitialState()));

test('each step costs its terrain and its height, as on the table', () => {
  const walk = walkThrough(drive(), [at(3)])!;
  expect(walk.preview.steps.map(({ terrainCost, heightCost, damage }) => [terrainCost, heightCost, damage])).toEqual([
    [2, 1, 0],
    [2, 0, 2],
    [1, 1, 0],
  ]);
  expect(walk).toMatchObject({ cost: 7, budget: 10, boosts: 1 });
  expect(walk.preview.steps).toEqual(walkThrough({ pack: game.pack, state: game.state }, [at(3)])!.preview.steps);
});

test('Jump legs pay nothing for height until they are lost', () => {
  expect(walkThrough(drive({ legs: 'jump' }), [at(1)])).toMatchObject({ cost: 2, budget: 5 });
  expect(walkThrough(drive({ legs: 'jump' }, true), [at(1)])).toMatchObject({ cost: 3, budget: 4 });
  expect(whyNoWalk(drive({}, true), [at(3)]).message).toBe('That route costs 7 MP. W has 2, and a Boost adds 2.');
});

test('clicks set the end, add and remove waypoints, and move the start', () => {
  const click = (step: number, withShift = false) => {
    pickOnCourse(drive(), at(step), withShift);
    return useDrive.getState().stops;
  };
  expect(click(2)).toEqual([at(2)]);
  expect(click(1)).toEqual([at(1)]);
  expect(click(2, true)).toEqual([at(1), at(2)]);
  setDrive({ next: 'waypoint' });
  expect(click(3)).toEqual([at(1), at(2), at(3)]);
  expect(click(2)).toEqual([at(1), at(3)]);
  expect(click(5)).toEqual([at(1), at(3)]);
  expect(useNotices.getState().notices[0]?.rule).toBe('H2');
  click(0);
  click(4);
  expect(useDrive.getState()).toMatchObject({ start: at(4), stops: [], next: 'end' });
});
