import { cellText, type ReportTable } from '../tables/table';
import { columnLines, oneLine } from '../tables/text';
import { COMPANY_NAMES, countText, leftOutText, momentText, type Report, type ReportGroup } from './report';

function tableLines({ title, lead, columns, rows }: ReportTable): string[] {
  const headings = columns.map(({ label }) => label);
  const cells = rows.map((row) => columns.map((each) => cellText(row, each)));
  const body = rows.length === 0 ? ['  Nothing to count yet.'] : [`  ${lead}`, ...columnLines(headings, cells)];
  return ['', title, ...body];
}

function groupLines(group: ReportGroup): string[] {
  const { company, rules, differences, tables, notes } = group;
  return [
    '',
    `== ${COMPANY_NAMES[company]} · ${rules} ==`,
    countText(group),
    ...(differences.length === 0 ? [] : [`Against Rules 1: ${differences.join('; ')}.`]),
    ...tables.flatMap(tableLines),
    '',
    'Notes',
    ...(notes.length === 0 ? ['  Nobody pinned one.'] : []),
    ...notes.flatMap((note) => [
      `  ${note.file}: ${momentText(note)}, event ${note.event}`,
      ...note.text.split(/\r?\n/).map((line) => `    ${line}`),
    ]),
  ];
}

export const reportText = (report: Report): string =>
  `${[countText(report), leftOutText(report), ...report.groups.flatMap(groupLines)].map(oneLine).join('\n')}\n`;
