import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { cuesOf } from '../../../../src/games/ironsprue/table/feel/cues';
import { eventsOf } from '../../../../src/saves/match';
import { lessonMatch } from '../../../../src/games/ironsprue/tutorial/lesson';
import { LESSONS } from '../../../../src/games/ironsprue/tutorial/lessons';

const cues = (lesson: number, ...kinds: string[]) =>
  cuesOf(eventsOf(lessonMatch(LESSONS[lesson]!, Infinity).save.record)).filter(({ kind }) => kinds.includes(kind));

test('shots leave from where the walk ended: one wide, one into the wall and one home', () => {
  const line = { from: hexAt(8, 3), hex: hexAt(12, 3) };
  expect(cues(0, 'step').map((cue) => 'hex' in cue && cue.hex)).toEqual([4, 5, 6, 7].map((col) => hexAt(col, 3)));
  expect(cues(0, 'shot', 'wall', 'impact')).toMatchObject([
    { ...line, look: 'shell', end: 'wide' },
    { ...line, end: 'wall' },
    { ...line, kind: 'wall' },
    { ...line, end: 'mech' },
    { ...line, kind: 'impact' },
  ]);
});

test('a part stays where it broke off, though its mech is thrown afterwards', () => {
  expect(cues(3, 'break')).toMatchObject([{ part: 'rightArm', hex: hexAt(16, 10), from: hexAt(15, 10) }]);
});

test('a beam bends to the mech on Guard', () => {
  expect(cues(4, 'shot').at(-1)).toMatchObject({ look: 'beam', hex: hexAt(23, 10) });
});

test('a meltdown is no ordinary wreck', () => {
  expect(cues(2, 'meltdown', 'wreck')).toMatchObject([{ kind: 'meltdown', mech: 1 }]);
});
