const COMPARISONS = {
  '≤': (value, limit) => value <= limit,
  '<': (value, limit) => value < limit,
  '≥': (value, limit) => value >= limit,
  '>': (value, limit) => value > limit,
};

/** One figure. `target` is a comparison and a limit in the same unit, such as `['≤', 2]`. */
export function row(measure, value, unit, target) {
  const rounded = Number(value.toPrecision(3));
  if (!target) return { measure, value: rounded, unit };
  const [comparison, limit] = target;
  return {
    measure,
    value: rounded,
    unit,
    target: `${comparison} ${limit}`,
    holds: COMPARISONS[comparison](value, limit),
  };
}

/** In Markdown. */
export function tableOf(rows) {
  const cells = rows.map(({ measure, value, unit, target, holds }) => [
    measure,
    `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit.startsWith('×') ? '' : ' '}${unit}`.trim(),
    target ? `${target}: ${holds ? 'holds' : 'MISSED'}` : '',
  ]);
  const lines = [['Measure', 'Figure', 'Target'], ...cells];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
