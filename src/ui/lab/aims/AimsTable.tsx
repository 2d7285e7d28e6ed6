import { Fragment, type ReactNode } from 'react';
import type { Aim } from '../../../engine/core/aims';
import { sameContents } from '../../../saves/sameContents';
import { firstFew } from '../../../saves/words';
import { foundText, type JudgedAim, rangeText, READING_NAMES, targetOf } from '../../../sim/aims';
import { figureText, findFigure } from '../../../sim/figures';
import { Button } from '../../kit/Button';
import { LabTable } from '../LabTable';
import styles from './aims.module.css';
import { useAims } from './context';
import { FigureList } from './FigureList';

const MOST_NAMED = 4;

/** The aims under one of a run's packs. */
interface AimsColumn {
  heading: string;
  judged: JudgedAim[];
}

function Found({ judged: each }: { judged: JudgedAim }): ReactNode {
  const { aim, kind, reading, judged } = each;
  const outside = judged
    .filter((one) => one.figure.id !== aim.figure && (reading === 'missed' ? one.reading === 'missed' : !one.met))
    .map(({ figure, value }) => `${figure.label} ${figureText(kind, value)}`);
  return (
    <td className={styles.found}>
      <b>{foundText(each)}</b> <span className={styles[reading]}>{READING_NAMES[reading]}</span>
      {outside.length > 0 && (
        <small className="muted">
          {reading === 'missed' ? 'Outside' : 'Outside so far'}: {firstFew(outside, MOST_NAMED).join(', ')}
        </small>
      )}
    </td>
  );
}

function AimRow({ aim, columns }: { aim: Aim; columns: readonly AimsColumn[] }): ReactNode {
  const { pack, known, open, edit } = useAims();
  const target = targetOf(known, aim.figure);
  const name = target?.name ?? aim.figure;
  const found = columns.map(({ judged }) => judged.find((each) => sameContents(each.aim, aim)));
  const isJudged = found.some(Boolean);
  return (
    <tr>
      <th scope="row">
        {name} {aim.mode !== undefined && <span className="muted">in {aim.mode}s</span>}
      </th>
      <td>{target ? rangeText(aim, target.kind) : <span className="bad">The pack has no such figure</span>}</td>
      {isJudged &&
        found.map((judged, at) => <Fragment key={at}>{judged ? <Found judged={judged} /> : <td>–</td>}</Fragment>)}
      {!isJudged && columns.length > 0 && (
        <td colSpan={columns.length} className="muted">
          Not in these games
        </td>
      )}
      <td className={styles.buttons}>
        {target && (
          <Button small aria-label={`Edit the aim for ${name}`} onClick={() => open(aim.figure, aim)}>
            Edit
          </Button>
        )}
        <Button
          small
          aria-label={`Remove the aim for ${name}`}
          onClick={() => edit({ was: aim, headline: pack.headline })}
        >
          Remove
        </Button>
      </td>
    </tr>
  );
}

function PinnedLine(): ReactNode {
  const { pack, known, edit } = useAims();
  if (pack.headline === undefined) return null;
  const figure = findFigure(known, pack.headline);
  return (
    <p className="spread">
      <span>
        Headline: <b>{figure?.name ?? pack.headline}</b>{' '}
        {!figure && <span className="bad">The pack has no such figure</span>}
      </span>
      <Button small onClick={() => edit({ headline: undefined })}>
        Unpin
      </Button>
    </p>
  );
}

/** A pack's headline and aims, with what a run found under each of its packs. */
export function AimsTable({ columns = [] }: { columns?: readonly AimsColumn[] }): ReactNode {
  const { aims } = useAims();
  return (
    <>
      <FigureList />
      <PinnedLine />
      {aims.length === 0 ? (
        <p>This pack has no aims.</p>
      ) : (
        <LabTable
          prose
          className={styles.table}
          head={['Figure', 'Aim', ...columns.map(({ heading }) => heading), <td className={styles.buttons} />]}
        >
          {aims.map((aim, place) => (
            <AimRow key={place} aim={aim} columns={columns} />
          ))}
        </LabTable>
      )}
    </>
  );
}
