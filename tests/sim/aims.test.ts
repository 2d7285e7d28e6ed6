import { expect, test } from 'vitest';
import { atLeast, judged, shareIn } from '../../src/sim/aims';

test('one figure is shown to two places, and judged', () => {
  expect(judged('kills', 'Kills', 1.583, atLeast(2))).toMatchObject({ found: '1.58', met: false, outside: [] });
  expect(judged('kills', 'Kills', null, atLeast(2))).toMatchObject({ found: '–', met: null });
});

test('of several figures the range is shown, and those that miss are named', () => {
  const figures = Object.entries({ Low: 0.3, Unseen: null, Edge: 0.6 }).map(([name, value]) => ({ name, value }));
  expect(judged('wins', 'Wins', figures, shareIn(40, 60))).toMatchObject({
    found: '30.0% to 60.0%',
    met: false,
    outside: ['Low 30.0%'],
  });
});
