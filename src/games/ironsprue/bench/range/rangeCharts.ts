import { type Side, SIDES } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { counted, hexes } from '../../../../saves/words';
import type { ChartData, ChartPoint } from '../../../../ui/chart/chartData';
import type { AttackRow, AttackSheet, ShownAttacks } from './attackSheet';
import type { Figures } from './figures';
import { heatRun } from './trials/heatRun';
import { MOST_ACTIVATIONS } from './trials/kills';
import { roughPercent } from './wording';

/** A chart and its words. A side is the edited build (0) or the second (1). */
export interface RangeChart extends ChartData {
  caption: string;
  /** The gist in words, build by build. */
  readings: { side: Side; text: string }[];
}

function axis(label: string, from: number, to: number): RangeChart['x'] {
  const every = to <= 12 ? 1 : to <= 30 ? 2 : 5;
  const whole = Array.from({ length: Math.floor(to) + 1 }, (_, tick) => tick);
  return { label, from, to, ticks: whole.filter((tick) => tick >= from && tick % every === 0) };
}

const highest = (lines: RangeChart['lines'], along: 0 | 1, least: number): number =>
  Math.max(least, ...lines.flatMap(({ points }) => points.map((point) => point[along])));

/** The charted attacks that can be made. */
function legal(shown: readonly ShownAttacks[]): { side: Side; sheet: AttackSheet; row: AttackRow }[] {
  return SIDES.flatMap((side) => {
    const one = shown[side];
    return one?.row && !one.row.refusal ? [{ side, sheet: one.sheet, row: one.row }] : [];
  });
}

export function damageChart(
  shown: readonly ShownAttacks[],
  figures: Figures,
  here: number,
  farthest: number,
): RangeChart {
  const lines = SIDES.flatMap((side) =>
    (shown[side]?.rows ?? []).map((row) => ({
      side,
      points: (figures.of(row.curve) ?? []).slice(0, farthest).map((damage, at): ChartPoint => [at + 1, damage]),
      look: row === shown[side]?.row ? ('main' as const) : ('faint' as const),
    })),
  ).sort((a, b) => Number(b.look === 'main') - Number(a.look === 'main'));
  const main = lines.filter(({ look, points }) => look === 'main' && points.length > 0);
  return {
    title: 'Damage against range',
    caption: 'Mean of one attack. Thin lines: the other rows.',
    readings: main.map(({ side, points }) => {
      const reach = points.findLast(([, damage]) => damage > 0)?.[0];
      return { side, text: reach ? `Reaches ${hexes(reach)}` : 'No damage at any distance' };
    }),
    x: axis('hexes', 1, farthest),
    y: { to: highest(lines, 1, 4) },
    lines,
    marks: main.flatMap(({ side, points }) =>
      points.filter(([at]) => at === here).map((point) => ({ side, point, look: 'full' as const })),
    ),
    here,
    stepped: true,
  };
}

export function exchangeChart(shown: readonly ShownAttacks[], figures: Figures): RangeChart {
  const atLeast = (damage: readonly number[] = []): ChartPoint[] =>
    damage.map((_, total): ChartPoint => [total, sum(damage.slice(total))]).filter(([, chance]) => chance > 0.004);
  const outcomes = legal(shown).flatMap(({ side, row }) => {
    const outcome = figures.of(row.outcome);
    return outcome ? [{ side, ...outcome }] : [];
  });
  const lines = outcomes.flatMap(({ side, dealt, taken }): RangeChart['lines'] => [
    { side, points: atLeast(dealt.damage), look: 'main' },
    { side, points: atLeast(taken?.damage), look: 'dashed' },
  ]);
  return {
    title: 'One exchange',
    caption: 'Chance of so much or more. Dashed: damage taken.',
    readings: outcomes.map(({ side, dealt }) => ({
      side,
      text: `Kills outright in ${roughPercent(dealt.breaks.core)}`,
    })),
    x: axis('damage', 0, highest(lines, 0, 10)),
    y: { to: 1, percent: true },
    lines,
    marks: [],
  };
}

export function heatChart(shown: readonly ShownAttacks[], rounds: number): RangeChart {
  const runs = legal(shown).map(({ side, sheet, row }) => ({
    side,
    at: reactorCap(sheet.mech),
    cooled: heatRun(row.scene, sheet.trial, row.drill, true),
    unvented: heatRun(row.scene, sheet.trial, row.drill, false),
  }));
  const lines = runs.flatMap(({ side, cooled, unvented }): RangeChart['lines'] => [
    { side, look: 'main', points: cooled.map(({ round, attacked, peak, end }) => [round, attacked ? peak : end]) },
    { side, look: 'dashed', points: unvented.map(({ round, peak }) => [round, peak]) },
  ]);
  return {
    title: 'Heat after each attack',
    caption: 'Hollow: cooling. Dashed: if it never cools. ×: Stress.',
    readings: runs.map(({ side, cooled }) => ({
      side,
      text: cooled.at(-1)?.stress
        ? `Rolls for Stress in round ${cooled.length}`
        : `Attacks in ${cooled.filter(({ attacked }) => attacked).length} of ${counted(rounds, 'round')}`,
    })),
    x: axis('round', 0.7, rounds + 0.6),
    y: { to: Math.max(highest(lines, 1, 4) + 0.5, ...runs.map(({ at }) => at + 1)) },
    lines,
    marks: runs.flatMap(({ side, cooled, unvented }) =>
      [...cooled, ...unvented.filter(({ stress }) => stress)].map(
        ({ round, attacked, peak, end, stress }): RangeChart['marks'][number] => ({
          side,
          point: [round, attacked ? peak : end],
          look: stress ? 'cross' : attacked ? 'full' : 'hollow',
        }),
      ),
    ),
    levels: { label: 'Cap', lines: runs.map(({ side, at }) => ({ side, at })) },
  };
}

export function killChart(shown: readonly ShownAttacks[], figures: Figures, rounds: number): RangeChart {
  const runs = legal(shown).flatMap(({ side, row }) => {
    const within = figures.of(row.kills)?.within;
    return within ? [{ side, within }] : [];
  });
  const game = Math.min(rounds, MOST_ACTIVATIONS);
  const nearlyAll = runs.map(({ within }) => within.findIndex((share) => share >= 0.97 * (within.at(-1) ?? 0)));
  const last = Math.max(game + 3, ...nearlyAll);
  return {
    title: 'Activations to a kill',
    caption: "Chance of a kill by then. Yellow: a game's length.",
    readings: runs.map(({ side, within }) => ({ side, text: `${roughPercent(within[game] ?? 0)} within ${game}` })),
    x: axis('activations', 0, last),
    y: { to: 1, percent: true },
    lines: runs.map(({ side, within }) => ({
      side,
      look: 'main',
      points: within.slice(0, last + 1).map((share, by) => [by, share]),
    })),
    marks: runs.map(({ side, within }) => ({ side, point: [game, within[game] ?? 0], look: 'full' })),
    here: game,
  };
}
