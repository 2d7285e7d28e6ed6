import { listed } from '../../../saves/words';
import { grouped } from '../../arithmetic';
import { figureText } from '../../figures';
import type { Verdict } from '../../verdict';
import type { SweepFindings, SweepRow, SweptFigure } from './findings';

const MOST_SHOWN = 4;
/** Among a few hundred figures, chance alone seldom opens a gap of this many margins. */
const CLEAR_GAP = 2;

/** The rows with a figure's least and greatest values, in the sweep's order, and how many margins lie between them. */
function swingOf({ rows }: SweepFindings, { id }: SweptFigure): { ends: SweepRow[]; margins: number } {
  const known = rows.flatMap((row) => {
    const { value = null, low = null, high = null } = row.figures[id] ?? {};
    return value === null || low === null || high === null ? [] : { row, value, margin: (high - low) / 2 };
  });
  const sorted = known.toSorted((a, b) => a.value - b.value);
  const ends = known.filter((each) => each === sorted[0] || each === sorted.at(-1));
  const gap = (sorted.at(-1)?.value ?? 0) - (sorted[0]?.value ?? 0);
  const margin = Math.hypot(...ends.map((end) => end.margin));
  return { ends: ends.map(({ row }) => row), margins: margin > 0 ? gap / margin : 0 };
}

/** Unless some are `chosen`: the pinned figure, those with an aim that clearly move, and then whatever moves most. */
export function figuresToShow(findings: SweepFindings, chosen?: readonly string[] | null): SweptFigure[] {
  if (chosen) return chosen.flatMap((id) => findings.figures.find((figure) => figure.id === id) ?? []);
  const ranked = findings.figures.map((figure) => {
    const { margins } = swingOf(findings, figure);
    const tiers = [
      figure.id === findings.headline,
      figure.aim && margins > CLEAR_GAP,
      figure.aim ?? !figure.minor,
      true,
    ];
    return { figure, margins, tier: tiers.findIndex(Boolean) };
  });
  const sorted = ranked.sort((a, b) => a.tier - b.tier || b.margins - a.margins).map(({ figure }) => figure);
  // Two figures can be one, as when a class has one mech.
  const alike = grouped(sorted, ({ id }) => JSON.stringify(findings.rows.map(({ figures }) => figures[id])));
  return [...alike.values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_SHOWN);
}

function aimsText({ rows }: SweepFindings): string {
  if (rows.every(({ aims }) => Object.values(aims).flat().length === 0)) return 'These games can judge no aim.';
  const safe = rows.filter(({ aims }) => aims.missed.length === 0);
  if (safe.length === 0) return 'Every value clearly misses some aim.';
  const which = safe.length === rows.length ? 'any value' : listed(safe.map(({ label }) => label));
  const doubt = safe.some(({ aims }) => aims.unclear.length > 0) ? ', though some have too few games to tell' : '';
  return `No aim is clearly missed at ${which}${doubt}.`;
}

/** As when the number belongs to something that never came into play. */
const isUntouched = ({ rows }: SweepFindings): boolean =>
  rows.length > 1 && new Set(rows.map(({ figures }) => JSON.stringify(figures))).size === 1;

/** Null until a game has been finished. */
export function sweepVerdict(findings: SweepFindings): Verdict | null {
  const shown = figuresToShow(findings);
  if (shown.length === 0) return null;
  if (isUntouched(findings)) {
    const detail = `Every figure is the same at every value, so the number may have had no part in these games. ${aimsText(findings)}`;
    return { headline: 'No figure moves at all', detail, clear: false };
  }
  const isClear = (figure: SweptFigure): boolean => swingOf(findings, figure).margins > CLEAR_GAP;
  const top = shown.find((figure) => figure.id === findings.headline || isClear(figure));
  const detail = aimsText(findings);
  const ends = top ? swingOf(findings, top).ends : [];
  if (!top || ends.length < 2) return { headline: 'No figure clearly moves', detail, clear: false };
  const values = ends.map(
    ({ figures, label }) => `${figureText(top.kind, figures[top.id]?.value ?? null)} at ${label}`,
  );
  const clear = isClear(top);
  return {
    headline: `${top.name}: ${values.join(', ')}`,
    detail: `${clear ? '' : 'That may be noise. '}${detail}`,
    clear,
  };
}
