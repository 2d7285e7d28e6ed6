/** Never rounds a possibility away, or a near thing up to a certainty. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  return chance > 0.99995 && chance < 1 - 1e-12 ? '>99.99%' : `${(100 * chance).toFixed(2)}%`;
}

/** Some named chances, and then any other figures, a line each. */
export function chanceLines(chances: Record<string, number>, others: Record<string, string> = {}): string {
  const figures = [
    ...Object.entries(chances).map(([name, chance]) => [name, percent(chance)] as const),
    ...Object.entries(others),
  ];
  const width = Math.max(...figures.map(([name]) => name.length));
  return figures.map(([name, figure]) => `${name.padEnd(width)}  ${figure}\n`).join('');
}

/** Some named chances, the mean damage, and the chance of each amount of it. */
export function oddsTable(
  chances: Record<string, number>,
  odds: { meanDamage: number; damage: readonly number[] },
): string {
  const rows = odds.damage.flatMap((chance, total) =>
    chance > 0 ? [`${String(total).padStart(6)}  ${percent(chance).padStart(7)}`] : [],
  );
  return [chanceLines(chances, { 'Mean damage': odds.meanDamage.toFixed(2) }), 'Damage   Chance', ...rows, ''].join(
    '\n',
  );
}
