import * as Plot from '@observablehq/plot';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { TEAM_COLOURS } from '../kit/TeamName';
import type { ChartData } from './chartData';
import styles from './line-chart.module.css';

function plot({ lines, marks, x, y, here, levels, stepped }: ChartData, width: number, height: number): Element {
  const highest = levels?.lines.length ? [Math.max(...levels.lines.map(({ at }) => at))] : [];
  const svg = Plot.plot({
    width,
    height,
    marginTop: 10,
    marginRight: 10,
    marginBottom: 30,
    marginLeft: 34,
    style: { font: '11.5px Barlow, sans-serif', overflow: 'visible' },
    x: {
      domain: [x.from, x.to],
      ticks: x.ticks,
      tickFormat: 'd',
      label: x.label,
      labelAnchor: 'center',
      labelArrow: false,
      tickSize: 3,
    },
    y: {
      domain: [0, y.to],
      nice: true,
      ticks: 4,
      grid: true,
      tickSize: 0,
      tickFormat: y.percent ? '.0%' : '~f',
      label: null,
    },
    marks: [
      here === undefined ? null : Plot.ruleX([here], { stroke: 'var(--signal)', strokeWidth: 8, strokeOpacity: 0.7 }),
      Plot.ruleY([0]),
      levels?.lines.map(({ side, at }) => Plot.ruleY([at], { stroke: TEAM_COLOURS[side], strokeDasharray: '1 3' })),
      Plot.text(highest, { y: (at: number) => at, text: () => levels?.label, frameAnchor: 'right', dy: -6 }),
      // The second side's line is the wider and lies beneath, so that equal lines both show.
      lines.toReversed().map(({ side, points, look }) =>
        Plot.line(points, {
          stroke: TEAM_COLOURS[side],
          strokeWidth: look === 'main' ? 2.2 + 1.8 * side : 1.3,
          strokeOpacity: look === 'faint' ? 0.4 : 1,
          strokeDasharray: look === 'dashed' ? '4 4' : undefined,
          curve: stepped ? 'step' : 'linear',
        }),
      ),
      marks.toReversed().map(({ side, point, look }) =>
        Plot.dot([point], {
          symbol: look === 'cross' ? 'times' : side === 0 ? 'circle' : 'square',
          r: look === 'cross' ? 5 : 3.2 + 1.2 * side,
          stroke: TEAM_COLOURS[side],
          strokeWidth: look === 'cross' ? 2 : 1.5,
          fill: look === 'full' ? TEAM_COLOURS[side] : 'var(--card)',
        }),
      ),
    ],
  });
  svg.setAttribute('aria-hidden', 'true');
  return svg;
}

/** A line chart as large as its box. The charting library comes with this file, so load it late. */
export default function LineChart({ data }: { data: ChartData }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const json = JSON.stringify(data);
  useLayoutEffect(() => {
    if (width > 0 && height > 0) box.current?.replaceChildren(plot(JSON.parse(json) as ChartData, width, height));
  }, [json, width, height]);
  return <div ref={box} className={styles.plot} role="img" aria-label={data.title} />;
}
