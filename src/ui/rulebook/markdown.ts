/** Makes a pack's words safe to set in Markdown: they can open no link, tag, heading or table cell. */
export const literal = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_~=[\]<>|#&!:{}]/g, '\\$&');

/** A Markdown table whose cells are all plain text, or a sentence in its place when it has no rows. */
export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  if (rows.length === 0) return 'This rules pack has none.';
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => literal(String(cell))).join(' | ')} |`)
    .join('\n');
}

/** What a reader sees of the Markdown that the rules use: emphasis, lists and tables. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/^\|[-:| ]+\|$|^\s*(?:-|\d+\.) /gm, '')
    .replace(/\\(.)|[*_|]/g, (mark, escaped?: string) => escaped ?? (mark === '|' ? '¦' : ''))
    .replace(/\s+/g, ' ')
    .trim();
}

export const duelMapTable = ({
  maps,
}: {
  maps: readonly { use: string; name: string; description?: string }[];
}): string =>
  table(
    ['Duel map', 'The ground'],
    maps.filter(({ use }) => use === 'duel').map(({ name, description }) => [name, description || '–']),
  );
