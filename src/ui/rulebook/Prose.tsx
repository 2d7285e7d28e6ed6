import clsx from 'clsx';
import Markdown, { type MarkdownToJSX, RuleType } from 'markdown-to-jsx/react';
import { memo, type ReactNode, use } from 'react';
import { ReadingContext } from './reading';
import styles from './prose.module.css';

/** Plain words, with whatever was searched for marked. */
export function Marked({ text }: { text: string }): ReactNode {
  const { marks } = use(ReadingContext);
  if (!marks) return text;
  return text.split(marks).map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece));
}

function Linked({ text }: { text: string }): ReactNode {
  const { rules, citation, turnTo } = use(ReadingContext);
  return (citation ? text.split(citation) : [text]).map((piece, at) => {
    const cited = rules.get(piece);
    if (!cited) return <Marked key={at} text={piece} />;
    return (
      <button
        key={at}
        type="button"
        className={styles.cite}
        data-testid="rules-cite"
        title={cited.title}
        onClick={() => turnTo(cited)}
      >
        <Marked text={piece} />
      </button>
    );
  });
}

const OPTIONS: MarkdownToJSX.Options = {
  disableAutoLink: true,
  disableParsingRawHTML: true,
  forceBlock: true,
  wrapper: null,
  renderRule: (next, node, _, { key }) =>
    node.type === RuleType.text ? <Linked key={key} text={node.text} /> : next(),
};

export const Prose = memo(function Prose({ markdown, compact }: { markdown: string; compact?: boolean }): ReactNode {
  return (
    <div className={clsx(styles.prose, compact && styles.compact)} data-testid="rules-prose">
      <Markdown options={OPTIONS}>{markdown}</Markdown>
    </div>
  );
});
