import { literal } from '../../../ui/rulebook/markdown';
import { type Chapter, isNote, paragraphsOf, type Passage, type Section } from '../words/journal';

/** Nor can it begin a list or a rule, or become a link by looking like an address. A sentence's own `:` and `!` stay bare. */
const plain = (text: string): string =>
  literal(text.trim())
    .replace(/(?<!^)\\([:!])(?= |$)/g, '$1')
    .replace(/^(\d*)([-+.)])/, '$1\\$2')
    .replace(/(?<=www)\.|[@$]/gi, '\\$&');

const paragraphs = (texts: readonly string[]): string[] => paragraphsOf(texts).map(plain);

function passageText(passage: Passage): string[] {
  if (isNote(passage)) return [`> Note: ${plain(passage.text)}`];
  const { event, text, weight, prose = [] } = passage;
  if (event.type === 'told') return paragraphs([text]);
  const mark = weight === 'notable' ? '**' : '_';
  return [mark + plain(text) + mark, ...paragraphs(prose)];
}

const sectionText = ({ title, prose, passages }: Section): string[] => [
  ...(title ? [`### ${plain(title)}`] : []),
  ...paragraphs(prose),
  ...passages.flatMap(passageText),
];

export function journalMarkdown(title: string, chapters: readonly Chapter[]): string {
  const blocks = chapters.flatMap(({ kicker, title: name, sections }) => [
    `## ${kicker}${name ? `: ${plain(name)}` : ''}`,
    ...sections.flatMap(sectionText),
  ]);
  return `${[`# ${plain(title)}`, ...blocks].join('\n\n')}\n`;
}
